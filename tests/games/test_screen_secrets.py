"""Two games that differ only in secrets look the same: in every widget, tooltip and toast."""

from dataclasses import replace
from itertools import islice

import pytest
from textual.widget import Widget

from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.rules.seats import ALL_SEEING
from spytui.table.seat_handle import SeatHandle
from spytui.ui.game.curtain import Curtain
from spytui.ui.game.side_panel import GameLog
from spytui.ui.widgets.picture import Picture
from tests.budgets import scaled
from tests.conformance.playing import Games
from tests.conformance.twins import twin_decisions
from tests.ui.tables import at_table
from tests.variants import variants_of


def held_by_widgets(driver):
    """On every screen of the stack, in sight or covered."""
    widgets = [each for screen in driver.app.screen_stack for each in screen.query(Widget)]
    return (
        driver.strips,
        [(each.canvas.rows, each.canvas.tips) for each in widgets if isinstance(each, Picture)],
        [[line.text for line in each.lines] for each in widgets if isinstance(each, GameLog)],
        [str(each.tooltip) for each in widgets],
        [toast.message for toast in driver.app._notifications],
    )


async def sights(seat, record):
    """Behind the curtain, and then with the cursor on each of the first choices, and the notes."""
    async with at_table(record, size=(120, 36), first=seat) as driver:
        await driver.until(lambda: isinstance(driver.screen, Curtain))
        await driver.settle()
        assert driver.table.state.view.seat is None
        seen = [held_by_widgets(driver)]
        for key in ("space", "tab", "tab", "n"):
            await driver.press(key)
            seen.append(held_by_widgets(driver))
        assert driver.table.state.seat == seat
        return seen


def twins_of(spec, count):
    return list(islice(twin_decisions(Games(variants_of(spec)[-1])), count))


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
async def test_twin_positions_look_alike_before_and_behind_the_curtain(spec):
    for seat, one, other in twins_of(spec, scaled(2)):
        assert one.steps != other.steps
        assert await sights(seat, one) == await sights(seat, other)


async def test_a_screen_that_was_given_secrets_would_be_caught(monkeypatch):
    def peeking(handle):
        everything = Referee.view(handle._table.referee, ALL_SEEING)
        return replace(Referee.view(handle._table.referee, handle.seat), log=everything.log)

    seat, one, other = twins_of(CATALOG[0], 1)[0]
    monkeypatch.setattr(SeatHandle, "view", peeking)
    assert await sights(seat, one) != await sights(seat, other)
