"""The count at the end."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.rules.contract import Outcome
from spytui.rules.seats import Seat
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Recipe
from spytui.rules.zoologistics.view import Copy, Keeper


class Tally(NamedTuple):
    keeper: Keeper
    matched: tuple[Seat, ...]
    matched_by: tuple[Seat, ...]

    @property
    def species_points(self) -> int:
        return (
            pieces.FOR_CREATING * bool(self.keeper.created)
            + pieces.FOR_A_MATCH * len(self.matched)
            + pieces.FOR_BEING_MATCHED * len(self.matched_by)
        )

    @property
    def spy_points(self) -> int:
        return pieces.FOR_A_SPY_POINT * self.keeper.spy_points

    @property
    def research_points(self) -> int:
        return pieces.FOR_A_TOKEN * len(self.keeper.tokens)

    @property
    def total(self) -> int:
        return self.species_points + self.spy_points + self.research_points


def tallies(
    keepers: Sequence[Keeper], recipes: Sequence[Recipe], copies: Sequence[Sequence[Copy]]
) -> list[Tally]:
    matched = [
        tuple(sorted({copy.rival for copy in own if copy.recipe == recipes[copy.rival - 1]}))
        for own in copies
    ]
    return [
        Tally(keeper, matched[seat - 1], tuple(s for s, m in enumerate(matched, 1) if seat in m))
        for seat, keeper in enumerate(keepers, 1)
    ]


def judge(counted: Sequence[Tally]) -> Outcome:
    """The highest total wins; then the most species matched; then the win is shared."""
    ranks = [(tally.total, len(tally.matched)) for tally in counted]
    scores = tuple(total for total, _ in ranks)
    winners = tuple(seat for seat, rank in enumerate(ranks, 1) if rank == max(ranks))
    by_matches = len(winners) < scores.count(max(scores))
    return Outcome(winners, scores, "matches" if by_matches else "points")
