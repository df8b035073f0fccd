import asyncio

import pytest

from spytui.games.animals_in_espionage.widgets.piles import Piles
from spytui.games.catalog import CATALOG
from spytui.server import load_meter
from spytui.server.load_meter import LoadMeter
from spytui.table import thinking
from spytui.table.load import Load
from tests.server.clients import CTRL_C, app_of, until
from tests.server.tables import Person, dealt, move_for, people, restore_table


def test_the_load_rises_quickly_and_falls_slowly_a_step_at_a_time():
    meter, loads = LoadMeter(), []
    for shares in ([0.9, 0.1, 0.9], [0.9], [0.9] * 5, [0.4] * 40, [0.1] * 11, [0.1] * 19, [0.1]):
        for share in shares:
            meter.note(share)
        loads.append(meter.load)
    assert loads == [0, 1, 2, 2, 1, 1, 0]


async def test_those_who_have_left_are_freed_in_batches_however_busy_it_is(host, monkeypatch):
    collections = []
    monkeypatch.setattr(load_meter, "_DEPARTURES_A_COLLECTION", 2)
    monkeypatch.setattr(load_meter.gc, "collect", lambda: collections.append(1))
    for left, person in enumerate(people(host, 3), 1):
        client = await person.at_the_menu()
        client.send(CTRL_C)
        await client.exit_code()
        assert len(collections) == left // 2


async def test_a_full_server_shows_a_move_at_once(host):
    ada, bo = Person(host, "Ada"), Person(host, "Bo", pace="slow")
    table = await restore_table([ada, bo], dealt())
    client = await bo.join(table)
    host.state.lobby.meter.load = Load.FULL
    await move_for(table, 1, "offer")
    assert not app_of(host, "Bo").screen.controls.playing_out
    await client.wait_for("Take one.")


@pytest.mark.parametrize("load", Load)
async def test_a_card_slides_only_while_the_server_is_not_busy(host, load, monkeypatch):
    ada, bo = Person(host, "Ada", pace="slow"), Person(host, "Bo")
    client = await ada.join(await restore_table([ada, bo], dealt("animals-in-espionage")))
    app, slides = app_of(host, "Ada"), []
    monkeypatch.setattr(LoadMeter, "note", lambda *_: None)
    monkeypatch.setattr(Piles, "animate", lambda *_, **__: slides.append(load))
    host.state.lobby.meter.load = load
    piles = app.screen.query_one(Piles)
    before = piles.state.draft
    client.send("1")
    await until(lambda: piles.state.draft != before)
    assert bool(slides) == (load is Load.LIGHT)


async def test_only_a_servers_bots_think_less_for_load_and_for_a_queue(monkeypatch):
    efforts, view = [], dealt().view(1)

    async def search(_workers, call):
        efforts.append(call.func.__self__._effort)
        await until(lambda: len(efforts) % 3 == 0)
        return view.moves[0]

    monkeypatch.setattr(thinking.Workers, "_run_in_turn", search)
    for load in (None, lambda: Load.LIGHT, lambda: Load.FULL):
        thinker = thinking.Thinker(CATALOG, 2, effort=8, load=load)
        await asyncio.gather(*(thinker.think("hard", view, 1) for _ in range(3)))
        thinker.close()
    assert efforts == [8, 8, 8, 8, 8, 4, 2, 2, 1]
