from dataclasses import replace

import pytest

from spytui.bots.cast import CAST
from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.match.series import Series, with_series
from spytui.table.seating import players_from
from spytui.ui.widgets.rating_chart import RatingChart
from tests.ui.driving import playing, running


def about_to_win(rival, series=None):
    """Ada has two Codebreakers, and is offered a third."""
    steps = (
        "* draw 1 codebreaker; * draw 1 codebreaker; * draw 1 mole; * draw 1 saboteur; "
        "* draw 2 codebreaker; * draw 2 saboteur; * draw 2 saboteur; * draw 2 sentinel; "
        "1 offer mole codebreaker; * draw 1 sentinel; * draw 1 sentinel; 2 take up; "
        "2 offer codebreaker sentinel; * draw 2 codebreaker; * draw 2 enforcer; 1 take up; "
        "1 offer sentinel saboteur; * draw 1 enforcer; * draw 1 enforcer; 2 take down; "
        "2 offer codebreaker enforcer"
    )
    record = Record.new(CATALOG.find("avenue"), players_from(["Ada", rival]), seed=1)
    record = Referee.replay(replace(record, steps=tuple(steps.split("; ")))).record()
    return with_series(record, series) if series else record


async def win(driver):
    await driver.table.controls.handle.play("take up")
    await driver.until_wanted()
    await driver.press("enter")


async def test_a_win_moves_the_rating_and_the_ending_offers_the_next_rung(tmp_path):
    async with playing(tmp_path, about_to_win("@pigeon")) as driver:
        await win(driver)
        assert "from 800 to 832. Next on the ladder is Puffin." in driver.text
        await driver.click_on("Face Puffin")
        await driver.until(lambda: driver.table.controls.handle.levels == (None, "fair"))
        await driver.press("q", "v", "2")
        assert " 832" in driver.text and "✓ 1 of 1" in driver.text
        assert CAST[2].character in driver.text


async def test_someone_who_has_finished_a_game_is_not_asked_if_they_are_new_to_it(tmp_path):
    async with playing(tmp_path, about_to_win("@pigeon")) as driver:
        await win(driver)
        await driver.press("q", "1")
        assert "Start the game" in driver.text and "New to" not in driver.text


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (160, 48)])
async def test_the_ladder_is_there_before_any_game_and_starts_one(tmp_path, size):
    async with running(tmp_path, size=size) as driver:
        await driver.press("v", "tab")
        assert all(opponent.name in driver.text for opponent in CAST)
        chart = driver.screen.query_one(RatingChart)
        assert chart.parent.region.contains_region(chart.region), "the newest games are cut off"
        await driver.press("tab")
        await driver.until_shown("Too soon to say")
        await driver.press("2", "down", "right", "right", "enter")
        handle = driver.table.controls.handle
        assert (handle.view().game, handle.names.names[1]) == (CATALOG[1].id, "Puffin")


async def test_a_match_has_its_score_on_the_plates_and_leads_to_its_next_game(tmp_path):
    async with playing(tmp_path, about_to_win("easy", Series(5, 3, (1, 2)))) as driver:
        assert all(each in driver.text for each in ("game 4 of 5", "You ★1", "Pigeon ★2"))
        await win(driver)
        assert "The best of 5 is level, 2–2." in driver.text and "Face" not in driver.text
        await driver.click_on("Next game")
        await driver.until_shown("game 5 of 5")
        assert driver.table.state.seat == 2 and "You ★2" in driver.text


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
async def test_every_table_has_room_for_a_matchs_score(tmp_path, spec):
    seats = spec.seats[-1]
    record = Record.new(spec, players_from(["Ada", *["random"] * (seats - 1)]), seed=1)
    async with playing(
        tmp_path, with_series(record, Series(9, 7, (7, *[0] * (seats - 1))))
    ) as driver:
        await driver.until_wanted()
        assert "★7" in driver.text
