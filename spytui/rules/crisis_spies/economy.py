"""The numbers that every edition shares. All are ours (H), but for the rounds and their levels."""

from collections.abc import Mapping
from enum import StrEnum

from spytui.rules.crisis_spies.wealth import Resource

LEVEL_OF_ROUND = (1, 1, 1, 2, 2, 3, 3)
ROUNDS = len(LEVEL_OF_ROUND)
LATECOMERS_ROUND = LEVEL_OF_ROUND.index(2) + 1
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
IMPORT_VP = 1
IMPORT_PRICES: Mapping[Resource, int] = {
    Resource.FOOD: 2,
    Resource.ENERGY: 3,
    Resource.MINERALS: 3,
    Resource.MACHINERY: 7,
}


class Employee(StrEnum):
    BANKER = "banker"
    ENGINEER = "engineer"
    FARMER = "farmer"
    WORKER = "worker"


STARTING_STAFF = (Employee.FARMER, Employee.WORKER)
_BAG_A_SEAT = {Employee.BANKER: 1, Employee.ENGINEER: 2, Employee.FARMER: 1, Employee.WORKER: 2}


def employees(seats: int) -> dict[Employee, int]:
    """All who come out of the bag, early or late."""
    return {employee: count * seats + 1 for employee, count in _BAG_A_SEAT.items()}


def applicants(seats: int) -> int:
    return min(seats + 1, 5)


def companies_on_offer(seats: int) -> int:
    return 3 if seats <= 3 else 4


def influence_places(seats: int) -> int:
    return 1 if seats <= 3 else 2
