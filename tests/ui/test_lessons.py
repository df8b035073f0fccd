"""Every game's guided first game, played to its end on the real screen."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.host import openings
from spytui.table.lesson import Do, Later
from spytui.ui.screens.dialogs import Offer
from spytui.ui.screens.ending import Ending
from spytui.ui.screens.lesson import LessonPage
from spytui.ui.screens.setup import SetupPage
from tests.ui.driving import running
from tests.variants import SPECS

WORDS_A_SECOND = 3
SECONDS_A_CHOICE = 4
SECONDS_AN_EVENT = 1.5


def guides_words(page):
    """The rows of the guide's text, which may be beside other things."""
    rows = ["".join(row) for row in page.canvas.cells]
    top = next(y for y, row in enumerate(rows) if "»" in row)
    return set(" ".join(rows[top:]).split())


async def follow(driver):
    """Do as the guide says, to the ending. Returns a careful reader's time in seconds."""
    page, seconds, read = driver.page, 0, None
    while beat := page.lesson_table.beat:
        await driver.until(lambda: not page.playing_out)
        assert set(beat.text.split()) <= guides_words(page), driver.text
        if beat is not read:
            seconds, read = seconds + len(beat.text.split()) / WORDS_A_SECOND, beat
        events = len(page.view.log)
        if not isinstance(beat, Do):
            assert "Press Enter" in driver.text
            await driver.press("enter")
        else:
            wanted = page.wanted
            assert wanted, f"'{beat.move}' cannot be made here:\n{driver.text}"
            assert "ress " in driver.text.partition("▶")[2], driver.text
            seconds += SECONDS_A_CHOICE
            if wanted.key:
                await driver.press(wanted.key)
            else:
                assert "◀◀" in driver.text
                await driver.go_to(wanted.target)
                await driver.press("enter")
        assert not page.notice, driver.text
        if not isinstance(beat, Later):
            seconds += SECONDS_AN_EVENT * len(list(filter(None, page._lines[events:])))
    return seconds


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
async def test_a_guided_game_is_won_within_five_minutes_and_leads_to_a_real_one(tmp_path, spec):
    async with running(tmp_path, openings.Learn(spec), catalog=SPECS) as driver:
        page = driver.page
        assert await follow(driver) < 290
        assert page.view.seat in page.view.outcome.winners
        await driver.press("enter")
        assert isinstance(driver.page, Ending)
        await driver.press("enter")
        assert isinstance(driver.page, SetupPage)
        assert not list(tmp_path.rglob("saves/*"))


async def test_another_move_is_turned_down_with_what_to_press(tmp_path):
    async with running(tmp_path, openings.Learn(CATALOG[0])) as driver:
        await driver.press("1", "enter")
        before = driver.page.view
        await driver.press("1")
        assert "Not this time. Press 2 for “Enforcer face up”." in driver.text
        await driver.press("2", "4", "h", "u", "!")
        assert driver.page.view == before
        await driver.press("3")
        assert driver.page.view != before


@pytest.mark.parametrize("answer", ["enter", "n", "escape"])
@pytest.mark.usefixtures("newcomer")
async def test_it_is_offered_only_the_first_time_and_can_be_skipped(tmp_path, answer):
    async with running(tmp_path) as driver:
        await driver.press("enter")
        assert isinstance(driver.page, Offer)
        await driver.press(answer)
        if answer == "enter":
            assert isinstance(driver.page, LessonPage)
            await driver.press("q")
        assert isinstance(driver.page, SetupPage)
    async with running(tmp_path) as driver:
        await driver.press("enter")
        assert isinstance(driver.page, SetupPage)
        await driver.press("g")
        assert isinstance(driver.page, LessonPage)
        await driver.press("q", "q", "2")
        assert isinstance(driver.page, Offer)


async def test_the_guide_describes_its_own_choice_and_allows_another_way_to_it(tmp_path):
    async with running(tmp_path, openings.Learn(SPECS.by_id("secret-of-the-woods"))) as driver:
        await driver.press("enter")
        assert "score 1 per Plant in all areas" in driver.text
        await driver.press("p", "2")
        assert driver.page.view.position.areas[0] == ("hare",)


async def test_the_mark_on_a_square_points_at_it_and_hides_no_face(tmp_path):
    async with running(tmp_path, openings.Learn(SPECS.by_id("spy-n-battle"))) as driver:
        assert "▶ → ◀◀ → ]" in driver.text
