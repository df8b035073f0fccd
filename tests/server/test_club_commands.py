"""The host's commands, each run in a thread as if in a process of its own."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing

import asyncssh
import pytest

from spytui.cli.main import main
from spytui.server import orders
from spytui.server.online_table import Stage
from tests.server.clients import new_key
from tests.server.tables import Person, dealt, people, restore_table, saved, waiting_table
from tests.server.test_tournaments import started


@pytest.fixture
def spytui(capsys):
    async def run(*words, exits=0):
        assert await asyncio.to_thread(main, list(map(str, words))) == exits, capsys.readouterr()
        return "".join(capsys.readouterr())

    return run


def key_file(tmp_path, key):
    (path := tmp_path / "new.pub").write_bytes(key.export_public_key())
    return path


async def test_players_and_tables_are_listed_running_or_stopped(serve, host, spytui):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    await host.client(None, "Zed")
    zed, *others = json.loads(await spytui("club", "players", "--json"))
    assert (zed["name"], zed["guest"], zed["online"]) == ("Zed", True, True)
    assert {each["name"]: each["keys"] for each in others}["Bo"] == [bo.key.get_fingerprint()]
    assert "online" in await spytui("club", "players")
    for _ in ("running", "stopped"):
        (found,) = json.loads(await spytui("club", "tables", "--json"))
        assert (found["code"], found["players"], found["waiting_on"]) == (
            table.code,
            ["Ada", "Bo"],
            ["Ada"],
        )
        assert table.code in await spytui("club", "tables")
        await serve.stop()


async def test_close_deletes_a_waiting_table_but_keeps_a_games_record(host, spytui):
    ada, bo = people(host)
    playing, waiting = await restore_table([ada, bo], dealt()), await waiting_table(ada)
    client = await bo.join(playing)
    for table in (playing, waiting):
        await spytui("club", "close", table.code.lower())
    await client.wait_for("The host called the game off")
    assert saved(host, playing) and not host.state.lobby.store.has(waiting.code)
    assert "is over" in await spytui("club", "close", playing.code, exits=2)
    assert "no table" in await spytui("club", "close", waiting.code, exits=2)
    await started(ada, bo)
    await spytui("club", "close", "T1")
    assert host.state.tournaments.get(1).stage is Stage.CLOSED


async def test_kick_announce_and_the_message_of_the_day(host, spytui):
    ada = Person(host, "Ada")
    client = await ada.at_the_menu()
    await spytui("club", "announce", "Back", "in", "-5", "[b]\x1b")
    await client.wait_for("The host says: Back in -5 [b]")
    for order, what in (("announce", "announcement"), ("motd", "message of the day")):
        assert f"{what} has at most 200" in await spytui("club", order, "x" * 201, exits=2)
    await spytui("club", "motd", "Quiz on Friday")
    await spytui("club", "kick", "ada")
    await client.wait_for("The host has disconnected you")
    await host.client(ada.key, then="Quiz on Friday")
    assert (await host.run(None, input="quit\n")).stdout.startswith(
        "Message of the day: Quiz on Friday"
    )
    await spytui("club", "motd", "")
    assert await spytui("club", "motd") == "\n"
    assert "nobody here" in await spytui("club", "kick", "Zed", exits=2)


async def test_link_gives_a_lost_player_back_and_merges_games_only_if_told(host, spytui, tmp_path):
    ada, bo = people(host)
    said = await spytui("club", "link", "Ada", key_file(tmp_path, key := new_key()))
    assert "old keys work until" in said
    await host.client(key, "other", then="You are Ada.")
    table = await waiting_table(bo)
    words = ("club", "link", "Ada", key_file(tmp_path, bo.key))
    assert "--merge" in await spytui(*words, exits=2)
    await spytui(*words, "--merge")
    assert table.people == [ada.user]
    assert "no public key" in await spytui("club", "link", "Ada", tmp_path, exits=2)


async def test_a_backup_of_a_running_server_restores_it(serve, host, spytui, tmp_path):
    ada, bo = people(host)
    table, copy = await restore_table([ada, bo], dealt()), tmp_path / "copies" / "club"
    for _ in ("new", "again"):
        assert "1 game" in await spytui("club", "backup", copy)
    assert {each.name for each in copy.iterdir()} == {"server.sqlite3", "host_key", "records"}
    for wrong in (host.folder, host.folder / "records" / "x", tmp_path / "copies"):
        await spytui("club", "backup", wrong, exits=2)
    await serve.stop()
    shutil.rmtree(host.folder)
    shutil.copytree(copy, host.folder)
    restored = await serve()
    assert restored.server.fingerprint == host.server.fingerprint
    await restored.client(ada.key, "x", f"join {table.code}", then="to offer face up")


async def test_a_banned_guest_is_listed_by_name_and_kept_out_until_it_is_lifted(host, spytui):
    guest = await host.client(None, "Zed")
    (code,) = (login.user.guest_code for login in host.state.logins)
    assert "(Zed), and all guests from" in await spytui("ban", "zed")
    await guest.wait_for("The host has banned you")
    assert (await spytui("ban")).split()[1:] == ["Zed"]
    with pytest.raises(asyncssh.DisconnectError):
        await host.client(None, "Zed")
    assert "banned that guest" in (await host.run(f"join {code}", new_key())).stderr
    await spytui("ban", "Zed", "--lift")
    await host.client(None, "x", f"join {code}", then="You are Zed")


async def test_an_order_that_was_given_up_on_is_never_obeyed(host, spytui, monkeypatch):
    monkeypatch.setattr(orders, "_PATIENCE_SECONDS", 0.3)
    assert "does not answer" in await spytui("club", "motd", "late", exits=2)
    with closing(sqlite3.connect(host.folder / "server.sqlite3")) as database:
        assert not database.execute("SELECT * FROM orders").fetchall()
    assert not host.state.club.motd
