from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.games.crisis_spies.bot import TACTICS
from spytui.rules.chance import Rng
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.wealth import Wealth
from tests.games.crisis_spies.bot.helpers import near_bankruptcy
from tests.rules.crisis_spies.scenes import FARM, Table

LAST_ROUND = {"round": economy.ROUNDS, "for_sale": (), "applicants": ()}


def choice(table):
    return Bot(CATALOG, "hard", 1, 0.1).choose(table.game.view(table.board.decider))


def test_it_blocks_the_export_that_would_beat_it():
    table = Table(vp=(80, 80), contracts=("sea-bridge",), **LAST_ROUND)
    table.rig(1, wealth=Wealth(vp=84), managers=1)
    table.rig(2, wealth=Wealth(vp=80, minerals=5), managers=1)
    assert choice(table) == "place export sea-bridge"


def test_it_meets_the_goal_when_the_nation_is_about_to_fall():
    table = near_bankruptcy(-2, -6).rig(1, managers=1).rig(2, managers=0)
    assert choice(table) == "place export relief-convoy"


def test_nobody_has_a_chance_when_all_will_miss_the_goal_of_a_falling_nation():
    table = near_bankruptcy(-4, -4).own(1, FARM).end_planning()
    assert sum(TACTICS.search_model(table.game.view(1)).evaluate(table.state)) < 0.1


def test_a_rival_who_keeps_a_card_is_thought_to_hold_one_that_gains_by_waiting():
    table = Table(round=5).own(2, FARM).deal(2, "strike")
    model, rng = TACTICS.search_model(table.game.view(1)), Rng(1)
    worlds = [model.sample_world(rng) for _ in range(40)]
    weights = dict(zip((w.hands[1][0] for w in worlds), model.likelihoods(worlds), strict=True))
    assert weights["overtime"] > weights["headhunter"]
