import asyncio
import gc
import os
import weakref

from spytui.server.app import ServerApp
from tests.platforms import posix_only
from tests.server.clients import app_of, new_key, settled, until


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
    before = _held()
    for cleanly in (True, False):
        ada, bo, _ = await host.game(new_key(), new_key())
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


async def test_a_footer_that_is_rebuilt_does_not_keep_its_old_keys(host):
    client, app = await host.client(), app_of(host, "Ada")
    first = weakref.ref(await until(lambda: next(iter(app.screen.query("FooterKey")), None)))
    for _ in range(3):
        app.call_later(app.screen.refresh_bindings)
        await settled(client, app)
    await until(lambda: gc.collect() is not None and first() is None)
