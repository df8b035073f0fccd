"""A quick staffing of a player's companies, the best-paid job first, for looking ahead."""

from functools import lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.production import without
from spytui.rules.crisis_spies.wealth import NOTHING, Wealth

_USUAL_WORTH = (0.6, 0.65, 0.65, 1.1, 0.25, 1.0)
"""In VP, in the order of `Wealth`."""
_HUNGRY = tuple(name for name, company in COMPANIES.items() if any(company.inputs))


class Job(NamedTuple):
    company: str
    employees: tuple[Employee, ...]
    is_extra: bool
    net: Wealth
    worth: float


class Roster(NamedTuple):
    running: tuple[str, ...]
    net: Wealth
    hungry: tuple[str, ...]
    """The running companies that have inputs, in the order that they run."""
    vacancies: float
    """What the best unfilled job would be worth each round."""
    idle: int


def usual_worth(wealth: Wealth) -> float:
    return fsum(map(mul, wealth, _USUAL_WORTH))


@lru_cache(maxsize=len(COMPANIES))
def _jobs(name: str) -> tuple[Job, ...]:
    company = COMPANIES[name]
    net, extra = company.output().less(company.inputs), company.one_of_each_line
    return (
        Job(name, company.required, False, net, usual_worth(net)),
        *(Job(name, (each,), True, extra, usual_worth(extra)) for each in company.optional),
    )


@lru_cache(maxsize=256)
def _best_first(companies: tuple[str, ...]) -> tuple[Job, ...]:
    jobs = (job for company in companies for job in _jobs(company))
    return tuple(sorted(jobs, key=lambda job: (job.is_extra, -job.worth)))


@lru_cache(maxsize=4096)
def roster(companies: tuple[str, ...], staff: tuple[Employee, ...]) -> Roster:
    running: list[str] = []
    nets, vacancies = [NOTHING], 0.0
    for job in _best_first(companies):
        if job.is_extra and job.company not in running:
            continue
        if (left := without(staff, job.employees)) is None:
            vacancies = max(vacancies, job.worth)
            continue
        staff = left
        nets.append(job.net)
        if not job.is_extra:
            running.append(job.company)
    hungry = (company for company in _HUNGRY if company in running)
    net = Wealth._make(map(sum, zip(*nets, strict=True)))
    return Roster(tuple(running), net, tuple(hungry), vacancies, len(staff))


def produce(wealth: Wealth, companies: tuple[str, ...], staff: tuple[Employee, ...]) -> Wealth:
    """What Production would leave. The staff of a company that cannot be fed work elsewhere."""
    plan = roster(companies, staff)
    after = wealth.plus(plan.net)
    if plan.hungry and min(after[:-1]) < 0:
        for unfed in reversed(plan.hungry):
            inputs = COMPANIES[unfed].inputs
            if any(needed and held < 0 for needed, held in zip(inputs, after, strict=True)):
                return produce(wealth, tuple(c for c in companies if c != unfed), staff)
    return after
