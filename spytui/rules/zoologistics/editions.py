"""What differs between the editions. The source gives no numbers, so all of these are ours (H)."""

from collections.abc import Callable
from dataclasses import dataclass

from spytui.rules.zoologistics.pieces import RECIPE_TOKENS


@dataclass(frozen=True, slots=True, eq=False)
class Edition:
    """There is one of each, so they hash and compare by identity."""

    number: int
    breeding: bool
    """A copy takes a turn and is judged at once. Otherwise all are written after the last round."""
    lock_in_a_duel: int
    """For how many rounds a player who was spied on may lock spies out. 0 for no locks."""
    lock_in_a_crowd: int
    """With more seats, since a spy who is locked out then has other rivals to visit."""
    cards_on_view: int
    """How many of a player's cards any one spy may see."""
    renews_board: bool
    """After any turn but research, the board goes back in the bag, and is drawn afresh."""
    records_turns: bool
    """The tokens that each player passes over are kept, as clues."""
    free_deduction: bool
    """The recipes that fit a rival's research are listed without a hint."""
    base_rounds: int
    rounds_a_seat: int
    for_creating: int
    for_a_first_match: int
    """To whoever matches a species before anyone else, in place of `for_a_match`."""
    for_a_match: int
    for_a_wrong_copy: int
    for_being_matched: int
    for_a_spy_point: int
    for_a_token: int
    decoys_score: bool
    """Otherwise no more tokens score than a recipe takes."""

    def rounds(self, seats: int) -> int:
        return self.base_rounds + self.rounds_a_seat * seats

    @property
    def locks(self) -> bool:
        return self.lock_in_a_duel > 0

    def lock_rounds(self, seats: int) -> int:
        return self.lock_in_a_duel if seats == 2 else self.lock_in_a_crowd

    def for_research(self, tokens: int) -> int:
        return self.for_a_token * (tokens if self.decoys_score else min(tokens, RECIPE_TOKENS))

    def __reduce__(self) -> tuple[Callable[[int], "Edition"], tuple[int]]:
        return numbered, (self.number,)


FIRST = Edition(
    number=1,
    breeding=False,
    lock_in_a_duel=0,
    lock_in_a_crowd=0,
    cards_on_view=4,
    renews_board=False,
    records_turns=False,
    free_deduction=True,
    base_rounds=7,
    rounds_a_seat=1,
    for_creating=10,
    for_a_first_match=12,
    for_a_match=12,
    for_a_wrong_copy=0,
    for_being_matched=-4,
    for_a_spy_point=3,
    for_a_token=1,
    decoys_score=True,
)
LATEST = Edition(
    number=2,
    breeding=True,
    lock_in_a_duel=3,
    lock_in_a_crowd=5,
    cards_on_view=3,
    renews_board=True,
    records_turns=True,
    free_deduction=False,
    base_rounds=13,
    rounds_a_seat=0,
    for_creating=10,
    for_a_first_match=20,
    for_a_match=15,
    for_a_wrong_copy=-5,
    for_being_matched=-12,
    for_a_spy_point=1,
    for_a_token=1,
    decoys_score=False,
)


def numbered(number: int) -> Edition:
    return (FIRST, LATEST)[number - 1]
