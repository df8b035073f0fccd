from collections import Counter

import pytest

from spytui import Match, bot
from spytui.rules.agent_avenue.side import teams
from tests.bots.duels import play_out
from tests.games.agent_avenue.bot.helpers import CODEBREAKERS, DAREDEVILS
from tests.rules.agent_avenue.scenes import at_market, play, scene


def choices(game, seat):
    """What `normal` does here, over many seeds."""
    return Counter(bot("normal", seed).choose(game.view(seat)) for seed in range(12))


def test_normal_takes_a_third_codebreaker():
    game = play(scene(agents_in_play=("", CODEBREAKERS)), "1 offer codebreaker enforcer")
    assert set(choices(game, 2)) == {"take up"}


def test_normal_denies_the_rival_a_third_codebreaker():
    game = play(scene(agents_in_play=(CODEBREAKERS, "")), "1 offer codebreaker enforcer")
    assert set(choices(game, 2)) == {"take up"}


def test_normal_refuses_a_third_daredevil():
    game = play(scene(agents_in_play=("", DAREDEVILS)), "1 offer daredevil enforcer")
    assert set(choices(game, 2)) == {"take down"}


def test_normal_takes_a_catch():
    game = scene(agents_in_play=("", "sentinel sentinel"), progress=(0, 5))
    assert set(choices(play(game, "1 offer sentinel enforcer"), 2)) == {"take up"}


def test_normal_makes_the_offer_that_wins_either_way():
    game = scene(agents_in_play=(CODEBREAKERS, ""), progress=(5, 0))
    assert set(choices(game, 1)) <= {"offer codebreaker daredevil", "offer daredevil codebreaker"}


def test_normal_does_not_show_the_rival_a_third_codebreaker():
    moves = choices(scene(agents_in_play=("", CODEBREAKERS)), 1)
    assert not any(move.startswith("offer codebreaker") for move in moves)


def test_normal_discards_when_every_offer_risks_the_game():
    game = scene(
        "codebreaker " * 3 + "saboteur", agents_in_play=("", CODEBREAKERS), progress=(4, 0)
    )
    assert sum(move.startswith("discard") for move in choices(game, 1).elements()) >= 8


def test_normal_bluffs_by_hiding_either_card_of_a_pair():
    def mixes(seed):
        view = Match.new("agent-avenue", seed=seed).view(1)
        moves = {bot("normal", each).choose(view) for each in range(20)}
        return any(f"offer {' '.join(move.split()[:0:-1])}" in moves - {move} for move in moves)

    assert sum(map(mixes, range(6))) >= 3


def test_normal_buys_the_card_that_wins():
    game = at_market("surveillance-truck", progress=(0, -4))
    assert set(choices(game, 1)) == {"buy surveillance-truck"}


def test_normal_steals_the_rivals_third_codebreaker():
    game = at_market("mind-control", agents_in_play=("", f"{CODEBREAKERS} sentinel"))
    assert set(choices(game, 1)) == {"buy mind-control"}
    assert set(choices(play(game, "1 buy mind-control"), 1)) == {"steal codebreaker"}


def test_normal_completes_a_teammates_offer_so_that_it_wins_either_way():
    game = scene(seats=4, agents_in_play=(CODEBREAKERS, ""), progress=(5, 0))
    assert set(choices(play(game, "1 lead 2", "2 up codebreaker"), 1)) == {"down daredevil"}


@pytest.mark.parametrize("mode", ["simple", "advanced"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_normal_beats_random_from_either_side(seats, mode):
    wins = 0
    for seed in range(20):
        side = teams(seats)[seed % 2]
        levels = ["normal" if seat in side else "random" for seat in range(1, seats + 1)]
        wins += play_out("agent-avenue", levels, {"mode": mode}, seed).outcome.winners == side
    assert wins >= 14
