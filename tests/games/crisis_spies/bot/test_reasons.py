import pytest

from spytui.games.catalog import CATALOG
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import EDITIONS
from spytui.rules.names import Names
from tests.rules.crisis_spies.scenes import COMPANIES, FARM, RESORT, Table
from tests.variants import NAMES


def reason(table, move):
    view = table.game.view(table.board.decider)
    return CATALOG.by_id(view.game).bot().explain(view, move, Names(NAMES[: view.seats], view.seat))


def test_a_reason_says_what_an_export_still_lacks():
    table = Table(contracts=("sea-bridge",)).having(1, minerals=3)
    assert "still find 2 Minerals" in reason(table, "place export sea-bridge").why


def test_a_reason_says_what_a_strike_costs_the_rival():
    what, why = reason(Table().own(2, FARM).deal(1, "strike"), "play strike 2 farmer")
    assert what == f"Play Strike on {NAMES[1]}'s Farmer"
    assert "−4 Food" in why


def test_a_reason_says_what_a_spy_is_worth_to_the_rival_who_gets_it():
    table = Table(spies=[1]).own(2, FARM).own(3, RESORT).produce()
    assert reason(table, f"spy {FARM.id}").why.endswith("gets the Spy, worth about 2 VP.")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("staff", [(), tuple(Employee)])
def test_the_reason_to_buy_any_company_fits_its_line(staff, edition, monkeypatch):
    monkeypatch.setattr(Table, "rules", edition)
    table = Table(for_sale=tuple(COMPANIES)).own(1, RESORT).rig(1, staff=staff)
    assert all(len(reason(table, f"place buy {name}").why) <= 90 for name in COMPANIES)


def test_every_staffing_of_five_companies_has_its_own_line():
    names = ("olive-grove", "savings-bank", "robot-works", "greenhouse", "deep-mine")
    table = Table().own(1, *map(COMPANIES.get, names), extras=1).end_planning()
    reasons = [reason(table, move) for move in table.moves]
    assert len({each.what for each in reasons}) == len(reasons)
    assert all(len(what) <= 50 and len(why) <= 90 for what, why in reasons)


def test_leaving_a_spy_unused_says_what_that_gains():
    table = Table(vp=(10, 50, 50), spies=[1]).own(2, FARM).produce()
    assert "you keep it for a richer company" in reason(table, "pass").why


def test_credits_and_goods_say_what_they_make_possible():
    table = Table(contracts=("sea-bridge",), for_sale=(FARM.id,))
    table.having(1, minerals=3, credits=FARM.price - 1)
    assert reason(table, "place subsidy").why.endswith(f"enough to buy the {FARM.name}.")
    assert reason(table, "place import minerals").why.endswith("enough to export for Sea Bridge.")


def test_a_headhunter_tells_the_employees_apart():
    table = Table(for_sale=()).own(1, FARM).rig(1, staff=()).deal(1, "headhunter")
    assert "+4 Food" in reason(table, "play headhunter farmer").why
    assert "adds nothing yet" in reason(table, "play headhunter banker").why


def test_a_long_staffing_names_what_stands_out_rather_than_cut_every_name():
    names = ("olive-grove", "savings-bank", "robot-works", "greenhouse", "deep-mine")
    table = Table().own(1, *map(COMPANIES.get, names), extras=1).end_planning()
    whats = {reason(table, move).what for move in table.moves}
    assert {"Run all", "Run all, with 1 extra at Olive Grove"} <= whats
