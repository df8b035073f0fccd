"""A game on screen with its most seats and every option on, and its costliest prompt."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import thread_time
from typing import Any, NamedTuple

from textual.app import App

from spytui.games.catalog import CATALOG
from spytui.host.openings import NewGame
from spytui.match.record import Player, Record
from spytui.spec import GameSpec
from spytui.storage.folders import Folders
from spytui.table.seating import with_bots_named
from spytui.ui.game.play import PlayControls
from spytui.ui.game.screen import GameScreen
from spytui.ui.input.remote import RemoteTerminal
from spytui.ui.local_app import LocalApp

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


class Seated(NamedTuple):
    app: LocalApp
    screen: GameScreen[Any]
    controls: PlayControls
    wire: Wire


@asynccontextmanager
async def seated(moment: Moment, size: Size) -> AsyncIterator[Seated]:
    """The whole app, in true colour, at this moment of a game."""
    with TemporaryDirectory() as home:
        app = LocalApp(CATALOG, Folders.under(Path(home)), NewGame(moment.record))
        app.apply_settings(replace(app.settings, pace="instant"))
        async with wired(app, size) as wire:
            screen = app.screen
            assert isinstance(screen, GameScreen)
            controls = screen.query_one(PlayControls)
            await _asked(controls)
            for target in moment.chosen:
                await controls.choose(target)
            assert controls.move and controls.move.draft == moment.draft
            while len(controls.handle.waiting_on) > 1:  # bots that choose at the same time
                await asyncio.sleep(0.002)
            await screen.wait_for_refresh()
            await wire.fall_quiet()
            yield Seated(app, screen, controls, wire)
    if app.crash:
        raise app.crash


async def _asked(controls: PlayControls) -> None:
    while not (controls.state.view.outcome or (controls.move and not controls.is_forced)):
        await asyncio.sleep(0.002)


def _cost_of_drawing(screen: GameScreen[Any]) -> float:
    """What the cursor's next step has the widgets draw."""
    began = thread_time()
    screen.action_cycle(1)
    for widget in screen.boards:
        widget.cursor = screen.controls.cursor
        _ = widget.canvas
    return thread_time() - began


async def costliest_prompt(spec: GameSpec, size: Size) -> Moment:
    """Of one seeded game, in which the person chooses at random against normal bots."""
    options = {option.name: list(option.values)[-1] for option in spec.rules().options}
    players = with_bots_named([Player("Ada"), *[Player("", "normal")] * (spec.seats[-1] - 1)])
    moment = costliest = Moment(Record.new(spec, players, options, 1))
    chance, highest = Random(1), 0.0
    async with seated(moment, size) as (app, screen, controls, _):
        assert app.host.table
        for _prompt in range(_MOST_PROMPTS):
            await _asked(controls)
            if not (move := controls.move):
                break
            if not move.half_made:
                moment = Moment(app.host.table.game.referee.record())
            # Timed again only if it might be the costliest, since noise can only add.
            if len(screen.spots) > 1 and _cost_of_drawing(screen) > highest:
                cost = min(_cost_of_drawing(screen) for _ in range(2))
                if cost > highest:
                    highest, costliest = cost, moment._replace(draft=move.draft)
            choice = chance.choice([each for each in move.prompt.choices if not each.refusal])
            moment = moment._replace(chosen=(*moment.chosen, choice.target))
            await controls.choose(choice.target)
    return costliest
