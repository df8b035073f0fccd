import pytest

from spytui.server.participant import Participant
from tests.pty.hardships import AFRESH
from tests.server.clients import ENTER, ESCAPE, RIGHT, app_of, settled
from tests.server.tables import (
    Person,
    dealt,
    move_for,
    people,
    played_until,
    restore_table,
    waiting_table,
)


async def test_chat_reaches_players_and_spectators_in_the_game(host):
    ada, bo, cy = people(host, 3)
    table = await restore_table([ada, bo], dealt())
    clients = [await each.join(table) for each in (ada, bo, cy)]
    await clients[1].press("c", "good luck", ENTER)
    for client in clients:
        await client.wait_for("» Bo: “good luck”")


async def test_markup_and_escapes_in_chat_stay_text(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    reader = await ada.join(table)
    await Participant(host.state.lobby, table, bo.user).say(
        "[b]x[/] \x1b]0;taken\x07\x9b2J\u202e\nend"
    )
    await reader.wait_for("end”")
    assert "[b]x[/]" in reader.text and reader.bells == 0
    assert not any(bad.encode() in reader.raw for bad in ("\x1b]0;taken", "\x9b", "\u202e"))


async def test_chat_typed_while_a_move_plays_out_makes_no_move(host):
    ada, bo = Person(host, "Ada"), Person(host, "Bo", pace="slow")
    table = await restore_table([ada, bo], dealt())
    client = await bo.join(table)
    await move_for(table, 1, "offer")
    await client.wait_until(lambda: client.is_playing_out or client.is_asked)
    await client.press("c", "1 2 u q!", ENTER, then="“1 2 u q!”")
    assert table.game.moves_made(2) == 0


async def test_a_game_that_starts_under_a_half_typed_line_waits_for_its_end(host):
    ada, bo = people(host)
    table = await waiting_table(ada)
    client = await bo.join(table, "Waiting for Ada")
    await client.press("c", "ready in ", then="ready in")
    await Participant(host.state.lobby, table, ada.user).start()
    await move_for(table, 1, "offer")
    await client.wait_for("The game has begun.")
    await client.press("1", ENTER, then="saved")
    assert [said.text for said in table.chat] == ["ready in 1"] and table.game.moves_made(2) == 0


async def test_chat_outlasts_a_move_taken_back(host):
    ada, bo = people(host)
    guessing = played_until(dealt("animals-in-espionage"), lambda game: len(game.to_act()) == 2)
    table = await restore_table([ada, bo], guessing)
    await move_for(table, 1)
    await Participant(host.state.lobby, table, ada.user).say("oops")
    await table.game.take_back(1)
    await (await bo.join(table)).press("c", then="“oops”")


async def test_muting_hides_one_person_from_you_alone_until_unmuted(host):
    ada, bo = people(host)
    table = await waiting_table(ada)
    muter, talker = await ada.join(table, "Friends join"), await bo.join(table, "Waiting for Ada")
    await muter.press("t", ENTER, then="muted")
    await talker.press("c", "psst", ENTER, then="“psst”")
    await muter.press("c", "quiet", ENTER, then="“quiet”")
    await talker.wait_for("“quiet”")
    assert b"psst" not in muter.raw
    await muter.press(ENTER, then="“psst”")
    await muter.press(ESCAPE, then="Friends join")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_new_message_shows_under_the_table_and_is_unread_until_the_chat_opens(host, size):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    client = await host.client(ada.key, "Ada", f"join {table.code}", "saved", size=size)
    await Participant(host.state.lobby, table, bo.user).say("well " * 40)
    await client.wait_for("well…”", "wel…”", "we…”", "w…”")
    await client.wait_for("» 1 unread")
    await settled(client, app_of(host, "Ada"))
    client.send(RIGHT)
    await client.wait_until(lambda: "well" not in client.text and "1 unread" in client.text)
    await client.press("c", then="well”")
    await client.press("hi", ENTER, "1", then="to lay face down")
    await client.wait_until(lambda: "unread" not in client.text)
    assert table.chat[-1].text == "hi"


async def test_markup_in_a_name_and_in_chat_shows_as_typed_on_every_screen(host):
    name, words = "[@click=app.q]x", "[/oops]"
    ada, odd = Person(host, "Ada"), Person(host, name)
    won = await restore_table([odd, ada], dealt(players=(name, "Ada")))
    await won.game.resign(2)
    table = await waiting_table(odd, public=True)
    await Participant(host.state.lobby, table, odd.user).say(f"{words} [@click=app.quit]x")
    client = await host.client(ada.key, "Ada", size=(120, 36))
    app = app_of(host, "Ada")
    for keys, wanted in (
        ("s", name),
        ("b", f"1 {name}"),
        (f"q{ENTER}", name),
        (ENTER, "Rematch"),
        ("ql", f"Made by {name}"),
        (ENTER, words),
        ("t", f"{words} [@click=app.quit]x"),
        ("q", f"Waiting for {name}"),
    ):
        await client.press(AFRESH, keys, then=wanted)
        await settled(client, app)
        assert name in client.text
    await Participant(host.state.lobby, table, odd.user).start()
    await client.wait_for("saved")
    await client.press("c", then=words)
    await client.press(ENTER, "t", "b", then=f"if {name}")
