"""The host on one's own machine: its saves, settings and set-ups."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from spytui.host.contract import DailyStatus, PastGame, UnfinishedGame
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import listed
from spytui.spec import Catalog, GameSpec
from spytui.storage import setups
from spytui.storage.attempts import note_attempt, was_attempted
from spytui.storage.files import cause
from spytui.storage.folders import Folders
from spytui.storage.index import Warn
from spytui.storage.player_names import checked_new_name, own_names
from spytui.storage.puzzle_log import change_puzzle_log, read_puzzle_log
from spytui.storage.records import read_record
from spytui.storage.saves import Saves, SaveState, Slot, Summary
from spytui.storage.service import PlayedGame
from spytui.storage.settings import change_settings, load_settings
from spytui.storage.summaries import own_seat
from spytui.table.daily import assignment, practice, result_line
from spytui.table.playing_on import played_on
from spytui.table.puzzle_book import Change, PuzzleBook
from spytui.table.seat_handle import handles_for_people
from spytui.table.seating import match_goes_on, rematch_of
from spytui.table.setup import Setup
from spytui.table.table import Table
from spytui.table.thinking import Thinker


class LocalTable:
    def __init__(self, host: LocalHost, slot: Slot, record: Record) -> None:
        self._host, self.slot, self.key = host, slot, str(slot.path)
        self.spec = host.catalog.by_id(record.game)
        self.game = Table(record, slot.write, host.thinker.think)
        self.handles = handles_for_people(self.game)
        self.next_game: Slot | None = None
        self.game.listeners.append(lambda *_: self._deal_next_game())

    def _deal_next_game(self) -> None:
        """A match always has an unfinished save, so that it can be continued like any game."""
        if not self.next_game and match_goes_on(self.game.referee):
            with closing(self._host.saves.create(self.spec.id)) as slot, suppress(OSError):
                slot.write(Referee(rematch_of(self.game.referee)).record())
                self.next_game = slot

    async def rematch(self) -> LocalTable:
        if self.next_game:
            return await self._host.resume(str(self.next_game.path))
        return await self._host.start_record(rematch_of(self.game.referee))

    async def close(self) -> None:
        if self._host.table is self:
            self._host.table = None
        try:
            await self.game.close()
        finally:
            self.slot.close()


class LocalHost:
    """A `Host`. Whoever makes it calls `leave` and then `close`."""

    def __init__(self, catalog: Catalog, folders: Folders, warn: Warn | None = None) -> None:
        """`warn` is told why, before a list that will take long."""
        self._folders, self.saves = folders, Saves(catalog, folders, warn)
        self.settings, self.settings_problems = load_settings(folders)
        self.catalog, self.thinker = catalog, Thinker(catalog)
        self.table: LocalTable | None = None
        read = partial(read_puzzle_log, folders)
        self.puzzles = PuzzleBook(catalog, read, self._change_puzzle_log)
        self.needs_indexing = self._indexed = False

    def close(self) -> None:
        self.thinker.close()

    def change_settings(self, **changes: str) -> str:
        if "name" in changes:
            changes["name"] = checked_new_name(changes["name"])
        self.settings = replace(self.settings, **changes)  # type: ignore[arg-type]
        try:
            change_settings(self._folders, **changes)
        except OSError as error:
            return f"Changed for now, but not kept: {error.strerror or error}."
        return ""

    def greeting(self) -> str:
        return "Every move is saved. No bot can peek."

    # Games played

    def latest_unfinished(self) -> UnfinishedGame | None:
        save, is_partial = self.saves.quick_scan()
        # Only once, since an index that cannot be written is always partial.
        self.needs_indexing = is_partial and not self._indexed
        return as_unfinished(save) if save else None

    async def index(self) -> None:
        await self.thinker.workers.run(self.saves.latest_unfinished)
        self.needs_indexing, self._indexed = False, True

    def unfinished(self) -> list[UnfinishedGame]:
        return [as_unfinished(s) for s in self.saves.list() if s.state is SaveState.UNFINISHED]

    def own_names(self) -> list[str]:
        return own_names(self._folders, self.settings.name)

    def past_games(self) -> list[PastGame]:
        names, games = self.own_names(), []
        for save in self.saves.list():
            if own := save.standing(save.own_seat(names)):
                others = ", ".join(n for seat, n in enumerate(save.names, 1) if seat != own.seat)
                games.append(PastGame(str(save.path), save.title, save.date, own.won, others))
        return games

    def finished_record(self, key: str) -> Record:
        record = read_record(self.catalog, Path(key))
        if not Referee.replay(record).outcome:
            raise BadInput("that game is not finished, and its record holds everyone's secrets")
        return record

    def played_games(self) -> Sequence[PlayedGame]:
        return self.saves.played_games(self.settings.name)

    def is_own_seat(self, record: Record, seat: Seat) -> bool:
        bots = [player.bot for player in record.players]
        return seat == own_seat(record.names, bots, self.own_names())

    def _change_puzzle_log(self, change: Change) -> None:
        try:
            change_puzzle_log(self._folders, change)
        except OSError as error:
            raise BadInput(f"your puzzles could not be saved: {cause(error)}") from None

    # Setting up

    def first_visit(self, spec: GameSpec) -> bool:
        return setups.is_first_visit(self._folders, spec.id)

    def new_setup(self, spec: GameSpec) -> Setup:
        return Setup(spec, self.settings.name)

    def last_setup(self, spec: GameSpec) -> Setup:
        if last := setups.last_setup(self._folders, spec):
            return Setup(
                spec, self.settings.name, last.seats, last.options, last.seed, last.best_of
            )
        return self.new_setup(spec)

    # Getting to a table, and leaving it

    async def start(self, setup: Setup) -> LocalTable:
        record = setup.deal()
        last = setups.LastSetup(setup.players, setup.options, setup.seed, setup.best_of)
        setups.remember_setup(self._folders, setup.spec, last)
        return await self.start_record(record)

    async def start_record(self, record: Record) -> LocalTable:
        return await self.open_slot(self.saves.create(record.game), record)

    async def resume(self, key: str) -> LocalTable:
        if self.table and self.table.key == key:
            return self.table
        return await self.open_slot(*self.saves.open(Path(key)))

    async def salvage(self, key: str) -> LocalTable:
        return await self.open_slot(*self.saves.salvage(Path(key)))

    async def play_on(self, record: Record, steps: int, seat: Seat) -> LocalTable:
        return await self.start_record(played_on(record, steps, seat, alone=False))

    async def open_slot(self, slot: Slot, record: Record) -> LocalTable:
        """No bot moves before the caller next waits, so a front end misses nothing."""
        table = LocalTable(self, slot, record)
        if self.table:
            await self.table.close()
        self.table = table
        await table.game.open()
        return table

    async def leave(self, plain: bool = False) -> str:
        if not (table := self.table):
            return ""
        await table.close()
        flags = " --plain" if plain else ""
        if not table.game.referee.outcome:
            return self.saves.exit_message(table.slot, table.game.save_problem, flags)
        if table.next_game:
            return self.saves.exit_message(table.next_game, None, flags)
        # Line mode has said the result, where the screens take it with them.
        return "" if plain else result_line(table.game.referee.record())

    # The daily assignment

    def daily(self, day: date) -> DailyStatus:
        attempts = [save for save in self.saves.list() if save.daily == day.isoformat()]
        if not attempts:
            return DailyStatus(was_attempted(self._folders, day))
        # There are several only if one was copied, or salvaged.
        if finished := [save for save in attempts if save.state is SaveState.FINISHED]:
            return DailyStatus(
                True, result=result_line(read_record(self.catalog, finished[-1].path))
            )
        return DailyStatus(True, str(attempts[0].path))

    async def play_daily(self, day: date) -> LocalTable:
        if unfinished := self.daily(day).unfinished:
            return await self.resume(unfinished)
        return await self.start_record(self.next_attempt(day))

    def next_attempt(self, day: date) -> Record:
        """The one that counts, which this uses up, and after that only practice."""
        deal = practice if self.daily(day).attempted else assignment
        note_attempt(self._folders, day)
        return deal(self.catalog, day, self.settings.name)


def as_unfinished(save: Summary) -> UnfinishedGame:
    names = listed(save.names)
    label = f"{save.title} · {save.date:%d %b %H:%M} · {names}"
    sentence = f"{save.title}, with {names}, saved on {save.date:%d %B at %H:%M}."
    return UnfinishedGame(str(save.path), label, sentence, save.game or "")
