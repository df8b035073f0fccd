"""Who people are: a player is their SSH keys, and a guest is their code."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import asdict, fields
from itertools import chain
from time import monotonic, time
from typing import Any
from weakref import WeakValueDictionary

from spytui.bots.cast import SIGN
from spytui.rules.errors import BadInput
from spytui.rules.names import name_key
from spytui.rules.text import harmless, quoted
from spytui.server import codes
from spytui.server.database import Database, writing
from spytui.server.limits import Limits, TokenBucket
from spytui.storage.player_names import truncated
from spytui.storage.puzzle_log import PuzzleLog
from spytui.storage.settings import Settings

LINK_MINUTES = 10
_TAKEN_NAMES = ("you", "root", "admin", "server", "host", "open")
_PERSONAL = (("puzzles", "player"), ("members", "player"))
_MENTIONS = (
    *((table, "player") for table in ("seats", "chat", "removed", "invitations", "entrants")),
    *((table, "maker") for table in ("tables", "tournaments")),
    ("mutes", "muted"),
    ("mutes", "player"),
)
"""With `_PERSONAL`, every column that holds a player's id."""


class User:
    """One object a person, shared by all their sessions."""

    def __init__(self, user_id: str, settings: Settings, limits: Limits) -> None:
        self.id, self.settings = user_id, settings
        self.keys: set[str] = set()
        self.guest_code: str | None = None
        """Known only while its owner is connected; the database has its hash."""
        self.setups: dict[str, Any] = {}
        self.muted: set[str] = set()
        self.seen, self.address = time(), ""
        self.handle: str | None = None
        """For the club's channel. `None` until they ask for notices, and then perhaps empty."""
        self.challenges = TokenBucket(limits.challenges_per_hour, seconds=3600)
        self.chats = TokenBucket(limits.chats_per_minute)
        self.renames = TokenBucket(limits.renames_per_minute)
        self.table_joins = TokenBucket(limits.tables_per_minute)

    @property
    def name(self) -> str:
        return self.settings.name

    @property
    def is_guest(self) -> bool:
        return not self.keys


class Users:
    """Someone who only looks in leaves no row: they are stored when they first do something."""

    def __init__(self, database: Database, limits: Limits) -> None:
        self._database, self._limits = database, limits
        self._live: WeakValueDictionary[str, User] = WeakValueDictionary()
        self._links: dict[str, tuple[User, float]] = {}

    def with_key(self, fingerprint: str, username: str) -> User:
        for user in self._live.values():
            if fingerprint in user.keys:
                return user
        if known := self._value("SELECT player FROM keys WHERE fingerprint = ?", fingerprint):
            return self.get(known)
        user = self._new(username)
        user.keys.add(fingerprint)
        return user

    def new_guest(self, username: str) -> User:
        user = self._new(username)
        user.guest_code = codes.new_code(codes.Kind.GUEST)
        return user

    def with_guest_code(self, code: str) -> User | None:
        for user in self._live.values():
            if user.guest_code and secrets.compare_digest(user.guest_code, code):
                return user
        known = self._value("SELECT id FROM players WHERE guest_code_hash = ?", codes.hashed(code))
        if not known:
            return None
        user = self.get(known)
        user.guest_code = code
        return user

    def get(self, user_id: str) -> User:
        if user := self._live.get(user_id):
            return user
        query = "SELECT name, settings, setups FROM players WHERE id = ?"
        name, stored, setups = self._database.execute(query, (user_id,)).fetchone()
        known = {setting.name for setting in fields(Settings)}
        values = {key: value for key, value in json.loads(stored).items() if key in known}
        user = User(user_id, Settings(**values | {"name": name}), self._limits)
        user.setups = json.loads(setups)
        user.keys = self._values("SELECT fingerprint FROM keys WHERE player = ?", user_id)
        user.muted = self._values("SELECT muted FROM mutes WHERE player = ?", user_id)
        query = """
            SELECT coalesce(seen, expiry_began), coalesce(address, ''), handle
            FROM club LEFT JOIN members ON player = ?
        """
        user.seen, user.address, user.handle = self._database.execute(query, (user_id,)).fetchone()
        self._live[user_id] = user
        return user

    def named(self, name: str) -> User:
        """Where two players' names look alike, the one spelt this way."""
        name = harmless(name).strip()
        stored = self._values("SELECT id FROM players WHERE name_key = ?", name_key(name))
        known = [*map(self.get, stored), *self._live.values()]
        if not (alike := [each for each in known if name_key(each.name) == name_key(name)]):
            raise BadInput(f"nobody here is called {quoted(name)}")
        return min(alike, key=lambda each: each.name.casefold() != name.casefold())

    def stored(self) -> list[User]:
        return [self.get(each) for (each,) in self._database.execute("SELECT id FROM players")]

    def note_visit(self, user: User, address: str) -> None:
        user.seen, user.address = time(), address
        if self._value("SELECT id FROM players WHERE id = ?", user.id):
            with suppress(BadInput):  # it is kept, and tried again
                self._database.write_soon(user.id, lambda: self.save(user))

    def set_handle(self, user: User, handle: str | None) -> None:
        user.handle = handle
        self.save(user)

    def remove_key(self, user: User, fingerprint: str) -> None:
        with writing(self._database) as database:
            database.execute("DELETE FROM keys WHERE fingerprint = ?", (fingerprint,))
        user.keys.discard(fingerprint)

    def delete_guests(self, last_seen: float, spared: Collection[User]) -> set[str]:
        """Those with no game, who have not been seen since then. Returns their ids."""
        query = """
            SELECT id FROM players, club LEFT JOIN members ON player = id
            WHERE coalesce(seen, expiry_began) < ?
            AND 'guest:' || id NOT IN (SELECT fingerprint FROM bans) AND id NOT IN (
                SELECT player FROM keys UNION SELECT player FROM seats WHERE player IS NOT NULL
                UNION SELECT player FROM invitations UNION SELECT player FROM entrants
                UNION SELECT maker FROM tables UNION SELECT maker FROM tournaments
            )
        """
        gone = {each for (each,) in self._database.execute(query, (last_seen,))}
        gone -= {user.id for user in spared}
        with writing(self._database) as database:
            for table, column in (("players", "id"), *_PERSONAL, *_MENTIONS):
                delete = f"DELETE FROM {table} WHERE {column} = ?"
                database.executemany(delete, [(each,) for each in gone])
        for each in gone:
            self._live.pop(each, None)
        return gone

    def save(self, user: User) -> None:
        with writing(self._database):
            self._write(user)

    def change_settings(self, user: User, settings: Settings) -> None:
        if settings.name != user.name:
            if truncated(settings.name, self._limits.name_length) != settings.name:
                raise BadInput(f"a name here has at most {self._limits.name_length} characters")
            if self._is_taken(settings.name, user):
                raise BadInput(f"the name {quoted(settings.name)} is taken")
            user.renames.spend("you have changed your name too often; wait a minute")
        user.settings = settings
        self._database.write_soon(user.id, lambda: self.save(user))

    def toggle_mute(self, user: User, other: User) -> None:
        user.muted ^= {other.id}
        self.save(user)

    def puzzle_log(self, user: User) -> PuzzleLog:
        stored = self._value("SELECT log FROM puzzles WHERE player = ?", user.id)
        return PuzzleLog.from_dict(json.loads(stored)) if stored else PuzzleLog()

    def change_puzzle_log(self, user: User, change: Callable[[PuzzleLog], None]) -> None:
        with writing(self._database):
            self._write(user)
            self._change_puzzle_log(user, change)

    def _change_puzzle_log(self, user: User, change: Callable[[PuzzleLog], None]) -> None:
        change(log := self.puzzle_log(user))
        self._database.execute("REPLACE INTO puzzles VALUES (?, ?)", (user.id, log.to_json()))

    def link_code(self, user: User) -> str:
        """A one-time code that adds the key of whoever types it to this user."""
        now = monotonic()
        self._links = {
            code: link
            for code, link in self._links.items()
            if link[1] > now and link[0] is not user
        }
        code = codes.new_code(codes.Kind.SECOND_KEY)
        self._links[code] = (user, now + LINK_MINUTES * 60)
        return code

    def with_link_code(self, code: str) -> User | None:
        user, expires = self._links.get(code, (None, 0))
        return user if expires > monotonic() else None

    def merge(self, newcomer: User, owner: User) -> None:
        """The newcomer's keys and games become the owner's, in one transaction."""
        keys = owner.keys | newcomer.keys
        with writing(self._database) as database:
            self._write(owner)
            for table, column in _MENTIONS:
                move = f"UPDATE OR REPLACE {table} SET {column} = ? WHERE {column} = ?"
                database.execute(move, (owner.id, newcomer.id))
            self._change_puzzle_log(owner, lambda log: log.absorb(self.puzzle_log(newcomer)))
            for table, column in (("players", "id"), *_PERSONAL):
                database.execute(f"DELETE FROM {table} WHERE {column} = ?", (newcomer.id,))
            if keys:
                database.execute(
                    "UPDATE players SET guest_code_hash = NULL WHERE id = ?", (owner.id,)
                )
            database.executemany("REPLACE INTO keys VALUES (?, ?)", [(k, owner.id) for k in keys])
        owner.keys, owner.guest_code = keys, None if keys else owner.guest_code
        owner.muted |= newcomer.muted
        # A session of theirs may still be at a table, and would store these again by chatting.
        newcomer.keys, newcomer.guest_code = set(), None
        self._live.pop(newcomer.id, None)
        self._links = {
            c: link for c, link in self._links.items() if link[0] not in (owner, newcomer)
        }
        for user in self._live.values():
            if newcomer.id in user.muted:
                user.muted ^= {newcomer.id} | ({owner.id} - user.muted)

    def _write(self, user: User) -> None:
        database, name = self._database, user.name
        code_hash = codes.hashed(user.guest_code) if user.guest_code else None
        settings, setups = json.dumps(asdict(user.settings)), json.dumps(user.setups)
        database.execute(
            "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET name_key = excluded.name_key,"
            " name = excluded.name, folded_name = excluded.folded_name,"
            " settings = excluded.settings, setups = excluded.setups",
            (user.id, name, name.casefold(), code_hash, settings, setups, name_key(name)),
        )
        database.executemany("REPLACE INTO keys VALUES (?, ?)", [(k, user.id) for k in user.keys])
        member = (user.id, user.seen, user.address, user.handle)
        database.execute("REPLACE INTO members VALUES (?, ?, ?, ?)", member)
        database.execute("DELETE FROM mutes WHERE player = ?", (user.id,))
        database.executemany("INSERT INTO mutes VALUES (?, ?)", [(user.id, m) for m in user.muted])

    def _new(self, username: str) -> User:
        """Named after their login, as far as that name is free."""
        wanted = truncated(harmless(username).lstrip(f"{SIGN} "), self._limits.name_length).rstrip()
        if name_key(wanted) in ("", *_TAKEN_NAMES):
            wanted = "Agent"
        names = chain([wanted], _numbered(wanted, self._limits.name_length))
        name = next(name for name in names if not self._is_taken(name, None))
        user = User(secrets.token_hex(8), Settings(name=name), self._limits)
        self._live[user.id] = user
        return user

    def _is_taken(self, name: str, asker: User | None) -> bool:
        key = name_key(name)
        owners = self._values("SELECT id FROM players WHERE name_key = ?", key)
        return (
            key in _TAKEN_NAMES
            or bool(owners - {asker and asker.id})
            or any(m is not asker and name_key(m.name) == key for m in self._live.values())
        )

    def _value(self, query: str, parameter: str) -> str | None:
        return next(iter(self._values(query, parameter)), None)

    def _values(self, query: str, parameter: str) -> set[str]:
        return {value for (value,) in self._database.execute(query, (parameter,))}


def _numbered(name: str, longest: int) -> Iterator[str]:
    """From 2 to 9, and then at random, so that a much-used name does not slow each login."""
    for number in chain(range(2, 10), iter(lambda: secrets.randbelow(10**6), None)):
        suffix = f" {number}"
        yield truncated(name, longest - len(suffix)).rstrip() + suffix
