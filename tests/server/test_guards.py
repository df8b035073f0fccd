"""Nobody gets more than a game, and one client's trouble stays its own."""

import asyncio
import re
import socket

import asyncssh
import pytest

from spytui.server.screens.account import AccountScreen
from spytui.ui.screens.help import HelpScreen
from spytui.ui.themes import COLOURS
from tests.platforms import posix_only
from tests.server.clients import (
    CTRL_L,
    DOWN,
    ENTER,
    MENU,
    Client,
    app_of,
    new_key,
    only_session,
    play,
    until,
)


async def a_few_moves(host, code, *players):
    game = host.state.lobby.tables[code].game
    wanted = len(game.referee.decisions) + 2
    await play(*players, stop=lambda: len(game.referee.decisions) >= wanted)
    assert len(game.referee.decisions) >= wanted


async def test_there_is_no_shell_or_other_command(host, tmp_path):
    mark = tmp_path / "mark"
    for command in ("sh", f"touch {mark}", f"scp -t {mark}", "serve", "ban Ada", "\x1b[2J"):
        result = await host.run(command)
        assert (result.exit_status, result.stdout) == (2, "")
        assert "there is no command" in result.stderr and result.stderr[:-1].isprintable()
    await host.run(f"rules avenue; touch {mark}")
    assert not mark.exists()


async def test_there_is_no_sftp_or_other_subsystem(host):
    connection = await host.connect()
    for subsystem in ("sftp", "netconf"):
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.create_session(asyncssh.SSHClientSession, subsystem=subsystem)


@posix_only
async def test_nothing_is_forwarded(host, tmp_path):
    connection, path = await host.connect(), str(tmp_path / "s")
    with socket.create_server(("127.0.0.1", 0)) as own, socket.socket(socket.AF_UNIX) as local:
        local.bind(path)
        local.listen()
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_connection(*own.getsockname())
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_unix_connection(path)
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_port("127.0.0.1", 0, *own.getsockname())
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_path(str(tmp_path / "t"), path)


async def test_no_screen_names_a_path_of_the_host_even_when_saving_fails(host, spytui_home):
    ada, bo, code = await host.game(new_key(), None)
    (host.folder / "records").rename(host.folder / "moved")
    (host.folder / "records").touch()
    await a_few_moves(host, code, ada, bo)
    await ada.wait_for("NOT SAVED")
    visitor = await host.client(new_key(), "Cy")
    for key, title in (("s", "No finished"), ("a", "Add a key"), ("o", "Theme")):
        await visitor.press(key, then=title)
        await visitor.press("q", then=MENU)
    await visitor.press("\x10\x1a?", then="esc")  # the palette's key, suspend, and help
    app = app_of(host, "Cy")
    assert [type(screen) for screen in app.screen_stack[1:]] == [HelpScreen]
    assert not app._driver.can_suspend and b"]8;" not in visitor.raw
    actions = {active.binding.action for active in app.screen.active_bindings.values()}
    assert not any("screenshot" in action or "palette" in action for action in actions)
    sent = bytes(ada.raw + bo.raw + visitor.raw).decode()
    assert str(spytui_home)[:8] not in sent and ".toml" not in sent


@pytest.mark.parametrize("own", [{"NO_COLOR": "1", "TERM": "dumb"}, {"COLORTERM": "truecolor"}])
async def test_each_client_gets_its_own_colours_and_size(host, monkeypatch, own):
    for name, value in own.items():
        monkeypatch.setenv(name, value)
    kinds = {"true": rb"[\[;]38;2;", "256": rb"[\[;]38;5;", "16": rb"\[(?:\d;)*[39][0-7](?:;\d+)?m"}
    for term, env, size, wanted in (
        ("xterm", {"COLORTERM": "truecolor"}, (120, 40), ["true"]),
        ("xterm-256color", {}, (80, 24), ["256"]),
        ("xterm", {}, (100, 30), ["16"]),
        ("vt100", {}, (80, 25), []),
        ("xterm-256color", {"NO_COLOR": "1"}, (80, 24), []),
        ("xterm-kitty", {}, (80, 24), ["true"]),
    ):
        client = await host.client(term=term, env=env, size=size, then="q Quit")
        assert [kind for kind, code in kinds.items() if re.search(code, client.raw)] == wanted
        assert "q Quit" in client.text.split("\n")[size[1] - 1]
    amber = COLOURS["dark"]["amber"].removeprefix("#")
    assert any(cell.bg == amber for row in client.cells for cell in row)
    client.resize(40, 10)
    await client.wait_for("Now 40x10")
    client.resize(80, 24)
    await client.wait_for(MENU)


async def test_a_client_that_stops_reading_is_sent_no_more_and_then_catches_up(host):
    ada, bo, code = await host.game(None, None)
    slow = await Client.open(await host.connect(username="Slow"), window=4096, size=(200, 60))
    await slow.wait_for(MENU)
    session = only_session(host, "Slow")
    slow.channel.pause_reading()
    await until(lambda: slow.send(CTRL_L) or session._terminal.blocked)
    held = session._channel.get_write_buffer_size()
    slow.send(CTRL_L * 5, "o")
    await a_few_moves(host, code, ada, bo)
    assert session._channel.get_write_buffer_size() <= held < 150_000
    slow.channel.resume_reading()
    await slow.wait_for("The colours.")


async def test_a_wide_window_does_not_make_the_server_buffer_for_a_full_socket(host):
    connection = await host.connect(username="Slow", compression_algs=None)
    slow = await Client.open(connection, window=2**31, size=(200, 60))
    await slow.wait_for(MENU)
    session = only_session(host, "Slow")
    line = session._channel.get_connection()._transport
    line.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    connection._transport.pause_reading()
    await until(lambda: slow.send(CTRL_L) or session._terminal.blocked)
    slow.send("o")
    await (await host.client()).press("l", then="Lobby")
    assert line.get_write_buffer_size() < 150_000
    connection._transport.resume_reading()
    await slow.wait_for("The colours.")


async def test_a_flood_of_keys_and_resizes_waits_at_the_client(serve):
    host = await serve(keys_per_second=50)
    ada, bo, code = await host.game(None, None)
    flood = await host.client(username="Flood")
    flood.send(DOWN * 300_000)
    for step in range(300):
        flood.channel.change_terminal_size(80 + step % 7, 24)
    await a_few_moves(host, code, ada, bo)
    assert len(only_session(host, "Flood")._typed) < 100_000
    assert flood.channel.get_write_buffer_size() > 700_000
    flood.drop()
    await until(lambda: len(host.state.lobby.watchers) == 2)


async def test_a_crash_in_one_session_touches_no_other(host, monkeypatch, caplog):
    def fail(*_):
        raise RuntimeError("a secret")

    ada, bo, code = await host.game(None, None)
    monkeypatch.setattr(AccountScreen, "compose", fail)
    unlucky = await host.client(username="Cy")
    unlucky.send("a", ENTER)
    assert await unlucky.exit_code() == 70
    assert "something went wrong" in unlucky.text and b"a secret" not in unlucky.raw
    assert b"\x1b[?1049l" in unlucky.raw and "a secret" in caplog.text
    await a_few_moves(host, code, ada, bo)


async def test_a_client_that_does_not_speak_ssh_touches_no_other(host):
    ada = await host.client()
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    writer.write(b"SSH-2.0-x\r\n\0\0\0\x0c" + b"\xff" * 60)
    await reader.read()
    writer.close()
    await ada.press("l", then="Lobby")
    assert len(host.server.connections.open) == 1
