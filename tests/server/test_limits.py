"""How a limit is set, and how it is told. `test_limit_values` checks each one's value."""

import asyncio
from dataclasses import replace

import asyncssh
import pytest

from spytui.rules.errors import BadInput
from spytui.server.connection import _network_of
from spytui.server.limits import Limits
from spytui.server.online_table import SeatHolder, TableConfig
from tests.pty.hardships import AFRESH
from tests.server.clients import DOWN, ENTER, PATIENCE, Client, new_key, until


@pytest.mark.parametrize(
    ("limit", "words"),
    [("connections", "server is full"), ("connections_per_address", "from your address")],
)
async def test_one_connection_too_many_is_told_why_until_one_leaves(serve, limit, words):
    host = await serve(**{limit: 1})
    first = await host.connect()
    with pytest.raises(asyncssh.DisconnectError, match=words):
        await host.connect()
    first.close()
    await until(lambda: not host.server.connections.open)
    await host.connect()


async def test_a_full_server_refuses_a_client_with_an_empty_user_name(serve):
    host = await serve(connections=1)
    await host.connect()
    with pytest.raises(asyncssh.Error):
        connection = await host.connect(username="")
        await connection.run("help")
    assert len(host.state.logins) == 1


async def test_only_a_few_clients_at_once_are_kept_to_be_refused(serve, monkeypatch):
    monkeypatch.setattr("spytui.server.connection._REFUSALS_AT_ONCE", 0)
    monkeypatch.setattr("spytui.server.connection._REFUSAL_SECONDS", 3600)
    host = await serve(connections=1)
    await host.connect()
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    assert b"The server is full." in await asyncio.wait_for(reader.read(), PATIENCE)
    writer.close()
    await until(lambda: not host.server.connections.refusing)


def test_an_ipv6_network_counts_as_one_address():
    assert _network_of("2001:db8::1") == _network_of("2001:db8::2") != _network_of("2001:db9::1")
    assert _network_of("::ffff:127.0.0.1") == "127.0.0.1"


async def test_sessions_on_one_connection_are_limited_only_while_open(serve):
    connection = await (await serve(channels=1)).connect()
    for _ in range(3):
        assert (await connection.run("help")).exit_status == 0
    await Client.open(connection)
    with pytest.raises(asyncssh.ChannelOpenError, match="at most 1 session open"):
        await Client.open(connection)


async def test_a_finished_command_counts_until_its_output_is_read(serve):
    host = await serve(channels=1)
    connection = await host.connect()
    unread = await Client.open(connection, "help", term=None, window=16)
    unread.channel.pause_reading()
    (peer,) = host.server.connections.open
    await until(lambda: all(each._task and each._task.done() for each in peer.sessions))
    with pytest.raises(asyncssh.ChannelOpenError):
        await Client.open(connection, "help")


async def test_a_client_who_never_logs_in_is_let_go(serve):
    host = await serve(login_seconds=1)
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    writer.write(b"SSH-2.0-x\r\n")
    assert b"Logging in took too long." in await reader.read()
    writer.close()
    await until(lambda: not host.server.connections.open)


@pytest.mark.parametrize(
    ("limit", "words"),
    [
        ("tables", "all the tables that it allows (1)"),
        ("tables_per_player", "as many tables as one player may"),
        ("tables_per_minute", "sat down too often"),
    ],
)
async def test_one_table_too_many_is_refused_in_words(serve, limit, words):
    host, key = await serve(**{limit: 1}), new_key()
    await (await host.client(key)).make_table()
    again = await host.client(key)
    await again.press("lm", ENTER, AFRESH, ENTER, then=words)
    assert len(host.state.lobby.tables) == 1


async def test_searches_queue_for_the_processes_allowed(serve):
    state = (await serve(bot_searches=1)).state
    ada = state.users.new_guest("Ada")
    holders = [SeatHolder(bot="hard"), SeatHolder(ada)]
    tables = [
        await state.lobby.make(ada, "agent-avenue", TableConfig({}), holders, 1) for _ in range(3)
    ]
    await until(lambda: all(table.is_waiting_for(ada) for table in tables))
    assert len(state.lobby.thinker.workers.process_ids) == 1


async def test_names_are_limited_in_length_and_rate(serve):
    host = await serve(name_length=10, renames_per_minute=1)
    ada = await host.client(username="A" * 30, then=f"You are {'A' * 10},")
    await ada.press("o", DOWN * 4, "b" * 11, ENTER, then="at most 10 characters")
    await ada.press("\x7f\x7f\x7f", ENTER, DOWN * 4, "c", ENTER, then="too often")
    (login,) = host.state.logins
    assert login.user.name == "b" * 8


async def test_chat_and_pastes_are_limited(serve):
    host = await serve(chat_length=5, chats_per_minute=1, paste_length=20)
    ada = await host.client()
    code = await ada.make_table()
    await ada.press("c\x1b[200~", "x" * 100_000, "\x1b[201~", then="at most 20 characters")
    await ada.press("hello!", ENTER, then="at most 5 characters")
    await ada.press("\x7f", ENTER, "chi", ENTER, then="chatting too fast")
    assert [message.text for message in host.state.lobby.tables[code].chat] == ["hello"]


async def test_a_huge_terminal_is_drawn_only_up_to_the_limit(serve):
    host = await serve(columns=90, rows=26)
    ada = await host.client(size=(150, 50), then="q Quit")
    ada.channel.change_terminal_size(100_000, 100_000)
    await ada.press("\x1b[48;45;140;0;0t", "o", then="esc Back")
    rows = ada.text.rstrip().split("\n")
    assert len(rows) == 26 and max(map(len, rows)) <= 90


def test_every_limit_can_be_set_by_name():
    for name, value, _ in Limits().described():
        wanted = replace(Limits(), **{name.replace("-", "_"): value - 1})
        assert Limits.from_pairs([f"{name}={value - 1}"]) == wanted


@pytest.mark.parametrize("value", ["", "0", "-1", "1.5", "²", "9" * 5000, "0" * 10 + "1" * 20])
def test_a_limit_is_a_whole_number_in_range(value):
    with pytest.raises(BadInput, match="a whole number from 1"):
        Limits.from_pairs([f"tables={value}"])
