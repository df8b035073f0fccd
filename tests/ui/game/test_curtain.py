from dataclasses import replace

import pytest

from spytui.games.agent_avenue.wording.prompts import Spot
from spytui.ui.game.curtain import Curtain
from tests.ui.game.deals import OFFER, dealt, moves_on_offer
from tests.ui.tables import at_table


async def test_the_curtain_is_the_same_whatever_the_cards():
    async def curtain_of(record):
        async with at_table(record, size=(140, 40)) as driver:
            return driver.text

    assert "Pass the keyboard to" in (text := await curtain_of(dealt()))
    assert await curtain_of(replace(dealt(), steps=(), seed=9)) == text


async def test_only_the_space_bar_lifts_it():
    async with at_table(dealt()) as driver:
        for key in ("n", "l", "?", "u", "!", "1", "x", "r", "enter", "escape"):
            await driver.press(key)
            assert isinstance(driver.screen, Curtain)
            assert "Only the space bar" in driver.text
        await driver.press("space")
        assert "offer" in moves_on_offer(driver)


@pytest.mark.parametrize("ahead", [False, True])
async def test_a_doubled_enter_does_not_lift_it(ahead):
    async with at_table(dealt()) as driver:
        keys = ("space", "1", "2", "enter", "enter", "enter")
        driver.type_ahead(*keys) if ahead else await driver.press(*keys)
        await driver.until_shown("Only the space bar")
        assert "Bo" in driver.text


async def test_a_double_click_does_not_lift_it():
    async with at_table(dealt()) as driver:
        await driver.press("space", "1", "2")
        await driver.click_at(*driver.table.controls.region.offset)
        await driver.click_at(5, 5, chain=2)
        assert isinstance(driver.screen, Curtain)
        await driver.click_at(5, 5)
        assert moves_on_offer(driver) == {"take"}


async def test_a_double_click_on_it_makes_no_move():
    async with at_table(dealt(OFFER)) as driver:
        await driver.click_at(5, 5)
        await driver.click(Spot.FACE_UP, chain=2)
        assert moves_on_offer(driver) == {"take"}


async def test_no_hint_or_toast_outlasts_it():
    async with at_table(dealt()) as driver:
        await driver.press("space")
        await driver.take_a_hint()
        await driver.press("enter", "enter")
        driver.app.notify("for Ada's eyes")
        await driver.until_shown("for Ada's eyes")
        await driver.press("enter")
        await driver.until(lambda: "for Ada's eyes" not in driver.text)
        await driver.press("space")
        assert driver.table.state.seat == 2
        assert "#1" not in driver.text and "for Ada's eyes" not in driver.text
