from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.wealth import Wealth
from tests.games.crisis_spies.bot.helpers import near_bankruptcy
from tests.rules.crisis_spies.scenes import Table

LAST_ROUND = {"round": economy.ROUNDS, "for_sale": (), "applicants": ()}


def choice(table):
    return Bot(CATALOG, "hard", 1, 0.02).choose(table.game.view(table.board.decider))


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


def test_it_meets_the_goal_when_the_nation_is_about_to_fall():
    table = near_bankruptcy(-2, -6).rig(1, managers=1).rig(2, managers=0)
    assert choice(table) == "place export relief-convoy"
