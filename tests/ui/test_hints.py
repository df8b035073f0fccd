import asyncio
from functools import partial

import pytest

from spytui.bots.advice import in_words
from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.table.seating import players_from
from tests.budgets import scaled
from tests.ui.driving import playing

LONG_NAME = "Wolfeschlegelste"


async def ask_for_a_hint(driver):
    await driver.until_wanted()
    # Bots that choose at the same time go first, so that the view holds still.
    await driver.until(
        lambda: driver.page.handle.waiting_on == (1,) and not driver.page.playing_out
    )
    await driver.take_a_hint()
    await driver.until(lambda: driver.page.move.hinting or driver.page.notice)
    await driver.settle()
    assert not driver.page.notice


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
async def test_a_hint_is_marked_on_the_board_and_enter_follows_it(tmp_path, spec):
    players = [Player("Ada"), *[Player(LONG_NAME, "normal")] * (spec.seats[-1] - 1)]
    async with playing(tmp_path, Record.new(spec, players, seed=4)) as driver:
        game = driver.page
        for turn in range(scaled(8)):
            await driver.until_wanted()
            if game.view.outcome:
                break
            await ask_for_a_hint(driver)
            await driver.press(*"h" * (turn % 2))
            hints = await game.handle.hints(driver.app.thinker)
            place, move = turn % 2 % len(hints), game.move
            assert f"#{place + 1} {hints[place].reason.what}" in driver.text
            assert all(word in driver.text for word in in_words(hints[place].chance).split())
            assert all(word in driver.text for word in hints[place].reason.why.split())
            for _ in range(20):
                if game.move is not move:
                    break
                if spot := game.canvas.spots.get(game.cursor):
                    assert f"#{place + 1}" in "".join(game.canvas.cells[spot.y])
                else:
                    assert f"⏎ #{place + 1} " in driver.text
                await driver.press("enter")
            steps = driver.app.host.table.game.referee.record().steps
            assert [s for s in steps if s.startswith("1 ")][-1] == f"1 {hints[place].move}"
        assert "assisted" in driver.text


async def test_work_that_is_stopped_before_it_begins_leaves_no_coroutine_behind(tmp_path):
    made = []

    def work(name):
        made.append(name)
        return asyncio.sleep(0)

    record = Record.new(CATALOG.find("agent-avenue"), players_from(["Ada", "normal"]), seed=4)
    async with playing(tmp_path, record) as driver:
        for name in ("stopped", "run"):
            driver.page.attempt_in_the_background(partial(work, name))
        await driver.until(lambda: "run" in made)
    assert made == ["run"]


async def test_u_takes_back_a_move_that_the_bot_has_answered(tmp_path):
    record = Record.new(CATALOG.find("agent-avenue"), players_from(["Ada", "hard"]), seed=4)
    async with playing(tmp_path, record) as driver:
        before = driver.page.view
        await driver.press("enter", "enter")
        await driver.until(lambda: driver.page.move and driver.page.view.position.turn == 2)
        assert "assisted" not in driver.text
        await driver.press("u", "y")
        assert driver.page.view == before
        assert "taken back" in driver.text
        assert "assisted" in driver.text


async def test_no_hint_outlasts_the_curtain(tmp_path):
    record = Record.new(CATALOG.find("agent-avenue"), players_from(["Ada", "Bo"]), seed=4)
    async with playing(tmp_path, record) as driver:
        await driver.press("space")
        await ask_for_a_hint(driver)
        await driver.press("enter", "enter")
        await driver.until_wanted()
        await driver.press("enter", "space")
        assert driver.page.handle.seat == 2
        assert "#1" not in driver.text


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "under 10%"), (0.04, "under 10%"), (0.637, "about 60%"), (1, "over 90%")],
)
def test_a_chance_is_never_shown_as_exact_or_certain(chance, words):
    assert in_words(chance) == words
