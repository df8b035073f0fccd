"""The rules that the second edition adds, and its own cards."""

from collections import Counter

import pytest

from spytui.match.referee import Referee
from spytui.rules.crisis_spies import economy, spies
from spytui.rules.crisis_spies.editions import EDITIONS
from spytui.rules.crisis_spies.wealth import NOTHING, Wealth
from tests.rules.crisis_spies.scenes import FARM, FIRST, QUIET, Table, record

SECOND = EDITIONS[2]
CANNERY, RATIONS = SECOND.companies["cannery"], SECOND.contracts["army-rations"]
EXPORT, REWARD = f"export {RATIONS.id}", RATIONS.reward.plus(Wealth(vp=QUIET.export_vp))


@pytest.fixture(autouse=True)
def second_edition(monkeypatch):
    monkeypatch.setattr(Table, "rules", 2)


def employees(board):
    return Counter(tile for tile in board.bag + board.applicants if tile != "spy")


@pytest.mark.parametrize("seats", range(2, 6))
def test_the_bag_starts_small_and_the_other_employees_join_it_with_level_2(seats):
    table = Table(vp=[50] * seats)
    early = employees(table.end_planning().board)
    assert (table.board.round, early) == (3, SECOND.starting_bag(seats))
    assert early.total() < sum(economy.employees(seats).values()) * 0.6
    for _ in range(4, economy.ROUNDS + 1):
        assert employees(table.end_planning().board) == economy.employees(seats)
    assert len(table.told("bag-filled")) == 1


def test_a_player_keeps_two_of_each_good_and_all_credits_and_vp_when_a_round_ends():
    table = Table().rig(2, wealth=Wealth(4, 2, 3, 1, 40, 50)).rig(3, wealth=Wealth(2, vp=50))
    assert table.end_planning()[2].wealth == Wealth(2, 2, 2, 1, 40, 50)
    lost = {event.seat: event.public["lost"] for event in table.told("spoiled")}
    assert lost[2] == Wealth(food=2, minerals=1)
    assert 3 not in lost


def test_a_contract_may_take_more_than_can_be_stored():
    assert RATIONS.goods.food > SECOND.storage
    table = Table(contracts=(RATIONS.id,)).own(1, FARM).having(1, food=1).place(EXPORT).produce()
    assert (table.gained(1).vp, table[1].wealth.food) == (REWARD.vp, 5 - RATIONS.goods.food)


def test_a_spys_goods_can_complete_an_export():
    table = Table(spies=[1], contracts=(RATIONS.id,)).own(2, FARM)
    table.having(1, food=RATIONS.goods.food - 1).place(EXPORT).produce().play(f"spy {FARM.id}")
    assert table.gained(1).vp == REWARD.vp


@pytest.mark.parametrize(("seats", "places"), [(2, 1), (3, 2), (4, 2), (5, 2)])
def test_a_contract_holds_two_managers_in_a_larger_game(seats, places):
    table = Table(vp=[50] * seats, contracts=(RATIONS.id,)).play(*[f"place {EXPORT}"] * places)
    assert table.refusal(f"place {EXPORT}") == "that space is taken"


def test_both_players_on_a_contract_are_paid_in_full():
    table = Table(vp=[50] * 4, contracts=(RATIONS.id,)).play(f"place {EXPORT}").place(EXPORT)
    assert table.gained(1) == table.gained(2) == REWARD.less(RATIONS.goods)


def test_nobody_takes_both_places_on_a_contract():
    table = Table(vp=[50] * 4, contracts=(RATIONS.id,))
    table.play(f"place {EXPORT}", *["place subsidy"] * 3)
    assert "already" in table.refusal(f"place {EXPORT}")


def test_influence_pays_credits_besides_its_card():
    table = Table().place("influence")
    assert (table.gained(1), table[1].hand_size) == (Wealth(credits=SECOND.influence_credits), 1)


def test_a_spy_copies_all_of_a_single_instance_and_pays_no_inputs():
    table = Table(spies=[1]).own(2, CANNERY).produce()
    assert spies.best_take(table.board, 1) == CANNERY.output().vp
    assert spies.best_take(table.board, 2) == 0
    assert table.play(f"spy {CANNERY.id}").gained(1) == CANNERY.output()


@pytest.mark.parametrize("company", SECOND.companies.values(), ids=list(SECOND.companies))
def test_a_company_runs_by_this_editions_card(company):
    extras, expected = len(company.optional), NOTHING.less(company.inputs)
    for instances, resource, each in company.lines:
        expected = expected.plus(Wealth.of(resource, (instances + extras) * each))
    assert Table().own(2, company, extras=extras).produce().gained(2) == expected


def test_the_two_outputs_that_the_spies_rules_cite_are_kept():
    for name in ("wheat-farm", "resort"):
        assert SECOND.companies[name].lines == FIRST.companies[name].lines


@pytest.mark.parametrize("seats", range(2, 6))
def test_the_later_goals_are_lower_without_the_spies(seats):
    usual, spyless = (
        Referee(record(seats, spies=each)).state.board.goals for each in (True, False)
    )
    assert usual[0] == spyless[0]
    assert all(more > less for more, less in zip(usual[3:], spyless[3:], strict=True))
