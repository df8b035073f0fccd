from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.match.referee import Referee
from spytui.rules.errors import BadInput
from spytui.table.seating import STAND_IN, bot_at, default_players, players_from, rematch_of
from tests.table.helpers import deal


def test_a_level_is_a_bot_and_takes_no_persons_name():
    assert players_from([" magpie ", "EASY"]) == (Player("magpie"), Player("Pigeon", "easy"))


@pytest.mark.parametrize(("word", "cause"), [(" ", "seat 2 is empty")])
def test_a_bad_seat_is_named(word, cause):
    with pytest.raises(BadInput, match=cause):
        players_from(["Ada", word])


@pytest.mark.parametrize(("seats", "after"), [("A,B", "BA"), ("A,B,C,D", "CDAB")])
def test_a_rematch_is_a_fresh_deal_that_keeps_the_teams(seats, after):
    again = rematch_of(Referee(deal(seats)))
    assert again.names == tuple(after)
    assert again.seed != deal(seats).seed


def test_a_level_that_this_version_lacks_gets_a_stand_in():
    record = replace(deal("A,B"), players=(Player("A"), Player("B", "grandmaster")))
    assert (bot_at(record, 1), bot_at(record, 2)) == (None, STAND_IN)


@pytest.mark.parametrize(
    ("seats", "names"),
    [
        ("Sam,Sam", ("Sam", "Sam 2")),
        ("Sam,SAM,Sam 2", ("Sam", "SAM 3", "Sam 2")),
        ("Zoë,Zoe\u0308,Z\u200boë", ("Zoë", "Zoe\u0308 2", "Z\u200boë 3")),
        ("Ｍagpie,normal", ("Ｍagpie", "Heron")),
    ],
)
def test_seats_are_told_apart(seats, names):
    assert tuple(player.name for player in players_from(seats.split(","))) == names


def test_a_stored_record_shows_its_seats_apart_and_is_not_changed():
    record = replace(deal("A,B"), players=(Player("Sam"), Player("Sam")))
    assert record.names == ("Sam", "Sam 2")
    assert record.to_dict()["seats"] == [{"name": "Sam"}] * 2


def test_a_newcomer_to_infiltration_runs_one_thief_among_four():
    players = default_players(CATALOG.by_id("infiltration"), "Ada")
    assert [player.bot for player in players] == [None, "normal", "normal", "normal"]


def test_the_ladders_names_need_their_sign_and_new_levels_take_no_persons_name():
    players = players_from(["@Owl", "Raven", "sharp", "hard", "@novice", "@owl"])
    assert [player.bot for player in players] == ["sharp", None, None, "hard", "novice", "sharp"]
    assert [player.name for player in players] == ["Owl", "Raven", "sharp", "Heron", "Dodo", "Wren"]
    with pytest.raises(BadInput, match="no opponent '@sam'; the ladder has @dodo"):
        players_from(["@sam"])
