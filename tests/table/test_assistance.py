from dataclasses import replace

import pytest

from spytui.match.annotations import assisted_seats
from spytui.match.errors import IllegalMove
from spytui.table.playing_on import played_on
from spytui.table.thinking import Thinker
from tests.table.helpers import deal, move, sit, until
from tests.variants import SPECS


async def test_against_bots_a_move_that_was_answered_is_taken_back_and_marks_the_game():
    saved = []
    _, ada, _ = await sit(deal("Ada,normal"), saved.append)
    with pytest.raises(IllegalMove, match="not moved yet"):
        await ada.take_back()
    before, offer = ada.view(), move(ada, "offer")
    await ada.play(offer)
    await until(lambda: ada.is_wanted)
    answered = ada.view()
    await ada.take_back()
    assert ada.view() == before
    assert saved[-1].extra["assisted"] == [1]
    await ada.play(offer)
    await until(lambda: ada.is_wanted)
    assert ada.view() == answered, "taking back must not change the draws"


async def test_a_hint_marks_only_its_own_seat_and_is_refused_out_of_turn():
    saved, thinker = [], Thinker(SPECS)
    _, ada, bo = await sit(deal("Ada,Bo"), saved.append)
    with pytest.raises(IllegalMove, match="when it is your move"):
        await bo.hints(thinker)
    assert bo.assisted == ()
    assert (await ada.hints(thinker))[0].move in ada.view().moves
    assert bo.assisted == assisted_seats(saved[-1]) == (1,)
    thinker.close()


@pytest.mark.parametrize(
    ("marked", "seats"), [(None, ()), ([2, 9, "x"], (2,)), (True, (1, 2)), (False, ())]
)
def test_the_mark_is_read_however_it_was_written(marked, seats):
    assert assisted_seats(replace(deal("Ada,Bo"), extra={"assisted": marked})) == seats


@pytest.mark.parametrize(
    ("seat", "alone", "bots"),
    [
        (1, False, [None, None, "easy"]),
        (1, True, [None, "normal", "easy"]),
        (3, False, ["normal", "normal", None]),
    ],
)
def test_playing_on_seats_a_person_where_asked_and_is_assisted(seat, alone, bots):
    old = replace(deal("Ada,Bo,easy"), steps=("a", "b", "c"), extra={"started": "long ago"})
    new = played_on(old, 2, seat, alone)
    assert [player.bot for player in new.players] == bots
    assert new.steps == ("a", "b")
    assert new.extra == {"assisted": [place for place, bot in enumerate(bots, 1) if not bot]}
