import pytest

from spytui.games.catalog import CATALOG
from spytui.host import openings
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.table.debrief import Debrief
from spytui.table.seating import players_from
from spytui.table.simulation import Plan, play_game
from spytui.ui.screens.debrief import DebriefPage
from spytui.ui.screens.game import GamePage
from tests.ui.driving import playing, running


def blundered(game):
    """A finished game in which seat 1 moved at random."""
    return play_game(
        Plan(CATALOG.find(game), ("random", "normal"), {}, 3, 1, keep_records=True), 1
    ).record


async def analysed(driver):
    assert isinstance(driver.page, DebriefPage)
    await driver.until(lambda: driver.page.debrief.finished or driver.page.notice)
    await driver.settle()
    assert not driver.page.notice
    return driver.page.debrief


@pytest.mark.parametrize("game", [spec.id for spec in CATALOG])
async def test_the_costliest_decision_is_shown_on_the_board_and_can_be_played_again(tmp_path, game):
    async with running(tmp_path, openings.Replay((blundered(game),), None)) as driver:
        await driver.press("d")
        debrief = await analysed(driver)
        costs = [debrief.reviews[index].cost for index in debrief.costliest()]
        assert 1 <= len(costs) <= 3
        assert costs == sorted(costs, reverse=True)
        worst = debrief.costliest()[0]
        made, best = debrief.reviews[worst]
        assert made.reason.what in driver.text
        assert best.reason.what in driver.text
        await driver.press("enter")
        assert f"Better: {best.reason.what}" in driver.text
        assert driver.page.view.seat == 1
        await driver.press("p")
        assert isinstance(driver.page, GamePage)
        then, now = debrief.moments[worst].view, driver.page.view
        assert (now.moves, now.log[: len(then.log)]) == (then.moves, then.log)
        assert "assisted" in driver.text


async def test_the_ending_and_a_finished_save_both_lead_to_the_debrief(tmp_path):
    record = Record.new(CATALOG.find("agent-avenue"), players_from(["normal", "Ada"]), seed=2)
    async with playing(tmp_path, record) as driver:
        await driver.play_to_the_end()
        await driver.press("2")
        assert "Analysing" in driver.text or driver.page.debrief.finished
        first = await analysed(driver)
        assert first.seat == 2
        assert "Analysing" not in driver.text
        await driver.press("end", "p")
        assert "over here" in driver.text
        await driver.resize(120, 40)
        await driver.press("v")
        assert (await analysed(driver)).seat == 1
        await driver.press("s")
        assert "all face up" in driver.text
        await driver.press("q", "q", "q", "s", "enter")
        assert (await analysed(driver)).reviews == first.reviews
        [old] = Saves(CATALOG, Folders.under(tmp_path)).list()
        await driver.press("home", "p")
        assert len(Saves(CATALOG, Folders.under(tmp_path)).list()) == 2
        assert old in Saves(CATALOG, Folders.under(tmp_path)).list()


def test_each_decision_is_judged_from_the_view_that_the_seat_had_then():
    record = blundered("agent-avenue")
    moments = Debrief(record, 1).moments
    assert len(moments) > 2
    for view, move, step in moments:
        earlier = Record.from_dict(
            {**record.to_dict(), "steps": list(record.steps[:step])}, CATALOG.by_id
        )
        assert view == Referee.replay(earlier).view(1)
        assert record.steps[step] == f"1 {move}"


async def test_an_unfinished_game_has_no_debrief_and_cannot_be_played_on(tmp_path):
    whole = blundered("agent-avenue").to_dict()
    record = Record.from_dict({**whole, "steps": whole["steps"][:12]}, CATALOG.by_id)
    async with running(tmp_path, openings.Replay((record,), None)) as driver:
        replay = driver.page
        await driver.press("d", "p")
        assert driver.page is replay
