import pytest

from spytui.games.catalog import CATALOG
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.names import Names
from tests.rules.crisis_spies.scenes import FARM, RESORT, Table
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


@pytest.mark.parametrize("staff", [(), tuple(Employee)])
def test_the_reason_to_buy_any_company_fits_its_line(staff):
    table = Table(for_sale=tuple(COMPANIES)).own(1, RESORT).rig(1, staff=staff)
    assert all(len(reason(table, f"place buy {name}").why) <= 90 for name in COMPANIES)


def test_every_staffing_of_five_companies_has_its_own_line():
    names = ("olive-grove", "savings-bank", "robot-works", "greenhouse", "deep-mine")
    table = Table().own(1, *map(COMPANIES.get, names), extras=1).end_planning()
    reasons = [reason(table, move) for move in table.moves]
    assert len({each.what for each in reasons}) == len(reasons)
    assert all(len(what) <= 50 and len(why) <= 90 for what, why in reasons)
