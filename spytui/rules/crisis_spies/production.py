"""Staffing companies: every way that a player can, and what each would leave them with."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from spytui.rules.contract import Move
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.view import Player
from spytui.rules.crisis_spies.wealth import Wealth


class Shift(NamedTuple):
    company: str
    extras: int
    """Optional slots filled."""


class Plan(NamedTuple):
    shifts: tuple[Shift, ...]
    after: Wealth

    @property
    def move(self) -> Move:
        """`produce quarry wheat-farm+1`, or `produce nothing`."""
        words = (f"{company}+{extras}" if extras else company for company, extras in self.shifts)
        return f"produce {' '.join(words) or 'nothing'}"


def at_work(player: Player) -> tuple[Employee, ...]:
    return without(player.staff, player.striking) or ()


def without(staff: Sequence[Employee], needed: Sequence[Employee]) -> tuple[Employee, ...] | None:
    """The staff left, or `None` if there are not enough."""
    left = list(staff)
    for employee in needed:
        if employee not in left:
            return None
        left.remove(employee)
    return tuple(left)


def plans(edition: Edition, player: Player) -> tuple[Plan, ...]:
    return _plans(edition, player.companies, at_work(player), player.wealth, player.overtime)


@lru_cache(maxsize=512)
def _plans(
    edition: Edition,
    companies: tuple[str, ...],
    staff: tuple[Employee, ...],
    wealth: Wealth,
    overtime: tuple[str, ...],
) -> tuple[Plan, ...]:
    def onward(place: int, free: tuple[Employee, ...], plan: Plan) -> Iterator[Plan]:
        if place == len(companies):
            yield plan
            return
        yield from onward(place + 1, free, plan)
        company = edition.companies[companies[place]]
        if not plan.after.can_pay(company.inputs):
            return
        for extras in range(len(company.optional) + 1):
            if (left := without(free, company.required + company.optional[:extras])) is None:
                return
            output = company.output(extras + overtime.count(companies[place]))
            shifts = (*plan.shifts, Shift(companies[place], extras))
            yield from onward(
                place + 1, left, Plan(shifts, plan.after.less(company.inputs).plus(output))
            )

    return tuple(onward(0, staff, Plan((), wealth)))
