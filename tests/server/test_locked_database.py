"""While another program holds the database, only those who must write wait."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from spytui.server import database
from spytui.server.online_table import Stage
from spytui.server.participant import Participant
from tests.server.clients import RIGHT, until
from tests.server.tables import dealt, move_for, people, restore_table, waiting_table


@contextmanager
def locked(host):
    with closing(sqlite3.connect(host.folder / "server.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def test_others_log_in_and_play_while_a_write_waits(host, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 3600)
    assert host.state.database.execute("PRAGMA busy_timeout").fetchone() == (0,)
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    with locked(host):
        saying = asyncio.create_task(Participant(host.state.lobby, table, ada.user).say("hello"))
        making = asyncio.create_task(waiting_table(ada))
        client = await bo.join(table)
        await move_for(table, 1, "offer")
        await client.wait_until(lambda: client.is_asked)
        assert not saying.done() and not making.done()
    await client.wait_for("hello")
    assert host.state.lobby.store.has((await making).code)


async def test_a_lock_that_lasts_refuses_in_words_and_changes_nothing(host, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0)
    ada, bo = people(host)
    table = await waiting_table(ada)
    with locked(host), pytest.raises(database.Locked, match="try again"):
        await Participant(host.state.lobby, table, bo.user).sit(2)
    assert table.open_seats == [2]


async def test_a_result_and_a_setting_are_stored_once_the_lock_is_gone(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    client = await ada.at_the_menu()
    with locked(host):
        await table.game.resign(2)
        await client.press("o", RIGHT, then="light")
    query = "SELECT stage, json_extract(settings, '$.theme') FROM tables, players WHERE id = maker"
    stored = host.state.database.execute
    await until(lambda: stored(query).fetchall() == [(Stage.FINISHED, "light")])
