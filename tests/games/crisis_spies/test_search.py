"""What CRISIS's hard bot can be relied on to do, and what its reasons say."""

import pytest

from spytui.bots.contract import tactics_for
from spytui.bots.levels import Bot
from spytui.games.crisis_spies.bot.chances import chances
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.names import Names
from tests.rules.crisis_spies.scenes import FARM, RESORT, Table
from tests.variants import NAMES

LAST_ROUND = {"round": economy.ROUNDS, "for_sale": (), "applicants": ()}


def choice(table):
    return Bot("hard", 1, 0.02).choose(table.game.view(table.board.decider))


def reason(table, move):
    view = table.game.view(table.board.decider)
    return tactics_for(view.game).explain(view, move, Names(NAMES[: view.seats], view.seat))


def test_it_blocks_the_export_that_would_beat_it():
    table = Table(vp=(80, 80), contracts=("sea-bridge",), **LAST_ROUND)
    table.rig(1, wealth=Wealth(vp=84), managers=1)
    table.rig(2, wealth=Wealth(vp=80, minerals=5), managers=1)
    assert choice(table) == "place export sea-bridge"


def test_it_first_takes_the_space_that_a_rival_could_take_away():
    table = Table(vp=(80, 80), contracts=(), **LAST_ROUND | {"for_sale": ("greenhouse",)})
    table.rig(1, wealth=Wealth(vp=80, energy=1, credits=12), managers=2)
    table.rig(2, wealth=Wealth(vp=80, energy=1, credits=12), managers=2)
    assert choice(table) == "place buy greenhouse"


def near_bankruptcy(*over_the_goal):
    table = Table(vp=(0, 0), contracts=("relief-convoy",), for_sale=("olive-grove",))
    table.state.set(finances=1)
    for seat, over in enumerate(over_the_goal, 1):
        table.rig(seat, wealth=Wealth(food=1, energy=1, credits=11, vp=table.board.goal + over))
    return table


def test_it_meets_the_goal_when_the_nation_is_about_to_fall():
    table = near_bankruptcy(-2, -6).rig(1, managers=1).rig(2, managers=0)
    assert choice(table) == "place export relief-convoy"


def test_nobody_has_a_chance_when_all_will_miss_the_goal_of_a_falling_nation():
    table = near_bankruptcy(-4, -4).own(1, FARM).end_planning()
    assert sum(chances(table.board)) < 0.02


def test_only_those_who_meet_the_goal_have_a_chance_when_the_nation_falls():
    table = near_bankruptcy(1, -8).own(1, FARM).having(2, credits=100).end_planning()
    assert chances(table.board) == pytest.approx([1, 0], abs=0.02)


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
