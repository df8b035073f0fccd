"""Players, seats and chat, in SQLite. The games themselves are records, a file each, beside it."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import Any

from spytui.rules.errors import BadInput
from spytui.rules.names import name_key
from spytui.storage.files import shown

_MIGRATIONS = (
    """
    CREATE TABLE players (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL UNIQUE,
        guest_code_hash TEXT UNIQUE, settings TEXT NOT NULL, setups TEXT NOT NULL
    );
    CREATE TABLE keys (fingerprint TEXT PRIMARY KEY, player TEXT NOT NULL);
    CREATE INDEX keys_by_player ON keys (player);
    CREATE TABLE bans (fingerprint TEXT PRIMARY KEY);
    CREATE TABLE mutes (player TEXT NOT NULL, muted TEXT NOT NULL, PRIMARY KEY (player, muted));
    CREATE TABLE tables (
        code TEXT PRIMARY KEY, game TEXT NOT NULL, stage TEXT NOT NULL, maker TEXT NOT NULL,
        terms TEXT NOT NULL, touched REAL NOT NULL, rematch TEXT
    );
    CREATE INDEX tables_by_stage ON tables (stage);
    CREATE TABLE seats (
        code TEXT NOT NULL, seat INTEGER NOT NULL, player TEXT, bot TEXT, won INTEGER NOT NULL,
        PRIMARY KEY (code, seat)
    );
    CREATE INDEX seats_by_player ON seats (player);
    CREATE TABLE removed (code TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (code, player));
    CREATE TABLE chat (
        id INTEGER PRIMARY KEY, code TEXT NOT NULL, player TEXT, name TEXT NOT NULL,
        text TEXT NOT NULL, after_events INTEGER NOT NULL
    );
    CREATE INDEX chat_by_table ON chat (code);
    """,
    """
    ALTER TABLE seats ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD COLUMN rival TEXT;
    CREATE INDEX seats_by_rival ON seats (rival);
    """,
    # Not unique, since players from before it may have names that look alike.
    """
    ALTER TABLE players ADD COLUMN name_key TEXT;
    UPDATE players SET name_key = name_key(name);
    CREATE INDEX players_by_name_key ON players (name_key);
    """,
    "ALTER TABLE seats ADD COLUMN stand_in_won INTEGER NOT NULL DEFAULT 0;",
    "CREATE TABLE puzzles (player TEXT PRIMARY KEY, log TEXT NOT NULL);",
    # Nothing expires sooner than if it had been used at `expiry_began`.
    """
    CREATE TABLE club (expiry_began REAL NOT NULL, motd TEXT NOT NULL);
    INSERT INTO club VALUES (strftime('%s', 'now'), '');
    CREATE TABLE members (
        player TEXT PRIMARY KEY, seen REAL NOT NULL, address TEXT NOT NULL, handle TEXT
    );
    CREATE TABLE invitations (
        code TEXT NOT NULL, seat INTEGER NOT NULL, player TEXT NOT NULL, PRIMARY KEY (code, seat)
    );
    CREATE TABLE reminders (
        code TEXT NOT NULL, seat INTEGER NOT NULL, decisions INTEGER NOT NULL,
        PRIMARY KEY (code, seat)
    );
    CREATE TABLE tournaments (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, stage TEXT NOT NULL,
        maker TEXT NOT NULL, options TEXT NOT NULL, clock INTEGER NOT NULL, touched REAL NOT NULL
    );
    CREATE TABLE entrants (
        id INTEGER PRIMARY KEY, tournament INTEGER NOT NULL, player TEXT NOT NULL
    );
    CREATE INDEX tables_by_tournament ON tables (json_extract(terms, '$.tournament'));
    CREATE TABLE orders (
        id INTEGER PRIMARY KEY AUTOINCREMENT, words TEXT NOT NULL, due REAL NOT NULL, answer TEXT
    );
    """,
)
"""Only ever added to: `user_version` counts those that a database has had."""


FILE = "server.sqlite3"
LOCK_WAIT_SECONDS = 5
_POLL_SECONDS = 0.02


class Locked(BadInput):
    """Another process is writing."""


class Database(sqlite3.Connection):
    """Waits for another process's lock on the event loop. SQLite's own wait would stop everyone."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._pending: dict[str, Callable[[], None]] = {}

    async def unlocked(self) -> None:
        """Await this before an action checks anything, so that its checks and writes are one step.

        Raises `Locked` if the lock lasts.
        """
        deadline = monotonic() + LOCK_WAIT_SECONDS
        while True:
            try:
                with writing(self):
                    self.execute("BEGIN IMMEDIATE")
            except Locked:
                if monotonic() >= deadline:
                    raise
                await asyncio.sleep(_POLL_SECONDS)
            else:
                return self.retry_pending()

    def write_soon(self, key: str, write: Callable[[], None]) -> None:
        """For what has already happened. A write that fails is kept, the latest for each key."""
        self._pending[key] = write
        with suppress(Locked):
            write()
            del self._pending[key]

    def retry_pending(self) -> None:
        with suppress(BadInput):
            for key, write in list(self._pending.items()):
                write()
                del self._pending[key]


def connect(folder: Path, create: bool = True) -> Database:
    path = folder / FILE
    try:
        if not (create or path.exists()):
            raise BadInput(
                f"no server has run from {shown(folder)}; "
                "run this as the server's user, with the same SPYTUI_HOME"
            )
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, factory=Database)
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA fullfsync = ON")  # macOS
        database.create_function("name_key", 1, name_key, deterministic=True)
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > len(_MIGRATIONS):
            database.close()
            raise BadInput(f"{shown(path)} is from a newer spytui; upgrade spytui")
        if scripts := "".join(_MIGRATIONS[version:]):  # in one transaction, so all or none
            stamp = f"PRAGMA user_version = {len(_MIGRATIONS)};"
            database.executescript(f"BEGIN IMMEDIATE; {scripts} {stamp} COMMIT;")
    except (sqlite3.Error, OSError) as error:
        raise BadInput(f"{shown(path)} cannot be opened: {error}") from None
    return database


@contextmanager
def writing(database: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """One transaction. A full disk is a refusal that a player can read, not a crash."""
    try:
        with database:
            yield database
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise Locked("another program is using the server's database; try again") from None
        raise BadInput(f"the server could not save that: {error}") from None
