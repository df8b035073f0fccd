import pytest

from spytui import Match, bot
from spytui.bots.levels import LEVELS
from spytui.games.catalog import CATALOG
from spytui.rules.errors import BadInput
from tests.bots.duels import play_out
from tests.budgets import scaled

QUICK = ["random", "easy", "normal"]
"""The other quick levels differ from `easy` only in how often they slip."""
TABLES = [
    pytest.param(
        game.id, seats, options, id=f"{game.id}-{seats}-{'-'.join(map(str, options.values()))}"
    )
    for game in CATALOG
    for seats in game.seats
    for options in [{o.name: value} for o in game.rules().options for value in o.values] or [{}]
]


@pytest.mark.parametrize("level", QUICK)
@pytest.mark.parametrize(("game", "seats", "options"), TABLES)
def test_bots_finish_games_with_legal_moves_alone(game, seats, options, level):
    for seed in range(scaled(1)):
        assert play_out(game, [level] * seats, options, seed).outcome


@pytest.mark.parametrize(("game", "seats", "options"), TABLES[::3])
def test_the_same_seed_gives_the_same_moves(game, seats, options):
    levels = ["novice", "normal", "fair", "random", "easy", "normal"][:seats]
    first, second = (play_out(game, levels, options, 5) for _ in range(2))
    assert first.record()["steps"] == second.record()["steps"]


def test_an_unknown_level_is_refused_with_the_levels_there_are():
    with pytest.raises(
        BadInput, match=r"no bot 'genius'; the bots are random, novice, easy, .* and hard"
    ):
        bot("genius")


@pytest.mark.parametrize("seed", ["7", 1.5, True])
def test_a_seed_that_is_no_whole_number_is_refused(seed):
    with pytest.raises(BadInput, match="a seed is a whole number"):
        bot("easy", seed)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", [game.id for game in CATALOG])
def test_a_view_with_no_move_to_make_is_refused(game, level):
    with pytest.raises(BadInput, match="not to act"):
        bot(level).choose(Match.new(game, seed=1).view(None))
