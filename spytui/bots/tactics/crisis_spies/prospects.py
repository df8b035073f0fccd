"""`hard`'s worth of a business: what a player holds between rounds, in VP at the end."""

from operator import mul
from typing import NamedTuple

from spytui.bots.tactics.crisis_spies.evaluation import Business, Forecast
from spytui.bots.tactics.crisis_spies.staffing import roster
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.wealth import Wealth

# By the rounds to come, 1 to 6. Fitted to self-play by least squares, from the last round back.
_WEIGHTS = {
    "credits": (0.2, 0.2, 0.2, 0.2, 0.2, 0.2),
    "cash for a company": (0.15, 0.15, 0.15, 0.15, 0.15, 0.15),
    "cash for a second": (0, 0, 0, 0, 0, 0),
    "loans": (-3.4, -3.8, -4.2, -4.6, -5, -5.4),
    "VP a round": (1, 2, 3, 4, 5, 6),
    "credits a round": (0.2, 0.4, 0.6, 0.8, 1, 1.2),
    "goods to come": (1.1, 1.1, 1.1, 1.1, 1.1, 1.1),
    "goods lacking": (-1.1, -1.1, -1.1, -1.1, -1.1, -1.1),
    "food next round": (0, 0, 0, 0, 0, 0),
    "energy next round": (0, 0, 0, 0, 0, 0),
    "minerals next round": (0, 0, 0, 0, 0, 0),
    "machinery next round": (0, 0, 0, 0, 0, 0),
    "best vacancy": (0.35, 0.7, 1.05, 1.4, 1.75, 2.1),
    "idle hands": (0.3, 0.6, 0.9, 1.2, 1.5, 1.8),
    "staff": (0, 0, 0, 0, 0, 0),
    "a banker": (0, 0, 0, 0, 0, 0),
    "an engineer": (0, 0, 0, 0, 0, 0),
    "room for a company": (3.5, 5, 5.5, 5.5, 5.5, 5.5),
    "room for a second": (1.75, 2.5, 2.75, 2.75, 2.75, 2.75),
    "room for a third": (0.9, 1.25, 1.4, 1.4, 1.4, 1.4),
}
_BY_ROUNDS_TO_COME = tuple(zip(*_WEIGHTS.values(), strict=True))
_PRICE, _GLUT_A_ROUND, _MACHINERY = 22, 9.0, 1.6
_CARD_IN_HAND = 2.0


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
        return float(self.wealth.vp + sum(map(mul, self.features(later, seats), weights)))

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


class Prospects(Forecast):
    """A forecast that goes by the fitted worth."""

    def worth(self, wealth: Wealth, business: Business, staff: tuple[Employee, ...]) -> float:
        wealth = self.exported(wealth, business)
        holding = Holding(wealth, business.companies, staff, business.loans)
        worth = holding.worth(self.later, len(self.board.players)) + business.perks
        return worth - self.shortfall(wealth.vp)


def hand_worth(cards: int, later: int) -> float:
    return _CARD_IN_HAND * cards * bool(later)
