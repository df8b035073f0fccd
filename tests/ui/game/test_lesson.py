from spytui.games.catalog import CATALOG
from tests.ui.tables import in_lesson


async def test_another_move_is_turned_down_and_no_help_is_on_offer():
    async with in_lesson(CATALOG.by_id("agent-avenue")) as driver:
        controls = driver.table.controls
        while not controls.wanted:
            await driver.press("enter")
        before, wanted = controls.state.view, controls.wanted
        other = next(each for each in controls.state.prompt.choices if each.label != wanted.label)
        await driver.press(other.key)
        assert "Not this time" in driver.text and f"“{wanted.label}”" in driver.text
        await driver.press("h", "u", "!")
        assert driver.screen is driver.table and controls.state.view == before
        while controls.state.view == before:
            await driver.press(controls.wanted.key)


async def test_a_long_notice_takes_the_guides_place_until_the_next_key():
    async with in_lesson(CATALOG.by_id("agent-avenue")) as driver:
        before = driver.text
        driver.table.refuse("This is refused for a reason. " * 6 + "Amen.")
        await driver.settle()
        assert "Amen." in driver.text
        await driver.press("z")
        assert driver.text == before
