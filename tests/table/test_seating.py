from dataclasses import replace

import pytest

from spytui.match.record import Player
from spytui.rules.errors import BadInput
from spytui.table.seating import STAND_IN, bot_at, players_from, rematch_of
from tests.table.sitting import deal


def test_a_level_is_a_bot_and_takes_no_persons_name():
    assert players_from([" magpie ", "EASY"]) == (Player("magpie"), Player("Heron", "easy"))


@pytest.mark.parametrize(("word", "cause"), [(" ", "seat 2 is empty")])
def test_a_bad_seat_is_named(word, cause):
    with pytest.raises(BadInput, match=cause):
        players_from(["Ada", word])


@pytest.mark.parametrize(("seats", "after"), [("A,B", "BA"), ("A,B,C,D", "ABCD")])
def test_a_rematch_is_a_fresh_deal_that_keeps_the_teams(seats, after):
    again = rematch_of(deal(seats))
    assert again.names == tuple(after)
    assert again.seed != deal(seats).seed


def test_a_level_that_this_version_lacks_gets_a_stand_in():
    record = replace(deal("A,B"), players=(Player("A"), Player("B", "grandmaster")))
    assert (bot_at(record, 1), bot_at(record, 2)) == (None, STAND_IN)
