"""Keys that the host has shut out. `spytui ban` writes them while the server runs."""

import sqlite3
from collections.abc import Iterable

from spytui.server.database import writing


def banned(database: sqlite3.Connection) -> set[str]:
    return {fingerprint for (fingerprint,) in database.execute("SELECT fingerprint FROM bans")}


def set_banned(database: sqlite3.Connection, fingerprints: Iterable[str], ban: bool) -> None:
    change = "REPLACE INTO bans VALUES (?)" if ban else "DELETE FROM bans WHERE fingerprint = ?"
    with writing(database):
        database.executemany(change, [(fingerprint,) for fingerprint in fingerprints])


def keys_of(database: sqlite3.Connection, name: str) -> list[str]:
    """Where two players' names look alike, those of the one spelt this way."""
    query = """
        SELECT fingerprint FROM keys WHERE player = (
            SELECT id FROM players WHERE name_key = name_key(?) ORDER BY folded_name != ? LIMIT 1
        )
    """
    return [fingerprint for (fingerprint,) in database.execute(query, (name, name.casefold()))]
