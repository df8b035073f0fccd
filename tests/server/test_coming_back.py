"""Guests whose line has dropped, keys that come and go, and a forgotten -t."""

import re

from tests.server.clients import ENTER, YES, new_key, until
from tests.server.tables import Person, waiting_table


async def dropped_guest(host):
    table = await waiting_table(Person(host, "Ada"), 3)
    guest = await host.client(None, "Zed", f"join {table.code}", then="Waiting for Ada")
    code = await guest.find(r"join ((?:\w{4}-){3}\w{4})")
    return table, guest, code


async def test_a_guest_who_joins_again_is_asked_and_gets_their_own_seat(host):
    table, _, code = await dropped_guest(host)
    again = await host.client(None, "Zed", f"join {table.code}", then="been here before?")
    await again.press(table.code, ENTER, then="has 16 letters")
    await again.press("\x15", code.lower(), ENTER, then="Zed  team 1, you")
    assert [each.name for each in table.people] == ["Ada", "Zed"]


async def test_the_whole_line_that_was_kept_does_for_its_code(host):
    table, _, code = await dropped_guest(host)
    again = await host.client(None, "Zed", f"join {table.code}", then="been here before?")
    await again.press(f"ssh -t -p 2222 join.example.org join {code}", ENTER, then="team 1, you")
    assert [each.name for each in table.people] == ["Ada", "Zed"]


async def test_a_new_guest_says_so_and_line_mode_asks_too(host):
    table, guest, code = await dropped_guest(host)
    guest.drop()
    await until(lambda: not table.present)
    back = await host.run(f"join {table.code}", None, "Other", input=f"code {code}\n")
    assert "Have you been here before?" in back.stdout and "You have seat 2" in back.stdout
    new = await host.client(None, "Yan", f"join {table.code}", then="been here before?")
    await new.press(ENTER, then="Waiting for Ada")
    assert [each.name for each in table.people] == ["Ada", "Zed", "Yan"]


async def test_joining_without_a_pty_says_how_to_get_the_board_and_the_same_seat(host):
    table = await waiting_table(Person(host, "Ada"), 3)
    for key, name in ((new_key(), "Bo"), (None, "Zed")):
        said = (await host.run(f"join {table.code}", key, name, input="quit\n")).stdout
        command = re.search(r"For the board.*\nssh -t .* (join \S+)\n", said)[1]
        await host.client(key, name, command, then="Waiting for Ada" if key else "Continue")
    assert [each.name for each in table.people] == ["Ada", "Bo", "Zed"]


async def test_under_a_list_of_keys_adding_one_first_says_who_must_list_it(serve, tmp_path):
    (listed := tmp_path / "keys").write_bytes((key := new_key()).export_public_key())
    client = await (await serve(listed)).client(key)
    await client.press("a", "k", then="Has the host listed the new key?")
    assert " join " not in client.text
    await client.press(YES, then="run this where the new key is")


async def test_the_message_of_the_day_does_not_hide_the_code_for_a_key(host, monkeypatch):
    monkeypatch.setattr("spytui.server.app._NEWS_SECONDS", 3600)
    host.state.club.set_motd("Quiz on Friday")
    client = await host.client(new_key(), then="Quiz on Friday")
    await client.press("a", "k", then="run this where the new key is")
    await client.find(r"join ((?:\w{4}-){2}\w{4})")


async def test_a_key_is_removed_and_disconnected_but_never_the_one_in_use(host):
    ada, old = Person(host, "Ada"), new_key()
    client = await ada.at_the_menu()
    await client.press("a", "x", then="You have no other key")
    ada.user.keys.add(old.get_fingerprint())
    host.state.users.save(ada.user)
    thief = await host.client(old, then="You are Ada.")
    await client.press("x", then="in use now")
    await client.press(ENTER, "y")
    await thief.wait_for("This key has been removed")
    await host.client(old, "Eve", then="You are Eve.")
    assert ada.user.keys == {ada.key.get_fingerprint()}
