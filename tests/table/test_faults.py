"""A fault is logged and told, the save stays good, and nobody is left waiting."""

import asyncio
import logging
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from spytui.bots.levels import Bot
from spytui.match.referee import Referee
from spytui.storage.fault_log import faults_logged_in
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import Saves
from spytui.table.faults import Fault
from spytui.table.thinking import Thinker
from spytui.ui.game.play import PlayControls
from tests.conformance.toy import TOY
from tests.conformance.toy.rules.sealed_bids import Auction
from tests.plain import scripts
from tests.server import tables
from tests.server.conftest import host, serve
from tests.server.test_line_mode import listener
from tests.table.helpers import deal, move, sit, until
from tests.ui.driving import playing
from tests.variants import SPECS

__all__ = ["host", "serve"]

SECRET = "the bot holds a 12"


def bids(seats="Ada,normal"):
    return deal(seats, TOY.id)


def fail(*_):
    raise RuntimeError(SECRET)


@pytest.fixture
def break_bids(monkeypatch):
    """`break_bids(when)` makes the rules raise, half-way through such bids of seat 2."""
    apply = Auction.apply

    def break_them(when=lambda state, move: True):
        def broken(state, seat, move, chance, log):
            is_due = seat == 2 and when(state, move)
            apply(state, seat, move, chance, log)
            if is_due:
                fail()

        monkeypatch.setattr(Auction, "apply", broken)

    return break_them


@pytest.fixture
def catalog():
    return SPECS


@pytest.fixture(autouse=True)
def normal_bids_high(monkeypatch):
    def rate(tactics, view, rng):
        return {move: place for place, move in enumerate(view.moves)}

    monkeypatch.setattr(type(TOY.bot()), "rate", rate)


def the_highest_first(state, move):
    """Which is what `normal` bids."""
    return not state.rounds and move == state.moves(2)[-1]


async def test_if_the_rules_fail_on_a_bots_move_it_makes_another(break_bids, caplog):
    break_bids(the_highest_first)
    saved = []
    table, ada, _ = await sit(bids(), saved.append)
    await until(lambda: table.moves_made(2))
    assert ada.fault is Fault.BOT and SECRET in caplog.text
    assert Referee.replay(saved[-1]).view(1) == ada.view()


@pytest.mark.parametrize("choose", [fail, lambda *_: "bid 99", lambda *_: None])
async def test_a_bot_that_fails_or_cheats_still_moves(monkeypatch, caplog, choose):
    monkeypatch.setattr(Bot, "choose", choose)
    table, ada, _ = await sit(bids())
    await until(lambda: table.moves_made(2))
    assert ada.fault is Fault.BOT and "normal bot's move failed" in caplog.text


async def test_if_a_search_fails_in_its_worker_the_normal_bot_moves(monkeypatch, caplog):
    with closing(Thinker(SPECS)) as thinker:
        run = thinker.workers.run
        monkeypatch.setattr(thinker.workers, "run", lambda _: run(partial(divmod, 1, 0)))
        table, ada, _ = await sit(bids("Ada,hard"), think=thinker.think)
        await until(lambda: table.moves_made(2))
    assert table.referee.decisions[0].move == Referee(bids()).moves(2)[-1]
    assert ada.fault is Fault.BOT and "ZeroDivisionError" in caplog.text


async def test_if_no_move_works_the_game_stops_and_can_be_taken_back_or_resigned(break_bids):
    break_bids(lambda state, move: state.rounds)
    saved, heard = [], []
    table, ada, _ = await sit(bids(), saved.append)
    ada.listen(lambda _: heard.append(ada.fault))
    await until(lambda: table.moves_made(2))
    await ada.play(move(ada))
    await until(lambda: Fault.STOPPED in heard)
    assert not ada.awaits_a_bot and Referee.replay(saved[-1]).view(1) == ada.view()
    await ada.take_back()
    assert ada.fault is None and ada.is_wanted
    await ada.play(move(ada))
    await until(lambda: ada.fault is Fault.STOPPED)
    await ada.resign()
    assert Referee.replay(saved[-1]).outcome.winners == (2,)


async def test_a_position_that_cannot_be_shown_is_never_saved(monkeypatch):
    view = Auction.view
    monkeypatch.setattr(
        Auction, "view", lambda state, viewer: (fail if state.bids else view)(state, viewer)
    )
    saved = []
    _, ada, _ = await sit(bids(), saved.append)
    await until(lambda: ada.fault is Fault.STOPPED)
    with pytest.raises(RuntimeError):
        await ada.play(move(ada))
    assert len(saved) == 1


async def test_a_fault_in_saving_a_bots_move_stops_the_game(caplog):
    dealt = Referee(bids()).step_count
    _, ada, _ = await sit(bids(), lambda record: len(record.steps) > dealt and fail())
    await until(lambda: ada.fault is Fault.STOPPED)
    assert SECRET in caplog.text


async def test_a_listener_catches_up_when_the_events_cannot_be_shown(monkeypatch, caplog):
    _, ada, bo = await sit(bids("Ada,Bo"))
    monkeypatch.setattr("spytui.match.snapshot_log.redact", fail)
    heard = []
    bo.listen(heard.append)
    await ada.play(move(ada))
    assert [(update.scenes, update.view) for update in heard] == [((), bo.view())]
    assert bo.fault is Fault.DISPLAY and SECRET in caplog.text


async def test_a_fault_in_the_move_of_someone_who_has_gone_is_logged(break_bids, caplog):
    break_bids()
    _, _, bo = await sit(bids("Ada,Bo"))
    moving = asyncio.create_task(bo.play(move(bo)))
    await asyncio.sleep(0)
    moving.cancel()
    await until(lambda: SECRET in caplog.text)
    assert moving.cancelled()


async def test_line_mode_tells_it_once_and_plays_on(monkeypatch):
    monkeypatch.setattr(Bot, "choose", fail)
    script, table = await scripts.sit(bids(), scripts.ones())
    assert script.text.count(Fault.BOT) == 1 and SECRET not in script.text
    assert table.referee.outcome


async def test_the_screen_tells_it_until_a_key_and_plays_on(tmp_path, break_bids):
    break_bids(the_highest_first)
    async with playing(tmp_path, bids()) as driver:
        await driver.until_shown(Fault.BOT)
        await driver.until_wanted()
        await driver.press("right")
        assert Fault.BOT not in driver.text and "fault ·" in driver.text
        await driver.play_to_the_end()


def says_it_has_stopped(viewer):
    return Fault.STOPPED in " ".join(viewer.text.split())


async def test_the_screen_says_that_the_game_has_stopped(tmp_path, break_bids):
    break_bids()
    async with playing(tmp_path, bids()) as driver:
        await driver.until(lambda: says_it_has_stopped(driver))
        await driver.until_wanted()
        await driver.press("1")
        await driver.until(lambda: not driver.table.controls.move and says_it_has_stopped(driver))
        assert SECRET not in driver.text


async def test_a_screen_that_cannot_follow_a_move_crashes_rather_than_freeze(tmp_path, monkeypatch):
    with pytest.raises(RuntimeError, match=SECRET):
        async with playing(tmp_path, bids("Ada,random")) as driver:
            await driver.until(
                lambda: (
                    driver.table.controls.handle.waiting_on == (1,) and driver.table.controls.move
                )
            )
            monkeypatch.setattr(PlayControls, "play_out", fail)
            await driver.table.controls.handle.play(move(driver.table.controls.handle))
            await until(lambda: driver.app.crash)


async def test_a_server_logs_it_and_tells_both_front_ends(host, break_bids, caplog):
    break_bids()
    (ada,) = tables.people(host, 1)
    table = await host.state.lobby.seat_alone(ada.user, bids())
    client = await ada.join(table)
    await until(lambda: says_it_has_stopped(client))
    lines = await listener(host, "Ada", f"join {table.code}", ada.key)
    await lines.wait_for(Fault.STOPPED)
    assert f"table {table.code}" in caplog.text and SECRET in caplog.text
    assert Referee.replay(tables.saved(host, table)).to_act() == (1, 2)


async def test_a_session_whose_input_fails_ends_and_says_so(host, monkeypatch, caplog):
    client = await host.client()
    monkeypatch.setattr("spytui.server.session.RemoteTerminal.pass_on", fail)
    client.send("l")
    assert await client.exit_code() == 70
    assert b"something went wrong" in client.raw and SECRET in caplog.text


async def test_the_servers_upkeep_is_logged_and_goes_on_when_it_fails(host, monkeypatch, caplog):
    monkeypatch.setattr("spytui.server.connection.bans.banned", fail)
    await until(lambda: sum("upkeep failed" in line for line in caplog.messages) >= 2)


BROKEN = f"""
import sys
from spytui.cli.main import main
from spytui.rules.agent_avenue.state import Avenue
apply = Avenue.apply
def broken(state, seat, *rest):
    if seat == 2:
        raise RuntimeError({SECRET!r})
    apply(state, seat, *rest)
Avenue.apply = broken
sys.exit(main(sys.argv[1:]))
"""


def test_a_script_ends_with_70_and_the_path_of_a_log_and_the_save_is_good():
    words = ["play", "avenue", "--seed", "3", "--seats", "Ada,random", "--plain"]
    command = [sys.executable, "-c", BROKEN, *words]
    done = subprocess.run(command, input="1\n" * 50, capture_output=True, text=True, timeout=60)
    (log,) = Folders.locate().logs.iterdir()
    assert done.returncode == 70 and Fault.STOPPED in done.stdout
    assert done.stderr == f"spytui: there was a fault; the details are in {log}\n"
    assert SECRET in log.read_text("utf-8") and SECRET not in done.stdout
    (save,) = Saves(SPECS, Folders.locate()).list()
    assert Referee.replay(read_record(SPECS, save.path)).to_act() == (2,)


async def test_the_local_log_takes_a_failed_callback_and_is_made_only_then(tmp_path, capsys):
    with faults_logged_in(tmp_path / "logs"):
        logging.getLogger("spytui").info("no fault")
        assert not (tmp_path / "logs").exists()
        asyncio.get_running_loop().call_soon(fail)
        await asyncio.sleep(0)
    (log,) = (tmp_path / "logs").iterdir()
    assert SECRET in log.read_text("utf-8") and str(log) in capsys.readouterr().err


def test_a_log_that_cannot_be_written_is_still_told(tmp_path, capsys):
    (tmp_path / "logs").write_text("in the way")
    with faults_logged_in(tmp_path / "logs"):
        logging.getLogger("spytui").error("a fault")
    assert "its log could not be written" in capsys.readouterr().err
