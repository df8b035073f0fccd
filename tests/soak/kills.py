"""SIGKILL of the real command at a seeded moment in play, and what is left in its save.

A front end learns of a step only through its handle. So the process notes the steps behind each
view that a handle gives out, before anything is drawn, and all of those count as shown.
"""

import asyncio
import json
import re
import signal
import time
from contextlib import closing
from dataclasses import replace
from random import Random

from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.storage.folders import Folders
from spytui.storage.records import read_record, write_record
from spytui.storage.saves import Saves
from spytui.storage.settings import change_settings
from tests.pty.terminal import Terminal
from tests.server.clients import ARROWS, ENTER, PATIENCE, Client, Host
from tests.server.hosting import FAST_KEYS_PER_SECOND, hosted
from tests.server.tables import Person
from tests.soak.games import part_played, played_out

_WITNESS = """
import json
from spytui.table.seat_handle import SeatHandle
notes, view = open({path!r}, "ab", buffering=0), SeatHandle.view
def noted_view(handle):
    record = handle._table.referee.record()
    notes.write(json.dumps([record.seed, record.steps]).encode() + b"\\n")
    return view(handle)
SeatHandle.view = noted_view
"""
_BOTS = ("random", "easy")
_KEYS = (*ARROWS, *[ENTER] * 5, *"123abdefgijkmopsvwxyz")
"""None that leaves the board or takes a move back."""


class _Witness:
    def __init__(self, record, rng):
        self._path = Folders.locate().data / f"shown-{record.seed}"
        self._path.touch()
        self.prelude = _WITNESS.format(path=str(self._path))
        self._record, self._rng = record, rng

    def shown(self):
        *whole, _ = self._path.read_bytes().split(b"\n")
        notes = (json.loads(line) for line in reversed(whole))
        return next((tuple(steps) for seed, steps in notes if seed == self._record.seed), None)

    async def play_a_while(self, send, in_lines, more):
        """Until so many more steps are shown, or the end. The last keys are still on their way."""
        rng, deadline = self._rng, time.monotonic() + 4 * PATIENCE
        first, checked = None, None
        while True:
            assert time.monotonic() < deadline, "the game does not go on"
            if (shown := self.shown()) is not None:
                first = len(shown) if first is None else first
                send(_any_keys(rng, in_lines))
                if len(shown) >= first + more or (shown != checked and self._is_over(shown)):
                    return
                checked = shown
            await asyncio.sleep(0.01)

    def _is_over(self, steps):
        return Referee.replay(replace(self._record, steps=steps)).outcome

    def check(self, saved, tally):
        shown = self.shown()
        lost = shown[len(saved.steps) :]
        assert saved.steps[: len(shown)] == shown, f"steps were shown and lost: {lost}"
        tally.add("steps", "shown", len(shown) - len(self._record.steps))
        tally.add("steps", "saved but not yet shown", len(saved.steps) - len(shown))


async def kill(spec, seed, tally, fault=""):
    """Even seeds kill a local game and odd ones a server. `fault` is Python to run in it first."""
    rng, in_lines = Random(f"{spec.id}/{seed}"), seed // 2 % 3 == 2
    where, victim = ("server", _kill_a_server) if seed % 2 else ("local", _kill_a_game)
    while True:
        record = part_played(spec, rng, rng.random() * 0.7, _BOTS)
        if await victim(record, rng, in_lines, tally, fault):
            break
        tally.add("kills", "too late, so done again")
    tally.add("kills", f"{where} {'in line mode' if in_lines else 'on the screen'}")


async def _play_and_kill(terminal, send, witness, rng, in_lines):
    def send_and_drain(keys):
        assert terminal.read(0) or in_lines, terminal.text
        send(keys)

    await witness.play_a_while(send_and_drain, in_lines, rng.randint(1, 8))
    await asyncio.sleep(rng.random() * 0.02)
    terminal.process.kill()
    assert terminal.process.wait() == -signal.SIGKILL or in_lines, terminal.text


async def _kill_a_game(record, rng, in_lines, tally, fault):
    """False if the game had ended."""
    folders = Folders.locate()
    saves = Saves(CATALOG, folders)
    path = saves.folder / f"{record.seed}.json"
    write_record(path, record)
    change_settings(folders, pace=rng.choice(("instant", "fast")))
    witness, words = _Witness(record, rng), ["resume", str(path), *["--plain"] * in_lines]
    with closing(Terminal(*words, prelude=witness.prelude + fault)) as terminal:
        await _play_and_kill(terminal, terminal.send, witness, rng, in_lines)
    slot, saved = saves.open(path)
    with closing(slot):
        witness.check(saved, tally)
        if (referee := Referee.replay(saved)).outcome:
            return False
        slot.write(played_out(referee, rng).record())
    assert Referee.replay(read_record(CATALOG, path)).outcome
    return True


async def _kill_a_server(record, rng, in_lines, tally, fault):
    """The table is laid out, and taken up again afterwards, by a server in this process."""
    async with hosted() as host:
        ada, lobby = Person(host, f"Ada{rng.randrange(10**6)}"), host.state.lobby
        holders = [
            SeatHolder(ada.user),
            *(SeatHolder(bot=player.bot) for player in record.players[1:]),
        ]
        table = await lobby.make(
            ada.user, record.game, TableConfig(record.options), holders, record.seed
        )
        path = lobby.store.record_path(table.code)
    write_record(path, record)

    async def join(host):
        connection = await host.connect(ada.key, ada.name)
        return await Client.open(connection, f"join {table.code}", None if in_lines else "xterm")

    witness = _Witness(record, rng)
    words = ("serve", "--port", "0", "--limit", f"keys-per-second={FAST_KEYS_PER_SECOND}")
    with closing(Terminal(*words, prelude=witness.prelude + fault)) as terminal:
        listening = terminal.wait_until(lambda: re.search(rb"ssh -p (\d+) ", terminal.output))
        client = await join(Host(int(listening[1]), host.folder))
        try:
            await _play_and_kill(terminal, client.send, witness, rng, in_lines)
        finally:
            client.drop()
    witness.check(saved := read_record(CATALOG, path), tally)
    if Referee.replay(saved).outcome:
        return False
    async with hosted() as host:
        client = await join(host)
        async with asyncio.timeout(4 * PATIENCE):
            while (steps := read_record(CATALOG, path).steps) == saved.steps:
                client.send(_any_keys(rng, in_lines))
                await asyncio.sleep(0.01)
    assert steps[: len(saved.steps)] == saved.steps
    return True


def _any_keys(rng, in_lines):
    return f"{rng.randint(1, 3)}\n" if in_lines else "".join(rng.choices(_KEYS, k=2))
