"""What a player's business is worth, in VP at the end, with its companies staffed greedily."""

from functools import lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

from spytui.rules.crisis_spies import economy, spaces
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.production import at_work, without
from spytui.rules.crisis_spies.view import Board, Office, Phase, Player, Space
from spytui.rules.crisis_spies.wealth import NOTHING, Wealth
from spytui.rules.seats import Seat

_USUAL_WORTH = (0.6, 0.65, 0.65, 1.1, 0.25, 1.0)
"""In VP, in the order of `Wealth`."""
_HUNGRY = tuple(name for name, company in COMPANIES.items() if any(company.inputs))

_CREDIT = 1 / economy.CREDITS_A_VP
_READY_CASH, _CASH_NEEDED = 0.15, 22
"""What a credit adds while there are companies to buy, up to about the price of one."""
_GOOD = (1.1, 1.15, 1.15, 1.7)
_GLUT_A_ROUND = (9.0, 9.0, 9.0, 5.0)
"""The stock, for each round to come and with two seats, at which a good's mean worth halves."""
_SHORTAGE = (1.0, 1.1, 1.1, 1.5)
_VACANCY, _IDLE_HAND = 0.35, 0.3
_FREE_PLOT = (0.0, 3.5, 5.0, 5.5, 5.5, 5.5, 5.5)
"""The worth of room for one last company, by the rounds to come."""
_CARD, _GOING_FIRST_A_RIVAL = 2.3, 0.4
_SHORT_OF_GOAL, _SHORT_WHEN_FAILING, _OUT_OF_THE_RUNNING = 0.3, 0.8, 6.0
_USUAL_GAIN_A_LEVEL = (3, 9, 18)
_OFFICES = tuple(Office)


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


class Placement(NamedTuple):
    """A player, and the spaces that their managers are on."""

    player: Player
    taken: tuple[Space, ...]

    def on(self, *more: Space) -> "Placement":
        return Placement(self.player, self.taken + more)


class Business(NamedTuple):
    """A player just before Production."""

    wealth: Wealth
    companies: tuple[str, ...]
    hired: tuple[Employee, ...]
    loans: int
    exports: tuple[Space, ...]
    perks: float
    """The worth of influence cards drawn and of going first."""


class Evaluator:
    """One seat's view of the rounds to come."""

    def __init__(self, board: Board, seat: Seat) -> None:
        self.board, self.seat, self.player = board, seat, board.player(seat)
        self.later = economy.ROUNDS - board.round
        self.now = Placement(self.player, tuple(m.space for m in board.placed if m.seat == seat))
        self._goal = board.goal
        self._terms: dict[Space, tuple[Wealth, Wealth]] = {}
        seats = len(board.players)
        self._gluts = [glut * self.later * (2 / seats) ** 0.5 for glut in _GLUT_A_ROUND]
        to_come = _USUAL_GAIN_A_LEVEL[board.level - 1] * (board.phase is Phase.PLANNING)
        expected = board.finances + sum(p.wealth.vp + to_come - self._goal for p in board.players)
        self._uneasy = expected < economy.YELLOW_A_SEAT * seats
        # One rival who has a bad round is enough.
        self._failing = expected - to_come <= 0

    def terms(self, space: Space) -> tuple[Wealth, Wealth]:
        """The cost, and the net change."""
        if (known := self._terms.get(space)) is None:
            cost, gain = spaces.terms(self.board, space)
            known = self._terms[space] = cost, gain.less(cost)
        return known

    def evaluate(self, placement: Placement) -> float:
        return self.appraise(placement.player, self.operate(placement))

    def appraise(self, player: Player, business: Business) -> float:
        wealth = self.produced(player, business)
        return self.worth(wealth, business, player.staff + business.hired)

    def produced(self, player: Player, business: Business) -> Wealth:
        staff = (at_work(player) if player.striking else player.staff) + business.hired
        wealth = produce(business.wealth, business.companies, staff)
        for company in player.overtime:
            if company in roster(business.companies, staff).running:
                wealth = wealth.plus(COMPANIES[company].one_of_each_line)
        return wealth

    def operate(self, placement: Placement) -> Business:
        """The spaces that resolve before Production. Whatever cannot be paid falls through."""
        player = placement.player
        business = Business(player.wealth, player.companies, (), player.loans, (), 0.0)
        for space in sorted(placement.taken, key=lambda space: _OFFICES.index(space.office)):
            business = self.send(business, space)
        return business

    def send(self, business: Business, space: Space) -> Business:
        """One more manager, who acts after the rest."""
        wealth, companies, hired, loans, exports, perks = business
        office, what = space
        if office is Office.EXPORT:
            exports += (space,)
        elif office is Office.HIRE:
            hired += (Employee(what),)
        elif office is Office.INFLUENCE:
            perks += _CARD * bool(self.later)
        else:
            cost, net = self.terms(space)
            if wealth.credits < cost.credits:
                return business
            wealth = wealth.plus(net)
            if office is Office.BUY:
                companies += (what,)
            elif office is Office.LOAN:
                loans += 1
            elif office is Office.TURN_ORDER and self.later:
                perks += self.a_place_earlier() * self._rivals_ahead(wealth)
        return Business(wealth, companies, hired, loans, exports, perks)

    def a_place_earlier(self) -> float:
        """Its worth, in next round's turn order."""
        return _GOING_FIRST_A_RIVAL

    def _rivals_ahead(self, wealth: Wealth) -> int:
        """Next round, unless this player takes Turn Order."""
        return sum(each.wealth.vp <= wealth.vp for each in self.board.players) - 1

    def exported(self, wealth: Wealth, business: Business) -> Wealth:
        for space in business.exports:
            after = wealth.plus(self.terms(space)[1])
            if min(after[:-1]) >= 0:
                wealth = after
        return wealth

    def shortfall(self, vp: int) -> float:
        """What it costs to miss the round's goal, with the nation's finances as they are."""
        if (short := self._goal - vp) > 0:
            if self._failing and self.later:
                return _SHORT_WHEN_FAILING * short + _OUT_OF_THE_RUNNING
            if self._uneasy:
                return _SHORT_OF_GOAL * short + _OUT_OF_THE_RUNNING * self._failing
        return 0.0

    def worth(self, wealth: Wealth, business: Business, staff: tuple[Employee, ...]) -> float:
        """Of a business that holds this wealth after Production."""
        wealth = self.exported(wealth, business)
        later, plan = self.later, roster(business.companies, staff)
        income = plan.net.credits - economy.INTEREST * business.loans
        worth = wealth.vp + plan.net.vp * later + (wealth.credits + income * later) * _CREDIT
        worth += business.perks - economy.DEBT_VP * business.loans
        worth -= self.shortfall(wealth.vp)
        if not later:
            return worth
        for good, glut in enumerate(self._gluts):
            supply = wealth[good] + plan.net[good] * later
            worth += supply * (_GOOD[good] / (1 + supply / glut) if supply > 0 else _SHORTAGE[good])
        worth += later * (_VACANCY * plan.vacancies + _IDLE_HAND * min(plan.idle, 2))
        if room := economy.MOST_COMPANIES - len(business.companies):
            worth += _READY_CASH * min(wealth.credits + income, _CASH_NEEDED)
            worth += _FREE_PLOT[later] * (2 - 0.5 ** (room - 1))
        return worth
