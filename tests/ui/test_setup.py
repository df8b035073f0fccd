import pytest
from textual.widgets import OptionList

from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import Saves
from spytui.table.online_setup import OnlineSetup
from spytui.table.setup import OPEN, YOU
from spytui.ui.screens.setup import SetupScreen
from tests.ui.driving import running
from tests.ui.forms import fill, hit, reach, set_up, turn


@pytest.mark.parametrize("mouse", [False, True])
async def test_the_game_is_as_set_up_and_the_choice_is_remembered(spytui_home, mouse):
    async with running(spytui_home) as driver:
        await set_up(driver)
        await turn(driver, "Seats", 1, mouse)
        await turn(driver, "Seat 2", -1, mouse)
        await turn(driver, "Mode", 1, mouse)
        await fill(driver, "Seat 1", "[/oops]x\\", mouse)
        await fill(driver, "Seed", "42", mouse)
        chosen = driver.screen.rows()
        await hit(driver, "s", "Start the game", mouse)
        assert "saved" in driver.text
    record = read_record(CATALOG, Saves(CATALOG, Folders.under(spytui_home)).list()[0].path)
    assert [player.bot for player in record.players] == [None, "fair", "normal"]
    assert (record.names[0], record.seed, record.options["mode"]) == ("[/oops]x\\", 42, "advanced")
    async with running(spytui_home) as driver:
        await driver.press("1")
        assert driver.screen.rows() == chosen
        assert "[/oops]x\\" in driver.text


@pytest.mark.parametrize(
    ("label", "typed", "why"), [("Seed", "abc", "whole number, not"), ("Seat 1", "", "empty")]
)
async def test_a_bad_answer_is_refused_and_starts_nothing(spytui_home, label, typed, why):
    async with running(spytui_home) as driver:
        await set_up(driver)
        before = driver.screen.rows()
        await fill(driver, label, typed)
        assert why in driver.text
        await driver.click_on("Start the game")
        assert why in driver.text
        await driver.press("escape")
        assert driver.screen.rows() == before
        assert not any(row.is_edited for row in driver.screen.form_rows.values())


async def test_what_is_pasted_counts_without_enter(spytui_home):
    async with running(spytui_home) as driver:
        await set_up(driver)
        await reach(driver, "Seed")
        await driver.paste("4\x1b2\n")
        await driver.click_on("Start the game")
        assert driver.app.host.table.game.referee.header.seed == 42


async def test_enter_lists_the_values_and_escape_closes_only_the_list(spytui_home):
    async with running(spytui_home) as driver:
        await set_up(driver)
        await reach(driver, "Seat 2")
        await driver.press("enter")
        await driver.until_shown("hard bot")
        await driver.press("escape")
        await driver.until(lambda: "hard bot" not in driver.text)
        await driver.press("enter")
        await driver.until(lambda: isinstance(driver.screen.focused, OptionList))
        await driver.press("down", "enter")
        await driver.until(lambda: driver.screen.setup.players[1].bot == "sharp")


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
async def test_every_row_shows_at_the_most_seats_with_the_widest_name(spytui_home, spec):
    async with running(spytui_home) as driver:
        await set_up(driver, str(CATALOG.index(spec) + 1))
        if len(spec.seats) > 1:
            for _ in range(spec.seats.index(len(driver.screen.setup.players)) + 1):
                await turn(driver, "Seats", -1)
        await fill(driver, "Seat 1", "田" * 16)
        assert len(driver.screen.setup.players) == spec.seats[-1]
        for row in driver.screen.rows():
            await reach(driver, row.label)
            assert f"{row.label} " in driver.text and row.chosen in driver.text


async def test_on_a_server_you_change_places_and_an_open_seat_changes_the_rows(spytui_home):
    async with running(spytui_home) as driver:
        setup = OnlineSetup(CATALOG[0], "Ada")
        driver.app.go_on_with(lambda: driver.app.show_setup(setup))
        await driver.until(lambda: isinstance(driver.screen, SetupScreen))
        await driver.settle()
        await turn(driver, "Seat 1", 1)
        assert setup.occupants == ["normal", YOU] and driver.screen.current.row.label == "Seat 2"
        await driver.press("up", "right", "right", "right")
        assert setup.occupants == [OPEN, YOU]
        assert "Open the table" in driver.text and "Clock" in driver.text
        assert "Seed" not in driver.text
