"""What differs between editions. `economy` has the numbers that they share."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.cards import EventColour
from spytui.rules.crisis_spies.companies import Company, Contract
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.seats import Seat


class Track(NamedTuple):
    """The marks on the nation's finances. They are per seat, since every seat moves them."""

    start: int
    top: int
    green: int
    yellow: int

    def colour(self, finances: int, seats: int) -> EventColour:
        if finances >= self.green * seats:
            return EventColour.GREEN
        return EventColour.YELLOW if finances >= self.yellow * seats else EventColour.RED


@dataclass(frozen=True, slots=True, eq=False)
class Edition:
    """Hashed by identity, so that it is a cheap key for a cache."""

    companies: Mapping[str, Company]
    """In the order that they run."""
    contracts: Mapping[str, Contract]
    large_instances: bool
    """Many companies make all their VP as one instance, so it matters who gets a Spy next."""
    base_goals: Mapping[str, tuple[int, ...]]
    """Each round's VP goal by austerity, before `goals` fits it to the table."""
    goal_percent: Mapping[int, int]
    """By seats. Fewer players have more companies and contracts each, so more is asked of them."""
    goal_relief: tuple[int, ...]
    """By round: about the VP that the Spies have brought in. Without them, goals are so much lower
    in all."""
    track: Track
    starting_credits: tuple[int, ...]
    first_employees: Mapping[int, tuple[int, ...]] | None
    """By seats, how many of each `Employee` start in the bag; `None` for all of them. A small bag
    gives up its Spies early."""
    export_places: Mapping[int, int]
    """By seats, the managers that one contract holds."""
    import_lot: int
    storage: int | None
    """How many of each good a player keeps when a round ends; `None` for all."""
    influence_credits: int
    """What the Influence space pays besides its card."""

    def goals(self, austerity: str, seats: int, with_spies: bool) -> tuple[int, ...]:
        return _goals(self, austerity, seats, with_spies)

    def starting_wealth(self, seat: Seat) -> Wealth:
        """Later seats start with more credits."""
        return Wealth(food=1, energy=1, credits=self.starting_credits[seat - 1], vp=5)

    def stored(self, wealth: Wealth) -> Wealth:
        """What is left of it when the round ends."""
        if self.storage is None:
            return wealth
        *goods, credits, vp = wealth
        return Wealth._make([*(min(each, self.storage) for each in goods), credits, vp])

    def starting_bag(self, seats: int) -> dict[Employee, int]:
        if self.first_employees is None:
            return economy.employees(seats)
        return dict(zip(Employee, self.first_employees[seats], strict=True))

    def latecomers(self, seats: int) -> dict[Employee, int]:
        """Those who join the bag as round `economy.LATECOMERS_ROUND` opens."""
        early = self.starting_bag(seats)
        return {kind: count - early[kind] for kind, count in economy.employees(seats).items()}


@cache
def _goals(edition: Edition, austerity: str, seats: int, with_spies: bool) -> tuple[int, ...]:
    rounds = zip(edition.base_goals[austerity], edition.goal_relief, strict=True)
    return tuple(
        goal * edition.goal_percent[seats] // 100 - (0 if with_spies else relief // seats)
        for goal, relief in rounds
    )
