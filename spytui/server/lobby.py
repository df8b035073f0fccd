"""All the tables on the server: making, finding, starting and ending them."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from time import time

from spytui.match.annotations import daily_date
from spytui.match.record import Player, Record
from spytui.match.series import with_series
from spytui.rules.errors import BadInput
from spytui.server import codes
from spytui.server.chat import ChatMessage, store_message
from spytui.server.database import Database
from spytui.server.limits import Limits
from spytui.server.load_meter import LoadMeter
from spytui.server.notices import Channel
from spytui.server.online_table import OnlineTable, SeatHolder, Stage, TableConfig
from spytui.server.presence import Presence
from spytui.server.table_store import TableStore
from spytui.server.users import User, Users
from spytui.spec import Catalog
from spytui.storage.records import read_record, stamped, write_record
from spytui.table import daily
from spytui.table.online_setup import DAY
from spytui.table.seating import match_goes_on, with_bots_named
from spytui.table.table import Table
from spytui.table.thinking import Thinker

_WEEK = 7 * DAY
_log = logging.getLogger(__name__)

Watcher = Callable[[OnlineTable, bool], None]
"""Told of a table that changed, and whether the change is one that the lobby's list shows."""


class Lobby:
    def __init__(
        self, catalog: Catalog, database: Database, store: TableStore, users: Users, limits: Limits
    ) -> None:
        self.catalog = catalog
        self.database, self.store, self.users, self.limits = database, store, users, limits
        self.tables: dict[str, OnlineTable] = {}
        """Every unfinished table that is not idle, and finished ones that someone is still in."""
        self.watchers: list[Watcher] = []
        """The apps'."""
        self.listeners: list[Watcher] = []
        """The server's own."""
        self.meter = LoadMeter()
        self.thinker = Thinker(catalog, limits.bot_searches, load=lambda: self.meter.load)
        self.presence, self.channel = Presence(users), Channel(limits.notices_per_minute)
        (self._expiry_began,) = database.execute("SELECT expiry_began FROM club").fetchone()

    async def open(self) -> None:
        """Restore every table where it stood. One that cannot be read is left as it is."""
        for code in self.store.unfinished():
            try:
                if not self.is_idle(self.at_rest(code)):
                    self._restore(code)
            except Exception:
                _log.exception("Table %s cannot be restored", code)

    async def close(self) -> None:
        await asyncio.gather(*(table.game.close() for table in self.tables.values() if table.game))
        self.thinker.close()
        self.channel.close()
        self.database.retry_pending()

    def find(self, code: str) -> OnlineTable | None:
        if code in self.tables or not self.store.has(code):
            return self.tables.get(code)
        try:
            return self._restore(code)
        except BadInput:  # whose message has a path of the host's
            _log.exception("Table %s cannot be read", code)
            raise BadInput("that table's record is damaged; ask the host") from None

    def tables_of(self, user: User) -> list[OnlineTable]:
        """Unfinished ones, those where it is their turn first."""
        tables = [
            table for table in self.tables.values() if not table.is_over and table.seat_of(user)
        ]
        return sorted(tables, key=lambda table: (not table.is_waiting_for(user), -table.touched))

    def offers_to(self, user: User) -> list[OnlineTable]:
        kept = (table for table in self.tables.values() if table.seat_kept_for(user))
        return [table for table in kept if table.maker.id not in user.muted]

    def idle_tables(self, user: User | None = None) -> list[OnlineTable]:
        """Without their games. `find` brings one back."""
        stored = self.store.unfinished(user)
        return [self.at_rest(code) for code in stored if code not in self.tables]

    def at_rest(self, code: str) -> OnlineTable:
        table = self.store.load(code)
        with suppress(OSError):
            table.touched = self.store.record_path(code).stat().st_mtime
        return table

    def days_idle(self, since: float) -> float:
        return float(time() - max(since, self._expiry_began)) / DAY

    def is_idle(self, table: OnlineTable) -> bool:
        may_rest = table.stage is Stage.PLAYING and not table.config.tournament
        return may_rest and self.days_idle(table.touched) > self.limits.idle_days

    def _public_tables(self) -> list[OnlineTable]:
        """Those with a seat free first."""
        tables = [
            table for table in self.tables.values() if table.config.public and not table.is_over
        ]
        return sorted(tables, key=lambda table: (not table.open_seats, -table.touched))

    def tables_open_to(self, user: User) -> list[OnlineTable]:
        """Offers, their own, and then the public ones."""
        tables = [*self.offers_to(user), *self.tables_of(user), *self._public_tables()]
        return list(dict.fromkeys(tables))

    def check_may_sit(self, user: User) -> None:
        most = self.limits.tables_per_player
        if len(self.tables_of(user)) >= most:
            raise BadInput(f"you sit at as many tables as one player may here ({most})")
        user.table_joins.spend("you have sat down too often; wait a minute")

    async def make(
        self,
        maker: User,
        game_id: str,
        config: TableConfig,
        holders: Sequence[SeatHolder],
        seed: int | None,
    ) -> OnlineTable:
        """A table with no open seat starts at once."""
        await self.database.unlocked()
        if sum(holder.user is maker for holder in holders) != 1:
            raise BadInput("you must take just one of the seats")
        if seed is not None and sum(not holder.bot for holder in holders) > 1:
            raise BadInput("the seed cannot be chosen where two people play")
        table = self._new_table(maker, game_id, config, holders)
        if table.open_seats:
            self.changed(table, listed=True)
        else:
            await self.start(table, seed)
        return table

    async def seat_alone(self, user: User, record: Record) -> OnlineTable:
        """A private table for a game that is already dealt, of one person among bots."""
        await self.database.unlocked()
        holders = [SeatHolder(bot=p.bot) if p.bot else SeatHolder(user) for p in record.players]
        players = [p if p.bot else Player(user.name) for p in record.players]
        table = self._new_table(
            user, record.game, TableConfig(record.options, daily=daily_date(record)), holders
        )
        await self._deal(table, replace(record, players=with_bots_named(players)))
        return table

    def daily_table(self, user: User, day: date) -> OnlineTable | None:
        code = self.store.daily_table(user, day)
        return self.find(code) if code else None

    async def next_attempt(self, user: User, day: date) -> OnlineTable:
        """At the daily assignment: the one that counts until it is over, and then practice."""
        await self.database.unlocked()
        first = self.daily_table(user, day)
        if first and not first.is_over:
            return first
        deal = daily.practice if first else daily.assignment
        return await self.seat_alone(user, deal(self.catalog, day, user.name))

    def _new_table(
        self, maker: User, game_id: str, config: TableConfig, holders: Sequence[SeatHolder]
    ) -> OnlineTable:
        in_use = [r for r in self.tables.values() if not r.is_over and time() - r.touched < _WEEK]
        if len(in_use) >= self.limits.tables:
            raise BadInput(f"the server has all the tables that it allows ({self.limits.tables})")
        self.check_may_sit(maker)
        return self.add_table(maker, game_id, config, holders)

    def add_table(
        self, maker: User, game_id: str, config: TableConfig, holders: Sequence[SeatHolder]
    ) -> OnlineTable:
        while self.store.has(code := codes.new_code(codes.Kind.TABLE)):
            pass
        table = OnlineTable(code, self.catalog.by_id(game_id), maker, config, list(holders))
        for user in (
            *table.people,
            *table.invited,
        ):  # a seat cannot be restored without its holder's row
            self.users.save(user)
        self.store.save(table)
        self.tables[code] = table
        _log.info("Table %s of %s made by %r", code, game_id, maker.name)
        return table

    async def start(self, table: OnlineTable, seed: int | None = None) -> None:
        players = [Player(p.user.name if p.user else "", p.bot) for p in table.holders]
        record = Record.new(table.spec, with_bots_named(players), table.config.options, seed)
        await self._deal(table, with_series(record, table.series))

    async def _deal(self, table: OnlineTable, record: Record) -> None:
        game = self._game_for(table, stamped(record, "started"))
        # From here nobody can change the seats, though the deal is not shown until it is saved.
        table.stage = Stage.PLAYING
        await game.open()
        table.game = game
        self.save_soon(table)
        self._game_changed(table)
        self.changed(table, listed=True)

    def hand_over(self, table: OnlineTable, heir: User) -> None:
        table.maker = heir
        self.save_soon(table)
        self.announce(table, f"{heir.name} runs the table now.")
        self.changed(table, listed=True)

    def discard(self, table: OnlineTable, reason: str = "the table was closed") -> None:
        self.store.forget(table)
        table.stage, table.closed_because = Stage.CLOSED, reason
        self.tables.pop(table.code, None)
        self.changed(table, listed=True)

    def post_chat(self, table: OnlineTable, user: User, text: str) -> None:
        message = ChatMessage(user.id, user.name, text, table.event_count)
        store_message(self.database, table.code, message)
        table.chat.append(message)
        self.changed(table)

    def announce(self, table: OnlineTable, text: str) -> None:
        """What it tells of has happened, so it is shown even if it cannot be stored."""
        message = ChatMessage(None, "", text, table.event_count)
        with suppress(BadInput):
            store_message(self.database, table.code, message)
        table.chat.append(message)
        self.changed(table)

    def user_changed(self, user: User) -> None:
        for table in self.tables_of(user):
            self.changed(table, listed=True)
        self.presence.club_changed()

    def changed(self, table: OnlineTable, listed: bool = False) -> None:
        others = (partial(each, table, listed) for each in (*self.watchers, *self.listeners))
        tellers: list[Callable[[], None]] = [*table.watchers, *others]
        for tell in tellers:
            try:
                tell()
            except Exception:
                _log.exception("A session failed to follow table %s", table.code)
        if table.is_over and not table.present:
            self.tables.pop(table.code, None)

    def _restore(self, code: str) -> OnlineTable:
        """From the disk. An unfinished one stays in the lobby, and its bots go on."""
        table = self._load(code)
        if table.is_over:
            return table
        self.tables[code] = table
        if table.game:
            touched = self.store.record_path(code).stat().st_mtime
            table.game.wake()
            self._game_changed(table)
            table.touched = touched
            if table.config.slow and table.config.clock:  # days go on through a restart
                table.waiting_since = dict.fromkeys(table.waiting_since, touched)
        return table

    def _load(self, code: str) -> OnlineTable:
        table = self.store.load(code)
        path = self.store.record_path(code)
        # The record is written before the row is, so after a kill it is the one to believe.
        if table.stage is not Stage.WAITING or path.exists():
            table.game = self._game_for(table, read_record(self.catalog, path))
            if table.stage is Stage.WAITING:
                table.stage = Stage.PLAYING
                self.save_soon(table)  # or a record lost later would pass for a game never dealt
        return table

    def _game_for(self, table: OnlineTable, record: Record) -> Table:
        path = self.store.record_path(table.code)

        def save(record: Record) -> None:
            write_record(path, stamped(record, "saved"))

        game = Table(record, save, self.thinker.think, f"table {table.code}")
        game.listeners.append(lambda *_: self._game_changed(table) if table.game else None)
        return game

    def _game_changed(self, table: OnlineTable) -> None:
        assert table.game
        table.note_whose_turn()
        ended = bool(table.game.referee.outcome) and table.stage is Stage.PLAYING
        if ended:
            table.stage = Stage.FINISHED
            if match_goes_on(table.game.referee):
                self._lay_next_table(table)
            self.save_soon(table)
        self.changed(table, listed=ended)

    def _lay_next_table(self, table: OnlineTable) -> None:
        """With everyone seated. It takes the last one's place, so no limit refuses it."""
        holders = [table.holders[seat - 1] for seat in table.rematch_order()]
        with suppress(BadInput):  # a rematch can still be asked for, and keeps the score
            new = self.add_table(table.maker, table.spec.id, table.rematch_config(), holders)
            table.rematch = new.code
            self.changed(new, listed=True)

    def save_soon(self, table: OnlineTable) -> None:
        """Play goes on if the row cannot be written yet."""
        with suppress(BadInput):
            self.database.write_soon(table.code, partial(self.store.save, table))
