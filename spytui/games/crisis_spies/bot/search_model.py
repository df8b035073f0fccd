"""How far `hard` looks in CRISIS."""

from spytui.bots.learned import LearnedSearchModel
from spytui.rules.crisis_spies.state import Crisis
from spytui.rules.crisis_spies.view import Position


class CrisisSearchModel(LearnedSearchModel[Position, Crisis]):
    budgets = (1500, 1100, 800)
    option_share = 0.6
    worlds = 60
    horizon = 4
    shortlisted = 6
