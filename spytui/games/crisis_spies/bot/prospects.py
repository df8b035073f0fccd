"""`hard`'s worth of a business: what a player holds between rounds, in VP at the end."""

from math import fsum
from operator import mul
from typing import NamedTuple

from spytui.games.crisis_spies.bot.evaluation import Business, Forecast
from spytui.games.crisis_spies.bot.staffing import roster
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.wealth import Wealth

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


class Prospects(Forecast):
    """A forecast that goes by the fitted worth."""

    def worth(self, wealth: Wealth, business: Business, staff: tuple[Employee, ...]) -> float:
        wealth = self.exported(wealth, business)
        holding = Holding(wealth, business.companies, staff, business.loans)
        worth = holding.worth(self.later, len(self.board.players)) + business.perks
        return worth - self.shortfall(wealth.vp)

    def a_place_earlier(self) -> float:
        return A_PLACE_EARLIER[self.later]
