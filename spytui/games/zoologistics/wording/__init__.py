"""Zoologistics in words."""

from collections.abc import Mapping, Sequence

from spytui.games.zoologistics.wording import arithmetic, notes, prompts
from spytui.games.zoologistics.wording.brief import brief
from spytui.rules.events import Report
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.rules.zoologistics.editions import LATEST
from spytui.rules.zoologistics.view import Phase, Position, matched_all
from spytui.wording.contract import Wording


class ZoologisticsWording(Wording[Position]):
    goal = (
        "Research tokens to create your species, and spy on your rivals' cards. "
        "Once yours is created, you may copy theirs. The most points win."
    )
    brief = brief(LATEST)

    prompt = staticmethod(prompts.prompt)
    topic = staticmethod(prompts.topic)
    ending = staticmethod(notes.ending)
    hint_notes = staticmethod(notes.hint_notes)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> Sequence[str]:
        stages = {Phase.COPY: "copies", Phase.OVER: "all revealed"}
        rounds = f"round {position.round} of {position.edition.rounds(position.seats)}"
        if matched_all(position.keepers):
            rounds = f"round {position.round}, the last"
        return (stages.get(position.phase, rounds),)

    def standing(self, position: Position, seat: Seat) -> str:
        return counted(arithmetic.points(position, seat), "point")

    def turns(self, log: Sequence[Report]) -> Mapping[int, str]:
        """A round begins with the first seat's move."""
        openings = ("researched", "rolled", "locked", "bred")
        starts = (at for at, each in enumerate(log) if each.seat == 1 and each.kind in openings)
        copies = {at: "Copies" for at, report in enumerate(log) if report.kind == "time"}
        return {at: f"Round {number}" for number, at in enumerate(starts, 1)} | copies


WORDING = ZoologisticsWording()
