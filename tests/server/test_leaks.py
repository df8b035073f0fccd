import asyncio
import gc
import os
import weakref

from textual.widgets import TabbedContent

from spytui.server.app import ServerApp
from spytui.ui.game.side_panel import GameLog
from tests.platforms import posix_only
from tests.server.clients import app_of, new_key, settled, until
from tests.server.tables import dealt, people, restore_table


def _held():
    gc.collect()
    return {
        "apps": sum(type(each) is ServerApp for each in gc.get_objects()),
        "tasks": len(asyncio.all_tasks()),
        "descriptors": len(os.listdir("/dev/fd")),
    }


async def _leave(client, cleanly):
    if cleanly:
        client.send("\x03")
        assert await client.exit_code() == 0
        client.connection.close()
    else:
        client.drop()
    await client.connection.wait_closed()


@posix_only
async def test_those_who_come_and_go_leave_no_app_task_or_descriptor(host):
    players = people(host)
    table = await restore_table(players, dealt())
    before = _held()
    for cleanly in (True, False):
        ada, bo = [await each.join(table) for each in players]
        await bo.press("l", then="Log  Notes")
        in_menu, in_lobby = await host.client(), await host.client(new_key())
        await in_menu.press("\x1b[B")
        await in_lobby.press("l", then="Make a table")
        during = _held()
        assert all(during[kind] >= 4 for kind in during)
        for client in (ada, bo, in_menu, in_lobby):
            await _leave(client, cleanly)
        just_arrived = await host.client(command="join NOSUCH")
        await _leave(just_arrived, cleanly=False)

    await until(lambda: all(n <= before[kind] for kind, n in _held().items()), lambda: _held())
    assert not (host.state.logins or host.state.lobby.watchers or host.server.connections.open)
    assert not any(table.watchers or table.present for table in host.state.lobby.tables.values())


async def test_an_app_with_no_screen_left_shrugs_off_news_from_the_lobby(host):
    leaver = await host.client()
    (tell_leaver,) = host.state.lobby.watchers
    code = await (await host.client(new_key())).make_table()
    await _leave(leaver, cleanly=True)
    sent = leaver.raw[:]

    tell_leaver(host.state.lobby.tables[code], True)

    assert leaver.raw == sent


async def test_stopping_waits_for_an_app_whose_connection_has_just_dropped(serve):
    before, host = asyncio.all_tasks(), await serve()
    client = await host.client()
    await client.press("l", then="Make a table")
    client.drop()
    while host.server.connections.open:
        await asyncio.sleep(0)
    assert host.server.connections.sessions
    await serve.stop()
    assert not any("run_async" in repr(task) for task in asyncio.all_tasks() - before)


async def test_a_table_has_no_tabs_until_they_show(host):
    players = people(host)
    table = await restore_table(players, dealt())
    ada, app = await players[0].join(table, "⏎ Choose"), app_of(host, "Ada")
    await settled(ada, app)
    assert not app.screen.query(TabbedContent)
    ada.resize(120, 36)
    await ada.wait_for("Log  Notes  Chat")
    await settled(ada, app)
    await ada.press("c", then="Type, then press Enter")
    assert len(app.screen_stack) == 2


async def test_a_closed_log_is_freed_with_its_drawn_lines_before_the_next_move(host):
    players = people(host)
    table = await restore_table(players, dealt())
    ada, app = await players[0].join(table, "⏎ Choose"), app_of(host, "Ada")
    await ada.press("l", then="Log  Notes")
    await settled(ada, app)
    log = weakref.ref(app.screen.query_one(GameLog))
    lines = weakref.ref(log()._styles_cache)
    await ada.press("l", then="⏎ Choose")
    await settled(ada, app)
    await until(lambda: gc.collect() is not None and log() is None and lines() is None)


async def test_a_closed_screen_is_no_longer_told_of_news(host):
    client, app = await host.client(), app_of(host, "Ada")
    await client.make_table()
    assert app.news._subscriptions
    client.send("q")
    await until(lambda: not app.news._subscriptions)
