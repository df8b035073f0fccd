"""Where a player's managers lead by the round's end, with the companies staffed greedily."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import fsum
from operator import mul
from typing import Any, NamedTuple, TypeAlias

from spytui.rules.contract import Move
from spytui.rules.crisis_spies import spaces
from spytui.rules.crisis_spies.cards import NEWS
from spytui.rules.crisis_spies.economy import CREDITS_A_VP, Employee
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.production import at_work, without
from spytui.rules.crisis_spies.view import Board, Office, Phase, Player, Space
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.seats import Seat

Stock: TypeAlias = int
"""A `Wealth` as one integer, so that adding and paying are quick. Amounts may be negative."""
Staff: TypeAlias = tuple[Employee, ...]

_BITS = 12
_PLACES = range(0, _BITS * len(Wealth._fields), _BITS)
_SIGNS = sum(1 << place + _BITS - 1 for place in _PLACES)
_OWED = _SIGNS ^ 1 << _PLACES[-1] + _BITS - 1
"""The signs of all but VP, which alone may fall below zero."""
_ROUGH_WORTH = (0.5, 0.5, 0.5, 1, 1 / CREDITS_A_VP, 1)
"""In VP, to say which job to fill first."""
_OFFICES = {office: place for place, office in enumerate(Office)}


@lru_cache(maxsize=4096)
def stock_of(wealth: Wealth) -> Stock:
    return sum([amount << place for amount, place in zip(wealth, _PLACES, strict=True)])


@lru_cache(maxsize=16384)
def wealth_of(stock: Stock) -> Wealth:
    biased, half = stock + _SIGNS, 1 << _BITS - 1
    return Wealth(*[(biased >> place) % (2 * half) - half for place in _PLACES])


def is_solvent(stock: Stock) -> bool:
    return stock + _SIGNS & _OWED == _OWED


@lru_cache(maxsize=16384)
def rough_worth(stock: Stock) -> float:
    return fsum(map(mul, wealth_of(stock), _ROUGH_WORTH))


@lru_cache(maxsize=16384)
def stored(edition: Edition, stock: Stock) -> Stock:
    return stock_of(edition.stored(wealth_of(stock)))


@cache
def space_of(move: Move) -> Space:
    _, office, *what = move.split()
    return Space(Office(office), *what)


class _Job(NamedTuple):
    company: str
    employees: Staff
    is_extra: bool
    net: Stock


class Roster(NamedTuple):
    running: tuple[str, ...]
    net: Stock
    vacancy: float
    """What the best unfilled job would be worth each round."""
    idle: int


@lru_cache(maxsize=4096)
def _best_first(edition: Edition, companies: tuple[str, ...]) -> list[_Job]:
    jobs = []
    for name in companies:
        company = edition.companies[name]
        net, extra = company.output().less(company.inputs), company.one_of_each_line
        jobs.append(_Job(name, company.required, False, stock_of(net)))
        jobs += (_Job(name, (each,), True, stock_of(extra)) for each in company.optional)
    return sorted(jobs, key=lambda job: (job.is_extra, -rough_worth(job.net)))


@lru_cache(maxsize=16384)
def roster(edition: Edition, companies: tuple[str, ...], staff: Staff) -> Roster:
    running: list[str] = []
    net, vacancy = 0, 0.0
    for job in _best_first(edition, companies):
        if job.is_extra and job.company not in running:
            continue
        if (left := without(staff, job.employees)) is None:
            vacancy = max(vacancy, rough_worth(job.net))
            continue
        staff, net = left, net + job.net
        if not job.is_extra:
            running.append(job.company)
    return Roster(tuple(running), net, vacancy, len(staff))


def _fed(edition: Edition, stock: Stock, companies: tuple[str, ...], staff: Staff) -> Roster:
    """The staff of a company that cannot be fed work elsewhere."""
    plan = roster(edition, companies, staff)
    if is_solvent(stock + plan.net):
        return plan
    after = wealth_of(stock + plan.net)
    unfed = next(
        name
        for name, company in reversed(list(edition.companies.items()))
        if name in plan.running
        and any(need and held < 0 for need, held in zip(company.inputs, after, strict=True))
    )
    return _fed(edition, stock, tuple(name for name in companies if name != unfed), staff)


class Business(NamedTuple):
    """A player's round. Whatever cannot be paid for falls through."""

    funds: Stock
    """Just before Production."""
    made: Stock
    final: Stock
    unpaid: Stock
    """The net changes that fell through."""
    companies: tuple[str, ...]
    staff: Staff
    loans: int


class Round:
    """The round under way, as one seat's managers will leave it."""

    def __init__(self, board: Board, seat: Seat) -> None:
        self._edition = board.edition
        self._event, self.player = board.events[-1], board.player(seat)
        self.taken = [manager.space for manager in board.placed if manager.seat == seat]
        self._produces = board.phase is Phase.PLANNING or (
            board.phase is Phase.PRODUCTION
            and board.order.index(seat) >= board.order.index(board.decider or seat)
        )
        self.now = self.business(self.player, self.taken)

    def adding(self, space: Space) -> Business:
        return self.business(self.player, [*self.taken, space])

    def changing(self, **fields: Any) -> Business:
        return self.business(self.player._replace(**fields), self.taken)

    def holding(self, stock: Stock) -> Business:
        """If Production, or a Spy, leaves this."""
        final, unpaid = self._exported(stock, self.taken)
        return self.now._replace(final=final, unpaid=unpaid)

    def business(self, player: Player, taken: list[Space]) -> Business:
        funds, companies, loans = stock_of(player.wealth), player.companies, player.loans
        edition = self._edition
        hired: Staff = ()
        unpaid = made = 0
        for space in sorted(taken, key=_turn) if len(taken) > 1 else taken:
            office, what = space
            if office is Office.HIRE:
                hired += (Employee(what),)
            elif office is Office.EXPORT:
                break
            elif is_solvent(funds + (net := net_change(edition, self._event, space))):
                funds += net
                companies += (what,) * (office is Office.BUY)
                loans += office is Office.LOAN
            else:
                unpaid += net
        if self._produces and companies:
            staff = at_work(player) if player.striking else player.staff
            plan = _fed(edition, funds, companies, staff + hired)
            made = plan.net
            for name in player.overtime:
                made += stock_of(edition.companies[name].one_of_each_line) * (name in plan.running)
        final, unsent = self._exported(funds + made, taken)
        return Business(funds, made, final, unpaid + unsent, companies, player.staff + hired, loans)

    def _exported(self, stock: Stock, taken: Iterable[Space]) -> tuple[Stock, Stock]:
        unsent = 0
        for space in taken:
            if space.office is Office.EXPORT:
                if is_solvent(stock + (net := net_change(self._edition, self._event, space))):
                    stock += net
                else:
                    unsent += net
        return stock, unsent


def _turn(space: Space) -> int:
    return _OFFICES[space.office]


@cache
def net_change(edition: Edition, event: str, space: Space) -> Stock:
    cost, gain = spaces.terms_under(edition, NEWS[event], space)
    return stock_of(gain.less(cost))
