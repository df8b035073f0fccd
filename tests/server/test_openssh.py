"""The real OpenSSH client, with none of this machine's configuration or keys."""

import asyncio
import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from spytui.server import bans
from tests.server.clients import CTRL_C, DOWN, ENTER, MENU, Viewer, first_turn, new_key, play, until

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")
pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="needs OpenSSH")

_OPTIONS = (
    "UserKnownHostsFile=/dev/null",
    "GlobalKnownHostsFile=/dev/null",
    "StrictHostKeyChecking=no",
    "IdentityAgent=none",
    "IdentitiesOnly=yes",
    "EscapeChar=none",
)


class OpenSsh(Viewer):
    def __init__(self, words):
        super().__init__((80, 24))
        self._master, slave = os.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        self.process = subprocess.Popen(
            words,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={"TERM": "xterm-256color", "PATH": os.environ["PATH"]},
            start_new_session=True,
        )
        os.close(slave)
        asyncio.get_running_loop().add_reader(self._master, self._take_in)

    def _take_in(self):
        try:
            data = os.read(self._master, 65536)
        except OSError:
            data = b""
        self.raw += data
        if not data:
            self.ended = True
            asyncio.get_running_loop().remove_reader(self._master)

    def send(self, *keys):
        os.write(self._master, "".join(keys).encode())

    async def output(self):
        await until(lambda: self.ended)
        return self.raw.decode()

    def close(self):
        self.process.kill()
        self.process.wait()
        asyncio.get_running_loop().remove_reader(self._master)
        os.close(self._master)


@pytest.fixture
async def ssh(tmp_path):
    def start(host, key, name, *command, pty=True, options=()):
        identity = "none"
        if key:
            identity = tmp_path / name
            identity.touch(0o600)
            key.write_private_key(identity)
        words = ["ssh", "-F", "/dev/null", "-t" if pty else "-T", "-p", str(host.port)]
        words += [f"-o{option}" for option in (*_OPTIONS, *options, f"IdentityFile={identity}")]
        client = OpenSsh([*words, f"{name}@127.0.0.1", *command])
        stack.callback(client.close)
        return client

    with ExitStack() as stack:
        yield start


async def test_two_clients_finish_a_game_though_one_is_killed_on_the_way(host, ssh):
    key = new_key()
    ada = ssh(host, new_key(), "Ada")
    await ada.wait_for("You are Ada.")
    code = await ada.make_table()
    bo = ssh(host, key, "Bo", "join", code)
    await ada.wait_for("Every seat is taken")
    await ada.press("s", then="saved")
    await bo.wait_for("saved")
    await first_turn(ada, bo)
    bo.process.kill()
    await ada.wait_for("is away")
    bo = ssh(host, key, "Bo", "join", code)
    await bo.wait_for("to offer face up")
    game = host.state.lobby.tables[code].game
    await play(ada, bo, stop=lambda: game.referee.outcome)
    assert game.referee.outcome
    assert '"agent-avenue"' in await ssh(host, key, "Bo", "record", code, pty=False).output()


async def test_without_a_key_you_are_a_guest_with_no_prompt(host, ssh):
    guest = ssh(host, None, "Cy")
    await guest.wait_for("You are Cy, a guest.")
    await guest.press("o", DOWN, ENTER, then="fast")
    for pty in (True, False):
        assert "Mole" in await ssh(host, None, "Di", "rules avenue mole", pty=pty).output()


async def test_a_locale_that_is_not_utf_8_gets_ascii_from_start_to_exit(host, ssh):
    guest = ssh(host, None, "Cy", options=["SetEnv=LANG=en_GB.ISO-8859-1"])
    await guest.wait_for("You are Cy, a guest.")
    await guest.make_table()
    guest.send(CTRL_C)
    assert "To get your seat back" in await guest.output() and guest.raw.isascii()


async def test_a_full_server_and_a_ban_are_told_in_words(serve, ssh):
    host, key = await serve(connections=1), new_key()
    bans.set_banned(host.state.database, [key.get_fingerprint()], True)
    assert "The host has banned your key." in await ssh(host, key, "Eve").output()
    await until(lambda: not host.server.connections.open)
    await host.client(then=MENU)
    for _ in range(5):
        assert "The server is full." in await ssh(host, None, "Bo").output()
