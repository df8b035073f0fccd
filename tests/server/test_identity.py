import os
import stat

import asyncssh
import pytest

from spytui.cli.main import main
from spytui.rules.errors import BadInput
from spytui.server import state, users
from tests.server.clients import CTRL_C, DOWN, ENTER, MENU, RIGHT, Client, new_key, until
from tests.server.tables import Person, waiting_table

GUEST_CODE, KEY_CODE = r"join ((?:\w{4}-){3}\w{4})", r"join ((?:\w{4}-){2}\w{4})(?!-)"


async def code_for_a_key(client):
    await client.press("a", then="Add a key")
    await client.press("k", then="It works once")
    return await client.find(KEY_CODE)


async def refusal_of(host, code, key=None):
    client = await host.client(key, "Eve", f"join {code}")
    assert await client.exit_code() == 2
    return client.text


async def test_a_key_keeps_its_own_name_and_settings_over_a_restart(serve):
    key, host = new_key(), await serve()
    ada = await host.client(key)
    await ada.press("o", RIGHT, then="light")
    await ada.press(DOWN * 4, "Adair", ENTER, then="Adair")
    await ada.press("q", then="You are Adair.")
    await serve.stop()
    host = await serve()
    again = await host.client(key, "somebody", then="You are Adair.")
    await again.press("o", then="light")
    other = await host.client(new_key(), "Adair", then="You are Adair 2.")
    await other.press("o", then="dark")


async def test_a_second_window_does_not_undo_a_change_of_name(host):
    key = new_key()
    first, second = await host.client(key), await host.client(key)
    await second.press("o", then="dark")
    await first.press("o", DOWN * 4, "Adair", ENTER, "q", then="You are Adair.")
    await second.press(RIGHT, then="light")
    settings = host.state.users.with_key(key.get_fingerprint(), "").settings
    assert (settings.name, settings.theme) == ("Adair", "light")


async def test_a_friend_waiting_at_the_table_sees_a_change_of_name(host):
    ada, bo = Person(host, "Ada"), Person(host, "Bo")
    table = await waiting_table(ada, seats=3)
    waiting, menu = await bo.join(table, then="Ada"), await ada.at_the_menu()
    await menu.press("o", DOWN * 4, "Adair", ENTER, "q", then="You are Adair.")
    await waiting.wait_for("Adair")


async def test_a_much_used_login_name_stays_short_and_cheap_to_number(host):
    crowd = [host.state.users.new_guest("A" * 30) for _ in range(30)]
    queries = []
    host.state.database.set_trace_callback(queries.append)
    names = {each.name for each in (*crowd, host.state.users.new_guest("A" * 30))}
    assert len(names) == 31 and max(map(len, names)) == host.state.limits.name_length
    assert len(queries) < 15


async def test_only_their_code_gets_a_guest_their_seat_back(serve):
    host = await serve()
    guest = await host.client(then="You are Ada, a guest.")
    table = await guest.make_table()
    guest.send(CTRL_C)
    await guest.wait_for("To get your seat back")
    code = await guest.find(GUEST_CODE)
    await serve.stop()
    assert not any(
        code.replace("-", "").encode() in path.read_bytes() for path in host.folder.glob("server.*")
    )
    host = await serve()
    await host.client(username="Ada", then="You are Ada 2, a guest.")
    assert "wrong" in await refusal_of(host, "2222-2222-2222-2222")
    back = await host.client(None, "x", f"join {code.lower()}", then="You are Ada, a guest.")
    await back.press("l", then=table)


async def test_a_code_adds_one_key_and_brings_its_games_along(host):
    first, second = new_key(), new_key()
    code = await code_for_a_key(await host.client(first))
    laptop = await host.client(second, "laptop")
    table = await laptop.make_table()
    assert "gives your games to Ada" in await refusal_of(host, code, second)
    await host.client(second, "laptop", f"join {code}", then="You are Ada.")
    await laptop.wait_for("You are now Ada")
    assert "used" in await refusal_of(host, code, new_key())
    for key in (first, second):
        ada = await host.client(key, "x", then="You are Ada.")
        await ada.press("l", then=table)


async def test_a_window_left_open_on_the_same_connection_cannot_take_the_key_back(serve):
    host, first, second = await serve(), new_key(), new_key()
    code = await code_for_a_key(await host.client(first))
    table = await waiting_table(Person(host, "Bo"))
    old = await host.client(second, "laptop", f"join {table.code}", then="Waiting for Bo")
    await refusal_of(host, code, second)
    await (await Client.open(old.connection, f"join {code}")).wait_for("You are Ada.")
    old.send("c", "hello", ENTER)
    await until(lambda: old.ended or table.chat)
    await serve.stop()
    await (await serve()).client(second, "x", then="You are Ada.")


async def test_a_code_passed_off_as_an_invitation_takes_nobodys_games(host, monkeypatch):
    key = new_key()
    bo = await host.client(key, "Bo")
    table = await bo.make_table()
    codes = []
    for name in ("Ada", "Cy"):
        stranger = await host.client(None, name)
        await stranger.press("a", then="Add a key")
        codes.append(await stranger.find(GUEST_CODE))
    for code in (*codes, codes[0]):
        assert "no invitation" in await refusal_of(host, code, key)
    later = state.monotonic() + users.LINK_MINUTES * 60
    monkeypatch.setattr(state, "monotonic", lambda: later)
    assert "no invitation" in await refusal_of(host, codes[0], key)
    await (await host.client(key, then="You are Bo.")).press("l", then=table)


async def test_a_code_for_a_key_expires(host, monkeypatch):
    code = await code_for_a_key(await host.client(new_key()))
    later = users.monotonic() + users.LINK_MINUTES * 60
    monkeypatch.setattr(users, "monotonic", lambda: later)
    assert "out of date" in await refusal_of(host, code, new_key())


async def test_adding_a_key_turns_a_guest_into_a_player(host):
    key, guest = new_key(), await host.client()
    code = await code_for_a_key(guest)
    guest_code = await guest.find(GUEST_CODE)
    assert "you connected without one" in await refusal_of(host, code)
    await host.client(key, "x", f"join {code}", then="You are Ada.")
    await host.client(key, "y", then="You are Ada.")
    assert "used" in await refusal_of(host, guest_code)


async def test_a_guest_at_a_table_is_not_left_with_a_code_that_has_stopped_working(host):
    guest = await host.client()
    await guest.make_table()
    await host.client(new_key(), "x", f"join {await guest.find(GUEST_CODE)}", then="You are Ada.")
    await guest.wait_until(lambda: "You are a guest" not in guest.text)


async def test_two_people_at_one_table_cannot_become_one(host):
    first, second = new_key(), new_key()
    await host.game(first, second)
    code = await code_for_a_key(await host.client(first))
    assert "sit at one table" in await refusal_of(host, code, second)


async def test_authorized_keys_admit_those_keys_alone_and_no_guests(serve, tmp_path):
    friend, later, path = new_key(), new_key(), tmp_path / "friends"
    path.write_bytes(b"# friends\n" + friend.export_public_key())
    host = await serve(authorized_keys=path)
    await host.client(friend)
    for key in (later, None):
        with pytest.raises(asyncssh.PermissionDenied):
            await host.connect(key)
    path.write_bytes(later.export_public_key())
    await host.client(later)
    with pytest.raises(asyncssh.PermissionDenied):
        await host.connect(friend)
    path.unlink()
    with pytest.raises(asyncssh.PermissionDenied):
        await host.connect(later)


async def test_offering_a_key_without_signing_makes_you_only_a_guest(host):
    key = new_key()
    await host.client(key)
    (borrowed,) = asyncssh.load_keypairs([key])
    (own,) = asyncssh.load_keypairs([new_key()])
    borrowed.sign = own.sign
    await host.client(borrowed, "Eve", then="You are Eve, a guest.")


async def test_the_host_key_is_made_once_and_kept_private(serve):
    first = await serve()
    await serve.stop()
    second = await serve()
    seen = (await second.connect()).get_server_host_key().get_fingerprint()
    assert seen == first.server.fingerprint
    if os.name == "posix":  # on Windows the user's own folder is private
        assert stat.S_IMODE((second.folder / "host_key").stat().st_mode) == 0o600
        assert stat.S_IMODE(second.folder.stat().st_mode) == 0o700


async def test_a_damaged_host_key_is_not_replaced(serve):
    path = (await serve()).folder / "host_key"
    await serve.stop()
    path.write_text("torn")
    with pytest.raises(BadInput, match="damaged"):
        await serve()
    assert path.read_text() == "torn"


async def test_a_ban_ends_a_session_and_refuses_the_next_until_lifted(host):
    key = new_key()
    ada, bo = await host.client(key), await host.client(new_key(), "Bo")
    assert main(["ban", key.get_fingerprint()]) == 0
    await ada.wait_for("The host has banned your key.")
    with pytest.raises(asyncssh.DisconnectError, match="banned"):
        await host.connect(key)
    await bo.press("l", then="Lobby")
    assert main(["ban", "--lift", key.get_fingerprint()]) == 0
    await (await Client.open(await host.connect(key))).wait_for(MENU)
