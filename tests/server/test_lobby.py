import re

import pytest

from spytui.games.catalog import CATALOG
from spytui.rules.errors import BadInput
from spytui.server.online_table import SeatHolder, Stage, TableConfig
from spytui.server.participant import Participant
from tests.pty.hardships import AFRESH
from tests.server.clients import DOWN, ENTER, LEFT, MENU, RIGHT, UP, app_of, settled, until
from tests.server.tables import Person, dealt, people, restore_table, saved, waiting_table

WAITING = "Waiting for Ada"


async def set_up(person):
    client = await person.at_the_menu()
    await client.press("l", "m", ENTER, then="Open the table")
    return client


async def test_a_public_table_is_listed_at_once_and_an_invitation_is_not(host):
    ada, bo = people(host)
    hidden = await waiting_table(ada)
    looker = await bo.at_the_menu()
    await looker.press("l", then="No tables yet")
    maker = await set_up(ada)
    await maker.press(*[DOWN] * 6, RIGHT, then="Listed in the lobby")
    await maker.press("s", then="Friends join from the lobby")
    await looker.wait_for(await maker.find(r"Table (\w{6})\."))
    await looker.wait_for("1 seat open")
    assert hidden.code not in looker.text
    await looker.press(ENTER, then=WAITING)
    await maker.wait_for("Every seat is taken")


async def test_a_code_typed_in_the_lobby_seats_you_whatever_its_case(host):
    ada, bo = people(host)
    table = await waiting_table(ada)
    client = await bo.at_the_menu()
    await client.press("l", "j", "zzzzzz", ENTER, then="There is no table")
    await client.press("\x7f" * 6, table.code.lower(), ENTER, then=WAITING)
    assert table.seat_of(bo.user) == 2


async def test_watching_a_waiting_table_takes_no_seat(host):
    ada, bo = people(host)
    table = await waiting_table(ada, public=True)
    client = await bo.at_the_menu()
    await client.press("l", then="w Watch")
    await client.press("w", then="You are watching")
    assert table.open_seats == [2]
    await client.press(ENTER, then="Your seat keeps")
    await client.press("x", then="You are watching")
    assert table.open_seats == [2] and bo.user in table.present and not table.seat_of(bo.user)


async def test_fewer_seats_never_drop_your_own_and_more_are_open(host):
    client = await set_up(Person(host, "Ada"))
    await client.press(DOWN, RIGHT, RIGHT, then="Seat 4")
    await client.wait_until(lambda: len(re.findall(r"Seat \d +open .* a friend", client.text)) == 3)
    await client.press(DOWN, LEFT, *[UP] * 4, LEFT, LEFT, "s", then="Friends join")
    (table,) = host.state.lobby.tables.values()
    assert len(table.holders) == 2 and table.seat_of(table.maker) == 2


async def test_people_change_seats_and_bots_fill_the_rest(host):
    ada, bo = people(host)
    table = await waiting_table(ada, 4)
    maker, friend = await ada.join(table, "Friends join"), await bo.join(table, WAITING)
    await friend.press(UP, ENTER, then="That seat is taken")
    await friend.press(DOWN, DOWN, ENTER)
    await until(lambda: table.seat_of(bo.user) == 3)
    await maker.press(UP, ENTER * 5, then="easy bot")
    await maker.press("s", then="A bot will take the open seat")
    await maker.press("y", then="saved")
    await friend.wait_for("saved")
    assert [p.bot for p in saved(host, table).players] == [None, "normal", None, "easy"]


async def test_only_the_maker_runs_a_table_and_only_before_it_starts(host):
    ada, bo = people(host)
    table = await waiting_table(ada, 3)
    maker, friend = (Participant(host.state.lobby, table, each.user) for each in (ada, bo))
    await friend.sit(2)

    async def is_refused_everything(participant, other, words):
        for act in (
            participant.close_table,
            lambda: participant.remove(other),
            lambda: participant.set_bot(3, None),
        ):
            with pytest.raises(BadInput, match=words):
                await act()
        with pytest.raises(BadInput, match=words):
            await participant.start()

    await is_refused_everything(friend, ada.user, "only Ada")
    await maker.start()
    await is_refused_everything(maker, bo.user, "already started")


async def test_someone_removed_is_told_and_cannot_come_back(host):
    ada, bo = people(host)
    table = await waiting_table(ada)
    maker, friend = await ada.join(table, "Friends join"), await bo.join(table, WAITING)
    await maker.press(UP, ENTER, then="Remove them?")
    await maker.press("y", then="Waiting for 1 more")
    await friend.wait_for("removed you")
    await friend.press("l", "j", table.code, ENTER, then="has removed you")
    assert table.open_seats == [2]


async def test_closing_a_table_tells_everyone_and_ends_its_code(host):
    ada, bo = people(host)
    table = await waiting_table(ada)
    maker, friend = await ada.join(table, "Friends join"), await bo.join(table, WAITING)
    await maker.press("x", "y", then=MENU)
    await friend.wait_for("The table was closed")
    assert host.state.lobby.find(table.code) is None


async def test_the_maker_is_called_when_the_table_fills(host):
    ada, bo = people(host)
    table = await waiting_table(ada)
    maker = await ada.at_the_menu()
    await maker.press("l", then="1 seat open")
    await bo.join(table, WAITING)
    await maker.wait_for("READY TO START")
    assert maker.bells == 1


async def test_a_rematch_is_offered_and_starts_with_the_other_player_first(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    first, second = await ada.join(table), await bo.join(table)
    await first.press("!", "y", then="⏎ Result")
    await second.wait_for("⏎ Result")
    await second.press(ENTER, then="Rematch")
    await first.press(ENTER, AFRESH, ENTER, then="starts once all sit")
    await second.wait_for("A rematch is on offer")
    await second.press(AFRESH, ENTER, then=table.rematch)
    await first.wait_for("Waiting for Bo")
    again = saved(host, host.state.lobby.tables[table.rematch])
    assert again.names == ("Bo", "Ada") and again.seed != saved(host, table).seed


async def test_a_rematch_keeps_the_teams_whoever_accepts_first(host):
    four = people(host, 4)
    table = await restore_table(four, dealt(seats=4))
    await table.game.resign(1)
    for person in reversed(four):
        client = await person.join(table, "⏎ Result")
        await client.press(ENTER, AFRESH, ENTER)
        await client.wait_for("starts once all sit", "game 2")
    (again,) = host.state.lobby.tables_of(four[0].user)
    assert again.stage is Stage.PLAYING and again.people == table.people[2:] + table.people[:2]


async def test_six_wide_names_and_a_guests_code_fit_the_smallest_terminal(host, monkeypatch):
    spec = CATALOG.by_id("secret-of-the-woods")
    monkeypatch.setattr(spec, "seats", range(2, 7))
    five = [Person(host, f"{'東' * 15}{number}") for number in range(5)]
    holders = [*(SeatHolder(each.user) for each in five), SeatHolder()]
    table = await host.state.lobby.make(five[0].user, spec.id, TableConfig({}), holders, None)
    guest = await host.client(None, "Guest", f"join {table.code}", then="q Menu")
    await guest.press("c", "hello", ENTER, then="“hello”")
    for words in ("maker, away", "Seat 6", "gets your seat back", "Your seat keeps"):
        assert words in guest.text, guest.text
    await settled(guest, app_of(host, "Guest"))
    await guest.press("t", then="Mute")
    await settled(guest, app_of(host, "Guest"))
    assert all(f"seat {seat}" in guest.text for seat in range(1, 6))
