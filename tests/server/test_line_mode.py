"""Playing with no pty, or with a dumb one."""

import re

import pytest

from spytui.server.limits import Limits
from tests.server.clients import CTRL_C, LEFT, UP, Client, new_key, only_session, until
from tests.server.tables import Person, waiting_table

FOR_A_FRIEND = "avenue\ntwo\nfriend\nsimple\n"


class Listener(Client):
    @property
    def text(self):
        return self.raw.decode()


async def listener(host, name, command=None, key=None, term=None, **options):
    return await Listener.open(await host.connect(key, name), command, term, **options)


async def two_at_a_table(host):
    ada = await listener(host, "Ada")
    ada.send(FOR_A_FRIEND)
    code = await ada.find(r"line mode: ssh -T .* join (\w{6})\n")
    bo = await listener(host, "Bo", f"join {code}", new_key())
    await ada.wait_for("offer face up")
    await bo.wait_for("Waiting for Ada.")
    return ada, bo, host.state.lobby.tables[code]


async def test_a_pipe_of_ones_plays_a_whole_game_against_a_bot(serve):
    host = await serve(keys_per_second=Limits().keys_per_second)
    result = await host.run(None, input="1\n" * 30_000)
    assert result.exit_status == 0 and "The game is over." in result.stdout
    assert not {"\x1b", "\r"} & set(result.stdout)


async def test_a_guest_is_told_how_to_get_their_seat_back(host):
    first = await host.run(None, input="avenue\n1\n1\n1\n")
    line = re.search(r"seat back: ssh -T .* (join \S+)\n$", first.stdout)[1]
    again = await host.run(line, username="Someone", input="continue\n")
    assert "You are Ada" in again.stdout and "offer face up" in again.stdout


async def test_a_wrong_code_is_bad_input(host):
    result = await host.run("join 222222")
    assert result.exit_status == 2 and "no table" in result.stderr


async def test_friends_chat_while_they_wait_and_an_early_answer_keeps(host):
    ada, bo, table = await two_at_a_table(host)
    await bo.press("2\n", then="is kept for your next move")
    await bo.press("resign\n", then="Resign?")
    bo.send("no\nsay hello \x1b[2Jthere\n")
    await ada.wait_for('Chat from Bo: "hello there"')
    ada.send("1\n1\n")
    await bo.wait_for("You took the face-down")
    for each in (ada, bo):
        each.send("1\n" * 200)
    assert [await each.exit_code() for each in (ada, bo)] == [0, 0]
    assert table.game.referee.outcome and "You may answer" not in ada.text + bo.text


async def test_commands_still_work_after_two_stray_lines_and_back_drops_both(host):
    ada, bo, table = await two_at_a_table(host)
    for stray in ("hello", "anyone?"):
        await bo.press(f"{stray}\n", then=f"'{stray}' is kept")
    await bo.press("back\n", then="Dropped.")
    ada.send("1\n1\n")
    await bo.press("say ready\n", then='Chat from Bo: "ready"')
    await bo.wait_for("Take one.")
    assert "not a choice" not in bo.text and table.game.moves_made(2) == 0


async def test_only_so_many_early_answers_are_read(host, monkeypatch):
    monkeypatch.setattr("spytui.plain.dialogue._MOST_EARLY", 2)
    ada, bo, _ = await two_at_a_table(host)
    await bo.press("one\n", then="'one' is kept")
    bo.send("two\n")
    session = only_session(host, "Bo")
    await until(lambda: session._console.lines_read == 2)
    bo.send("three\n")
    await until(lambda: session._typed)
    await ada.press("say wait\n", then="Chat from Ada")
    await bo.wait_for("Chat from Ada")
    assert session._console.lines_read == 2


async def test_standing_up_twice_is_told_that_there_is_no_seat(host):
    table = await waiting_table(Person(host, "Ada"))
    bo = await listener(host, "Bo", f"join {table.code}")
    bo.send("stand\nstand\n")
    await bo.wait_for("You have no seat here.")
    assert table.open_seats == [2]


async def test_a_table_made_in_lines_is_not_called_a_rematch_on_the_screen(host):
    ada = await listener(host, "Ada")
    ada.send("avenue\nthree\nfriend\nfriend\nsimple\n")
    code = await ada.find(r"line mode: ssh -T .* join (\w{6})\n")
    bo = await host.client(None, "Bo", f"join {code}", then="Waiting for 1 more player")
    assert "The game starts once all sit." in bo.text


async def test_a_maker_can_close_a_table_or_start_it_with_bots(host):
    ada = await listener(host, "Ada")
    ada.send(FOR_A_FRIEND, "close\n", FOR_A_FRIEND, "start\nmute Bo\n")
    await ada.wait_for("Nobody else here is called 'Bo'")
    assert "The table was closed." in ada.text and "Ada (you) and Magpie" in ada.text


async def test_a_drop_leaves_nothing_behind_and_a_bot_can_stand_in(serve):
    host = await serve(absence_seconds=0)
    ada, bo, table = await two_at_a_table(host)
    listeners = len(table.game.listeners)
    ada.drop()
    await bo.wait_for("Away: Ada.")
    assert (len(table.present), len(table.watchers)) == (1, 1)
    assert len(table.game.listeners) == listeners - 1
    await bo.press("bot\n", then="Take one.")


async def test_a_client_that_stops_reading_is_told_no_more(host):
    ada = await listener(host, "Ada", window=4096)
    await ada.wait_for("What will you play?")
    ada.channel.pause_reading()
    ada.send("help\n" * 2000)
    (session,) = (each for peer in host.server.connections.open for each in peer.sessions)
    await until(lambda: session._console.is_blocked)
    assert session._console.lines_read < 200
    ada.drop()
    await until(session._task.done)


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("say hellp\x7fo\r", "hello"),
        ("say hllo" + LEFT * 3 + "e\r\n", "hello"),
        ("oops\x15say he\x12llo\r", "hello"),
        ("say one\r" + UP + " more\r", "one more"),
        ("say 日本\u3000語語\x7f\r", "日本 語"),
        ("say " + "long " * 30 + "line\r", "long " * 30 + "line"),
    ],
)
async def test_a_dumb_pty_can_edit_its_line_and_gets_no_escape_sequence(host, keys, line):
    table = await waiting_table(Person(host, "Bo"), seats=3)
    ada = await listener(host, "Ada", f"join {table.code}", term="dumb")
    await ada.press(keys, then=f'Chat from Ada: "{line}"\r\n')
    assert table.chat[-1].text == line and "\x1b" not in ada.text and "\r\r" not in ada.text


@pytest.mark.parametrize("key", [CTRL_C, "\x04"])
async def test_a_dumb_pty_is_echoed_and_can_leave(host, key):
    ada = await listener(host, "Ada", term="dumb")
    await ada.wait_for("What will you play?")
    await ada.press("a\u200cb", then="a\u200cb")
    ada.send("\x15", key)
    assert await ada.exit_code() == 0
