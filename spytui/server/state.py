"""What all connections share: the users, the lobby, and the meaning of a typed code."""

from __future__ import annotations

import asyncio
import logging
from collections import deque
from pathlib import Path
from time import monotonic

from spytui.rules.errors import BadInput
from spytui.rules.text import quoted
from spytui.server import bans, codes, database
from spytui.server.chat import ChatMessage
from spytui.server.club import Club
from spytui.server.limits import Limits, TokenBucket
from spytui.server.lobby import Lobby
from spytui.server.online_table import OnlineTable, SeatHolder
from spytui.server.presence import Login
from spytui.server.ratings import Leaderboard
from spytui.server.table_store import TableStore
from spytui.server.tournaments import Tournaments
from spytui.server.users import LINK_MINUTES, User, Users
from spytui.spec import Catalog, GameSpec


class ServerState:
    def __init__(self, catalog: Catalog, folder: Path, limits: Limits) -> None:
        self.catalog, self.limits = catalog, limits
        self.database = database.connect(folder)
        self.database.execute("PRAGMA busy_timeout = 0")  # `Database.unlocked` waits instead
        self.users = Users(self.database, limits)
        store = TableStore(catalog, self.database, self.users, folder / "records")
        self.lobby = Lobby(catalog, self.database, store, self.users, limits)
        self.club = Club(self.lobby)
        self.tournaments = Tournaments(self.club)
        self.lobby.listeners.append(self.tournaments.table_changed)
        self.has_key_list = False
        """Only the keys in the host's file get in."""
        self.logins: set[Login] = set()
        self.ssh_target = "-p 2222 HOST"
        """What follows `ssh` in the line that friends type."""
        self.start_lock = asyncio.Lock()
        """Starting an app holds up everyone, so they start one at a time."""
        self._wrong_codes: dict[str, TokenBucket] = {}
        self._leaderboards: dict[str, Leaderboard] = {}
        self._warned: dict[str, tuple[str, float]] = {}
        """By a user's id: whom they were about to become, and until when they may confirm it."""

    def leaderboard(self, spec: GameSpec) -> Leaderboard:
        if spec.id not in self._leaderboards:
            self._leaderboards[spec.id] = Leaderboard(self.database, spec)
        return self._leaderboards[spec.id]

    def join_line(self, code: str, plain: bool = False) -> str:
        return f"ssh {'-T' if plain else '-t'} {self.ssh_target} join {codes.shown(code)}"

    async def redeem(self, login: Login, typed: str) -> OnlineTable | None:
        """A table's code gives its table. The other kinds change who is logged in."""
        code = codes.normalise(typed)
        if len(code) == codes.Kind.TABLE:
            return self.find_table(login, typed)
        await self.database.unlocked()
        self._check_code_rate(login)
        if len(code) == codes.Kind.GUEST:
            owner = self.users.with_guest_code(code)
        else:
            owner = self.users.with_link_code(code)
        if not owner:
            raise self._wrong_code(login, "that code is wrong, used or out of date")
        if bans.GUEST + owner.id in bans.banned(self.database):
            raise BadInput("the host has banned that guest")
        if len(code) == codes.Kind.SECOND_KEY and not login.fingerprint:
            raise BadInput("that code adds an SSH key, and you connected without one")
        if owner is not login.user:
            self._merge_into(login, owner)
        return None

    def find_table(self, login: Login, typed: str) -> OnlineTable:
        self._check_code_rate(login)
        if table := self.lobby.find(codes.normalise(typed)):
            return table
        raise self._wrong_code(login, f"there is no table {quoted(typed)}")

    def _merge_into(self, login: Login, owner: User) -> None:
        newcomer = login.user
        self._check_may_merge(newcomer, owner)
        if self.lobby.store.has_a_seat(newcomer):
            self._confirm_merge(newcomer, owner)
        self.merge(newcomer, owner, login)
        self.users.note_visit(owner, login.address)

    def _check_may_merge(self, newcomer: User, owner: User) -> None:
        both = f"the players {newcomer.name} and {owner.name}"
        shared = self.lobby.store.share_a_table(newcomer, owner)
        if shared or any({newcomer, owner} <= {*t.people, *t.invited} for t in self._unfinished):
            raise BadInput(f"{both} sit at one table; finish that game first")
        if any({newcomer, owner} <= {*each.entrants} for each in self.tournaments.unfinished()):
            raise BadInput(f"{both} are in one tournament; finish it first")

    @property
    def _unfinished(self) -> list[OnlineTable]:
        return [table for table in self.lobby.tables.values() if not table.is_over]

    @property
    def chats(self) -> list[deque[ChatMessage]]:
        """All that are in memory."""
        return [self.club.chat, *(table.chat for table in self.lobby.tables.values())]

    def merge(self, newcomer: User, owner: User, staying: Login | None = None) -> None:
        """The newcomer's other connections are ended."""
        self._check_may_merge(newcomer, owner)
        self.users.merge(newcomer, owner)

        def now(user: User | None) -> User | None:
            return owner if user is newcomer else user

        for table in self.lobby.tables.values():
            table.maker = owner if table.maker is newcomer else table.maker
            table.holders = [SeatHolder(now(p.user), p.bot, now(p.invited)) for p in table.holders]
            if newcomer.id in table.removed:
                table.removed.add(owner.id)
        for chat in self.chats:
            for index, message in enumerate(list(chat)):
                if message.user_id == newcomer.id:
                    chat[index] = message._replace(user_id=owner.id)
        if staying:
            staying.user = owner
        self.lobby.user_changed(owner)
        logging.getLogger(__name__).info("%r is now %r", newcomer.name, owner.name)
        self.hang_up(newcomer, f"You are now {owner.name}. Connect again to go on.")

    def hang_up(self, user: User, words: str) -> None:
        for login in [each for each in self.logins if each.user is user]:
            login.hang_up(words)

    async def remove_key(self, login: Login, fingerprint: str) -> None:
        await self.database.unlocked()
        if fingerprint == login.fingerprint:
            raise BadInput("you came in with that key; connect with another to remove it")
        if fingerprint not in login.user.keys or login.fingerprint not in login.user.keys:
            raise BadInput("that key has been removed already")
        self.users.remove_key(login.user, fingerprint)
        for other in [each for each in self.logins if each.fingerprint == fingerprint]:
            other.hang_up("This key has been removed from your account.")

    def _confirm_merge(self, newcomer: User, owner: User) -> None:
        """A stranger could pass their own code off as an invitation, and so take someone's games.

        No word added to the code confirms it, since the stranger could supply that word too.
        """
        now = monotonic()
        self._warned = {who: warned for who, warned in self._warned.items() if warned[1] > now}
        if self._warned.pop(newcomer.id, ("", 0))[0] != owner.id:
            self._warned[newcomer.id] = (owner.id, now + LINK_MINUTES * 60)
            raise BadInput(
                f"this is no invitation: it gives your games to {owner.name}, for good. "
                "Only if you got this code yourself, use it once more"
            )

    def _check_code_rate(self, login: Login) -> None:
        tries = self._wrong_codes.get(login.address)
        if tries and tries.left < 1:
            raise BadInput("too many wrong codes; wait a minute")

    def _wrong_code(self, login: Login, message: str) -> BadInput:
        self._wrong_codes = {
            a: tries for a, tries in self._wrong_codes.items() if not tries.is_full
        }
        fresh = TokenBucket(self.limits.wrong_codes_per_minute)
        self._wrong_codes.setdefault(login.address, fresh).borrow(1)
        return BadInput(message)
