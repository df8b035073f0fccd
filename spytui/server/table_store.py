"""Tables on disk: a row each in the database, and a record each once play has begun."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from datetime import date
from pathlib import Path
from typing import NamedTuple

from spytui.server.chat import read_chat
from spytui.server.database import writing
from spytui.server.online_table import (
    OnlineTable,
    SeatHolder,
    Stage,
    TableConfig,
)
from spytui.server.users import User, Users
from spytui.spec import Catalog
from spytui.storage.service import PlayedGame, standings
from spytui.storage.summaries import Standing


class Result(NamedTuple):
    code: str
    game: str
    ended: float
    won: bool
    others: str


class Score(NamedTuple):
    won: int
    lost: int


class TableStore:
    def __init__(
        self, catalog: Catalog, database: sqlite3.Connection, users: Users, records: Path
    ) -> None:
        self._catalog = catalog
        self._database, self._users, self._records = database, users, records

    def record_path(self, code: str) -> Path:
        return self._records / f"{code}.json"

    def has(self, code: str) -> bool:
        query = "SELECT 1 FROM tables WHERE code = ?"
        return self._database.execute(query, (code,)).fetchone() is not None

    def unfinished(self, user: User | None = None) -> list[str]:
        query = """
            SELECT DISTINCT code FROM tables JOIN seats USING (code)
            WHERE stage IN (?1, ?2) AND (?3 IS NULL OR player = ?3) ORDER BY touched DESC
        """
        rows = self._database.execute(query, (Stage.WAITING, Stage.PLAYING, user and user.id))
        return [code for (code,) in rows]

    def load(self, code: str) -> OnlineTable:
        """All but its game, which comes from its record."""
        rows = self._database.execute
        query = "SELECT game, stage, maker, terms, touched, rematch FROM tables WHERE code = ?"
        game, stage, maker, config, touched, rematch = rows(query, (code,)).fetchone()
        seats = rows("SELECT player, bot FROM seats WHERE code = ? ORDER BY seat", (code,))
        holders = [SeatHolder(player and self._users.get(player), bot) for player, bot in seats]
        known = {term.name for term in fields(TableConfig)}
        agreed = TableConfig(
            **{key: value for key, value in json.loads(config).items() if key in known}
        )
        table = OnlineTable(
            code, self._catalog.by_id(game), self._users.get(maker), agreed, holders
        )
        table.stage, table.touched, table.rematch = Stage(stage), touched, rematch
        table.removed = {
            who for (who,) in rows("SELECT player FROM removed WHERE code = ?", (code,))
        }
        table.chat = read_chat(self._database, code)
        for seat, player in rows("SELECT seat, player FROM invitations WHERE code = ?", (code,)):
            table.holders[seat - 1] = SeatHolder(invited=self._users.get(player))
        return table

    def save(self, table: OnlineTable) -> None:
        ended = {each.seat: each for each in standings(table.game.referee)} if table.game else {}
        outcome = table.game.referee.outcome if table.game else None
        seats = []
        for seat, (user, bot, _) in enumerate(table.holders, 1):
            _, rival, won, assisted = ended.get(seat, (seat, None, False, False))
            stand_in_won = bool(user and outcome and seat in outcome.winners and not won)
            player = user and user.id
            seats.append((table.code, seat, player, bot, won, assisted, rival, stand_in_won))
        config = json.dumps(asdict(table.config))
        with writing(self._database) as database:
            database.execute(
                "REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)",
                (
                    table.code,
                    table.spec.id,
                    table.stage,
                    table.maker.id,
                    config,
                    table.touched,
                    table.rematch,
                ),
            )
            database.executemany("REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", seats)
            database.executemany(
                "REPLACE INTO removed VALUES (?, ?)", [(table.code, who) for who in table.removed]
            )
            kept = [(table.code, table.seat_kept_for(each), each.id) for each in table.invited]
            database.execute("DELETE FROM invitations WHERE code = ?", (table.code,))
            database.executemany("INSERT INTO invitations VALUES (?, ?, ?)", kept)

    def forget(self, table: OnlineTable) -> None:
        with writing(self._database) as database:
            for name in ("tables", "seats", "removed", "invitations", "chat"):
                database.execute(f"DELETE FROM {name} WHERE code = ?", (table.code,))

    def results(self, user: User) -> list[Result]:
        """The user's finished games, newest first."""
        query = """
            SELECT code, game, touched, won, (
                SELECT group_concat(coalesce(name, other.bot || ' bot'), ', ')
                FROM seats AS other LEFT JOIN players ON id = other.player
                WHERE other.code = own.code AND other.seat != own.seat
            )
            FROM seats AS own JOIN tables USING (code)
            WHERE own.player = ? AND stage = ? ORDER BY touched DESC
        """
        return [Result(*row) for row in self._database.execute(query, (user.id, Stage.FINISHED))]

    def played_games(self, user: User) -> Sequence[PlayedGame]:
        """Oldest first."""
        query = """
            SELECT code, game, (
                SELECT json_group_object(CAST(seat AS TEXT), bot) FROM seats WHERE code = own.code
            ), seat, rival, won, assisted
            FROM seats AS own JOIN tables USING (code)
            WHERE player = ? AND rival IS NOT NULL ORDER BY touched
        """
        return [
            PlayedGame(code, game, Standing(*standing), _in_seat_order(json.loads(bots)))
            for code, game, bots, *standing in self._database.execute(query, (user.id,))
        ]

    def daily_table(self, user: User, day: date) -> str | None:
        """The code of their first attempt at that day's assignment."""
        query = """
            SELECT code FROM seats JOIN tables USING (code)
            WHERE player = ? AND json_extract(terms, '$.daily') = ? ORDER BY touched
        """
        rows = self._database.execute(query, (user.id, day.isoformat()))
        return next((code for (code,) in rows), None)

    def has_a_seat(self, user: User) -> bool:
        """At any table, finished or not."""
        query = "SELECT 1 FROM seats WHERE player = ?"
        return bool(self._database.execute(query, (user.id,)).fetchone())

    def share_a_table(self, one: User, other: User) -> bool:
        query = """
            SELECT 1 FROM seats AS a JOIN seats AS b USING (code) JOIN tables USING (code)
            WHERE a.player = ? AND b.player = ? AND stage IN (?, ?)
        """
        rows = self._database.execute(query, (one.id, other.id, Stage.WAITING, Stage.PLAYING))
        return bool(rows.fetchone())

    def head_to_head(self, user: User) -> dict[str, dict[str, Score]]:
        """By rival's id, and then by game. One counts if just one of the two won it."""
        query = """
            SELECT b.player, game, sum(a.won), sum(b.won)
            FROM seats AS a JOIN seats AS b USING (code) JOIN tables USING (code)
            WHERE a.player = ? AND b.player != a.player AND a.won != b.won GROUP BY 1, 2
        """
        scores: dict[str, dict[str, Score]] = {}
        for rival, game, *score in self._database.execute(query, (user.id,)):
            scores.setdefault(rival, {})[game] = Score(*score)
        return scores


def _in_seat_order(bots: Mapping[str, str | None]) -> tuple[str | None, ...]:
    return tuple(bots[seat] for seat in sorted(bots, key=int))
