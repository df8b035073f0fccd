"""The count at the end."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from spytui.rules.contract import Outcome
from spytui.rules.seats import Seat
from spytui.rules.zoologistics.editions import Edition
from spytui.rules.zoologistics.pieces import Recipe
from spytui.rules.zoologistics.view import Copy, Keeper, Result, matched_by


class Tally(NamedTuple):
    edition: Edition
    keeper: Keeper
    matched: tuple[Seat, ...]
    matched_by: tuple[Seat, ...]

    @property
    def for_creating(self) -> int:
        return self.edition.for_creating * bool(self.keeper.created)

    @property
    def for_matches(self) -> int:
        edition, firsts = self.edition, self.keeper.count_of(Result.FIRST)
        later = len(self.matched) - firsts
        return edition.for_a_first_match * firsts + edition.for_a_match * later

    @property
    def for_wrong_copies(self) -> int:
        return self.edition.for_a_wrong_copy * self.keeper.count_of(Result.WRONG)

    @property
    def for_being_matched(self) -> int:
        return self.edition.for_being_matched * len(self.matched_by)

    @property
    def species_points(self) -> int:
        return self.for_creating + self.for_matches + self.for_wrong_copies + self.for_being_matched

    @property
    def spy_points(self) -> int:
        return self.edition.for_a_spy_point * self.keeper.spy_points

    @property
    def research_points(self) -> int:
        return self.edition.for_research(len(self.keeper.tokens))

    @property
    def total(self) -> int:
        return self.species_points + self.spy_points + self.research_points


def tallies(
    edition: Edition,
    keepers: Sequence[Keeper],
    recipes: Sequence[Recipe],
    copies: Sequence[Sequence[Copy]],
) -> list[Tally]:
    matched = [
        tuple(sorted({copy.rival for copy in own if copy.recipe == recipes[copy.rival - 1]}))
        for own in copies
    ]
    return [
        Tally(edition, keeper, own, tuple(s for s, m in enumerate(matched, 1) if seat in m))
        for seat, (keeper, own) in enumerate(zip(keepers, matched, strict=True), 1)
    ]


def points_so_far(edition: Edition, keepers: Sequence[Keeper]) -> list[int]:
    """Those that everyone knows of. Written copies, and what goes with them, wait for the count."""
    matched = [rival for keeper in keepers if keeper.bred for rival in keeper.matched]
    return [
        _earned(edition, keeper) + edition.for_being_matched * matched.count(seat)
        for seat, keeper in enumerate(keepers, 1)
    ]


@lru_cache(maxsize=1024)
def _earned(edition: Edition, keeper: Keeper) -> int:
    tally = Tally(edition, keeper, keeper.matched, ())
    return tally.total if edition.breeding else tally.spy_points + tally.research_points


def for_matching(edition: Edition, keepers: Sequence[Keeper], rival: Seat) -> int:
    """What the next right copy of this rival's species would score."""
    return edition.for_a_match if matched_by(keepers, rival) else edition.for_a_first_match


def judge(counted: Sequence[Tally]) -> Outcome:
    """The highest total wins; then the most species matched; then the win is shared."""
    ranks = [(tally.total, len(tally.matched)) for tally in counted]
    scores = tuple(total for total, _ in ranks)
    winners = tuple(seat for seat, rank in enumerate(ranks, 1) if rank == max(ranks))
    by_matches = len(winners) < scores.count(max(scores))
    return Outcome(winners, scores, "matches" if by_matches else "points")
