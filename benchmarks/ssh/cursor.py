"""The bytes that a cursor move sends, at the prompts of a game."""

import asyncio
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from textual.pilot import Pilot

from spytui.games.catalog import CATALOG
from spytui.server.app import ServerApp
from spytui.server.host import ServerHost
from spytui.server.limits import Limits
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.server.presence import Login
from spytui.server.screens.game import OnlineControls
from spytui.server.state import ServerState
from spytui.spec import GameSpec
from spytui.ui.input.remote import RemoteTerminal

_ARROWS = (b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\x1b[D")
_MOVES_A_PROMPT = 5


async def cursor_bytes(spec: GameSpec, size: tuple[int, int], prompts: int) -> list[int]:
    """Over as many seeded deals as it takes to meet so many prompts."""
    found: list[list[int]] = []
    for seed in range(1, prompts + 1):
        if len(found) < prompts:
            found += await _one_deal(spec, size, prompts - len(found), seed)
    return [count for moves in found for count in moves]


async def _one_deal(
    spec: GameSpec, size: tuple[int, int], prompts: int, seed: int
) -> list[list[int]]:
    """By prompt. Against random bots with the most seats, in true colour, as SSH sends it."""
    sent: list[str] = []
    terminal = RemoteTerminal(sent.append, paste_length=1)
    terminal.size = size
    found: list[list[int]] = []

    async def until_drawn(pilot: Pilot[object]) -> int:
        """Returns the bytes sent since it last returned."""
        count = -1
        while count != len(sent):
            count = len(sent)
            await pilot.pause()
        frames = "".join(sent)
        sent.clear()
        return len(frames.encode())

    async def walk(pilot: Pilot[object]) -> None:
        await until_drawn(pilot)
        controls, chance = pilot.app.screen.query_one(OnlineControls), Random(seed)
        for _ in range(prompts):
            while not (controls.state.view.outcome or (controls.move and not controls.is_forced)):
                await asyncio.sleep(0.002)
            if not controls.move:
                break
            await until_drawn(pilot)
            found.append([])
            for key in chance.choices(_ARROWS, k=_MOVES_A_PROMPT):
                terminal.pass_on(bytearray(key))
                if count := await until_drawn(pilot):
                    found[-1].append(count)
            allowed = [choice for choice in controls.move.prompt.choices if not choice.refusal]
            # Chosen as a click is, or a repeated last arrow would make it pass for a doubled key.
            controls.app.presses.note_click()
            await controls.choose(chance.choice(allowed).target)
        pilot.app.exit()

    with TemporaryDirectory() as folder:
        state = ServerState(CATALOG, Path(folder), Limits())
        with closing(state.database):
            user = state.users.new_guest("Ada")
            user.settings = replace(user.settings, pace="instant")
            holders = [SeatHolder(user), *[SeatHolder(bot="random")] * (spec.seats[-1] - 1)]
            table = await state.lobby.make(user, spec.id, TableConfig({}), holders, seed)
            app = ServerApp(ServerHost(state, Login(user, None, "", print)), terminal, table)
            app.suit_terminal("xterm-direct", {})
            await app.run_async(auto_pilot=walk)
            await state.lobby.close()
    if app.crash:
        raise app.crash
    return found
