"""Zoologistics in words."""

from collections.abc import Mapping, Sequence

from spytui.games.zoologistics.wording import arithmetic, notes, prompts
from spytui.rules.events import Report
from spytui.rules.seats import Seat
from spytui.rules.text import (
    counted,
    signed,
)
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.view import Phase, Position
from spytui.wording.contract import Wording


class ZoologisticsWording(Wording[Position]):
    goal = (
        "Research tokens to create your species, and spy on your rivals' cards. "
        "Create it in time, and you may guess theirs. The most points win."
    )
    brief = (
        f"Your secret species is {len(pieces.Spot)} trait cards, its recipe, and takes "
        f"{pieces.RECIPE_TOKENS} research tokens to create. Everyone sees your tokens, so spare "
        "ones are decoys that hide your recipe.",
        f"On your turn, take {pieces.TOKENS_A_TURN} tokens from the board, which refills, or spy: "
        "one die picks a rival and the other a card. Each spy point can shift a die by 1. You "
        f"start with {pieces.STARTING_SPY_POINTS}, and each new card that you see is another.",
        f"After the last round, a created species scores {pieces.FOR_CREATING} and lets you write "
        f"copies: guesses at your rivals'. A right copy is {signed(pieces.FOR_A_MATCH)} for you "
        f"and {signed(pieces.FOR_BEING_MATCHED)} for them. Each token scores "
        f"{pieces.FOR_A_TOKEN}, and each spy point {pieces.FOR_A_SPY_POINT}.",
    )

    prompt = staticmethod(prompts.prompt)
    topic = staticmethod(prompts.topic)
    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> Sequence[str]:
        stages = {Phase.COPY: "copies", Phase.OVER: "all revealed"}
        rounds = f"round {position.round} of {pieces.rounds(position.seats)}"
        return (stages.get(position.phase, rounds),)

    def standing(self, position: Position, seat: Seat) -> str:
        return counted(arithmetic.points(position, seat), "point")

    def turns(self, log: Sequence[Report]) -> Mapping[int, str]:
        """A round begins with the first seat's move."""
        starts = (
            at for at, r in enumerate(log) if r.seat == 1 and r.kind in ("researched", "rolled")
        )
        copies = {at: "Copies" for at, report in enumerate(log) if report.kind == "time"}
        return {at: f"Round {number}" for number, at in enumerate(starts, 1)} | copies


WORDING = ZoologisticsWording()
