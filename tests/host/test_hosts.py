"""What both hosts promise, with no screen."""

from datetime import date

import pytest

from spytui.games.catalog import CATALOG
from spytui.plain.menu import LineMenu
from spytui.rules.errors import BadInput
from spytui.server.host import ServerHost
from spytui.server.line_menu import ServerLineMenu
from spytui.storage.saves import BrokenSave
from spytui.storage.service import service_record
from tests.plain.scripts import Script
from tests.storage.samples import broken, store

AVENUE = CATALOG.by_id("agent-avenue")
DAY = date(2027, 1, 1)


async def started(host):
    return await host.start(host.new_setup(AVENUE))


def line_menu(host, script):
    return (ServerLineMenu if isinstance(host, ServerHost) else LineMenu)(host, script)


async def test_a_game_is_dealt_as_set_up_and_the_set_up_is_remembered(host):
    setup = host.last_setup(AVENUE)
    for label, value in [("Seats", 3), ("Seat 2", "easy"), ("Mode", "advanced")]:
        setup.choose(label, value)
    table = await host.start(setup)
    assert host.table is table and [handle.seat for handle in table.handles] == [1]
    assert table.handles[0].levels == (None, "easy", "normal")
    assert host.last_setup(AVENUE).fields() == setup.fields() != host.new_setup(AVENUE).fields()


async def test_a_game_is_new_only_once(host):
    assert [host.first_visit(AVENUE) for _ in "12"] == [True, False]


async def test_a_game_that_was_left_is_continued(host):
    assert host.latest_unfinished() is None and await host.leave() == ""
    table = await started(host)
    view = table.handles[0].view()
    assert "spytui resume" in (message := await host.leave()) or "seat back" in message
    await table.close()
    assert host.table is None and host.unfinished() == [host.latest_unfinished()]
    for _ in "12":  # the second time, it is already open
        assert (await host.resume(host.latest_unfinished().key)).handles[0].view() == view
    with pytest.raises(BadInput, match="not finished"):
        host.finished_record(table.key)


async def test_a_refused_resume_keeps_the_open_table(host):
    table = await started(host)
    with pytest.raises(BadInput):
        await host.resume("222222")
    assert host.table is table


async def test_a_finished_game_is_listed_and_can_be_rematched_or_played_on(host):
    table = await started(host)
    await table.handles[0].resign()
    (past,) = host.past_games()
    assert (past.key, past.title, past.won) == (table.key, AVENUE.title, False)
    assert (
        service_record(CATALOG, host.played_games())[0].tally.games == 1 and not host.unfinished()
    )
    again = await table.rematch()
    assert host.table is again and again.handles[0].seat == 2
    afresh = await host.play_on(host.finished_record(past.key), 0, 1)
    assert afresh.handles[0].assisted == (1,) and len(host.unfinished()) == 2


async def test_only_the_first_daily_attempt_counts(host):
    assert host.daily(DAY).verb == "Begin"
    first = await host.play_daily(DAY)
    await host.leave()
    assert host.daily(DAY).verb == "Go on"
    table = await host.play_daily(DAY)
    assert table.key == first.key == host.daily(DAY).unfinished
    await table.handles[0].resign()
    status = host.daily(DAY)
    assert status.verb == "Practise" and status.result.startswith(f"spytui {DAY}")
    assert (await host.play_daily(DAY)).handles[0].assisted and host.daily(DAY) == status


async def test_a_new_name_is_checked_and_takes_your_seat(host):
    with pytest.raises(BadInput):
        host.change_settings(name=" ")
    assert host.change_settings(name="Bo") == "" and host.settings.name == "Bo"
    assert host.new_setup(AVENUE).players[0].name == "Bo"


async def test_line_mode_goes_on_at_the_open_table(host):
    await started(host)
    script = Script(["quit"])
    assert await line_menu(host, script).run()
    assert "Your hand" in script.text and "What will you play?" not in script.text
    assert host.table is None and len(host.unfinished()) == 1


async def test_line_mode_sets_a_game_up_and_lists_it_among_the_others(host):
    await started(host)
    await host.leave()
    await line_menu(host, Script(["woods", "back", "avenue", "three", "easy", "1", "adv"])).run()
    setup = host.last_setup(AVENUE)
    assert [player.bot for player in setup.players] == [None, "easy", "normal"]
    assert setup.options == {"mode": "advanced"}
    script = Script(["10", "1"])
    await line_menu(host, script).run()
    assert "In seat order" in script.after("1")


async def test_a_damaged_save_is_refused_and_then_salvaged(local):
    path = store(local.saves, broken())
    with pytest.raises(BrokenSave):
        await local.resume(str(path))
    assert (await local.salvage(str(path))).key != str(path)


async def test_a_table_has_no_handles_while_it_waits_for_people(log_in):
    ada, bo = log_in("Ada"), log_in("Bo")
    setup = ada.new_setup(AVENUE)
    setup.invite_friends()
    table = await ada.start(setup)
    joined = await bo.resume(table.key)
    assert not table.handles and "Your turn at 1 table" in ada.greeting()
    await table.participant.start()
    assert [each.handles[0].seat for each in (table, joined)] == [1, 2]
