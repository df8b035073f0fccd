import pytest
from textual import events

from spytui.games.catalog import CATALOG
from spytui.reference.book import Book
from spytui.ui.screens.menu import MenuPage
from tests.ui.driving import playing, running
from tests.ui.test_game_page import FACE_DOWN, dealt
from tests.variants import variants_of


def shown(driver):
    book, entry = driver.page.selected
    assert entry.title in driver.text
    return book.spec.id, entry.id


async def test_the_menu_opens_the_rules_and_each_letter_searches(tmp_path):
    async with running(tmp_path) as driver:
        await driver.press("r", *"walr")
        assert shown(driver) == ("animals-in-espionage", "walrus")
        await driver.press("ctrl+u", *"qqqq")
        assert "No rule matches" in driver.text
        await driver.press("down", "enter", "escape")
        assert isinstance(driver.page, MenuPage)


async def test_tab_keeps_the_search_and_narrows_it_to_a_game(tmp_path):
    async with running(tmp_path) as driver:
        await driver.press("r")
        await driver.paste("mole\x1b")
        await driver.press("tab")
        assert shown(driver) == ("agent-avenue", "mole")
        await driver.press("tab")
        assert shown(driver) == ("animals-in-espionage", "mole")
        assert "(H) has a house rule" in driver.text


async def test_the_mouse_alone_reaches_an_entry_and_leaves(tmp_path):
    async with running(tmp_path) as driver:
        y, row = next(found for found in enumerate(driver.text.split("\n")) if "Rules" in found[1])
        await driver.click_at(row.index("Rules"), y)
        for target in (2, 2, 1):
            await driver.click(target)
        assert shown(driver) == (CATALOG[2].id, Book(CATALOG[2]).entries[1].id)
        await driver.click("escape")
        assert isinstance(driver.page, MenuPage)


@pytest.mark.parametrize("game", CATALOG, ids=lambda game: game.id)
async def test_the_contents_reach_every_entry(tmp_path, game):
    async with running(tmp_path) as driver:
        await driver.press("r", *["down"] * CATALOG.index(game), "enter")
        for entry in Book(game).entries:
            assert driver.page.selected[1] == entry
            assert driver.page.cursor in driver.page.canvas.spots
            await driver.press("down")


async def test_the_wheel_scrolls_a_long_entry_and_moves_through_the_list(tmp_path, monkeypatch):
    lines = [[(f"Line {number}", "")] for number in range(50)]
    monkeypatch.setattr("spytui.ui.screens.rules.entry_rows", lambda *_: lines)

    async def wheel(driver, x):
        driver.app.post_message(events.MouseScrollDown(None, x, 9, 0, 0, 0, False, False, False))
        await driver.settle()

    async with running(tmp_path) as driver:
        await driver.press("r", "enter")
        assert "read on" in driver.text
        entry, text = driver.page.selected, driver.text
        await wheel(driver, 60)
        assert driver.page.selected == entry and driver.text != text
        await wheel(driver, 5)
        await driver.until(lambda: driver.page.selected != entry)


async def test_r_opens_the_card_under_the_cursor_and_escape_keeps_the_half_made_move(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        await driver.until_wanted()
        await driver.press("enter")
        await driver.press("right")
        game, text, cursor = driver.page, driver.text, driver.page.cursor
        card = next(c.topic for c in game.move.prompt.choices if c.target == cursor)
        assert FACE_DOWN in text
        await driver.press("r")
        assert shown(driver) == ("agent-avenue", card)
        await driver.press(*"ties 1", "enter", "escape")
        assert (driver.page, driver.text, game.cursor) == (game, text, cursor)


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
async def test_r_opens_the_rule_under_the_cursor_or_else_the_steps_in_every_game(tmp_path, spec):
    async with playing(tmp_path, variants_of(spec)[0].record(1)) as driver:
        if driver.page.curtained:
            await driver.press("space")
        game = driver.page
        before, under = driver.text, game.move.at(game.cursor)
        topic = under.topic or game.face.topic(game.view.position, None)
        await driver.press("r")
        assert shown(driver) == (spec.id, Book(spec).entry(topic).id)
        assert topic != "summary"
        await driver.press("escape")
        assert driver.text == before
