"""Every release's server folder still opens, whole, and its SSH commands still work."""

import json
from contextlib import asynccontextmanager

import asyncssh
import pytest

from spytui.games.catalog import CATALOG
from spytui.server.limits import Limits
from spytui.server.participant import Participant
from spytui.server.serving import ServerConfig, running
from spytui.storage.folders import Folders
from tests.compatibility.describing import describe_state, describe_table, describe_user
from tests.compatibility.playing import play_on
from tests.compatibility.releases import assert_holds
from tests.server.clients import Host

# The kept files grow older with every run.
NO_EXPIRY = Limits(waiting_days=36_500, guest_days=36_500, idle_days=36_500)
STATUS_KEYS = {"code", "game", "state", "waits_on_you", "players", "seconds_left"}


@pytest.fixture
def kept(expected):
    return expected["server"]


@asynccontextmanager
async def serving():
    folder = Folders.locate().server
    async with running(CATALOG, ServerConfig(folder, port=0, limits=NO_EXPIRY)) as server:
        yield Host(server.port, folder, server)


def users_of(state, kept):
    """Found as they are at the door: by key, or by guest code."""
    guests = {name: state.users.with_guest_code(c) for name, c in kept["guest_codes"].items()}
    return guests | {
        name: state.users.with_key(asyncssh.import_public_key(key).get_fingerprint(), "stranger")
        for name, key in kept["public_keys"].items()
    }


def record_of(host, code):
    return json.loads((host.folder / "records" / f"{code}.json").read_text(encoding="utf-8"))


async def test_the_server_opens_whole_and_saving_again_loses_nothing(kept):
    for _ in ("as it was kept", "as this version saves it"):
        async with serving() as host:
            state = host.state
            assert_holds(describe_state(state), kept["club"])
            for name, user in users_of(state, kept).items():
                assert_holds(describe_user(state, user), kept["members"][name])
                state.users.save(user)
            for code, table in kept["rooms"].items():
                assert_holds(describe_table(state, state.lobby.find(code)), table)
                state.lobby.store.save(state.lobby.find(code))


async def test_waiting_tables_start_and_games_play_on(kept):
    async with serving() as host:
        lobby = host.state.lobby
        for code, table in kept["rooms"].items():
            if table["stage"] == "playing":
                before = record_of(host, code)
                steps = before.pop("steps")
                await play_on(lobby.find(code).game, len(steps) + 1)
                after = record_of(host, code)
                assert after["steps"][:-1][: len(steps)] == steps
                assert_holds(after, before | {"saved": after["saved"]})
            elif table["stage"] == "gathering":
                waiting = lobby.find(code)
                await Participant(lobby, waiting, waiting.maker).start()
                assert_holds(record_of(host, code)["options"], table["terms"]["options"])


async def test_the_ssh_commands_still_work(kept):
    (name, guest_code), *_ = kept["guest_codes"].items()
    guest = kept["members"][name]
    (finished, _), *_ = guest["results"]
    async with serving() as host:
        for command, code, words in [
            ("help", 0, "join CODE"),
            ("--help", 0, "join CODE"),
            ("rules avenue mole", 0, "Mole"),
            ("rules avenue --all", 0, "Sidekick"),
            ("rules avenue xyzzy", 1, ""),
            ("record", 2, ""),
            (f"join {guest_code}", 0, name),
            (f"join {guest['tables'][0]}", 0, name),
        ]:
            done = await host.run(command, input="quit\nquit\n")
            assert (done.exit_status, words in done.stdout) == (code, True), command
        done = await host.run(f"record {finished} {guest_code}")
        assert_holds(json.loads(done.stdout), record_of(host, finished))
        done = await host.run(f"status {guest_code} --json")
        assert json.loads(done.stdout)[0].keys() >= STATUS_KEYS
