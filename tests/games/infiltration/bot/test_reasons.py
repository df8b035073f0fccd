import pytest

from spytui.games.infiltration.bot.reasons import explain
from tests.rules.infiltration.scenes import latest, scene


@pytest.mark.parametrize(
    ("card", "why"),
    [
        ("retreat", "Escape with 5 data, safe from capture."),
        ("download", "Take 1 DF; then 1 round to get out, 50% safe."),
    ],
)
def test_a_reason_counts_the_files_and_the_risk(card, why):
    table = scene(proximity=95).stock(1, 1).give("hugo", tokens=[2, 3])
    assert explain(table.seen(), f"select hugo {card}") == (f"Play {card.title()}", why)


def test_a_wiretaps_reason_says_what_its_bet_would_win():
    _, why = explain(latest(extract=True).seen(), "select hugo wiretap")
    assert why == "Up to 3 DF per Extract by the 2 rivals in reach; then 1 round to get out."


@pytest.mark.parametrize(
    ("room", "card", "why"),
    [
        (2, "advance", "Reach the 4 DF in room 3;"),
        (4, "retreat", "Head out by room 3 and its 4 DF;"),
        (5, "advance", "Open room 6 in search of DF;"),
    ],
)
def test_a_walk_says_what_it_is_for(room, card, why):
    assert explain(scene(hugo=room).stock(3, 4).seen(), f"select hugo {card}").why.startswith(why)


def test_salvage_says_what_the_item_would_do_from_here():
    position = scene(hugo=2).stock(3, 4).seen()
    assert explain(position, "salvage duct-crawler").why == (
        "Played next, from here: reach the 4 DF in room 3, take 2 DF."
    )


@pytest.mark.parametrize("item", ["shock-baton", "thermite-paste", "pry-bar"])
def test_salvage_that_gains_nothing_here_says_what_it_is_for(item):
    why = explain(latest(hugo=2).seen(), f"salvage {item}").why
    assert why.startswith("Best kept for later: ") and "destroy" in why


@pytest.mark.parametrize("table", [scene, latest])
def test_the_reason_to_salvage_any_item_fits_its_line(table):
    position = table().seen()
    whys = [explain(position, f"salvage {item}").why for item in position.edition.items]
    assert all(len(why) <= 90 for why in whys)
