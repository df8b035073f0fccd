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
from spytui.rules.errors import BadInput
from spytui.server import codes
from spytui.server.archive import Archive
from spytui.server.limits import Limits
from spytui.server.members import Member, Members
from spytui.server.room import Place, Remark, Room, Stage, Terms
from spytui.storage.records import read_record, stamped, write_record
from spytui.table import daily
from spytui.table.seating import with_bots_named
from spytui.table.table import Table
from spytui.table.thinking import Thinker

_WEEK = 7 * 24 * 3600
_log = logging.getLogger(__name__)

Watcher = Callable[[Room, bool], None]
"""Told of a room that changed, and whether the change is one that the lobby's list shows."""


class Lobby:
    def __init__(self, archive: Archive, members: Members, limits: Limits) -> None:
        self.archive, self.members, self.limits = archive, members, limits
        self.rooms: dict[str, Room] = {}
        """Every unfinished room, and finished ones that someone is still in."""
        self.watchers: list[Watcher] = []
        self.thinker = Thinker(limits.bot_searches)

    async def open(self) -> None:
        """Take up every table where it stood. One that cannot be read is left as it is."""
        for code in self.archive.unfinished():
            try:
                self._take_up(code)
            except Exception:
                _log.exception("Table %s cannot be taken up", code)

    async def close(self) -> None:
        await asyncio.gather(*(room.table.close() for room in self.rooms.values() if room.table))
        self.thinker.close()

    def find(self, code: str) -> Room | None:
        if code in self.rooms or not self.archive.has(code):
            return self.rooms.get(code)
        try:
            return self._take_up(code)
        except BadInput:  # whose message has a path of the host's
            _log.exception("Table %s cannot be read", code)
            raise BadInput("that table's record is damaged; ask the host") from None

    def tables_of(self, member: Member) -> list[Room]:
        """Unfinished ones, those where it is their turn first."""
        rooms = [room for room in self.rooms.values() if not room.is_over and room.seat_of(member)]
        return sorted(rooms, key=lambda room: (not room.wants(member), -room.touched))

    def _public_tables(self) -> list[Room]:
        """Those with a seat free first."""
        rooms = [room for room in self.rooms.values() if room.terms.public and not room.is_over]
        return sorted(rooms, key=lambda room: (not room.open_seats, -room.touched))

    def tables_open_to(self, member: Member) -> list[Room]:
        """Their own, then the public ones."""
        return list(dict.fromkeys([*self.tables_of(member), *self._public_tables()]))

    def check_room_for(self, member: Member) -> None:
        most = self.limits.tables_per_player
        if len(self.tables_of(member)) >= most:
            raise BadInput(f"you sit at as many tables as one player may here ({most})")
        member.sittings.spend("you have sat down too often; wait a minute")

    async def make(
        self, maker: Member, game: str, terms: Terms, places: Sequence[Place], seed: int | None
    ) -> Room:
        """A table with no open seat starts at once."""
        if sum(place.member is maker for place in places) != 1:
            raise BadInput("you must take just one of the seats")
        if seed is not None and sum(not place.bot for place in places) > 1:
            raise BadInput("the seed cannot be chosen where two people play")
        room = self._new_room(maker, game, terms, places)
        if room.open_seats:
            self.changed(room, listed=True)
        else:
            await self.start(room, seed)
        return room

    async def seat_alone(self, member: Member, record: Record) -> Room:
        """A private table for a game that is already dealt, of one person among bots."""
        places = [Place(bot=p.bot) if p.bot else Place(member) for p in record.players]
        players = [p if p.bot else Player(member.name) for p in record.players]
        room = self._new_room(
            member, record.game, Terms(record.options, daily=daily_date(record)), places
        )
        await self._deal(room, replace(record, players=with_bots_named(players)))
        return room

    def daily_table(self, member: Member, day: date) -> Room | None:
        code = self.archive.daily_table(member, day)
        return self.find(code) if code else None

    async def next_attempt(self, member: Member, day: date) -> Room:
        """At the daily assignment: the one that counts until it is over, and then practice."""
        first = self.daily_table(member, day)
        if first and not first.is_over:
            return first
        deal = daily.practice if first else daily.assignment
        return await self.seat_alone(member, deal(day, member.name))

    def _new_room(self, maker: Member, game: str, terms: Terms, places: Sequence[Place]) -> Room:
        in_use = [r for r in self.rooms.values() if not r.is_over and time() - r.touched < _WEEK]
        if len(in_use) >= self.limits.tables:
            raise BadInput(f"the server has all the tables that it allows ({self.limits.tables})")
        self.check_room_for(maker)
        while self.archive.has(code := codes.new_code(codes.Kind.TABLE)):
            pass
        room = Room(code, game, maker, terms, list(places))
        self.members.keep(maker)
        self.archive.keep(room)
        self.rooms[code] = room
        _log.info("Table %s of %s made by %r", code, game, maker.name)
        return room

    async def start(self, room: Room, seed: int | None = None) -> None:
        players = [Player(p.member.name if p.member else "", p.bot) for p in room.places]
        record = Record.new(room.listing.id, with_bots_named(players), room.terms.options, seed)
        await self._deal(room, record)

    async def _deal(self, room: Room, record: Record) -> None:
        table = self._table_for(room, stamped(record, "started"))
        # From here nobody can change the seats, though the deal is not shown until it is saved.
        room.stage = Stage.PLAYING
        await table.open()
        room.table = table
        self._keep(room)
        self._table_changed(room)
        self.changed(room, listed=True)

    async def rematch(self, room: Room, member: Member) -> Room:
        """The first to ask makes the new table; the others are told, and take their seats."""
        if room.rematch and (known := self.find(room.rematch)):
            return known
        before = [room.places[seat - 1] for seat in room.rematch_order()]
        places = [p if p.member is member else Place(bot=p.bot) for p in before]
        terms = replace(room.terms, public=False, starts_when_full=True, daily="")
        new = await self.make(member, room.listing.id, terms, places, None)
        room.rematch = new.code
        self._keep(room)
        self.remark(room, None, f"{member.name} wants a rematch: choose Rematch to join.")
        return new

    def discard(self, room: Room) -> None:
        self.archive.forget(room)
        room.stage = Stage.CLOSED
        self.rooms.pop(room.code, None)
        self.changed(room, listed=True)

    def remark(self, room: Room, member: Member | None, text: str) -> None:
        events = len(room.table.referee.events) if room.table else 0
        remark = Remark(member.id if member else None, member.name if member else "", text, events)
        self.archive.add_remark(room, remark)
        room.chat.append(remark)
        self.changed(room)

    def member_changed(self, member: Member) -> None:
        for room in self.tables_of(member):
            self.changed(room, listed=True)

    def changed(self, room: Room, listed: bool = False) -> None:
        for tell in room.watchers + [partial(each, room, listed) for each in self.watchers]:
            try:
                tell()
            except Exception:
                _log.exception("A session failed to follow table %s", room.code)
        if room.is_over and not room.present:
            self.rooms.pop(room.code, None)

    def _take_up(self, code: str) -> Room:
        """From the disk. An unfinished one stays in the lobby, and its bots go on."""
        room = self._load(code)
        if room.is_over:
            return room
        self.rooms[code] = room
        if room.table:
            touched = self.archive.record_path(code).stat().st_mtime
            room.table.wake()
            self._table_changed(room)
            room.touched = touched
        return room

    def _load(self, code: str) -> Room:
        room = self.archive.load(code)
        path = self.archive.record_path(code)
        # The record is written before the row is, so after a kill it is the one to believe.
        if room.stage is not Stage.GATHERING or path.exists():
            room.table = self._table_for(room, read_record(path))
            room.stage = max(room.stage, Stage.PLAYING, key=list(Stage).index)
        return room

    def _table_for(self, room: Room, record: Record) -> Table:
        path = self.archive.record_path(room.code)

        def save(record: Record) -> None:
            write_record(path, stamped(record, "saved"))

        table = Table(record, save, self.thinker.think)
        table.listeners.append(lambda *_: self._table_changed(room) if room.table else None)
        return table

    def _table_changed(self, room: Room) -> None:
        assert room.table
        room.note_whose_turn()
        ended = bool(room.table.referee.outcome) and room.stage is Stage.PLAYING
        if ended:
            room.stage = Stage.FINISHED
            self._keep(room)
        self.changed(room, listed=ended)

    def _keep(self, room: Room) -> None:
        """Play goes on if the row cannot be written: it is mended from the record at a restart."""
        with suppress(BadInput):
            self.archive.keep(room)
