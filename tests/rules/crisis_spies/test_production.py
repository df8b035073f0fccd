"""Staffing companies, and the influence cards."""

from itertools import combinations

import pytest

from spytui.rules.crisis_spies import cards, economy
from spytui.rules.crisis_spies.wealth import NOTHING, Wealth
from tests.rules.crisis_spies.scenes import COMPANIES, FARM, RESORT, Table, company_that

PAIRS = list(combinations(COMPANIES.values(), 2))


@pytest.mark.parametrize("company", COMPANIES.values(), ids=list(COMPANIES))
def test_a_company_pays_its_inputs_and_each_optional_slot_adds_one_of_every_line(company):
    for extras in range(len(company.optional) + 1):
        expected = NOTHING.less(company.inputs)
        for instances, resource, each in company.lines:
            expected = expected.plus(Wealth.of(resource, (instances + extras) * each))
        assert Table().own(2, company, extras=extras).produce().gained(2) == expected


def test_production_needs_no_manager_and_goes_in_turn_order():
    table = Table(order=(1, 3, 2)).own(2, FARM).own(3, RESORT).produce()
    assert [event.seat for event in table.told("produced")] == [3, 2]


def test_a_company_needs_every_required_slot_filled():
    table = Table().own(1, RESORT).rig(1, staff=RESORT.required[1:]).end_planning()
    assert "required staff" in table.refusal(f"produce {RESORT.id}")


def test_a_company_needs_its_inputs():
    company = company_that(lambda each: any(each.inputs))
    table = Table().own(1, company).rig(1, wealth=NOTHING).end_planning()
    assert table.moves == ["produce nothing"]


def test_a_company_may_be_left_idle():
    assert Table().own(1, FARM).end_planning().play("produce nothing").gained(1) == NOTHING


def test_an_employee_fills_one_slot_and_may_move_between_companies():
    one, other = next((a, b) for a, b in PAIRS if a.required == b.required)
    table = Table().own(1, one, other).rig(1, staff=one.required).end_planning()
    assert sorted(table.moves) == sorted(f"produce {c}" for c in (one.id, other.id, "nothing"))
    table.play(f"produce {one.id}").end_planning().play(f"produce {other.id}")
    assert table.told("produced")[-1].public["shifts"] == ((other.id, 0),)


def test_one_company_can_feed_a_later_one():
    supplier, user = next(
        (a, b)
        for a, b in PAIRS
        if not any(a.inputs) and any(b.inputs) and a.output().can_pay(b.inputs)
    )
    table = Table().own(1, supplier, user).rig(1, wealth=NOTHING).end_planning()
    assert f"produce {supplier.id} {user.id}" in table.moves
    assert f"produce {user.id}" not in table.moves


def test_cards_are_played_before_placing_and_use_no_manager():
    table = Table().deal(1, "dividend", "dividend").play("play dividend", "play dividend")
    assert (table.board.decider, table[1].managers) == (1, economy.MANAGERS)
    assert (table[1].hand_size, table.board.played) == (0, ("dividend", "dividend"))
    assert "not in your hand" in table.refusal("play dividend")


def test_no_card_is_played_outside_planning():
    table = Table().own(1, FARM).deal(1, "dividend").end_planning()
    assert "produce" in table.refusal("play dividend")


def test_dividend_pays_for_each_company():
    table = Table().own(1, FARM, RESORT).deal(1, "dividend").play("play dividend")
    assert table.gained(1) == Wealth(credits=2 * cards.DIVIDEND)


def test_headhunter_takes_an_employee_from_the_bag_but_never_a_spy():
    table = Table(bag=("banker", "spy")).rig(1, staff=()).deal(1, "headhunter")
    assert [move for move in table.moves if move.startswith("play")] == ["play headhunter banker"]
    assert (table.play("play headhunter banker")[1].staff, table.board.bag) == (
        ("banker",),
        ("spy",),
    )


def test_lobbyist_gives_extra_managers_for_one_round():
    table = Table().deal(1, "lobbyist").play("play lobbyist")
    table.play(*["place subsidy"] * (3 * economy.MANAGERS + cards.LOBBIED_MANAGERS))
    seats = [event.seat for event in table.told("placed")]
    assert seats == [1, 2, 3] * economy.MANAGERS + [1] * cards.LOBBIED_MANAGERS
    assert (table.board.round, table[1].managers) == (3, economy.MANAGERS)


def test_overtime_adds_one_of_each_line_for_one_round():
    table = Table().own(1, FARM).own(2, RESORT).deal(1, "overtime")
    assert "of your own" in table.refusal(f"play overtime {RESORT.id}")
    assert table.play(f"play overtime {FARM.id}").produce().gained(1).food == 5
    assert table.produce().gained(1).food == 5 + 4


@pytest.mark.parametrize("good", ["food", "energy", "minerals"])
def test_smuggler_brings_any_good_but_machinery(good):
    table = Table().deal(1, "smuggler")
    assert "food, energy or minerals" in table.refusal("play smuggler machinery")
    assert table.play(f"play smuggler {good}").gained(1) == Wealth(**{good: cards.SMUGGLED})


def test_strike_idles_one_rival_employee_for_one_production():
    employee = FARM.required[0]
    table = Table().own(2, FARM).rig(1, staff=(employee,)).deal(1, "strike")
    assert "rival" in table.refusal(f"play strike 1 {employee}")
    assert table.play(f"play strike 2 {employee}").produce().gained(2).food == 0
    assert table.produce().gained(2).food == 4


def test_strike_leaves_a_second_employee_of_that_kind_at_work():
    table = Table().own(2, FARM).rig(2, staff=FARM.required * 2).deal(1, "strike")
    table.play(f"play strike 2 {FARM.required[0]}").end_planning()
    assert f"produce {FARM.id}" in table.moves
