"""SSH clients on loopback, read as a terminal would show them. Every wait is for a condition."""

import asyncio
import re
from contextlib import suppress
from random import Random

import asyncssh
import pyte

from spytui.server.online_table import SeatHolder, TableConfig
from tests.ui.driving import Driver

PATIENCE = 30
ENTER, ESCAPE, CTRL_C, CTRL_L = "\r", "\x1b", "\x03", "\x0c"
ARROWS = UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
YES = LEFT + ENTER
"""To a confirmation. A `y` so soon after other letters would be taken for typing."""
MENU = "You are "
"""On the menu, once the app is up."""
_MOST_CHOICES = 5000
_OTHER_SCREEN = 1049


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


async def until(condition, describe=lambda: "the condition"):
    deadline = asyncio.get_running_loop().time() + PATIENCE
    while not (found := condition()):
        assert asyncio.get_running_loop().time() < deadline, f"waited for {describe()}"
        await asyncio.sleep(0.005)
    return found


async def connect(port, key=None, username="Ada", **options):
    """With nothing of this machine's: no config, agent, known hosts or default keys."""
    return await asyncssh.connect(
        "127.0.0.1",
        port,
        username=username,
        client_keys=key if isinstance(key, list | None) else [key],
        config=None,
        known_hosts=None,
        agent_path=None,
        gss_host=None,
        x509_trusted_certs=None,
        x509_trusted_cert_paths=None,
        kbdint_auth=True,
        password="",  # without one, asyncssh does not try keyboard-interactive
        preferred_auth="publickey,keyboard-interactive",
        **options,
    )


def only_session(host, name):
    (peer,) = [d for d in host.server.connections.open if d._login.user.name == name]
    (session,) = peer.sessions
    return session


def app_of(host, name):
    """The one app that this user has open on an in-process server."""
    apps = (watcher.__self__ for watcher in host.state.lobby.watchers)
    (app,) = (each for each in apps if each.host.user.name == name)
    return app


async def settled(client, app):
    """Wait until the client has all that the app has to draw, and check that no text is cut."""
    drawn = True
    while drawn:  # a frame may lead to another, as when the footer is rebuilt after it
        before = len(client.raw)
        with app._context():
            await Driver(app).settle()
        mark = f"\x1b]1;{before}\x1b\\".encode()
        app._terminal.write(mark.decode())
        await until(lambda m=mark: m in client.raw)
        drawn = len(client.raw) > before + len(mark)


class _Screen(pyte.Screen):
    bells = 0

    def bell(self, *_):
        self.bells += 1

    def reset_mode(self, *modes, **how):
        super().reset_mode(*modes, **how)
        if _OTHER_SCREEN in modes:  # which pyte lacks
            self.erase_in_display(2)
            self.cursor_position()


class Viewer:
    """What a terminal shows. Subclasses add to `raw`, and can `send`."""

    def __init__(self, size):
        self.raw = bytearray()
        self.ended = False
        self._screen = _Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._read = 0
        self._text = ""

    @property
    def screen(self):
        if fresh := bytes(self.raw[self._read :]):
            self._read += len(fresh)
            self._stream.feed(fresh)
            buffer, columns = self._screen.buffer, range(self._screen.columns)
            rows = (buffer[y] for y in range(self._screen.lines))
            self._text = "\n".join("".join(row[x].data for x in columns).rstrip() for row in rows)
        return self._screen

    @property
    def text(self):
        return self._text if self.screen else ""

    @property
    def cells(self):
        """With their colours, but for the ink and weight of blanks, which are left as they were."""
        buffer, columns = self.screen.buffer, range(self._screen.columns)
        rows = ((buffer[y][x] for x in columns) for y in range(self._screen.lines))
        return [
            [c._replace(fg="", bold=False) if c.data == " " else c for c in row] for row in rows
        ]

    @property
    def title(self):
        return self.screen.title

    @property
    def bells(self):
        return self.screen.bells

    async def wait_until(self, condition, what="the condition"):
        await until(lambda: condition() or self.ended, lambda: f"{what}:\n{self.text}")
        found = condition()
        assert found, f"ended before {what}:\n{self.text}"
        return found

    async def wait_for(self, *texts):
        """Returns the first of these that is on the screen."""
        return await self.wait_until(
            lambda: next((t for t in texts if t in self.text), None), texts
        )

    async def find(self, pattern):
        """The pattern's first group, once it is on the screen."""
        return (await self.wait_until(lambda: re.search(pattern, self.text), pattern))[1]

    async def press(self, *keys, then=None):
        """Send keys, and wait for the words `then`; without them, for any answer."""
        before = len(self.raw)
        self.send(*keys)
        await self.wait_until(lambda: len(self.raw) > before, f"an answer to {keys!r}")
        if then:
            await self.wait_for(then)

    async def make_table(self):
        """From the menu, a table of the first game with a seat open. Returns its code."""
        await self.press("lm", ENTER, "s", then="Friends join")
        return await self.find(r"Table (\w{6})\.")

    @property
    def _key_bar(self):
        return self.text.rstrip().rpartition("\n")[2]

    @property
    def is_asked(self):
        return "⏎ Choose" in self._key_bar

    @property
    def is_over(self):
        return "⏎ Result" in self._key_bar or "Final board" in self._key_bar

    @property
    def is_playing_out(self):
        return "Skip" in self._key_bar

    def choose(self, rng):
        """Try a choice at random, from those that the screen offers."""
        self.send(*rng.choices([*ARROWS, "\t"], k=rng.randrange(3)), ENTER)


async def play(*viewers, seed=0, stop=lambda: False):
    """Play from the screens alone, until the game is over on all of them or `stop` is true."""
    rng = Random(seed)
    for _ in range(_MOST_CHOICES):
        await until(
            lambda: (
                stop()
                or all(each.is_over for each in viewers)
                or any(each.is_asked or each.is_playing_out for each in viewers)
            ),
            lambda: "a question:\n" + "\n".join(each.text for each in viewers),
        )
        if stop() or all(each.is_over for each in viewers):
            return
        for viewer in viewers:
            before = len(viewer.raw)
            if viewer.is_playing_out:
                viewer.send(" ")
            elif viewer.is_asked:
                viewer.choose(rng)
            else:
                continue
            with suppress(TimeoutError):  # a choice refused twice changes nothing on the screen
                async with asyncio.timeout(0.2):
                    await until(lambda v=viewer, b=before: len(v.raw) > b)
            while before != len(viewer.raw):  # or keys would pile up, and run on past the ending
                before = len(viewer.raw)
                await asyncio.sleep(0.02)
    raise AssertionError(f"the game does not end:\n{viewers[0].text}")


async def first_turn(first, second):
    """Of Agent Avenue. It leaves the second player asked, and no key on its way."""
    await first.press(ENTER, then="to lay face down")
    first.send(ENTER, RIGHT, ENTER, RIGHT, ENTER, RIGHT, ENTER)  # a twin is refused
    await second.wait_for("Take one.")
    await second.press(ENTER, then="to offer face up")
    await second.wait_for("to offer face up")


class Client(Viewer, asyncssh.SSHClientSession):
    """One session on an asyncssh connection."""

    @classmethod
    async def open(
        cls, connection, command=None, term="xterm-256color", env=(), size=(80, 24), **options
    ):
        """With no `term` there is no pty."""
        client = cls(size)
        client.connection = connection
        client.channel, _ = await connection.create_session(
            lambda: client,
            command,
            term_type=term,
            term_size=size,
            env=dict(env),
            encoding=None,
            **options,
        )
        return client

    def data_received(self, data, datatype):
        self.raw += data

    def connection_lost(self, exc):
        self.ended = True

    def send(self, *keys):
        self.channel.write(b"".join(k if isinstance(k, bytes) else k.encode() for k in keys))

    def resize(self, columns, lines):
        self.screen.resize(lines, columns)
        self.channel.change_terminal_size(columns, lines)

    def drop(self):
        """As when the network goes: no goodbye."""
        self.connection.abort()

    async def exit_code(self):
        await until(lambda: self.ended, lambda: f"the end:\n{self.text}")
        return self.channel.get_exit_status()


class Host:
    """A server under test. In-process ones have `server` and `state`; real ones have `process`."""

    def __init__(self, port, folder, server=None, process=None, said=""):
        self.port, self.folder, self.process, self.said = port, folder, process, said
        self.server, self.state = server, server and server.state
        self.connections = []

    async def connect(self, key=None, username="Ada", **options):
        connection = await connect(self.port, key, username, **options)
        self.connections.append(connection)
        return connection

    async def client(self, key=None, username="Ada", command=None, then=None, **terminal):
        """A guest if there is no key. With no command, it waits for the menu."""
        client = await Client.open(await self.connect(key, username), command, **terminal)
        if then or not command:
            await client.wait_for(then or MENU)
        return client

    async def run(self, command, key=None, username="Ada", **options):
        """A command without a pty: gives `stdout`, `stderr` and `exit_status`."""
        async with await self.connect(key, username) as connection:
            return await connection.run(command, timeout=PATIENCE, **options)

    async def game(self, first_key, second_key):
        """Ada and Bo at a game of the first kind, just begun, and its code."""
        if not self.state:
            return await self._game_through_the_screens(first_key, second_key)
        lobby, clients, apps = self.state.lobby, [], []
        for key, name in ((first_key, "Ada"), (second_key, "Bo")):
            clients.append(await self.client(key, name))
            apps.append(lobby.watchers[-1].__self__)
        holders = [SeatHolder(app.host.user) for app in apps]
        table = await lobby.make(holders[0].user, "agent-avenue", TableConfig({}), holders, None)
        for client, app in zip(clients, apps, strict=True):
            app.call_later(app.enter, table)
            await client.wait_for("· saved")
        return *clients, table.code

    async def _game_through_the_screens(self, first_key, second_key):
        ada = await self.client(first_key, "Ada")
        code = await ada.make_table()
        bo = await self.client(second_key, "Bo", f"join {code}", then="Waiting for Ada")
        await ada.wait_for("Every seat is taken")
        await ada.press("s", then="saved")
        await bo.wait_for("saved")
        return ada, bo, code
