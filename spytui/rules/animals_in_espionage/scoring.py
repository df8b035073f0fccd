"""The count after the guesses."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from spytui.rules.animals_in_espionage.cards import Animal, Card, icons_of
from spytui.rules.contract import Outcome


class Reason(StrEnum):
    POINTS = "points"
    DOUBLE_AGENT = "double-agent"
    TIE = "tie"


class Cover(NamedTuple):
    """The three agents that score for one player; `None` where the viewer does not know."""

    identity: Animal | None
    spy: Animal | None
    double: Animal | None


class Guess(NamedTuple):
    animal: Animal
    wager: int

    def points(self, identity: Animal | None) -> int:
        return self.wager if self.animal is identity else -self.wager


class Score(NamedTuple):
    identity: int
    spy: int
    double: int
    mole: int
    guess: int

    @property
    def total(self) -> int:
        return sum(self)


def score(cover: Cover, own: Sequence[Card], rivals: Sequence[Card], guess: int = 0) -> Score:
    return Score(
        identity=icons_of(cover.identity, own),
        spy=icons_of(cover.spy, rivals),
        double=icons_of(cover.double, own),
        mole=icons_of(Animal.MOLE, rivals),
        guess=guess,
    )


def judge(first: Score, second: Score) -> Outcome:
    totals = (first.total, second.total)
    for reason, lead in (
        (Reason.POINTS, first.total - second.total),
        (Reason.DOUBLE_AGENT, first.double - second.double),
    ):
        if lead:
            return Outcome((1 if lead > 0 else 2,), totals, reason.value)
    return Outcome((1, 2), totals, Reason.TIE.value)
