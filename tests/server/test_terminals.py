"""Awkward terminals and awkward input, at the far end of a connection."""

import asyncio
import os
import signal

import psutil
import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.storage.records import read_record
from tests.pty.hardships import (
    ESCAPING,
    MARKUP,
    NOISE,
    WIDE,
    has_colour,
)
from tests.server.clients import (
    CTRL_C,
    DOWN,
    ENTER,
    ESCAPE,
    PATIENCE,
    RIGHT,
    app_of,
    first_turn,
    new_key,
    settled,
    until,
)
from tests.server.tables import Person, dealt, people, restore_table, saved, waiting_table
from tests.ui.driving import Driver


async def seated(person, table, **terminal):
    command = f"join {table.code}"
    return await person.host.client(person.key, person.name, command, "q Menu", **terminal)


async def test_noise_ctrl_z_and_a_tiny_window_leave_a_half_made_move_as_it_was(host, monkeypatch):
    signalled = []
    monkeypatch.setattr(os, "kill", lambda *call: signalled.append(call))
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    client = await seated(ada, table)
    await client.press(ENTER, then="to lay face down")
    await settled(client, app_of(host, "Ada"))
    await client.wait_for("esc Back")
    before, steps = client.text, saved(host, table).steps
    await client.press(*NOISE, "\x1a", "?", then="How to play")
    client.send(ESCAPE)
    await client.wait_until(lambda: client.text == before)
    client.resize(20, 5)
    await client.wait_for("Needs 80x24")
    client.resize(80, 24)
    await client.wait_until(lambda: client.text == before)
    assert saved(host, table).steps == steps
    assert not signalled and b"[?1049l" not in client.raw


@pytest.mark.parametrize(
    ("terminal", "marks", "cursor"),
    [({"env": {"NO_COLOR": "1"}}, "●◆", "▶"), ({"term": "vt100"}, "@&", ">")],
)
async def test_without_colour_the_cursor_and_seats_differ_in_shape(host, terminal, marks, cursor):
    ada, bo = people(host)
    client = await seated(ada, await restore_table([ada, bo], dealt()), **terminal)
    for words in (f"{marks[0]} You", f"{marks[1]} Bo", f"{cursor}1 "):
        await client.wait_for(words)
    await client.press(RIGHT, then=f"{cursor}2 ")
    await client.wait_until(lambda: f"{cursor}1 " not in client.text)
    assert not has_colour(client.raw)


@pytest.mark.parametrize("terminal", [{"env": {"LC_ALL": "de_DE.ISO-8859-15"}}, {"term": "vt220"}])
async def test_a_terminal_without_utf_8_gets_ascii_from_start_to_exit(host, terminal):
    zoe = await host.client(None, "Zoë田", then="You are Zoe??", **terminal)
    await zoe.make_table()
    await zoe.press("c", "déjà", ENTER, then='"deja"')
    await zoe.press(CTRL_C, then="To get your seat back")
    clients = [zoe]
    for command, code in (("rules avenue double agent", 0), ("café", 2)):
        clients.append(await host.client(command=command, **terminal))
        assert await clients[-1].exit_code() == code
    assert all(client.raw.isascii() for client in clients)


async def test_markup_in_names_stays_text_and_wide_ones_leave_the_borders_aligned(host):
    wide, marked = Person(host, WIDE), Person(host, MARKUP)
    referee = Referee.replay(
        Record.new(CATALOG.find("agent-avenue"), [Player(MARKUP), Player(WIDE)], {}, 3)
    )
    table = await restore_table([marked, wide], referee)
    await (await seated(wide, table)).wait_for(MARKUP)
    client = await seated(marked, table)
    app = app_of(host, MARKUP)
    await settled(client, app)
    assert WIDE[:2] in client.text
    with app._context():
        assert client.text == Driver(app).text


async def test_an_escape_pasted_into_a_name_reaches_no_terminal(host):
    client = await host.client(None, "A")
    await client.press("o", DOWN * 4, then="For your seat")
    await client.press(f"\x1b[200~{ESCAPING}\x1b[201~", ENTER, "q", then="You are B[2J2Jo")
    assert b"B\x1b[2J" not in client.raw and "\x9b".encode() not in client.raw


async def test_only_a_few_short_variables_are_kept(host):
    flood = {f"V{number}": "x" for number in range(200)}
    await host.client(env=flood | {"LANG": "x" * 257, "NO_COLOR": "1"})
    ((session,),) = [peer.sessions for peer in host.server.connections.open]
    assert session._environment == {"NO_COLOR": "1"} and not session._channel.get_environment()


async def test_an_app_does_not_make_the_servers_tasks_eager(host):
    await host.client()
    assert asyncio.get_running_loop().get_task_factory() is None


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs prlimit")
async def test_a_full_disk_stops_no_game_and_a_hang_up_restores_terminals(serve_for_real):
    host = await serve_for_real()
    ada, bo, code = await host.game(new_key(), None)
    server = psutil.Process(host.process.pid)
    usual = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    await first_turn(ada, bo)
    await ada.wait_for("NOT SAVED")
    await host.client(new_key(), "Cy")
    server.rlimit(psutil.RLIMIT_FSIZE, usual)
    await bo.press(ENTER, then="to lay face down")
    bo.send(ENTER, RIGHT, ENTER, RIGHT, ENTER, RIGHT, ENTER)
    await ada.wait_for("· saved")
    host.process.send_signal(signal.SIGHUP)
    for client in (ada, bo):
        await client.wait_for("The server is stopping")
        assert b"[?1003l" in client.raw and b"[?1049l" in client.raw
        assert not client.screen.cursor.hidden
    assert await asyncio.wait_for(host.process.wait(), PATIENCE) == 0
    record = read_record(CATALOG, host.folder / "records" / f"{code}.json")
    assert len(Referee.replay(record).decisions) == 3


async def test_a_small_window_goes_on_in_line_mode_at_the_same_table(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    command = f"join {table.code}"
    client = await host.client(ada.key, "Ada", command, "line mode", size=(45, 30))
    await client.press("l", then=f"This is table {table.code}")
    assert b"[?1049l" in client.raw and not host.state.lobby.watchers
    client.send("1\r1\r")
    await until(lambda: table.game.moves_made(1))
    client.send(CTRL_C)
    assert await client.exit_code() == 0 and not table.present and not table.watchers


async def test_a_small_window_at_the_menu_gets_line_modes_menu(host):
    client = await host.client(then="line mode", size=(45, 30))
    await client.press("l", then="What will you play?")


async def test_keys_of_ones_own_are_checked_work_at_a_table_and_outlast_a_restart(serve):
    host = await serve()
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    client = await ada.at_the_menu()
    await client.press("oe", DOWN * 8, "h", ENTER, then="hint has it")
    await client.press("\x7fi", DOWN, then="Type a key")
    await until(lambda: ada.user.settings.keys == {"notes": "i"})
    await serve.stop()
    host = await serve()
    client = await host.client(ada.key, "Ada", f"join {table.code}", "i Notes")
    await client.press("i", then="Log  Notes")
    await client.press("qqoe", DOWN * 8, "\x7f", ENTER, then="n (as usual)")
    client.send(ESCAPE)
    await client.wait_for("Edit keys")
    await client.press("qc", then="n Notes")


async def test_no_timer_runs_while_nobody_presses_a_key(host):
    ada, bo = people(host)
    waiting, playing = await waiting_table(ada), await restore_table([ada, bo], dealt())
    for person, table, words in ((ada, waiting, "Friends join"), (bo, playing, "saved")):
        client, app = await person.join(table, words), app_of(host, person.name)
        await client.press("c", then="Type, then")
        nodes = [app, *(n for s in app.screen_stack for n in s.walk_children(with_self=True))]
        timers = [timer for node in nodes for timer in node._timers]
        await until(
            lambda t=timers: (
                not any(e._task and e._active.is_set() and not e._task.done() for e in t)
            )
        )
