"""Tables whose players finish games through the screens, key by key, and ask for rematches.

The clients follow each game in its record. So they know what their keys should do, and notice a
move that is lost.
"""

import asyncio
import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from time import perf_counter

from benchmarks.ssh.players import PATIENCE_SECONDS, Player, new_key
from spytui.games.catalog import CATALOG
from spytui.match import record as records
from spytui.match.referee import Referee
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.server import codes, database
from spytui.server.limits import Limits
from spytui.server.online_table import OnlineTable, SeatHolder, Stage, TableConfig
from spytui.server.state import ServerState
from spytui.spec import GameSpec
from spytui.storage.records import read_record, write_record
from spytui.ui.game.choosing import Choosing
from spytui.wording.prompts import Choice

_KEY_GAP, _DELIBERATE_GAP = 0.3, 0.8
"""Seconds. After less than the second, a final answer would be taken for a doubled key."""
_MOST_TABS = 3
_POLL = 0.01


@dataclass
class Tally:
    keys: list[float] = field(default_factory=list)
    """From each key to its frame, in ms."""
    replies: list[float] = field(default_factory=list)
    """From a move being saved to the end of the bot's turn, in seconds."""
    moves: int = 0
    lost: int = 0
    finished: Counter[str] = field(default_factory=Counter)


class Table:
    def __init__(self, spec: GameSpec, seed: int, moves_left: int, bot: str | None = None) -> None:
        """Of two seats. It begins so many moves before the end of a random game."""
        self.spec, self._rng, self._bot = spec, Random(seed), bot
        self._name, self._keys = f"p{seed}", [new_key() for _ in range(1 if bot else 2)]
        seats = [records.Player("a"), records.Player("b", bot)]
        referee, steps = Referee(records.Record.new(spec, seats, {}, seed)), []
        while to_act := referee.to_act():
            steps.append(referee.copy())
            referee.play(to_act[0], self._rng.choice(referee.moves(to_act[0])))
        self._referee = steps[max(0, len(steps) - moves_left)]
        self._code = codes.new_code(codes.Kind.TABLE)
        self.players: list[Player] = []
        self._seated: list[Player | None] = []

    def lay(self, state: ServerState, folder: Path) -> None:
        self._folder = folder
        users = [state.users.with_key(key.get_fingerprint(), self._name) for key in self._keys]
        for user in users:
            state.users.save(user)
        holders = [*map(SeatHolder, users), SeatHolder(bot=self._bot)][:2]
        table = OnlineTable(self._code, self.spec, users[0], TableConfig({}, clock=600), holders)
        table.stage = Stage.PLAYING
        state.lobby.store.save(table)
        write_record(self._path, self._referee.record())

    async def sit(self, port: int) -> None:
        for key in self._keys:
            self.players.append(await Player.connect(port, self._name, f"join {self._code}", key))
            await self.players[-1].sees("saved")
        self._seated = [*self.players, None][:2]

    async def play(self, tally: Tally, seconds_a_move: float, stop: asyncio.Event) -> None:
        """`seconds_a_move` is each player's."""
        due = perf_counter()
        while not stop.is_set():
            due += seconds_a_move / len(self.players) * self._rng.uniform(0.5, 1.5)
            await self.step(tally)
            await asyncio.sleep(due - perf_counter())

    async def step(self, tally: Tally) -> None:
        await self._until_a_person_chooses()
        if self._referee.outcome:
            tally.finished[self.spec.id] += 1
            await self._rematch()
            return
        seat = next(seat for seat in self._referee.to_act() if self._seated[seat - 1])
        made = len(self._referee.decisions)
        moves = await self._choose(seat, tally)
        tally.moves += 1
        while len(self._referee.decisions) < made + len(moves):
            await self._follow()
        saved_at, since = perf_counter(), self._referee.decisions[made:]
        tally.lost += [each.move for each in since if each.seat == seat][: len(moves)] != [*moves]
        if self._bot and await self._until_a_person_chooses():
            tally.replies.append(perf_counter() - saved_at)

    async def _choose(self, seat: int, tally: Tally) -> Sequence[Move]:
        player, referee = self._seated[seat - 1], self._referee
        assert player
        move = Choosing(self.spec.wording(), referee.view(seat), Names(referee.header.names, seat))
        await asyncio.sleep(_KEY_GAP)
        player.type(" ")  # which skips whatever is still being played out
        for keys, is_final in _keys_for(move, choice := self._pick(move)):
            for key in keys:
                await asyncio.sleep(_DELIBERATE_GAP if is_final and key == keys[-1] else _KEY_GAP)
                tally.keys.append(await player.press(key))
        assert choice.move
        return (choice.move, *choice.followed_by)

    def _pick(self, move: Choosing) -> Choice:
        """At random, among the first few that each prompt allows."""
        while True:
            allowed = [each for each in _from_the_cursor(move) if not each.refusal]
            if (choice := self._rng.choice(allowed[:_MOST_TABS])).move:
                move.restart()
                return choice
            move.go_on(choice.then, choice.target)

    async def _until_a_person_chooses(self) -> bool:
        """True if that meant waiting for a bot, and not for a forced move to make itself."""
        waited_for: set[bool] = set()
        while to_act := self._referee.to_act():
            bots = [seat for seat in to_act if not self._seated[seat - 1]]
            if not bots and all(len(self._referee.moves(seat)) > 1 for seat in to_act):
                break
            waited_for.add(bool(bots))
            await self._follow()
        return waited_for == {True}

    async def _follow(self) -> None:
        """Wait for the record to grow."""
        seen, known = None, self._referee.step_count
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                if seen != (seen := self._path.stat().st_mtime_ns):
                    steps = json.loads(self._path.read_bytes())["steps"]
                    if len(steps) > known:
                        list(self._referee.follow(steps[known:]))
                        return
                await asyncio.sleep(_POLL)

    async def _rematch(self) -> None:
        for player in self.players:
            player.type(" ")
            await asyncio.sleep(_DELIBERATE_GAP)
            player.type("\r")
            await player.sees("Rematch")
            await asyncio.sleep(_DELIBERATE_GAP)
            player.type("1")
            await player.sees("saved|all sit")
        with closing(sqlite3.connect(self._folder / database.FILE)) as connection:
            query = "SELECT rematch FROM tables WHERE code = ?"
            (self._code,) = connection.execute(query, (self._code,)).fetchone()
        self._referee = Referee.replay(read_record(CATALOG, self._path))
        self._seated.reverse()
        await asyncio.sleep(2 * _DELIBERATE_GAP)

    @property
    def _path(self) -> Path:
        return self._folder / "records" / f"{self._code}.json"


def _from_the_cursor(move: Choosing) -> list[Choice]:
    """In the order that Tab reaches them."""
    choices = move.prompt.choices
    first = [choice.target for choice in choices].index(move.first_target)
    return [*choices[first:], *choices[:first]]


def _keys_for(move: Choosing, last: Choice) -> Iterator[tuple[str, bool]]:
    """For each prompt on the shortest way to that move, with whether it is a final answer."""
    assert last.move
    route = move.routes_to([last.move])[last.move]
    while True:
        choice = route[move.draft]
        tabs = [each.target for each in _from_the_cursor(move)].index(choice.target)
        keys = choice.key if choice.key and tabs >= _MOST_TABS else "\t" * tabs + "\r"
        yield keys, move.prompt.is_final_guess or bool(choice.followed_by)
        if choice.move:
            return
        move.go_on(choice.then, choice.target)


def lay_out(tables: Sequence[Table], folder: Path) -> None:
    state = ServerState(CATALOG, folder, Limits())
    with closing(state.database):
        for table in tables:
            table.lay(state, folder)
