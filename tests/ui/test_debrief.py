import asyncio
from dataclasses import replace
from random import Random

import pytest

from spytui.bots.advice import Hint, Review
from spytui.bots.contract import Reason
from spytui.games.catalog import CATALOG
from spytui.host import openings
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves
from spytui.table.debrief import Debrief
from spytui.table.seating import players_from
from spytui.table.simulation import Plan, play_game
from spytui.table.thinking import Thinker
from spytui.ui.screens.debrief import DebriefScreen
from tests.soak.games import part_played
from tests.ui.driving import playing, running


def blundered(game, number=1):
    """A finished game in which seat 1 moved at random."""
    return play_game(
        Plan(CATALOG.find(game), ("random", "normal"), {}, 3, 1, keep_records=True), number
    ).record


async def analysed(driver):
    assert isinstance(driver.screen, DebriefScreen)
    await driver.until(lambda: driver.screen.debrief.finished)
    await driver.until(lambda: not driver.screen.query("ProgressBar"))
    await driver.settle()
    return driver.screen.debrief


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
        assert "Can you find it?" in driver.text and "Better:" not in driver.text
        await driver.press("h")
        assert best.reason.what in driver.text
        await driver.press("enter")
        assert f"move {debrief.moments[worst].number} of" in driver.table.state.caption.question
        assert "Better:" in driver.text and best.reason.what in driver.text
        assert driver.table.state.view.seat == 1
        await driver.press("p")
        assert driver.app.host.table
        then, now = debrief.moments[worst].view, driver.table.state.view
        assert (now.moves, now.log[: len(then.log)]) == (then.moves, then.log)
        assert "assisted" in driver.text


LONGEST = Reason(
    "Offer Octopus 3 and Owl 2 against Fox 2 and Lion 3",
    "If they take face up, you move +1 and they -1; if face down, you move +6 and they move +2.",
)
WIDEST = Reason(f"Swap the Squirrel for {'中文' * 8}'s Woodpecker", LONGEST.why)
"""A name may be twice as wide as it is long."""


def debriefing(home, monkeypatch, game, reason, chances):
    """At the end of a game whose every move is judged alike."""

    async def review(thinker, view, names, made, effort):
        return Review(*(Hint(made, chance, 0, reason) for chance in chances))

    monkeypatch.setattr(Thinker, "review", review)
    record = part_played(CATALOG.find(game), Random(0), 1, ["random"])
    return running(home, openings.Replay((record,), None))


@pytest.mark.parametrize("reason", [LONGEST, WIDEST], ids=["longest", "widest"])
@pytest.mark.parametrize("game", [spec.id for spec in CATALOG])
async def test_the_longest_review_is_never_cut(tmp_path, monkeypatch, game, reason):
    async with debriefing(tmp_path, monkeypatch, game, reason, (0.3, 0.6)) as driver:
        await driver.press("d")
        await analysed(driver)
        await driver.press("end", "left")
        assert "+2." in driver.text
        await driver.press("home", "h", "enter")
        for size in ((80, 24), (120, 34), (160, 46)):
            await driver.resize(*size)
            words = " ".join(driver.text.split())
            assert "Yours:" in words and "Better:" in words
            assert "+2." in words or reason is WIDEST


async def test_a_move_with_the_same_rounded_chance_is_better_only_by_a_little(
    tmp_path, monkeypatch
):
    async with debriefing(tmp_path, monkeypatch, "agent-avenue", LONGEST, (0.46, 0.54)) as driver:
        await driver.press("d")
        await analysed(driver)
        assert "by a little" in driver.text
        await driver.press("h", "enter")
        assert "by a little" in driver.text and driver.text.count("about 50%") == 1


async def test_the_ending_and_a_finished_save_both_lead_to_the_debrief(tmp_path):
    record = Record.new(CATALOG.find("agent-avenue"), players_from(["normal", "Ada"]), seed=2)
    async with playing(tmp_path, record) as driver:
        await driver.play_to_the_end()
        await driver.press("2")
        assert "Analysing" in driver.text or driver.screen.debrief.finished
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
    moments = Debrief(record.info, record, 1).moments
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
        replay = driver.screen
        await driver.press("d", "p")
        assert driver.screen is replay


async def test_a_click_selects_a_costly_move_and_a_second_shows_its_board(tmp_path):
    async with running(tmp_path, openings.Replay((blundered("agent-avenue"),), None)) as driver:
        await driver.press("d")
        debrief = await analysed(driver)
        worst = debrief.costliest()[0]
        await driver.press("end")
        assert "The result" in driver.text
        number = debrief.moments[worst].number
        await driver.click_on(f"1 Move {number}")
        assert f"─ Move {number} ─" in driver.text
        await driver.click_on(f"1 Move {number}")
        assert driver.screen.state.view.log == debrief.moments[worst].view.log


async def test_the_list_is_empty_until_every_move_is_judged(tmp_path, monkeypatch):
    judged, held = [], asyncio.Event()

    async def review(thinker, view, names, made, effort):
        judged.append(made)
        if len(judged) > 1:
            await held.wait()
        return Review(Hint(made, 0.1, 0, LONGEST), Hint(made, 0.9, 1, LONGEST))

    monkeypatch.setattr(Thinker, "review", review)
    async with running(tmp_path, openings.Replay((blundered("agent-avenue"),), None)) as driver:
        await driver.press("d")
        await driver.until(lambda: len(judged) == 2)
        await driver.until_shown("listed once every move is judged")
        assert "Better" not in driver.text
        held.set()
        await analysed(driver)
        assert "Can you find it?" in driver.text


def own_blunders():
    return replace(blundered("agent-avenue", 5), players=players_from(["Ada", "normal"]))


async def test_the_better_move_can_be_looked_for_and_a_blunder_waits_until_it_is_found(tmp_path):
    async with running(tmp_path, openings.Replay((own_blunders(),), None)) as driver:
        await driver.press("d")
        debrief, book = await analysed(driver), driver.app.host.puzzles
        worst = debrief.costliest()[0]
        puzzle = debrief.puzzle(worst)
        assert puzzle.id in [each.puzzle.id for each in book.mistakes()]
        await driver.press("enter")
        assert "Find a better move" in driver.text
        await driver.table.controls.handle.play(puzzle.best)
        await driver.until_shown("Solved!")
        await driver.press("q")
        assert debrief.reviews[worst].best.reason.what in driver.text
        assert puzzle.id not in [each.puzzle.id for each in book.mistakes()]
        book.note_mistakes(debrief.blunders())
        assert puzzle.id not in [each.puzzle.id for each in book.mistakes()]


async def test_a_bots_blunders_are_not_kept_as_yours(tmp_path):
    async with running(tmp_path, openings.Replay((blundered("agent-avenue", 5),), None)) as driver:
        await driver.press("d")
        assert (await analysed(driver)).blunders()
        assert not driver.app.host.puzzles.mistakes()
