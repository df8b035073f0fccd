import asyncio
import re
import shutil
import signal
from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.rules.errors import BadInput
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.storage.records import read_record, write_record
from tests.platforms import posix_only
from tests.server.clients import PATIENCE, first_turn, new_key
from tests.server.tables import Person, dealt, people, restore_table


def board(client):
    """The pawns and the sets, below the plates, which tell who is away."""
    return client.text.split("\n")[5:12]


async def test_after_a_kill_play_goes_on_from_the_last_step_shown(serve_for_real):
    host, keys = await serve_for_real(), (new_key(), new_key())
    ada, bo, code = await host.game(*keys)
    waiting = await (await host.client(keys[0])).make_table()
    await first_turn(ada, bo)
    host.process.kill()
    await bo.exit_code()
    host = await serve_for_real()
    back = await host.client(keys[1], "x", f"join {code}", then="q Menu")
    await back.wait_until(lambda: board(back) == board(bo) and back.is_asked, board(bo))
    await host.client(keys[0], "x", f"join {waiting}", then="Waiting for 1 more player")


@posix_only
async def test_sigterm_tells_the_players_and_exits_though_one_is_not_reading(
    serve_for_real, tmp_path
):
    host = await serve_for_real()
    assert re.search(r"ssh -p \d+ 127\.0\.0\.1\n", host.said) and "--host 0.0.0.0" in host.said
    ada, guest, _ = await host.game(new_key(), None)
    (await host.client()).connection._transport.pause_reading()
    host.process.terminate()
    for client in (ada, guest):
        await client.wait_for("The server is stopping")
        assert b"\x1b[?1049l" in client.raw and not client.screen.cursor.hidden
    await guest.wait_for("To get your seat back")
    assert await asyncio.wait_for(host.process.wait(), PATIENCE) == 0
    assert "Traceback" not in (tmp_path / "log").read_text()


@pytest.mark.parametrize("damage", ["", "{}", None])
async def test_a_damaged_record_costs_only_its_own_table(serve, damage):
    host = await serve()
    ada, bo = people(host)
    broken, sound = [(await restore_table(pair, dealt())).code for pair in ([bo, ada], [ada, bo])]
    await serve.stop()
    path = host.folder / "records" / f"{broken}.json"
    path.unlink() if damage is None else path.write_text(damage)
    host = await serve()
    refused = await host.client(ada.key, "x", f"join {broken}")
    assert await refused.exit_code() == 2
    assert "damaged; ask the host" in refused.text and "/" not in refused.text
    await host.client(ada.key, "x", f"join {sound}", then="Your turn")
    assert (path.read_text() if path.exists() else None) == damage


async def test_a_record_put_back_while_the_server_runs_sets_its_bot_going(serve):
    host = await serve()
    ada = Person(host, "Ada")
    holders = [SeatHolder(bot="easy"), SeatHolder(ada.user)]
    table = await host.state.lobby.make(ada.user, "agent-avenue", TableConfig({}), holders, 1)
    path = host.state.lobby.store.record_path(table.code)
    await serve.stop()
    deal = replace(read_record(CATALOG, path), steps=())
    path.write_text("torn")
    host = await serve()
    write_record(path, deal)
    await host.client(ada.key, "x", f"join {table.code}", then="Take one.")
    assert list(host.state.lobby.tables[table.code].waiting_since) == [2]


async def test_two_servers_cannot_share_a_folder(serve):
    await serve()
    with pytest.raises(BadInput, match="another server"):
        await serve()


@pytest.mark.skipif(not shutil.which("nohup"), reason="needs nohup")
@posix_only
async def test_under_nohup_a_hang_up_does_not_stop_the_server(serve_for_real):
    host = await serve_for_real(under=["nohup"])
    host.process.send_signal(signal.SIGHUP)
    assert (await host.run("help")).exit_status == 0
    host.process.terminate()
    assert await asyncio.wait_for(host.process.wait(), PATIENCE) == 0
