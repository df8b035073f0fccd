"""Spy 'n Battle in words."""

from collections.abc import Mapping, Sequence

from spytui.games.spy_n_battle.wording import notes, prompts, topics
from spytui.rules.events import Report
from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle.cards import BATTLE_SIZE, PEEKS, TURNS
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.rules.text import (
    counted,
    spelled,
)
from spytui.wording.contract import Wording


class BattleWording(Wording[Position]):
    goal = (
        f"Capture rival cards: weak ones are worth most. {spelled(BATTLE_SIZE).capitalize()} cards "
        "of one colour in line with another colour start a battle. The highest total strength wins."
    )
    brief = (
        f"You have {TURNS} turns, and place a card face down in each. It must touch a card or "
        "dummy, and share a row or column with a card of yours. You may lay a dummy first.",
        "Then take one option, or none: spy on the rival cards between it and another of yours; "
        "attack a neighbour, if it touches another of yours; or use its square's action: peek at "
        f"up to {spelled(PEEKS)} cards, move an unsurrounded card or dummy, or switch two.",
        "A stretch is a row or column, broken only by dummies. One of mixed colours fights once "
        f"a colour has {spelled(BATTLE_SIZE)} cards in it: the highest total strength captures the "
        "rest, and cards cut off slide towards the centre. At the end, all mixed ones fight. "
        "Score what your captures are worth; your smallest haul from a rival counts twice.",
    )

    prompt = staticmethod(prompts.prompt)
    topic = staticmethod(topics.topic)
    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> Sequence[str]:
        over = position.phase is Phase.OVER
        return ("final battles" if over else f"turn {position.turn} of {TURNS}",)

    def standing(self, position: Position, seat: Seat) -> str:
        return counted(position.scores[seat - 1], "point")

    def turns(self, log: Sequence[Report]) -> Mapping[int, str]:
        """The seats share a turn's number, so only the first of them gets the heading."""
        starts = {"Turn 1": 0} if log else {}
        for at, report in enumerate(log):
            if report.kind == "turn":
                starts.setdefault(f"Turn {report.facts['turn']}", at)
            elif report.kind == "revealed":
                starts["Final battles"] = at
        return {at: heading for heading, at in starts.items()}


WORDING = BattleWording()
