import json
import os
from time import time

import pytest

from spytui.server.chat import ChatMessage
from spytui.server.upkeep import expire
from tests.server.clients import ENTER
from tests.server.tables import (
    Person,
    dealt,
    participant,
    people,
    restore_table,
    session_host,
    waiting_table,
)

DAY = 86_400


@pytest.fixture
async def host(serve):
    """One that was set up long ago."""
    first = await serve()
    with first.state.database as database:
        database.execute("UPDATE club SET expiry_began = 0")
    await serve.stop()
    return await serve(waiting_days=17, guest_days=40, idle_days=50)


def age(table, days):
    table.touched = table.last_visit = time() - days * DAY


async def test_only_an_old_unstarted_table_with_nobody_at_it_is_deleted(host):
    ada = Person(host, "Ada")
    old, recent, attended = [await waiting_table(ada) for _ in range(3)]
    participant(ada, attended)
    for table, days in ((old, 18), (recent, 16), (attended, 18)):
        age(table, days)
    await expire(host.state)
    assert set(host.state.lobby.store.unfinished()) == {recent.code, attended.code}


async def test_nothing_is_older_than_the_upgrade_that_brought_expiry(serve):
    host = await serve()
    age(table := await waiting_table(Person(host, "Ada")), 400)
    await expire(host.state)
    assert host.state.lobby.store.has(table.code)


async def test_an_idle_game_leaves_memory_and_the_lobby_and_comes_back_whole(serve, host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt(), public=True)
    age(table, 51)
    os.utime(host.state.lobby.store.record_path(table.code), (table.touched, table.touched))
    await expire(host.state)
    assert not host.state.lobby.tables
    await serve.stop()
    host = await serve()
    assert not host.state.lobby.tables
    (listed,) = json.loads((await host.run("status --json", ada.key)).stdout)
    assert (listed["code"], listed["state"]) == (table.code, "idle")
    client = await host.client(ada.key)
    await client.press("s", then="idle")
    await client.press(ENTER, then="to offer face up")


async def test_only_a_guest_with_no_game_who_has_stayed_away_is_deleted(host):
    state, ada = host.state, Person(host, "Ada")
    gone, recent, seated = (state.users.new_guest(name) for name in ("Gone", "Recent", "Seated"))
    for user, days in ((gone, 41), (recent, 39), (seated, 99), (ada.user, 99)):
        user.seen = time() - days * DAY
        state.users.save(user)
    ada.user, own = seated, ada.user
    await waiting_table(ada)
    state.club.post(ChatMessage(gone.id, gone.name, "hello"))
    await expire(state)
    assert set(state.users.stored()) == {recent, seated, own}
    assert not state.club.chat and not state.users.with_guest_code(gone.guest_code)


async def test_an_unstarted_tournament_expires(host):
    own = session_host(Person(host, "Ada"))
    await own.open_tournament(own.tournament_setup(own.catalog[0]))
    with host.state.database as database:
        database.execute("UPDATE tournaments SET touched = touched - ?", (18 * DAY,))
    await expire(host.state)
    assert not host.state.tournaments.listed()
