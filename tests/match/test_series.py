from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.match.series import Series, series_of, with_series
from spytui.rules.names import Names
from spytui.table.seating import match_goes_on, players_from, rematch_of

TWO, THREE = ((1,), (2,)), ((1,), (2,), (3,))
NAMES = Names(("Ada", "Bo", "Cy"), 1)


@pytest.mark.parametrize(
    ("series", "words"),
    [
        (Series(3, 1, (1, 0)), "You lead the best of 3, 1–0."),
        (Series(3, 2, (1, 1)), "The best of 3 is level, 1–1."),
        (Series(3, 2, (0, 2)), "Bo wins the match, 2–0."),
        (Series(4, 4, (2, 2)), "The best of 4 is level, 2–2."),
        (Series(4, 5, (3, 2)), "You win the match, 3–2."),
        (Series(3, 3, (1, 0)), "You win the match, 1–0."),
        (Series(0, 9, (1, 8)), "Bo leads the series, 8–1."),
        (Series(5, 4, (0, 1, 3)), "Cy wins the match, with wins of 3, 1 and 0."),
    ],
)
def test_a_match_ends_when_its_leader_cannot_be_caught(series, words):
    sides = THREE[: len(series.wins)]
    assert series.in_words(sides, NAMES) == words
    assert series.is_decided(sides) == ("the match" in words)


@pytest.mark.parametrize(
    "stored",
    [
        "3",
        {"best_of": 3},
        {"best_of": 3, "played": 1, "wins": [1]},
        {"best_of": "3", "played": 1, "wins": [1, 0]},
        {"best_of": 3, "played": -1, "wins": [1, 0]},
        {"best_of": 3, "played": 1, "wins": [10**50, 0]},
    ],
)
def test_a_score_that_makes_no_sense_is_no_match(stored):
    record = replace(dealt("Ada,Bo", 0), extra={"match": stored})
    assert not series_of(record).exists


def dealt(seats, best_of):
    record = Record.new(CATALOG.find("avenue"), players_from(seats.split(",")))
    return with_series(record, Series.new(len(record.players), best_of))


def lost_by(record, name):
    referee = Referee(record)
    referee.play(record.names.index(name) + 1, "resign")
    return referee


def test_the_first_seat_alternates_and_each_keeps_their_wins():
    first = lost_by(dealt("Ada,Bo", 3), "Bo")
    second = rematch_of(first)
    assert match_goes_on(first) and second.names == ("Bo", "Ada")
    assert series_of(second) == Series(3, 1, (0, 1))
    decided = lost_by(second, "Bo")
    assert not match_goes_on(decided)
    assert series_of(rematch_of(decided)) == Series(3, 0, (0, 0))


def test_rematches_keep_a_running_score():
    second = rematch_of(lost_by(dealt("Ada,Bo", 1), "Ada"))
    assert series_of(rematch_of(lost_by(second, "Ada"))) == Series(0, 2, (0, 2))


def test_teams_take_turns_to_begin():
    second = rematch_of(lost_by(dealt("Ada,Bo,Cy,Di", 3), "Di"))
    assert (second.names, series_of(second).wins) == (("Cy", "Di", "Ada", "Bo"), (0, 0, 1, 1))
