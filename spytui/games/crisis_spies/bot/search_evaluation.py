"""`hard`'s evaluation: a business's fitted worth, and each seat's chance, bankruptcy included."""

from collections.abc import Sequence
from math import fsum
from operator import mul
from typing import NamedTuple

from spytui.bots.odds import logistic, softmax
from spytui.games.crisis_spies.bot.evaluation import Business, Evaluator, roster, usual_worth
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.view import Board, Phase
from spytui.rules.crisis_spies.wealth import NOTHING, Wealth
from spytui.rules.seats import all_seats

# By the rounds to come, 1 to 6. Fitted to self-play by least squares, from the last round back.
_WEIGHTS = {
    "credits": (0.21, 0.21, 0.18, 0.15, 0.14, 0.16),
    "cash for a company": (0.05, 0.08, 0.02, 0.09, 0.1, 0.1),
    "cash for a second": (0.0, 0.02, 0.05, 0.08, 0.05, 0.07),
    "loans": (-3.49, -3.74, -3.98, -4.23, -4.43, -4.85),
    "VP a round": (0.92, 1.38, 2.03, 2.42, 2.91, 3.32),
    "credits a round": (0.2, 0.4, 0.66, 0.79, 0.96, 1.02),
    "goods to come": (0.34, 0.38, 0.38, 0.39, 0.27, 0.17),
    "goods lacking": (-1.64, -1.23, -0.81, -0.71, -0.63, -0.6),
    "food next round": (0.11, 0.22, 0.26, 0.15, 0.28, 0.3),
    "energy next round": (0.16, 0.22, 0.5, 0.76, 0.77, 0.63),
    "minerals next round": (0.25, 0.5, 0.53, 0.39, 0.5, 0.45),
    "machinery next round": (0.11, 0.43, 0.57, 0.68, 0.91, 0.96),
    "best vacancy": (0.38, 0.36, 0.8, 0.86, 1.45, 1.57),
    "idle hands": (0.46, 0.91, 1.24, 1.18, 0.76, 0.11),
    "staff": (0.06, 0.54, 0.62, 1.34, 1.85, 2.55),
    "a banker": (0.54, 1.1, 0.99, 1.36, 1.31, 1.38),
    "an engineer": (-0.09, -0.1, -0.17, -0.12, 0.27, 0.53),
    "room for a company": (-0.29, 0.43, 1.16, 1.16, 1.16, 1.16),
    "room for a second": (0.23, -0.42, -0.64, -0.32, -0.06, -0.06),
    "room for a third": (0.18, 0.17, -0.2, 0.1, -0.54, -0.54),
}
_BY_ROUNDS_TO_COME = tuple(zip(*_WEIGHTS.values(), strict=True))
_PRICE, _GLUT_A_ROUND, _MACHINERY = 22, 9.0, 1.6
# From the same fit, by the rounds to come, 0 to 6.
CARD_IN_HAND = (0.0, 1.6, 2.3, 2.4, 2.5, 2.5, 2.5)
A_PLACE_EARLIER = (0.0, 2.2, 1.5, 1.0, 1.1, 0.8, 1.2)
A_SPY = (0.0, 2.3, 1.2, 1.0, 1.0, 0.8, 0.8)

# Fitted to self-play by maximum likelihood. The tuples go by the rounds to come.
_SPREAD_OF_TWO = (0.8, 4.6, 5.8, 6.2, 7.0, 7.2, 7.2)
_SPREAD_OF_MORE = (0.6, 3.2, 4.8, 5.2, 5.4, 5.4, 6.2)
"""The lead in VP that makes a win e times as likely."""
_RISK = (0.0, -5.8, -4.5, -2.0, -1.2, -0.0, 0.2)
"""The log-odds of a later bankruptcy, before the two terms below."""
_RISK_A_RESERVE, _RISK_A_VP_AHEAD = -0.23, -0.33
_NOBODY_OF_TWO, _NOBODY_OF_MORE = 0.74, 0.32
"""The share of later bankruptcies in which no player meets the goal."""
_SPREAD_IF_BANKRUPT = 4.0
_ESTIMATE_ERROR = 0.5
"""In VP, for a Production that is still to be played."""


class Holding(NamedTuple):
    """A player between rounds."""

    wealth: Wealth
    companies: tuple[str, ...]
    staff: tuple[Employee, ...]
    loans: int

    def score(self) -> float:
        wealth = self.wealth
        return wealth.vp + wealth.credits / economy.CREDITS_A_VP - economy.DEBT_VP * self.loans

    def worth(self, later: int, seats: int) -> float:
        if not later:
            return self.score()
        weights = _BY_ROUNDS_TO_COME[later - 1]
        return self.wealth.vp + fsum(map(mul, self.features(later, seats), weights))

    def features(self, later: int, seats: int) -> tuple[float, ...]:
        """In the order of the weights."""
        wealth, companies, staff, loans = self
        plan, room = roster(companies, staff), economy.MOST_COMPANIES - len(companies)
        net, glut = plan.net, _GLUT_A_ROUND * later * (2 / seats) ** 0.5
        cash = wealth.credits - economy.INTEREST * loans
        goods = lacking = 0.0
        for good, scale in enumerate((1, 1, 1, _MACHINERY)):
            if (supply := (wealth[good] + net[good] * later) * scale) > 0:
                goods += supply / (1 + supply / glut)
            else:
                lacking -= supply
        return (
            wealth.credits,
            min(cash, _PRICE) if room else 0,
            min(cash, 2 * _PRICE) if room > 1 else 0,
            loans,
            net.vp,
            net.credits,
            goods,
            lacking,
            min(wealth.food + net.food, 5),
            min(wealth.energy + net.energy, 5),
            min(wealth.minerals + net.minerals, 5),
            min(wealth.machinery + net.machinery, 3),
            plan.vacancies,
            min(plan.idle, 2),
            len(staff),
            Employee.BANKER in staff,
            Employee.ENGINEER in staff,
            room > 0,
            room > 1,
            room > 2,
        )


class SearchEvaluator(Evaluator):
    """An evaluator that goes by the fitted worth."""

    def worth(self, wealth: Wealth, business: Business, staff: tuple[Employee, ...]) -> float:
        wealth = self.exported(wealth, business)
        holding = Holding(wealth, business.companies, staff, business.loans)
        worth = holding.worth(self.later, len(self.board.players)) + business.perks
        return worth - self.shortfall(wealth.vp)

    def a_place_earlier(self) -> float:
        return A_PLACE_EARLIER[self.later]


class RoundEnd(NamedTuple):
    later: int
    holdings: list[Holding]
    worths: list[float]
    finances: int


def win_chances(board: Board) -> list[float]:
    end = round_end(board)
    going_on = _if_solvent(board, end)
    if board.phase is Phase.PLANNING:
        return going_on
    falls = logistic((0.5 - end.finances) / _ESTIMATE_ERROR / 2)
    return _blend(going_on, _if_bankrupt(end.holdings, board.goal), falls)


def round_end(board: Board) -> RoundEnd:
    """The round played out; or if Planning has just opened, the one before it."""
    seats, opening = all_seats(len(board.players)), board.phase is Phase.PLANNING
    later, finances = economy.ROUNDS - board.round + opening, board.finances
    if opening:
        holdings = [Holding(p.wealth, p.companies, p.staff, p.loans) for p in board.players]
        order = list(board.order)
    else:
        holdings = _played_out(board)
        finances += sum(holding.wealth.vp - board.goal for holding in holdings)
        finances = min(finances, economy.TOP_A_SEAT * len(seats))
        order = sorted(
            board.order, key=lambda s: (s != board.next_first, holdings[s - 1].wealth.vp)
        )
    worths = [
        holding.worth(later, len(seats))
        + CARD_IN_HAND[later] * player.hand_size
        - A_PLACE_EARLIER[later] * order.index(seat)
        + A_SPY[later] * sum(spy.holder == seat for spy in board.spies) * opening
        for seat, player, holding in zip(seats, board.players, holdings, strict=True)
    ]
    return RoundEnd(later, holdings, worths, finances)


def _played_out(board: Board) -> list[Holding]:
    """A Spy is taken to go for the richest loot."""
    assert board.decider
    producing = board.phase is Phase.PRODUCTION
    to_produce = board.order[board.order.index(board.decider) :] if producing else ()
    running = {
        seat: roster(p.companies, p.staff).running if seat in to_produce else p.activated
        for seat, p in enumerate(board.players, 1)
    }
    holdings = []
    for seat, player in enumerate(board.players, 1):
        evaluator = Evaluator(board, seat)
        business = evaluator.operate(evaluator.now)
        wealth = evaluator.produced(player, business) if seat in to_produce else player.wealth
        for spy in board.spies:
            if spy.ready and spy.holder == seat:
                targets = (c for owner, ran in running.items() if owner != seat for c in ran)
                loot = (COMPANIES[company].one_of_each_line for company in targets)
                wealth = wealth.plus(max(loot, key=usual_worth, default=NOTHING))
        wealth = evaluator.exported(wealth, business)
        holdings.append(Holding(wealth, player.companies, player.staff, player.loans))
    return holdings


def _if_solvent(board: Board, end: RoundEnd) -> list[float]:
    """If the nation survives this round. A later fall favours those with VP in hand."""
    later, seats = end.later, len(end.holdings)
    spread = (_SPREAD_OF_TWO if seats == 2 else _SPREAD_OF_MORE)[later]
    on_points = softmax([worth / spread for worth in end.worths])
    if not later:
        return on_points
    vp = [each.wealth.vp + roster(each.companies, each.staff).net.vp for each in end.holdings]
    ahead = sum(vp) / seats - economy.goals(board.austerity, seats)[-later]
    risk = logistic(
        _RISK[later] + _RISK_A_RESERVE * end.finances / seats + _RISK_A_VP_AHEAD * ahead
    )
    leads = [(own + worth) / 2 for own, worth in zip(vp, end.worths, strict=True)]
    early = softmax([lead / _SPREAD_IF_BANKRUPT for lead in leads])
    nobody = _NOBODY_OF_TWO if seats == 2 else _NOBODY_OF_MORE
    return _blend(on_points, [(1 - nobody) * share for share in early], risk)


def _if_bankrupt(holdings: Sequence[Holding], goal: int) -> list[float]:
    """The best score among those who met the goal wins."""
    shares, unclaimed = [0.0] * len(holdings), 1.0
    for place in sorted(range(len(holdings)), key=lambda each: -holdings[each].score()):
        met = logistic((holdings[place].wealth.vp - goal + 0.5) / _ESTIMATE_ERROR * 2)
        shares[place] = unclaimed * met
        unclaimed -= shares[place]
    return shares


def _blend(usual: Sequence[float], other: Sequence[float], share: float) -> list[float]:
    return [(1 - share) * a + share * b for a, b in zip(usual, other, strict=True)]
