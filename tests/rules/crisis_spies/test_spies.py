"""The published rules of the Spies, line by line."""

from dataclasses import replace

import pytest

from spytui.match.referee import Referee
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.editions import EDITIONS
from spytui.rules.crisis_spies.wealth import Wealth
from tests.rules.crisis_spies.scenes import FARM, RESORT, Table, record

SPY_ON_FARM, SPY_ON_RESORT = f"spy {FARM.id}", f"spy {RESORT.id}"


@pytest.fixture(autouse=True, params=EDITIONS)
def edition(request, monkeypatch):
    monkeypatch.setattr(Table, "rules", request.param)
    return EDITIONS[request.param]


def draw_spies(table, count=1):
    return table.load(employees=["spy"] * count).end_planning()


def loot(table, move):
    seat = table.board.decider
    before = table.gained(seat)
    return table.play(move).gained(seat).less(before)


@pytest.mark.parametrize("seats", range(2, 6))
def test_two_spy_tiles_go_into_the_bag(seats):
    assert Referee(record(seats)).state.board.bag.count("spy") == 2


def test_without_the_option_there_are_no_spies():
    assert "spy" not in Referee(record(spies=False)).state.board.bag


def test_the_spy_tiles_are_alike_whichever_side_is_up():
    tiles = set(Referee(record()).state.board.bag)
    assert tiles - set(economy.Employee) == {"spy"}


def test_a_spy_drawn_in_round_1_goes_back_into_the_bag():
    dealt = Referee(record()).record()
    market = [step for step in dealt.steps if not step.startswith("* tile")]
    board = Referee.replay(replace(dealt, steps=(*market, *["* tile spy"] * 3))).state.board
    assert (board.spies, board.bag.count("spy")) == ((), 2)
    assert len(board.applicants) == economy.applicants(3)


@pytest.mark.parametrize("after", range(1, 7))
def test_a_spy_drawn_later_goes_to_the_player_with_the_least_vp(after):
    table = draw_spies(Table(vp=(60, 40, 50), round=after))
    assert (table.holders, table.board.bag.count("spy")) == ([2], 1)


def test_if_that_player_has_a_spy_the_next_goes_to_the_second_least():
    assert draw_spies(Table(vp=(60, 40, 50)), 2).holders == [2, 3]


def test_a_spy_held_by_someone_else_does_not_divert_the_next():
    table = Table(vp=(60, 40, 50), spies=[2]).own(3, FARM).produce()
    assert table.load(employees=["spy"]).play(SPY_ON_FARM).holders == [2, 3]


@pytest.mark.parametrize(("order", "last"), [((1, 2, 3), 2), ((2, 3, 1), 1)])
def test_a_tie_for_least_goes_to_whoever_is_last_in_turn_order(order, last):
    assert draw_spies(Table(vp=(40, 40, 50), order=order)).holders == [last]


def test_a_tie_for_second_least_goes_to_whoever_is_last_in_turn_order():
    assert draw_spies(Table(vp=(40, 50, 50)), 2).holders == [1, 3]


def test_two_spies_go_to_the_last_two_of_three_tied_players():
    assert draw_spies(Table(), 2).holders == [2, 3]


def test_another_tile_is_drawn_in_a_spys_place():
    assert len(draw_spies(Table(), 2).board.applicants) == economy.applicants(3)


def test_spying_comes_after_everyone_has_produced():
    table = Table(spies=[1]).own(2, FARM).own(3, RESORT).end_planning()
    table.play(f"produce {FARM.id}")
    assert (table.board.phase, table.board.decider) == ("production", 3)
    table.play(f"produce {RESORT.id}")
    assert (table.board.decider, table.moves) == (1, [SPY_ON_FARM, SPY_ON_RESORT, "pass"])


def test_a_spy_cannot_go_on_its_holders_own_company():
    table = Table(spies=[1]).own(1, FARM).produce()
    assert "another player's" in table.refusal(SPY_ON_FARM)


def test_a_spy_cannot_go_on_a_company_that_was_not_activated():
    table = Table(spies=[1]).own(2, FARM).end_planning().play("produce nothing")
    assert "activated" in table.refusal(SPY_ON_FARM)


def test_a_company_activated_last_round_does_not_count():
    table = Table(spies=[3]).own(2, FARM).produce().play("pass")
    assert table.end_planning().play("produce nothing").moves == ["pass"]


def test_example_from_4_food_a_spy_takes_1_food():
    table = Table(spies=[1]).own(2, FARM).produce()
    assert loot(table, SPY_ON_FARM) == Wealth(food=1)


def test_example_from_3x2_vp_and_2x5_credits_a_spy_takes_2_vp_and_5_credits():
    table = Table(spies=[1]).own(2, RESORT).produce()
    assert loot(table, SPY_ON_RESORT) == Wealth(vp=2, credits=5)


def test_a_spy_takes_from_the_standard_output_however_it_was_raised():
    table = Table(spies=[1]).own(2, RESORT, extras=1).rig(2, overtime=(RESORT.id,)).produce()
    assert table.gained(2).vp == 10
    assert loot(table, SPY_ON_RESORT) == Wealth(vp=2, credits=5)


def test_the_owner_loses_nothing():
    table = Table(spies=[1]).own(2, RESORT).produce()
    before = table.gained(2)
    assert table.play(SPY_ON_RESORT).gained(2) == before


def test_holders_act_in_turn_order():
    table = Table(spies=[1, 3], order=(2, 3, 1)).own(2, FARM).produce()
    table.play(SPY_ON_FARM, SPY_ON_FARM)
    assert [event.seat for event in table.told("spied")] == [3, 1]


def test_the_owner_gets_the_spy_for_a_later_round_and_not_this_one():
    table = Table(vp=(40, 60, 50), spies=[1]).own(1, RESORT).own(2, FARM).produce()
    table.play(SPY_ON_FARM)
    assert (table.holders, table.board.round, table.board.phase) == ([2], 3, "planning")
    assert table.produce().board.decider == 2
    assert table.play(SPY_ON_RESORT).holders == [1]


def test_a_holder_who_is_spied_on_uses_only_the_spy_that_they_began_with():
    table = Table(spies=[1, 2]).own(1, RESORT).own(2, FARM).produce()
    table.play(SPY_ON_FARM, SPY_ON_RESORT)
    assert (table.holders, table.board.round) == ([1, 2], 3)


def test_an_unused_spy_goes_to_the_player_with_the_least_vp():
    assert Table(vp=(60, 50, 40), spies=[1]).own(2, FARM).produce().play("pass").holders == [3]


def test_an_unused_spy_stays_if_its_holder_has_the_least_vp():
    assert Table(vp=(40, 50, 60), spies=[1]).own(2, FARM).produce().play("pass").holders == [1]


def test_a_spy_with_nowhere_to_go_counts_as_unused():
    table = Table(vp=(60, 50, 40), spies=[1]).produce()
    assert table.moves == ["pass"]
    assert table.play("pass").holders == [3]


def test_an_unused_spy_goes_by_vp_as_they_stand_after_production():
    table = Table(vp=(60, 40, 41), spies=[1]).own(2, RESORT).produce()
    assert table.play("pass").holders == [3]


def test_an_unused_spy_goes_to_the_last_in_turn_order_of_those_tied():
    assert Table(vp=(40, 40, 60), spies=[1]).produce().play("pass").holders == [2]


@pytest.mark.parametrize("spies", [(1, 3), (3, 1), (1, 1), (1, 2), (2, 1)])
def test_a_second_unused_spy_goes_to_the_second_least(spies):
    assert Table(vp=(60, 50, 40), spies=spies).produce().play("pass", "pass").holders == [2, 3]


def test_the_player_with_the_least_vp_keeps_two_unused_spies():
    assert Table(vp=(60, 50, 40), spies=[3, 3]).produce().play("pass", "pass").holders == [3, 3]


def test_a_player_who_is_spied_on_may_come_to_hold_both_and_use_both():
    table = Table(spies=[1, 3]).own(1, RESORT).own(2, FARM).produce()
    assert table.play(SPY_ON_FARM, SPY_ON_FARM).holders == [2, 2]
    table.produce()
    assert [loot(table, SPY_ON_RESORT) for _ in range(2)] == [Wealth(vp=2, credits=5)] * 2
    assert table.holders == [1, 1]


def test_a_spy_is_not_affected_by_strike():
    table = Table(spies=[2]).own(2, FARM).own(3, RESORT).deal(1, "strike")
    assert "never a Spy" in table.refusal("play strike 2 spy")
    table.play(f"play strike 2 {FARM.required[0]}").produce()
    assert table[2].activated == ()
    assert loot(table, SPY_ON_RESORT) == Wealth(vp=2, credits=5)


def test_a_spy_needs_no_empty_slot():
    table = Table(spies=[1]).own(2, FARM, extras=len(FARM.optional)).produce()
    assert table.gained(2).food == 4 + len(FARM.optional)
    assert loot(table, SPY_ON_FARM) == Wealth(food=1)
