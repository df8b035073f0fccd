"""Rooms on disk: a row each in the database, and a record each once play has begun."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, fields
from datetime import date
from pathlib import Path
from typing import NamedTuple

from spytui.server.database import writing
from spytui.server.members import Member, Members
from spytui.server.room import CHAT_KEPT, Place, Remark, Room, Stage, Terms
from spytui.storage.service import Entry, service_record, standings
from spytui.storage.summaries import Standing


class Result(NamedTuple):
    code: str
    game: str
    ended: float
    won: bool
    others: str


class Archive:
    def __init__(self, database: sqlite3.Connection, members: Members, records: Path) -> None:
        self._database, self._members, self._records = database, members, records

    def record_path(self, code: str) -> Path:
        return self._records / f"{code}.json"

    def has(self, code: str) -> bool:
        query = "SELECT 1 FROM tables WHERE code = ?"
        return self._database.execute(query, (code,)).fetchone() is not None

    def unfinished(self) -> list[str]:
        query = "SELECT code FROM tables WHERE stage IN (?, ?)"
        return [code for (code,) in self._database.execute(query, (Stage.GATHERING, Stage.PLAYING))]

    def load(self, code: str) -> Room:
        """All but its table, which comes from its record."""
        rows = self._database.execute
        query = "SELECT game, stage, maker, terms, touched, rematch FROM tables WHERE code = ?"
        game, stage, maker, terms, touched, rematch = rows(query, (code,)).fetchone()
        seats = rows("SELECT player, bot FROM seats WHERE code = ? ORDER BY seat", (code,))
        places = [Place(player and self._members.get(player), bot) for player, bot in seats]
        known = {term.name for term in fields(Terms)}
        agreed = Terms(**{key: value for key, value in json.loads(terms).items() if key in known})
        room = Room(code, game, self._members.get(maker), agreed, places)
        room.stage, room.touched, room.rematch = Stage(stage), touched, rematch
        room.removed = {
            who for (who,) in rows("SELECT player FROM removed WHERE code = ?", (code,))
        }
        query = "SELECT player, name, text, after_events FROM chat WHERE code = ? ORDER BY id"
        room.chat.extend(Remark(*row) for row in rows(query, (code,)))
        return room

    def keep(self, room: Room) -> None:
        ended = {each.seat: each for each in standings(room.table.referee)} if room.table else {}
        seats = []
        for seat, (member, bot) in enumerate(room.places, 1):
            _, rival, won, assisted = ended.get(seat, (seat, None, False, False))
            seats.append((room.code, seat, member and member.id, bot, won, assisted, rival))
        terms = json.dumps(asdict(room.terms))
        with writing(self._database) as database:
            database.execute(
                "REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)",
                (
                    room.code,
                    room.listing.id,
                    room.stage,
                    room.maker.id,
                    terms,
                    room.touched,
                    room.rematch,
                ),
            )
            database.executemany("REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", seats)
            database.executemany(
                "REPLACE INTO removed VALUES (?, ?)", [(room.code, who) for who in room.removed]
            )

    def forget(self, room: Room) -> None:
        with writing(self._database) as database:
            for table in ("tables", "seats", "removed", "chat"):
                database.execute(f"DELETE FROM {table} WHERE code = ?", (room.code,))

    def add_remark(self, room: Room, remark: Remark) -> None:
        with writing(self._database) as database:
            database.execute("INSERT INTO chat VALUES (NULL, ?, ?, ?, ?, ?)", (room.code, *remark))
            database.execute(
                "DELETE FROM chat WHERE code = ?1 AND id NOT IN"
                " (SELECT id FROM chat WHERE code = ?1 ORDER BY id DESC LIMIT ?2)",
                (room.code, CHAT_KEPT),
            )

    def results(self, member: Member) -> list[Result]:
        """The member's finished games, newest first."""
        query = """
            SELECT code, game, touched, won, (
                SELECT group_concat(coalesce(name, other.bot || ' bot'), ', ')
                FROM seats AS other LEFT JOIN players ON id = other.player
                WHERE other.code = own.code AND other.seat != own.seat
            )
            FROM seats AS own JOIN tables USING (code)
            WHERE own.player = ? AND stage = ? ORDER BY touched DESC
        """
        return [Result(*row) for row in self._database.execute(query, (member.id, Stage.FINISHED))]

    def service_record(self, member: Member) -> Sequence[Entry]:
        query = """
            SELECT game, seat, rival, won, assisted FROM seats JOIN tables USING (code)
            WHERE player = ? AND rival IS NOT NULL ORDER BY touched
        """
        rows = self._database.execute(query, (member.id,))
        return service_record((game, Standing(*standing)) for game, *standing in rows)

    def daily_table(self, member: Member, day: date) -> str | None:
        """The code of their first attempt at that day's assignment."""
        query = """
            SELECT code FROM seats JOIN tables USING (code)
            WHERE player = ? AND json_extract(terms, '$.daily') = ? ORDER BY touched
        """
        rows = self._database.execute(query, (member.id, day.isoformat()))
        return next((code for (code,) in rows), None)

    def has_a_seat(self, member: Member) -> bool:
        """At any table, finished or not."""
        query = "SELECT 1 FROM seats WHERE player = ?"
        return bool(self._database.execute(query, (member.id,)).fetchone())

    def share_a_table(self, one: Member, other: Member) -> bool:
        query = """
            SELECT 1 FROM seats AS a JOIN seats AS b USING (code) JOIN tables USING (code)
            WHERE a.player = ? AND b.player = ? AND stage != ?
        """
        return bool(self._database.execute(query, (one.id, other.id, Stage.FINISHED)).fetchone())
