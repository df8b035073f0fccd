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
    "credits": (0.22, 0.21, 0.18, 0.15, 0.14, 0.15),
    "cash for a company": (0.01, 0.08, 0.02, 0.1, 0.13, 0.18),
    "cash for a second": (-0.02, 0.01, 0.01, 0.07, 0.02, 0.03),
    "loans": (-3.46, -3.56, -3.77, -3.87, -4.1, -4.18),
    "VP a round": (0.94, 1.42, 2.08, 2.66, 3.39, 3.81),
    "credits a round": (0.21, 0.39, 0.61, 0.76, 0.88, 1.06),
    "goods to come": (0.41, 0.41, 0.41, 0.46, 0.37, 0.3),
    "goods lacking": (-1.73, -1.08, -0.76, -0.58, -0.67, -0.63),
    "food next round": (-0.03, 0.07, 0.27, 0.14, 0.36, 0.29),
    "energy next round": (0.09, 0.2, 0.53, 0.75, 0.76, 0.67),
    "minerals next round": (0.14, 0.38, 0.47, 0.39, 0.47, 0.37),
    "machinery next round": (0.03, 0.51, 0.68, 0.71, 0.95, 0.88),
    "best vacancy": (0.6, 0.35, 0.82, 0.78, 1.28, 1.17),
    "idle hands": (0.46, 1.03, 1.39, 1.86, 1.75, 1.31),
    "staff": (0.07, 0.56, 0.69, 1.19, 1.32, 1.66),
    "a banker": (0.39, 1.15, 1.15, 1.7, 2.08, 2.38),
    "an engineer": (-0.15, -0.06, -0.3, -0.48, -0.01, 0.84),
    "room for a company": (0.81, 1.28, 1.29, 1.29, 1.29, 1.29),
    "room for a second": (0.93, 0.56, 0.3, 0.29, 0.18, 0.18),
    "room for a third": (0.37, 0.45, 0.17, 0.55, 0.25, 0.25),
}
_BY_ROUNDS_TO_COME = tuple(zip(*_WEIGHTS.values(), strict=True))
_PRICE, _GLUT_A_ROUND, _MACHINERY = 22, 9.0, 1.6
CARD_IN_HAND = (0.0, 1.7, 2.2, 2.2, 2.2, 2.2, 2.2)
A_PLACE_EARLIER = (0.0, 2.2, 1.3, 1.0, 0.9, 0.8, 1.0)
A_SPY = (0.0, 2.3, 1.0, 1.0, 1.0, 1.0, 1.0)
"""These three go by the rounds to come from 0."""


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

    def a_place_earlier(self) -> float:
        return A_PLACE_EARLIER[self.later]
