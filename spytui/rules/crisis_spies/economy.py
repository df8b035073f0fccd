"""The numbers of the house economy. All are ours (H), but for the rounds and their levels."""

from collections.abc import Mapping
from enum import StrEnum

from spytui.rules.crisis_spies.wealth import Resource, Wealth

LEVEL_OF_ROUND = (1, 1, 1, 2, 2, 3, 3)
ROUNDS = len(LEVEL_OF_ROUND)
MANAGERS = 3
MOST_COMPANIES = 5
CONTRACTS_ON_OFFER = 3
CREDITS_A_VP = 5

SUBSIDY = 7
TURN_ORDER_CREDITS = 6
LOAN = 20
INTEREST = 2
UNPAID_INTEREST_VP = 2
DEBT_VP = 3
"""Lost at the end for each loan, since none is ever repaid."""
IMPORT_LOT = 4
IMPORT_VP = 1
IMPORT_PRICES: Mapping[Resource, int] = {
    Resource.FOOD: 2,
    Resource.ENERGY: 3,
    Resource.MINERALS: 3,
    Resource.MACHINERY: 7,
}

GOALS: Mapping[str, tuple[int, ...]] = {
    "normal": (6, 8, 11, 18, 30, 47, 68),
    "easy": (5, 7, 10, 16, 25, 39, 56),
    "hard": (7, 9, 13, 21, 32, 49, 70),
}
"""Each round's VP goal by austerity, before `goals` scales it to the table."""
GOAL_PERCENT: Mapping[int, int] = {2: 114, 3: 107, 4: 105, 5: 94}
"""By seats. Fewer players have more companies and contracts each, so more is asked of them."""
FINANCES_A_SEAT = 12
"""The track's start. It moves by a sum over the players, so its marks grow with their number."""
TOP_A_SEAT, GREEN_A_SEAT, YELLOW_A_SEAT = 18, 12, 6


class Employee(StrEnum):
    BANKER = "banker"
    ENGINEER = "engineer"
    FARMER = "farmer"
    WORKER = "worker"


_STARTING_CREDITS = (9, 13, 17, 21, 22)
STARTING_STAFF = (Employee.FARMER, Employee.WORKER)
_BAG_A_SEAT = {Employee.BANKER: 1, Employee.ENGINEER: 2, Employee.FARMER: 1, Employee.WORKER: 2}


def employees_in_the_bag(seats: int) -> dict[Employee, int]:
    return {employee: count * seats + 1 for employee, count in _BAG_A_SEAT.items()}


def goals(austerity: str, seats: int) -> tuple[int, ...]:
    return tuple(goal * GOAL_PERCENT[seats] // 100 for goal in GOALS[austerity])


def starting_wealth(seat: int) -> Wealth:
    """Later seats start with more credits."""
    return Wealth(food=1, energy=1, credits=_STARTING_CREDITS[seat - 1], vp=5)


def applicants(seats: int) -> int:
    return min(seats + 1, 5)


def companies_on_offer(seats: int) -> int:
    return 3 if seats <= 3 else 4


def influence_places(seats: int) -> int:
    return 1 if seats <= 3 else 2
