import pytest

from spytui.games.infiltration.bot.evaluation import Sketch
from spytui.rules.infiltration.pieces import OUTSIDE, Thief
from tests.rules.infiltration.scenes import scene


def sketch(table, card):
    return Sketch.after(table.seen(), Thief.HUGO, f"select hugo {card}")


@pytest.mark.parametrize(("stock", "taken", "wasted"), [(6, 2, 0), (1, 1, 0), (0, 0, 1)])
def test_a_download_takes_what_is_there(stock, taken, wasted):
    after = sketch(scene().stock(1, stock), "download")
    assert (after.taken, after.wasted) == (taken, wasted)


def test_a_key_opens_the_lock_and_takes_from_behind_it():
    after = sketch(scene({8: "prototype-bay"}, hugo=8).stock(8, 0), "skeleton-chip")
    assert (after.freed, after.taken, after.prototypes) == (2, 2, 1)


def test_an_exit_is_seen_with_what_it_sets_off():
    after = sketch(scene({8: "executive-elevator"}, hugo=8), "interface")
    assert (after.room, after.alarm) == (OUTSIDE, 2)
