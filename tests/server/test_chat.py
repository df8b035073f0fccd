from spytui.server.participant import Participant
from tests.server.clients import ENTER, ESCAPE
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
    await client.press("1", ENTER, then="saved")
    assert [said.text for said in table.chat] == ["ready in 1"] and table.game.moves_made(2) == 0


async def test_chat_outlasts_a_move_taken_back(host):
    ada, bo = people(host)
    guessing = played_until(dealt("animals-in-espionage"), lambda game: len(game.to_act()) == 2)
    table = await restore_table([ada, bo], guessing)
    await move_for(table, 1)
    await Participant(host.state.lobby, table, ada.user).say("oops")
    await table.game.take_back(1)
    await (await bo.join(table)).press("l", then="“oops”")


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
