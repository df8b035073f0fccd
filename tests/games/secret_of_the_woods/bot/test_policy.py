from itertools import groupby
from statistics import median

from spytui.rules.secret_of_the_woods.cards import ACTIONS_A_TURN
from tests.bots.duels import favourite, play_out
from tests.rules.secret_of_the_woods.scenes import play, scene


def chosen(game):
    return favourite(game.view(1))


def test_it_plays_a_fox_onto_a_table_of_hares():
    assert chosen(scene("", "hare hare hare hare")) == "play fox"


def test_mice_take_away_a_rivals_only_fox():
    game = play(scene("mice", "fox hare hare hare"), "1 use mice", "* top bird")
    assert chosen(game) == "replace 2 fox"


def test_a_bug_lays_the_best_secret_in_hand():
    game = play(scene("bug bug bug bug bug", "", deck="fox fox"), "1 use bug 1")
    assert chosen(game) == "swap hand plant"


def test_normal_beats_random():
    games = [play_out("secret-of-the-woods", ("random", "normal"), {}, seed) for seed in range(12)]
    assert sum(game.outcome.winners == (2,) for game in games) >= 10


def test_normal_has_no_rut_of_scoring_turn_after_turn():
    longest = []
    for seed in range(20):
        steps = play_out("secret-of-the-woods", ("normal", "normal"), {}, seed).record()["steps"]
        own = [step[2:] for step in steps if step.startswith("1 ")]
        longest.append(max(len(list(run)) for _, run in groupby(own)) / ACTIONS_A_TURN)
    assert median(longest) <= 5 and max(longest) <= 15
