"""Agent Avenue in words."""

from collections.abc import Mapping, Sequence

from spytui.games.agent_avenue.wording import notes, prompts
from spytui.rules.agent_avenue.cards import DISCARDS_A_SIDE, FULL_SET
from spytui.rules.agent_avenue.side import CATCHING_LEAD
from spytui.rules.agent_avenue.view import Position
from spytui.rules.events import Report
from spytui.rules.seats import Seat
from spytui.rules.text import (
    counted,
    spelled,
)
from spytui.wording.contract import Wording

_SET = spelled(FULL_SET)


class AvenueWording(Wording[Position]):
    goal = (
        f"Gain {CATCHING_LEAD} spaces on the other pawn to catch it and win. "
        f"{_SET.capitalize()} Codebreakers win too, and {_SET} Daredevils lose."
    )
    brief = (
        f"Two pawns chase each other clockwise, starting {CATCHING_LEAD} spaces apart. Catch the "
        f"other pawn, or recruit {_SET} Codebreakers, to win. Recruit {_SET} Daredevils and you "
        "lose.",
        "On your turn, offer two different cards, one face up and one face down. Your rival takes "
        "one and you get the other. Each pawn then moves by its new agent: the card's "
        "numbers are for your first, second and third copy of it. Before you offer, you may "
        "discard a card and draw another, but a side "
        f"only {spelled(DISCARDS_A_SIDE)} times a game.",
        "In advanced mode, stopping at a black market gives you one of its cards. Teammates share "
        "a pawn and lay one card each.",
    )

    prompt = staticmethod(prompts.prompt)
    topic = staticmethod(prompts.topic)
    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> Sequence[str]:
        return f"turn {position.turn}", f"{counted(position.deck, 'card')} in the deck"

    def standing(self, position: Position, seat: Seat) -> str:
        index = position.side_index(seat)
        needs = position.sides[index].needs(position.sides[1 - index])
        return f"needs {needs}" if needs > 0 else "caught up"

    def turns(self, log: Sequence[Report]) -> Mapping[int, str]:
        return {at: f"Turn {r.facts['turn']}" for at, r in enumerate(log) if r.kind == "turn"}


WORDING = AvenueWording()
