import json

import pytest

from spytui.host.openings import Solve
from spytui.match.series import Series, series_of


def test_a_match_against_one_of_the_ladder(spytui, openings):
    assert spytui("play", "avenue", "--seats", "me,@Raven", "--best-of", 5).code == 0
    record = openings[0].record
    assert (record.players[1].bot, series_of(record)) == ("hard", Series(5, 0, (0, 0)))


@pytest.mark.parametrize(
    ("games", "cause"), [(0, "1 or more"), (100, "1 to 99"), ("x", "whole number")]
)
def test_a_match_has_a_sensible_length(spytui, openings, games, cause):
    assert cause in spytui("play", "avenue", "--best-of", games).refusal


def test_the_ladder_can_be_simulated(spytui):
    result = spytui("simulate", "woods", "--seats", "@dodo,fair", "--games", 1, "--json")
    assert json.loads(result.out)["games"] == 1


def test_a_puzzle_is_todays_unless_a_game_is_named(spytui, openings):
    assert spytui("puzzle").code == spytui("puzzle", "woods").code == 0
    assert openings[0] == Solve(None) and openings[1].spec.id == "secret-of-the-woods"
    assert "no game" in spytui("puzzle", "chess").refusal
