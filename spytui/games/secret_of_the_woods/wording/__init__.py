"""Secret of the Woods in words."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from spytui.games.secret_of_the_woods.wording import notes, prompts
from spytui.games.secret_of_the_woods.wording.turns import OUTSIDE_TURNS
from spytui.rules.events import Report
from spytui.rules.seats import Seat
from spytui.rules.secret_of_the_woods.cards import ACTIONS_A_TURN, secret_score
from spytui.rules.secret_of_the_woods.view import Phase, Position
from spytui.rules.text import (
    counted,
    spelled,
)
from spytui.wording.contract import Wording


class WoodsWording(Wording[Position]):
    goal = (
        "Have the most points when the deck runs out. Foxes score for Hares, Hares for Plants, "
        "and your secret card scores at the end."
    )
    brief = (
        f"Take {spelled(ACTIONS_A_TURN)} actions a turn: draw a card, play one into your area, or "
        "use one that is there. Using a card never spends it.",
        "A Fox scores 1 per Hare in all areas, a Hare 1 per Plant, and a Plant draws a card per "
        "Bug. Bugs and Birds look at secret cards and swap them. Mice add the top card to any "
        "area, or swap it for a card there.",
        "When the deck runs out, your secret card scores for your own area, and the most points "
        "win. After a turn that leaves the deck no smaller, night takes its top card (house rule).",
    )

    prompt = staticmethod(prompts.prompt)
    topic = staticmethod(prompts.topic)
    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> Sequence[str]:
        return f"turn {position.turn}", f"{counted(position.deck, 'card')} in the deck"

    def standing(self, position: Position, seat: Seat) -> str:
        player = position.player(seat)
        if position.phase is Phase.OVER and player.secret.card:
            return counted(player.points + secret_score(player.secret.card, player.area), "point")
        return counted(player.points, "point")

    def turns(self, log: Sequence[Report]) -> Mapping[int, str]:
        """The log marks no turns: one begins where another seat acts."""
        acts = (at for at, r in enumerate(log) if r.seat and r.kind not in OUTSIDE_TURNS)
        runs = groupby(acts, key=lambda at: log[at].seat)
        return {next(run): f"Turn {number}" for number, (_, run) in enumerate(runs, 1)}


WORDING = WoodsWording()
