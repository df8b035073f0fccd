import pytest

from spytui.games.crisis_spies.bot.search_evaluation import win_chances
from tests.games.crisis_spies.bot.helpers import near_bankruptcy
from tests.rules.crisis_spies.scenes import FARM


def test_nobody_has_a_chance_when_all_will_miss_the_goal_of_a_falling_nation():
    table = near_bankruptcy(-4, -4).own(1, FARM).end_planning()
    assert sum(win_chances(table.board)) < 0.02


def test_only_those_who_meet_the_goal_have_a_chance_when_the_nation_falls():
    table = near_bankruptcy(1, -8).own(1, FARM).having(2, credits=100).end_planning()
    assert win_chances(table.board) == pytest.approx([1, 0], abs=0.02)
