"""Evaluation, bankruptcy and the final score."""

import pytest

from spytui.match.referee import Referee
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.editions import EDITIONS
from tests.rules.crisis_spies.scenes import FIRST, Table, record

GOAL, LAST_GOAL = (FIRST.goals("normal", 3, True)[at] for at in (1, 6))


def last_round(*players):
    """Each player is VP and credits."""
    table = Table(vp=[vp for vp, _ in players], round=7)
    for seat, (_, credits) in enumerate(players, 1):
        table.having(seat, credits=credits)
    return table


def test_the_finances_move_by_the_sum_of_vp_minus_the_goal():
    table = Table(vp=(GOAL + 3, GOAL - 1, GOAL - 4), finances=10).end_planning()
    assert table.board.finances == 8


def test_the_finances_have_a_top():
    assert Table().end_planning().board.finances == FIRST.track.top * 3


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=list(EDITIONS))
def test_harder_austerity_never_has_a_lower_goal(edition):
    levels = map(edition.base_goals.get, ("easy", "normal", "hard"))
    for easy, normal, hard in zip(*levels, strict=True):
        assert easy <= normal <= hard


@pytest.mark.parametrize("seats", range(2, 6))
@pytest.mark.parametrize("austerity", FIRST.base_goals)
def test_the_goal_depends_on_austerity_and_the_seats(austerity, seats):
    board = Referee(record(seats, austerity=austerity)).state.board
    assert board.goal == FIRST.goals(austerity, seats, True)[0]


@pytest.mark.parametrize(("finances", "over"), [(3, False), (2, True), (1, True)])
def test_at_zero_the_nation_is_bankrupt_and_the_game_ends(finances, over):
    table = Table(vp=(GOAL, GOAL, GOAL - 2), finances=finances).end_planning()
    assert bool(table.game.outcome) is over


@pytest.mark.parametrize(("number", "goal"), [(2, GOAL), (7, LAST_GOAL)])
def test_in_bankruptcy_only_those_who_meet_the_goal_can_win(number, goal):
    table = Table(vp=(goal - 1, goal, goal - 1), finances=1, round=number).having(2, credits=0)
    outcome = table.end_planning().game.outcome
    assert (outcome.winners, outcome.reason) == ((2,), "bankrupt")
    assert outcome.scores[0] > outcome.scores[1]


def test_in_bankruptcy_nobody_wins_if_nobody_met_the_goal():
    assert Table(vp=[GOAL - 1] * 3, finances=1).end_planning().game.outcome.winners == ()


def test_after_seven_rounds_the_most_vp_wins_with_1_for_every_5_credits():
    outcome = last_round((50, 4), (48, 15), (49, 9)).end_planning().game.outcome
    assert (outcome.winners, outcome.scores, outcome.reason) == ((2,), (50, 51, 50), "points")


def test_each_loan_costs_vp_at_the_end():
    outcome = last_round((50, 0), (50, 0)).rig(1, loans=2).end_planning().game.outcome
    assert outcome.scores == (50 - 2 * economy.DEBT_VP, 50)


def test_a_tie_goes_to_the_most_credits():
    assert last_round((50, 4), (49, 5)).end_planning().game.outcome.winners == (2,)


def test_a_tie_on_credits_too_is_shared():
    assert last_round((50, 4), (50, 4), (50, 3)).end_planning().game.outcome.winners == (1, 2)
