"""Clients that make tables through the screens, as people do, and time their keys."""

from __future__ import annotations

import asyncio
import re
from time import perf_counter

import asyncssh

_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
PATIENCE_SECONDS = 60
_LONGER_THAN_TYPING = 1.1


def new_key() -> asyncssh.SSHKey:
    return asyncssh.generate_private_key("ssh-ed25519")


class Player(asyncssh.SSHClientSession[bytes]):
    connection: asyncssh.SSHClientConnection

    def __init__(self) -> None:
        self._received = bytearray()
        self._arrived = asyncio.Event()
        self._arrived_at = 0.0

    @classmethod
    async def connect(
        cls, port: int, name: str, command: str | None = None, key: asyncssh.SSHKey | None = None
    ) -> Player:
        connection = await asyncssh.connect(
            "127.0.0.1",
            port,
            username=name,
            client_keys=[key or new_key()],
            known_hosts=None,
            agent_path=None,
            config=None,
            compression_algs=["none"],
        )
        player = cls()
        player.connection = connection
        await connection.create_session(
            lambda: player, command, term_type="xterm-direct", term_size=(80, 24), encoding=None
        )
        return player

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self._channel = chan

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._received += data
        self._arrived_at = perf_counter()
        self._arrived.set()

    def type(self, text: str) -> None:
        self._received.clear()
        self._arrived.clear()
        self._channel.write(text.encode())

    async def sees(self, pattern: str, raw: bool = False) -> re.Match[str]:
        """Wait for this among the text sent since the last key."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (found := re.search(pattern, self._text(raw))):
                self._arrived.clear()
                await self._arrived.wait()
        return found

    async def press(self, key: str) -> float:
        """Returns the time to the frame that it brought, in ms."""
        self.type(key)
        pressed_at = perf_counter()
        await self.sees(r"\x1b\[\d+;\d+H", raw=True)
        return (self._arrived_at - pressed_at) * 1000

    async def leave(self, cleanly: bool = True) -> None:
        if cleanly:
            self.type("\x03")
            await self._channel.wait_closed()
            self.connection.close()
        else:
            self.connection.abort()
        await self.connection.wait_closed()

    def _text(self, raw: bool) -> str:
        text = self._received.decode(errors="replace")
        return text if raw else _ESCAPES.sub("", text)


async def seated_pair(port: int, name: str, game: int) -> list[Player]:
    """Two people at a new table of the catalog's game at that index, just dealt."""
    maker = await Player.connect(port, f"{name}a")
    await maker.sees("Quit")
    maker.type(f"lm{game + 1}s")
    code = (await maker.sees(r"join ([0-9A-Z]{6})\b"))[1]
    friend = await Player.connect(port, f"{name}b", f"join {code}")
    await friend.sees("Waiting for")
    maker.type("s")
    if (await maker.sees("saved|Start now"))[0] != "saved":  # bots take any other seats
        await asyncio.sleep(_LONGER_THAN_TYPING)
        maker.type("y")
    for player in (maker, friend):
        await player.sees("saved")
    return [maker, friend]
