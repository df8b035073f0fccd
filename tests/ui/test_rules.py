import pytest
from textual import events
from textual.widgets import Markdown

from spytui.games.catalog import CATALOG
from spytui.reference.book import Book
from spytui.ui.game.curtain import Curtain
from spytui.ui.screens.menu import MenuScreen
from tests.ui.driving import playing, running
from tests.variants import variants_of


async def shown(driver):
    book, entry = driver.screen.selected
    await driver.until(lambda: driver.screen.query_one(Markdown).source == entry.markdown)
    await driver.until_shown(entry.title)
    return book.spec.id, entry.id


async def test_the_menu_opens_the_rules_and_each_letter_searches(tmp_path):
    async with running(tmp_path) as driver:
        await driver.press("r", *"walr")
        assert await shown(driver) == ("animals-in-espionage", "walrus")
        await driver.press("ctrl+u", *"qqqq")
        await driver.until_shown("No rule matches")
        await driver.press("down", "enter", "escape")
        assert isinstance(driver.screen, MenuScreen)


async def test_tab_keeps_the_search_and_narrows_it_to_a_game(tmp_path):
    async with running(tmp_path) as driver:
        await driver.press("r")
        await driver.paste("mole\x1b")
        await driver.press("tab")
        assert await shown(driver) == ("agent-avenue", "mole")
        await driver.press("tab")
        assert await shown(driver) == ("animals-in-espionage", "mole")
        assert "(H) has a house rule" in driver.text


async def test_the_mouse_alone_reaches_an_entry_and_leaves(tmp_path):
    async with running(tmp_path) as driver:
        entry = Book(CATALOG[2]).entries[1]
        for words in ("r  Rules", CATALOG[2].title, CATALOG[2].title, entry.title):
            await driver.click_on(words)
        assert await shown(driver) == (CATALOG[2].id, entry.id)
        await driver.click_on("Infiltration")
        assert await shown(driver) == ("infiltration", "summary")
        await driver.click_on("Back")
        assert isinstance(driver.screen, MenuScreen)


async def test_the_contents_reach_every_entry(tmp_path):
    async with running(tmp_path) as driver:
        await driver.press("r", "enter")
        entries = Book(CATALOG[0]).entries
        driver.type_ahead(*["down"] * (len(entries) - 1))
        await driver.settle()
        assert await shown(driver) == (CATALOG[0].id, entries[-1].id)


async def test_a_long_entry_is_read_on_with_the_wheel_and_the_keys(tmp_path):
    async with running(tmp_path) as driver:
        await driver.press("r", "tab")
        await driver.paste(max(Book(CATALOG[0]).entries, key=lambda entry: len(entry.body)).title)
        await driver.until_shown("Read on")
        entry, page = driver.screen.selected, driver.screen.query_one("VerticalScroll")
        driver.app.post_message(events.MouseScrollDown(None, 60, 9, 0, 0, 0, False, False, False))
        await driver.until(lambda: page.scroll_y > 0)
        await driver.press("pageup")
        await driver.until(lambda: page.scroll_y == 0)
        assert driver.screen.selected == entry


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
async def test_r_opens_the_rule_at_hand_and_escape_returns_to_the_move(tmp_path, spec):
    async with playing(tmp_path, variants_of(spec)[0].record(1)) as driver:
        await driver.until_wanted()
        if isinstance(driver.screen, Curtain):
            await driver.press("space")
        table, before = driver.table, driver.text
        state = table.state
        topic = state.choice(table.cursor).topic or state.wording.topic(state.position, state.draft)
        await driver.press("r")
        assert await shown(driver) == (spec.id, Book(spec).entry(topic).id)
        assert topic != "summary"
        await driver.press(*"q1", "enter", "escape")
        assert (driver.screen, driver.text) == (table, before)
