"""Each limit allows all that it says and no more: at its default, and when the host raises it."""

import asyncio
import socket
from contextlib import ExitStack
from dataclasses import fields, replace
from pathlib import Path

import asyncssh
import pytest

from spytui.rules.errors import BadInput
from spytui.server import limits, serving
from spytui.server.chat import CHAT_KEPT
from spytui.server.limits import Limits, TokenBucket
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.server.participant import Participant
from tests.server.clients import Client, new_key, only_session, until
from tests.server.tables import Person, dealt, people, restore_table, waiting_table

PLENTY = 10_000
TABLE_LIMITS = ("tables", "tables_per_player", "tables_per_minute")


def at_default_and(name, raised):
    return pytest.mark.parametrize("most", [getattr(Limits(), name), raised])


@pytest.fixture(autouse=True)
def no_refills(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0.0)


@at_default_and("connections", 520)
async def test_connections(serve, most):
    serving._allow_open_files(2 * most + 256)
    host = await serve(connections=most, connections_per_address=PLENTY)
    with ExitStack() as sockets:
        for count in range(1, most):  # these have not logged in yet, and count as well
            sockets.enter_context(socket.create_connection(("127.0.0.1", host.port)))
            if count % 100 == 0 or count == most - 1:
                await until(lambda count=count: len(host.server.connections.open) == count)
        await host.connect()
        with pytest.raises(asyncssh.DisconnectError, match="server is full"):
            await host.connect()


@at_default_and("connections_per_address", 40)
async def test_connections_per_address_may_all_log_in_at_once(serve, most, caplog):
    host = await serve(connections_per_address=most)
    await asyncio.gather(*(host.connect(new_key()) for _ in range(most)))
    with pytest.raises(asyncssh.DisconnectError, match="from your address"):
        await host.connect()
    assert len(host.state.logins) == most and "from your address" in caplog.text


@at_default_and("channels", 12)
async def test_channels(serve, most):
    connection = await (await serve(channels=most)).connect()
    for _ in range(most):
        await Client.open(connection, term=None)
    with pytest.raises(asyncssh.ChannelOpenError, match=f"at most {most} sessions"):
        await Client.open(connection, term=None)


@at_default_and("login_seconds", 600)
async def test_login_seconds(serve, most, monkeypatch):
    host, loop = await serve(login_seconds=most), asyncio.get_running_loop()
    start = loop.time()
    with monkeypatch.context() as clock:
        clock.setattr(loop, "time", lambda: start)
        reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
        await reader.readline()
        clock.setattr(loop, "time", lambda: start + most - 1)
        await host.connect()  # in which time any timer that is due has run
        assert len(host.server.connections.open) == 2
        clock.setattr(loop, "time", lambda: start + most + 1)
        assert b"Logging in took too long." in await reader.read()
    writer.close()


def test_a_newcomer_has_two_minutes_to_compare_the_fingerprint():
    assert Limits().login_seconds >= 120


@at_default_and("login_tries", 30)
async def test_login_tries(serve, most, tmp_path, caplog):
    friend, others = new_key(), [new_key() for _ in range(most)]
    friend.write_public_key(tmp_path / "friends")
    host = await serve(authorized_keys=tmp_path / "friends", login_tries=most)
    await host.connect([*others[1:], friend])
    with pytest.raises(asyncssh.DisconnectError, match="Too many keys"):
        await host.connect([*others, friend])
    assert "Too many keys" in caplog.text


@pytest.mark.parametrize(
    ("name", "raised", "words"),
    [
        ("tables", 520, "all the tables that it allows"),
        ("tables_per_player", 30, "as many tables as one player may"),
        ("tables_per_minute", 30, "sat down too often"),
    ],
)
@pytest.mark.parametrize("is_raised", [False, True])
async def test_tables(serve, name, raised, is_raised, words):
    most = raised if is_raised else getattr(Limits(), name)
    host = await serve(**dict.fromkeys(TABLE_LIMITS, PLENTY) | {name: most})
    host.state.database.execute("PRAGMA synchronous = OFF")
    ada = Person(host, "Ada")
    for _ in range(most):
        await waiting_table(ada)
    with pytest.raises(BadInput, match=words):
        await waiting_table(ada)


@at_default_and("bot_searches", 3)
async def test_bot_searches(serve, most):
    lobby = (await serve(bot_searches=most)).state.lobby
    ada = lobby.users.new_guest("Ada")
    holders = [SeatHolder(bot="hard"), SeatHolder(ada)]
    making = (lobby.make(ada, "agent-avenue", TableConfig({}), holders, 1) for _ in range(most + 1))
    tables = await asyncio.gather(*making)
    await until(lambda: all(table.is_waiting_for(ada) for table in tables))
    assert len(lobby.thinker.workers.process_ids) == most


@at_default_and("name_length", 10)
async def test_name_length_which_can_only_be_lowered(serve, most):
    users = (await serve(name_length=most)).state.users
    ada = users.new_guest("Ada")
    users.change_settings(ada, replace(ada.settings, name="a" * most))
    with pytest.raises(BadInput):
        users.change_settings(ada, replace(ada.settings, name="a" * (most + 1)))
    with pytest.raises(BadInput, match="from 10 to 16"):
        Limits.from_pairs(["name-length=17"])


@at_default_and("renames_per_minute", 9)
async def test_renames_per_minute(serve, most):
    users = (await serve(renames_per_minute=most)).state.users
    ada = users.new_guest("Ada")
    for number in range(most):
        users.change_settings(ada, replace(ada.settings, name=f"Ada {number}"))
    with pytest.raises(BadInput, match="too often"):
        users.change_settings(ada, replace(ada.settings, name="Bo"))


@at_default_and("chat_length", 1000)
@pytest.mark.parametrize("term", ["xterm", "dumb", None])
async def test_chat_length(serve, most, term):
    host = await serve(chat_length=most)
    table = await waiting_table(Person(host, "Ada"), seats=3)
    bo = await host.client(None, "Bo", f"join {table.code}", then="Waiting for", term=term)
    for length in (most, most + 1):
        text = "x" * length
        bo.send(f"c\x1b[200~{text}\x1b[201~\r" if term == "xterm" else f"say {text}\r")
        await until(lambda: table.chat)
    await until(lambda: f"at most {most} characters".encode() in bo.raw, lambda: bo.text)
    assert [len(message.text) for message in table.chat] == [most]


@at_default_and("chats_per_minute", CHAT_KEPT + 10)
async def test_chats_per_minute(serve, most):
    host = await serve(chats_per_minute=most)
    host.state.database.execute("PRAGMA synchronous = OFF")
    ada = Person(host, "Ada")
    table = await waiting_table(ada)
    participant = Participant(host.state.lobby, table, ada.user)
    for number in range(most):
        await participant.say(str(number))
    with pytest.raises(BadInput, match="too fast"):
        await participant.say("more")
    stored = host.state.lobby.store.load(table.code).chat
    assert [int(message.text) for message in stored] == list(range(most))[-200:]


@at_default_and("wrong_codes_per_minute", 15)
async def test_wrong_codes_per_minute(serve, most):
    connection = await (await serve(wrong_codes_per_minute=most, channels=PLENTY)).connect()
    said = [(await connection.run("record 222222")).stderr for _ in range(most + 1)]
    assert ["too many wrong codes" in each for each in said] == [False] * most + [True]


@at_default_and("keys_per_second", 80)
async def test_keys_per_second_after_a_burst_of_two_seconds(serve, most, monkeypatch):
    ada = await (await serve(keys_per_second=most)).client()
    borrow, costs, waits = TokenBucket.borrow, [], []

    def noted(bucket, cost):
        costs.append(cost)
        waits.append(borrow(bucket, cost))
        return 0

    monkeypatch.setattr(TokenBucket, "borrow", noted)
    ada.send("z" * 2 * most)
    await until(lambda: sum(costs) == 2 * most)
    assert max(waits) == 0
    ada.send("z" * most)
    await until(lambda: sum(costs) == 3 * most)
    assert max(waits) == pytest.approx(1)


@at_default_and("paste_length", 20_000)
async def test_paste_length(serve, most):
    host = await serve(paste_length=most)
    table = await waiting_table(Person(host, "Ada"), seats=3)
    bo = await Person(host, "Bo").join(table, then="Waiting for")
    bo.send("c\x1b[200~", "x" * (most + 1), "\x1b[201~")
    await until(lambda: f"at most {most}".encode() in bo.raw, lambda: bo.text)
    assert "xxx" not in bo.text
    await bo.press("\x1b[200~", "y" * most, "\x1b[201~", then="yyy")


@pytest.mark.parametrize("size", [(Limits().columns, Limits().rows), (240, 70)])
async def test_columns_and_rows(serve, size):
    host = await serve(columns=size[0], rows=size[1])
    ada = await host.client(size=(size[0] + 5, size[1] + 5), then="q Quit")
    assert only_session(host, "Ada")._terminal.size == size
    assert "q Quit" in ada.text.split("\n")[size[1] - 1]


@pytest.mark.parametrize("name", ["absence_seconds", "slow_absence_seconds"])
@pytest.mark.parametrize("times", [1, 2])
async def test_absence_seconds(serve, name, times, monkeypatch):
    seconds = times * getattr(Limits(), name)
    host = await serve(**{name: seconds})
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt(), slow=name.startswith("slow"))
    participant, since = Participant(host.state.lobby, table, bo.user), table.waiting_since[1]
    monkeypatch.setattr("spytui.server.online_table.time", lambda: since + seconds - 1)
    with pytest.raises(BadInput, match="stays away"):
        await participant.call_stand_in(1)
    monkeypatch.setattr("spytui.server.online_table.time", lambda: since + seconds + 1)
    await participant.call_stand_in(1)
    assert table.game.has_stand_in(1)


def test_no_limit_is_left_out():
    tests = ("limit_values", "expiry", "friends", "notices", "tournaments")
    source = "".join(Path(__file__).with_name(f"test_{n}.py").read_text("utf-8") for n in tests)
    assert [limit.name for limit in fields(Limits) if limit.name not in source] == []
