"""The bytes that a cursor move sends, at every prompt of whole games."""

import asyncio
from random import Random

from rich.color import ColorSystem
from textual import events

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.spec import GameSpec
from spytui.storage.settings import Settings
from spytui.table.seat_handle import handles_for_people
from spytui.table.seating import with_bots_named
from spytui.table.table import Table
from spytui.table.thinking import Thinker
from spytui.ui.drawing.navigation import DIRECTIONS
from spytui.ui.input.remote import RemoteTerminal
from spytui.ui.playback import SECONDS_A_BEAT
from spytui.ui.screens.game import GamePage
from spytui.ui.shell import Shell

_MOST_PROMPTS = 40
_MOVES_A_PROMPT = 8


async def cursor_bytes(spec: GameSpec, depth: ColorSystem, size: tuple[int, int]) -> list[int]:
    """One seeded game against random bots with the most seats, through the server's driver."""
    bots = [Player("", "random")] * (spec.seats[-1] - 1)
    record = Record.new(spec, with_bots_named([Player("Ada"), *bots]), {}, 1)
    table = Table(record, lambda _: None, Thinker(CATALOG).think)
    await table.open()
    sent: list[str] = []
    terminal = RemoteTerminal(sent.append, paste_length=1)
    terminal.size = size
    found: list[int] = []

    class Walker(Shell):
        def get_default_screen(self) -> GamePage:
            self.game = GamePage(handles_for_people(table), lambda: asyncio.sleep(0))
            return self.game

        def on_ready(self) -> None:
            self.run_worker(self.walk())

        async def walk(self) -> None:
            page, chance = self.game, Random(1)
            for _ in range(_MOST_PROMPTS):
                while not (page.view.outcome or (page.move and not page.playing_out)):
                    await asyncio.sleep(0.002)
                if not page.move:
                    break
                page.redraw()
                for key in chance.choices(list(DIRECTIONS), k=_MOVES_A_PROMPT):
                    sent.clear()
                    await page.handle_input(events.Key(key, None))
                    found.extend([len("".join(sent).encode())] * bool(sent))
                allowed = [choice for choice in page.move.prompt.choices if not choice.refusal]
                await page.attempt(page.choose(chance.choice(allowed).target))
            self.exit()

    app = Walker(
        CATALOG,
        Settings(pace=min(SECONDS_A_BEAT, key=SECONDS_A_BEAT.__getitem__)),
        Thinker(CATALOG),
    )
    terminal.connect(app)
    app.depth = depth
    await app.run_async()
    await table.close()
    if app.crash:
        raise app.crash
    return found
