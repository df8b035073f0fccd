"""A game needs only its own modules and an entry in the catalog: docs/adding-a-game.md.

The toy is also in the suites that run on `SPECS`, which play its guided game.
"""

from datetime import date, timedelta

from spytui.games.catalog import CATALOG
from spytui.reference.answers import answer
from spytui.reference.layout import as_text
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.table import daily
from spytui.ui.screens.debrief import DebriefScreen
from tests.conformance.toy import TOY
from tests.plain.scripts import dealt, ones, sit
from tests.server import tables
from tests.server.clients import play
from tests.server.conftest import host, serve
from tests.ui.driving import playing, running
from tests.variants import SPECS

__all__ = ["host", "serve"]


async def test_it_is_in_the_menu_and_is_saved_and_resumed(tmp_path):
    async with running(tmp_path, catalog=SPECS) as driver:
        assert all(spec.title in driver.text for spec in SPECS)
        await driver.press(*["down"] * SPECS.index(TOY))
        assert TOY.pitch[:30] in driver.text and driver.screen.selected.about == TOY.pitch
        await driver.press("enter", "escape", "s")
        await driver.until_wanted()
        await driver.press("1")
        await driver.until_shown("round 2")
        left = driver.table.state.view.position
    async with running(tmp_path, catalog=SPECS) as driver:
        assert all(words in driver.text for words in ("Continue", TOY.title, "Rules"))
        await driver.press("c")
        assert driver.table.state.view.position.rounds == left.rounds
        await driver.play_to_the_end()
    assert [save.game for save in Saves(SPECS, Folders.under(tmp_path)).list()] == [TOY.id]


async def test_workers_search_it_for_hard_a_hint_and_the_debrief(tmp_path, caplog):
    async with playing(tmp_path, dealt(TOY.id, "Ada,hard")) as driver:
        controls = driver.table.controls
        await driver.until(lambda: controls.handle.waiting_on == (1,) and controls.move)
        await driver.take_a_hint()
        await driver.until_shown("#1 ")
        await driver.play_to_the_end()
        await driver.press("2")
        assert isinstance(driver.screen, DebriefScreen)
        await driver.until(lambda: driver.screen.debrief.finished)
        assert driver.screen.debrief.reviews
        assert driver.app.host.thinker.workers.process_ids
    assert not caplog.records, "a search failed, and something else stood in for it"


async def test_line_mode_plays_it_with_a_hint():
    script, table = await sit(dealt(TOY.id, "Ada,normal"), ["hint", *ones()])
    assert "Bid the" in script.after("hint")
    assert table.referee.outcome and "won the most rounds" in script.text


def test_the_rules_look_up_finds_it_by_name_or_by_a_question():
    for words in (["sealed", "bidding"], ["when are the bids opened"]):
        assert "Everyone bids at once" in as_text(answer(SPECS, words, False, 78).rows, False)


async def test_it_is_played_to_its_end_over_ssh(host):
    everyone = tables.people(host)
    table = await tables.restore_table(everyone, tables.dealt(TOY.id))
    await play(*[await each.join(table) for each in everyone])
    assert table.game.referee.outcome
    assert all(host.state.lobby.store.results(each.user) for each in everyone)


def test_it_changes_no_dates_assignment():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(60)]
    with_it = [daily.assignment(SPECS, day, "Ada") for day in days]
    assert [daily.assignment(CATALOG, day, "Ada") for day in days] == with_it
