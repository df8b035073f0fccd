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
from spytui.server.keys import AuthorizedKeys, offered_fingerprint
from spytui.server.presence import Login
from spytui.server.session import Backpressure, Session
from spytui.server.state import ServerState

_log = logging.getLogger(__name__)
_GRACE_SECONDS = 1
_REFUSALS_AT_ONCE, _REFUSAL_SECONDS = 32, 5
_BLOCKED_SECONDS = 180
"""How long a connection may go on without reading anything."""


class Connections:
    """Counts the connections."""

    def __init__(self, state: ServerState, authorized_keys: AuthorizedKeys | None) -> None:
        self.state, self.authorized_keys = state, authorized_keys
        self.open: set[Connection] = set()
        self.refusing: set[Connection] = set()
        self.by_address: Counter[str] = Counter()
        self.sessions: WeakSet[Session] = WeakSet()
        """One outlasts its connection by the moment that its app takes to close."""

    def refusal(self, address: str) -> str | None:
        limits = self.state.limits
        if len(self.open) >= limits.connections:
            return "The server is full. Try again later."
        if self.by_address[address] >= limits.connections_per_address:
            return "There are too many connections from your address."
        return None

    def disconnect_banned(self) -> None:
        banned = bans.banned(self.state.database)
        for login in list(self.state.logins):
            if login.fingerprint in banned:
                login.hang_up("The host has banned your key.")
            elif bans.GUEST + login.user.id in banned:
                login.hang_up("The host has banned you.")


class Connection(asyncssh.SSHServer):
    """One connection. No callback suspends, so none can interleave with another."""

    def __init__(self, connections: Connections) -> None:
        self._connections, self._state = connections, connections.state
        self._authorized_keys = connections.authorized_keys
        self._offers: Counter[bytes] = Counter()
        self._rejected: set[str] = set()
        self._signed_with: str | None = None
        self._refused = False
        self._login: Login | None = None
        self._disconnect_timer: asyncio.TimerHandle | None = None
        self._blocked_timer: asyncio.TimerHandle | None = None
        self.sessions: set[Session] = set()

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        # asyncssh ignores a full socket, and would buffer as much as the client's window allows.
        conn.pause_writing, conn.resume_writing = self._blocked, self._unblocked  # type: ignore[method-assign]
        # Its own callbacks never say which key a certificate or an authorized_keys line admitted.
        self._check_key = conn.validate_public_key
        conn.validate_public_key = self._key_offered  # type: ignore[method-assign]
        if self._authorized_keys:
            self._authorized_keys.refresh()
            conn._rdns_lookup = self._authorized_keys.names_hosts  # slow, so only where needed
        self._host: str = (conn.get_extra_info("peername") or ("unknown",))[0]
        self._address = _network_of(self._host)
        connections, later = self._connections, asyncio.get_running_loop().call_later
        self._refusal = connections.refusal(self._address)
        if self._refusal:
            # OpenSSH shows a reason only if it comes once keys have been exchanged. That is work,
            # so only a few at a time are kept for it.
            wait = _REFUSAL_SECONDS if len(connections.refusing) < _REFUSALS_AT_ONCE else 0
            connections.refusing.add(self)
            self._login_timer = later(wait, self._refuse, self._refusal)
            return
        connections.open.add(self)
        connections.by_address[self._address] += 1
        seconds = self._state.limits.login_seconds
        self._login_timer = later(seconds, self._refuse, "Logging in took too long.")

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.refusing.discard(self)
        if self in self._connections.open:
            self._connections.open.remove(self)
            self._connections.by_address -= Counter([self._address])
        for timer in filter(None, (self._login_timer, self._disconnect_timer, self._blocked_timer)):
            timer.cancel()
        if self._login:
            self._state.logins.discard(self._login)
            _log.info("%r left", self._login.user.name)
            self._login = None
        elif isinstance(exc, asyncssh.PermissionDenied):
            _log.warning("Refused %s: %s", self._host, exc.reason)
        elif self._authorized_keys and self._rejected and not self._refused:
            keys = ", ".join(sorted(self._rejected))
            _log.warning("Refused %s: no line of the keys file admits %s", self._host, keys)

    def _blocked(self) -> None:
        self._blocked_timer = asyncio.get_running_loop().call_later(
            _BLOCKED_SECONDS, self._ssh.abort
        )
        for session in self.sessions:
            session.pause_output(Backpressure.SOCKET)

    def _unblocked(self) -> None:
        if self._blocked_timer:
            self._blocked_timer.cancel()
        self._blocked_timer = None
        for session in self.sessions:
            session.resume_output(Backpressure.SOCKET)

    def begin_auth(self, username: str) -> bool:
        if self._refusal:
            self._refuse(self._refusal)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Asked only of a key that no keys file has admitted."""
        return self._authorized_keys is None

    async def _key_offered(
        self, username: str, alg: bytes, key_data: bytes, msg: bytes, signature: bytes
    ) -> bool:
        """A client first asks whether a key would do, with no `msg`, and then signs with it."""
        self._signed_with, fingerprint = None, offered_fingerprint(key_data)
        self._offers[key_data] += 1
        if sum((n + 1) // 2 for n in self._offers.values()) > self._state.limits.login_tries:
            self._refuse("Too many keys were tried.")
        elif fingerprint in bans.banned(self._state.database):
            self._refuse("The host has banned your key.")
        if self._refused or not fingerprint:
            return False
        if self._authorized_keys:
            self._authorized_keys.refresh()
            self._ssh.set_authorized_keys(self._authorized_keys)
        if not await self._check_key(username, alg, key_data, msg, signature):
            self._rejected.add(fingerprint)
            return False
        self._signed_with = fingerprint if msg else None
        return True

    def kbdint_auth_supported(self) -> bool:
        return self._authorized_keys is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A guest gets in with no prompt, and as nobody, whatever key was offered before."""
        self._signed_with = None
        if not self._authorized_keys and bans.bars_guests_from(self._state.database, self._address):
            self._refuse("The host has banned a guest at your address. Connect with an SSH key.")
        return self._authorized_keys is None and not self._refused

    def auth_completed(self) -> None:
        if self._refusal:  # asyncssh skips `begin_auth` for an empty user name
            self._refuse(self._refusal)
        if self._login or self._refused:
            return
        self._login_timer.cancel()
        users, username = self._state.users, self._ssh.get_extra_info("username")
        key = self._signed_with
        user = users.with_key(key, username) if key else users.new_guest(username)
        self._login = Login(user, key, self._address, self.hang_up)
        self._state.logins.add(self._login)
        user.address = self._address
        _log.info("%r came in from %s with %s", user.name, self._host, key or "no key")

    def session_requested(self) -> Session:
        most = self._state.limits.channels
        if self._disconnect_timer or not self._login or len(self.sessions) >= most:
            reason = f"A connection may have at most {counted(most, 'session')} open."
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, reason)
        if self._blocked_timer:
            reason = "This connection has output waiting to be read."
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_RESOURCE_SHORTAGE, reason)
        session = Session(self._state, self._login, self._session_ended)
        self.sessions.add(session)
        self._connections.sessions.add(session)
        return session

    def _session_ended(self, session: Session) -> None:
        self.sessions.discard(session)
        self._connections.sessions.discard(session)

    def hang_up(self, words: str) -> None:
        """Sessions get a moment to put their terminals right."""
        for session in list(self.sessions):
            session.end(words)
        if not self._disconnect_timer:
            wait = _GRACE_SECONDS if self.sessions else 0
            self._disconnect_timer = asyncio.get_running_loop().call_later(
                wait, self._disconnect, words
            )

    def _disconnect(self, words: str) -> None:
        self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, words)
        self._ssh.abort()

    def _refuse(self, words: str) -> None:
        _log.warning("Refused %s: %s", self._host, words)
        self._refused = True
        self._disconnect(words)


def _network_of(host: str) -> str:
    """Anyone with IPv6 has a whole /64 to choose from, so that counts as one address."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if address.version == 4:
        return host
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
