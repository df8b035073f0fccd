from statistics import fmean

import pytest

from tests.bots.duels import favourite, play_out
from tests.games.infiltration.bot.helpers import view_of
from tests.rules.infiltration.scenes import latest, scene


def choice(table):
    return favourite(view_of(table)).split()[-1]


def test_it_goes_deeper_while_there_is_time():
    assert choice(scene(hugo=4)) == "advance"


def test_it_runs_when_time_is_short():
    assert choice(scene(hugo=4, proximity=84).stock(4, 8).give("hugo", tokens=[3] * 5)) == "retreat"


def test_it_runs_forward_when_that_exit_is_nearer():
    assert choice(scene({8: "executive-elevator"}, hugo=7, proximity=90)) == "advance"


@pytest.mark.parametrize(("own", "card"), [(16, "retreat"), (6, "download")])
def test_it_leaves_when_ahead_and_gambles_when_behind_someone_who_is_out(own, card):
    table = scene(marilyn=0, gabriel=0, proximity=94).stock(1, 6)
    assert choice(table.give("marilyn", tokens=[1] * 10).give("hugo", tokens=[2] * own)) == card


def test_it_takes_a_prototype_by_interface():
    assert choice(scene({8: "test-range", 9: "executive-elevator"}, hugo=8)) == "interface"


def test_it_breaks_the_lock_on_a_prototype():
    table = scene({8: "prototype-bay"}, hugo=8).give("hugo", "skeleton-chip")
    assert choice(table) == "skeleton-chip"


def test_it_keeps_an_item_that_has_nothing_to_act_on():
    assert choice(scene().stock(1, 6).give("hugo", "skeleton-chip")) != "skeleton-chip"


def test_it_goes_as_far_as_an_item_allows_when_fleeing():
    table = scene(hugo=4, proximity=88).give("hugo", "frictionless-slippers", tokens=[3] * 5)
    assert choice(table) == "frictionless-slippers"
    assert choice(table.play("frictionless-slippers")) == "2"


@pytest.mark.parametrize("extract", [False, True])
def test_normal_beats_three_random_bots(extract):
    levels = ("random", "normal", "random", "random")
    games = [play_out("infiltration", levels, {"extract": extract}, seed) for seed in range(12)]
    assert fmean(game.outcome.winners == (2,) for game in games) >= 0.7


def test_it_taps_a_rival_who_cannot_walk_away_from_files():
    table = latest(hugo=3, marilyn=4, gabriel=2, proximity=40).stock(4, 4).stock(2, 4)
    assert choice(table.rig("marilyn", delayed=True).rig("gabriel", delayed=True)) == "wiretap"
