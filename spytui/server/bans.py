"""Keys and guests that the host has shut out. `spytui ban` writes them while the server runs."""

import sqlite3
from collections.abc import Iterable

from spytui.server.database import writing

GUEST = "guest:"
"""Before a guest's id, in place of the fingerprint that they lack."""


def banned(database: sqlite3.Connection) -> set[str]:
    return {fingerprint for (fingerprint,) in database.execute("SELECT fingerprint FROM bans")}


def with_names(database: sqlite3.Connection) -> list[tuple[str, str]]:
    return [(each, name_of(database, each)) for each in sorted(banned(database))]


def name_of(database: sqlite3.Connection, fingerprint: str) -> str:
    """Empty for a key that has never been here."""
    query = """
        SELECT name FROM players LEFT JOIN keys ON player = id WHERE ? IN (fingerprint, ? || id)
    """
    return next((name for (name,) in database.execute(query, (fingerprint, GUEST))), "")


def bars_guests_from(database: sqlite3.Connection, address: str) -> bool:
    """A banned guest would otherwise be back at once, as a new one."""
    query = "SELECT 1 FROM bans JOIN members ON fingerprint = ? || player WHERE address = ?"
    return bool(database.execute(query, (GUEST, address)).fetchone())


def set_banned(database: sqlite3.Connection, fingerprints: Iterable[str], ban: bool) -> None:
    change = "REPLACE INTO bans VALUES (?)" if ban else "DELETE FROM bans WHERE fingerprint = ?"
    with writing(database):
        database.executemany(change, [(fingerprint,) for fingerprint in fingerprints])


def keys_of(database: sqlite3.Connection, name: str) -> list[str]:
    """Where two players' names look alike, those of the one spelt this way."""
    query = """
        SELECT coalesce(fingerprint, ? || id) FROM (
            SELECT id FROM players WHERE name_key = name_key(?) ORDER BY folded_name != ? LIMIT 1
        ) LEFT JOIN keys ON player = id
    """
    return [each for (each,) in database.execute(query, (GUEST, name, name.casefold()))]
