"""Who gets in. Forwarding, SFTP and the rest stay refused, as asyncssh has them by default."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from ipaddress import ip_address, ip_network
from weakref import WeakSet

import asyncssh

from spytui.rules.text import counted
from spytui.server import bans
from spytui.server.club import Caller, Club
from spytui.server.keys import GuestList
from spytui.server.session import Jam, Session

_log = logging.getLogger(__name__)
_GRACE_SECONDS = 1
_REFUSALS_AT_ONCE, _REFUSAL_SECONDS = 32, 5
_AHEAD_SECONDS = 0.2
"""Of asyncssh's own time limit on a login, which gives the client no reason."""
_JAM_SECONDS = 180
"""How long a connection may go on without reading anything."""


class Doors:
    """Counts the connections."""

    def __init__(self, club: Club, guest_list: GuestList | None) -> None:
        self.club, self.guest_list = club, guest_list
        self.open: set[Door] = set()
        self.refusing: set[Door] = set()
        self.by_address: Counter[str] = Counter()
        self.sessions: WeakSet[Session] = WeakSet()
        """One outlasts its connection by the moment that its app takes to close."""

    def refusal(self, address: str) -> str | None:
        limits = self.club.limits
        if len(self.open) >= limits.connections:
            return "The server is full. Try again later."
        if self.by_address[address] >= limits.connections_per_address:
            return "There are too many connections from your address."
        return None

    def eject_banned(self) -> None:
        shut_out = bans.banned(self.club.database)
        for caller in [each for each in self.club.callers if each.fingerprint in shut_out]:
            caller.hang_up("The host has banned your key.")


class Door(asyncssh.SSHServer):
    """One connection. Every callback is synchronous, so none can interleave with another."""

    def __init__(self, doors: Doors) -> None:
        self._doors, self._club = doors, doors.club
        self._offered: str | None = None
        self._offers: Counter[str] = Counter()
        self._shut_out = False
        self._caller: Caller | None = None
        self._farewell: asyncio.TimerHandle | None = None
        self._jam: asyncio.TimerHandle | None = None
        self.sessions: set[Session] = set()

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        # asyncssh ignores a full socket, and would buffer as much as the client's window allows.
        conn.pause_writing, conn.resume_writing = self._jammed, self._cleared  # type: ignore[method-assign]
        self._host: str = (conn.get_extra_info("peername") or ("unknown",))[0]
        self._address = _network_of(self._host)
        doors, later = self._doors, asyncio.get_running_loop().call_later
        self._refusal = doors.refusal(self._address)
        if self._refusal:
            # OpenSSH shows a reason only if it comes once keys have been exchanged. That is work,
            # so only a few at a time are kept for it.
            wait = _REFUSAL_SECONDS if len(doors.refusing) < _REFUSALS_AT_ONCE else 0
            doors.refusing.add(self)
            self._login = later(wait, self._turn_away, self._refusal)
            return
        doors.open.add(self)
        doors.by_address[self._address] += 1
        patience = self._club.limits.login_seconds - _AHEAD_SECONDS
        self._login = later(patience, self._turn_away, "Logging in took too long.")

    def connection_lost(self, exc: Exception | None) -> None:
        self._doors.refusing.discard(self)
        if self in self._doors.open:
            self._doors.open.remove(self)
            self._doors.by_address -= Counter([self._address])
        for timer in filter(None, (self._login, self._farewell, self._jam)):
            timer.cancel()
        if self._caller:
            self._club.callers.discard(self._caller)
            _log.info("%r left", self._caller.member.name)
            self._caller = None

    def _jammed(self) -> None:
        self._jam = asyncio.get_running_loop().call_later(_JAM_SECONDS, self._connection.abort)
        for session in self.sessions:
            session.hold_back(Jam.SOCKET)

    def _cleared(self) -> None:
        if self._jam:
            self._jam.cancel()
        self._jam = None
        for session in self.sessions:
            session.carry_on(Jam.SOCKET)

    def begin_auth(self, username: str) -> bool:
        if self._refusal:
            self._turn_away(self._refusal)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """The key is only offered: its signature has not been checked yet."""
        self._offered, fingerprint = None, key.get_fingerprint()
        self._offers[fingerprint] += 1
        tries = sum((n + 1) // 2 for n in self._offers.values())  # asked about, then signed with
        guest_list = self._doors.guest_list
        if tries > self._club.limits.login_tries:
            self._turn_away("Too many keys were tried.")
        elif fingerprint in bans.banned(self._club.database):
            self._turn_away("The host has banned your key.")
        elif not self._shut_out and (not guest_list or guest_list.admits(key, self._host)):
            self._offered = fingerprint
        return self._offered is not None

    def kbdint_auth_supported(self) -> bool:
        return self._doors.guest_list is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A guest gets in with no prompt, and as nobody, whatever key was offered before."""
        self._offered = None
        return self._doors.guest_list is None and not self._shut_out

    def auth_completed(self) -> None:
        if self._caller:
            return
        self._login.cancel()
        members, username = self._club.members, self._connection.get_extra_info("username")
        key = self._offered
        member = members.with_key(key, username) if key else members.new_guest(username)
        self._caller = Caller(member, key, self._address, self.hang_up)
        self._club.callers.add(self._caller)
        _log.info("%r came in from %s with %s", member.name, self._host, key or "no key")

    def session_requested(self) -> Session:
        most = self._club.limits.channels
        if self._farewell or not self._caller or len(self.sessions) >= most:
            reason = f"A connection may have at most {counted(most, 'session')} open."
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, reason)
        if self._jam:
            reason = "This connection has output waiting to be read."
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, reason)
        session = Session(self._club, self._caller, self._session_ended)
        self.sessions.add(session)
        self._doors.sessions.add(session)
        return session

    def _session_ended(self, session: Session) -> None:
        self.sessions.discard(session)
        self._doors.sessions.discard(session)

    def hang_up(self, words: str) -> None:
        """Sessions get a moment to put their terminals right."""
        for session in list(self.sessions):
            session.dismiss(words)
        if not self._farewell:
            wait = _GRACE_SECONDS if self.sessions else 0
            self._farewell = asyncio.get_running_loop().call_later(wait, self._cut_off, words)

    def _cut_off(self, words: str) -> None:
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, words)
        self._connection.abort()

    def _turn_away(self, words: str) -> None:
        _log.warning("Refused %s: %s", self._host, words)
        self._shut_out = True
        self._cut_off(words)


def _network_of(host: str) -> str:
    """Anyone with IPv6 has a whole /64 to choose from, so that counts as one address."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if address.version == 4:
        return host
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
