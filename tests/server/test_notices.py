"""Against a mock of a service, on loopback."""

import json
import sys
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from spytui.rules.errors import BadInput
from spytui.server.notices import checked_handle, read_services
from spytui.server.upkeep import watch_tables
from tests.server.clients import ENTER, until
from tests.server.tables import dealt, let_pass, move_for, people, restore_table
from tests.server.test_friends import challenge
from tests.server.test_tournaments import started


@pytest.fixture
def service(tmp_path, monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            server.heard.append(json.loads(body)["message"])
            server.may_answer.wait()
            self.send_response(server.status)
            self.end_headers()

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.heard, server.may_answer, server.status = [], Event(), 200
        server.may_answer.set()
        server.file = tmp_path / "notify"
        url = f"json://127.0.0.1:{server.server_port}/secret-token"
        server.file.write_text(f"# the club\r\n\r\n {url} \r\n", encoding="utf-8-sig")
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()


@pytest.fixture
async def host(serve, service):
    return await serve(notify_file=service.file, notice_seconds=500)


async def all_heard(host, service, user):
    """Notices go in order, so once a marker is in, every earlier one is."""
    host.state.lobby.channel.notify(user, "Marker.")
    await until(lambda: service.heard and "Marker." in service.heard[-1])
    *heard, _ = service.heard
    service.heard.clear()
    return heard


async def test_an_absent_player_who_asked_is_told_once_a_turn_even_across_a_restart(
    serve, host, service
):
    ada, bo = people(host)
    client = await ada.at_the_menu()
    await client.press("a", "n", "@ada_1", ENTER, then="for @ada_1")
    table = await restore_table([ada, bo], dealt())
    await restore_table([bo, ada], dealt())

    async def after(seconds):
        for each in host.state.lobby.tables.values():
            let_pass(each, seconds)
        await watch_tables(host.state.lobby)
        return await all_heard(host, service, ada.user)

    assert not await after(400)
    way_in = f"ssh -p {host.port} 127.0.0.1"
    assert await after(200) == [f"Ada (@ada_1): It is your turn at Agent Avenue. To play: {way_in}"]
    await serve.stop()
    host = await serve(notify_file=service.file)
    assert not await after(999)
    table = host.state.lobby.tables[table.code]
    await move_for(table, 1, "offer")
    await move_for(table, 2)
    await move_for(table, 2, "offer")
    assert len(await after(999)) == 1


async def test_a_challenge_and_a_round_hold_no_code_and_no_markup(host, service):
    ada, bo = people(host)
    bo.user.handle = "123456789012345678"
    ada.user.settings = replace(ada.user.settings, name="*@here* <a.b>_")
    await challenge(ada, "Bo")
    await started(ada, bo)
    first, second = await all_heard(host, service, bo.user)
    assert first.startswith("Bo (<@123456789012345678>): here a b challenges you to Agent Avenue.")
    assert "Round 1 of the Agent Avenue tournament" in second
    assert not any(code in first + second for code in host.state.lobby.tables)


async def test_a_service_that_hangs_or_fails_delays_nobody_and_logs_no_token(
    serve, host, service, caplog
):
    ada, bo = people(host)
    bo.user.handle, service.status = "", 500
    service.may_answer.clear()
    table = await challenge(ada, "Bo")
    await until(lambda: service.heard)
    await bo.join(table)
    await serve.stop()
    service.may_answer.set()
    await until(lambda: "could not be delivered" in caplog.text)
    assert "secret-token" not in caplog.text


async def test_too_many_notices_are_dropped(serve, service, caplog):
    host = await serve(notify_file=service.file, notices_per_minute=1)
    ada, bo, cy = people(host, 3)
    bo.user.handle = cy.user.handle = ""
    await challenge(ada, "Bo")
    await challenge(ada, "Cy")
    assert "A notice for 'Cy' was dropped" in caplog.text


@pytest.mark.parametrize(
    "typed", ["@everyone", "herein", "Channel", "room.x", "a b", "json://x", "<!here>", "x" * 33]
)
def test_a_handle_is_no_address_and_no_crowd(typed):
    with pytest.raises(BadInput, match="handle"):
        checked_handle(typed)


@pytest.mark.parametrize(("text", "why"), [("# none", "no URLs"), ("\nx://token", "line 2 is not")])
def test_a_bad_file_is_refused_without_repeating_it(tmp_path, text, why):
    (path := tmp_path / "notify").write_text(text)
    with pytest.raises(BadInput, match=why) as refusal:
        read_services(path)
    assert "token" not in str(refusal.value).removeprefix(str(path))


def test_without_apprise_the_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    with pytest.raises(BadInput, match=r"spytui\[notify\]"):
        read_services(tmp_path / "notify")
