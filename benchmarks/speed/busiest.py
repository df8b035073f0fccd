"""A game on screen with its most seats and every option on, and its costliest prompt."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from random import Random
from time import thread_time
from typing import Any, NamedTuple

from textual.app import App

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.spec import GameSpec
from spytui.storage.settings import Settings
from spytui.table.seat_handle import handles_for_people
from spytui.table.seating import with_bots_named
from spytui.table.table import Table
from spytui.table.thinking import Thinker
from spytui.ui.input.remote import RemoteTerminal
from spytui.ui.screens.game import GamePage
from spytui.ui.shell import Shell

Size = tuple[int, int]
_MOST_PROMPTS = 300
_A_FEW_FRAMES = 0.04


class Wire:
    """Bytes in and bytes out, through the server's driver, for any Textual app."""

    def __init__(self, size: Size) -> None:
        self.drawn = asyncio.Event()
        self.terminal = RemoteTerminal(lambda _: self.drawn.set(), paste_length=1)
        self.terminal.size = size

    async def press(self, key: bytes) -> None:
        """Returns when the app answers, so the key must be one that changes the screen."""
        self.drawn.clear()
        self.terminal.pass_on(bytearray(key))
        async with asyncio.timeout(10):
            await self.drawn.wait()

    async def fall_quiet(self) -> None:
        while self.drawn.is_set():
            self.drawn.clear()
            await asyncio.sleep(_A_FEW_FRAMES)


@asynccontextmanager
async def wired(app: App[Any], size: Size) -> AsyncIterator[Wire]:
    wire = Wire(size)
    wire.terminal.connect(app)
    ready = asyncio.Event()

    async def when_ready(_: object) -> None:
        ready.set()

    running = asyncio.create_task(app.run_async(auto_pilot=when_ready))
    await ready.wait()
    await wire.fall_quiet()
    try:
        yield wire
    finally:
        app.exit()
        await running


class Moment(NamedTuple):
    record: Record
    chosen: tuple[Hashable, ...] = ()
    """The choices so far of a half-made move."""
    draft: Hashable = None


class _OneGame(Shell):
    def __init__(self, table: Table) -> None:
        super().__init__(CATALOG, Settings(pace="instant"))
        self._table = table

    def get_default_screen(self) -> GamePage:
        return GamePage(handles_for_people(self._table), lambda: asyncio.sleep(0))


@asynccontextmanager
async def seated(moment: Moment, size: Size) -> AsyncIterator[tuple[Table, GamePage, Wire]]:
    table = Table(moment.record, lambda _: None, Thinker(CATALOG).think)
    await table.open()
    app = _OneGame(table)
    async with wired(app, size) as wire:
        page = app.page
        assert isinstance(page, GamePage)
        await _asked(page)
        for target in moment.chosen:
            await page.attempt(page.choose(target))
        assert page.move and page.move.draft == moment.draft
        yield table, page, wire
    await table.close()
    if app.crash:
        raise app.crash


async def _asked(page: GamePage) -> None:
    while not (page.view.outcome or (page.move and not page.playing_out)):
        await asyncio.sleep(0.002)


def _cost_of_painting(page: GamePage) -> float:
    began = thread_time()
    page.redraw()
    return thread_time() - began


async def costliest_prompt(spec: GameSpec, size: Size) -> Moment:
    """Of one seeded game, in which the person chooses at random against normal bots."""
    options = {option.name: list(option.values)[-1] for option in spec.rules().options}
    players = with_bots_named([Player("Ada"), *[Player("", "normal")] * (spec.seats[-1] - 1)])
    moment = costliest = Moment(Record.new(spec, players, options, 1))
    chance, highest = Random(1), 0.0
    async with seated(moment, size) as (table, page, _):
        for _prompt in range(_MOST_PROMPTS):
            await _asked(page)
            if not page.move:
                break
            if not page.move.half_made:
                moment = Moment(table.referee.record())
            # Timed again only if it might be the costliest, since noise can only add.
            if len(page.canvas.spots) > 1 and _cost_of_painting(page) > highest:
                cost = min(_cost_of_painting(page) for _ in range(2))
                if cost > highest:
                    highest, costliest = cost, moment._replace(draft=page.move.draft)
            choice = chance.choice([each for each in page.move.prompt.choices if not each.refusal])
            moment = moment._replace(chosen=(*moment.chosen, choice.target))
            await page.attempt(page.choose(choice.target))
    return costliest
