import pytest

from spytui.games import catalog
from spytui.rules.errors import BadInput
from spytui.server.room import Place, Stage, Terms
from spytui.server.visit import Visit
from tests.server.clients import DOWN, ENTER, LEFT, MENU, RIGHT, UP, until
from tests.server.tables import Person, dealt, gathering, lay_out, people, saved

WAITING = "Waiting for Ada"


async def set_up(person):
    client = await person.at_the_menu()
    await client.press("l", "m", ENTER, then="Open the table")
    return client


async def test_a_public_table_is_listed_at_once_and_an_invitation_is_not(host):
    ada, bo = people(host)
    hidden = await gathering(ada)
    looker = await bo.at_the_menu()
    await looker.press("l", then="No tables yet")
    maker = await set_up(ada)
    await maker.press(*[DOWN] * 5, RIGHT, then="Listed in the lobby")
    await maker.press("s", then="Friends join from the lobby")
    await looker.wait_for(await maker.find(r"Table (\w{6})\."))
    assert hidden.code not in looker.text and "1 seat open" in looker.text
    await looker.press(ENTER, then=WAITING)
    await maker.wait_for("Every seat is taken")


async def test_a_code_typed_in_the_lobby_seats_you_whatever_its_case(host):
    ada, bo = people(host)
    room = await gathering(ada)
    client = await bo.at_the_menu()
    await client.press("l", "j", "zzzzzz", ENTER, then="There is no table")
    await client.press("\x7f" * 6, room.code.lower(), ENTER, then=WAITING)
    assert room.seat_of(bo.member) == 2


async def test_watching_a_gathering_table_takes_no_seat(host):
    ada, bo = people(host)
    room = await gathering(ada, public=True)
    client = await bo.at_the_menu()
    await client.press("l", then="w watch")
    await client.press("w", then="You are watching")
    assert room.open_seats == [2]
    await client.press(ENTER, then="Your seat keeps")
    await client.press("x", then="You are watching")
    assert room.open_seats == [2] and bo.member in room.present and not room.seat_of(bo.member)


async def test_fewer_seats_never_drop_your_own_and_more_are_open(host):
    client = await set_up(Person(host, "Ada"))
    await client.press(DOWN, RIGHT, RIGHT, then="Seat 4")
    assert client.text.count("a friend") == 3
    await client.press(DOWN, LEFT, *[UP] * 4, LEFT, LEFT, "s", then="Friends join")
    (room,) = host.club.lobby.rooms.values()
    assert len(room.places) == 2 and room.seat_of(room.maker) == 2


async def test_people_change_seats_and_bots_fill_the_rest(host):
    ada, bo = people(host)
    room = await gathering(ada, 4)
    maker, friend = await ada.join(room, "Friends join"), await bo.join(room, WAITING)
    await friend.press(UP, ENTER, then="That seat is taken")
    await friend.press(DOWN, DOWN, ENTER)
    await until(lambda: room.seat_of(bo.member) == 3)
    await maker.press(UP, ENTER * 3, then="easy bot")
    await maker.press("s", then="A bot will take the open seat")
    await maker.press("y", then="saved")
    await friend.wait_for("saved")
    assert [p.bot for p in saved(host, room).players] == [None, "normal", None, "easy"]


async def test_only_the_maker_runs_a_table_and_only_before_it_starts(host):
    ada, bo = people(host)
    room = await gathering(ada, 3)
    maker, friend = (Visit(host.club.lobby, room, each.member) for each in (ada, bo))
    await friend.sit(2)

    async def is_refused_everything(visit, other, words):
        for act in (visit.close_table, lambda: visit.remove(other), lambda: visit.set_bot(3, None)):
            with pytest.raises(BadInput, match=words):
                act()
        with pytest.raises(BadInput, match=words):
            await visit.start()

    await is_refused_everything(friend, ada.member, "only Ada")
    await maker.start()
    await is_refused_everything(maker, bo.member, "already started")


async def test_someone_removed_is_told_and_cannot_come_back(host):
    ada, bo = people(host)
    room = await gathering(ada)
    maker, friend = await ada.join(room, "Friends join"), await bo.join(room, WAITING)
    await maker.press(UP, ENTER, then="Remove them?")
    await maker.press("y", then="Waiting for 1 more")
    await friend.wait_for("removed you")
    await friend.press("l", "j", room.code, ENTER, then="has removed you")
    assert room.open_seats == [2]


async def test_closing_a_table_tells_everyone_and_ends_its_code(host):
    ada, bo = people(host)
    room = await gathering(ada)
    maker, friend = await ada.join(room, "Friends join"), await bo.join(room, WAITING)
    await maker.press("x", "y", then=MENU)
    await friend.wait_for("The table was closed")
    assert host.club.lobby.find(room.code) is None


async def test_the_maker_is_called_when_the_table_fills(host):
    ada, bo = people(host)
    room = await gathering(ada)
    maker = await ada.at_the_menu()
    await maker.press("l", then="1 seat open")
    await bo.join(room, WAITING)
    await maker.wait_for("READY TO START")
    assert maker.bells == 1


async def test_a_rematch_is_offered_and_starts_with_the_other_player_first(host):
    ada, bo = people(host)
    room = await lay_out([ada, bo], dealt())
    first, second = await ada.join(room), await bo.join(room)
    await first.press("!", "y", then="⏎ ending")
    await second.wait_for("⏎ ending")
    await second.press(ENTER, then="Rematch")
    await first.press(ENTER, ENTER, then="starts once all sit")
    await second.wait_for("A rematch is on offer")
    await second.press(ENTER, then=room.rematch)
    await first.wait_for("Waiting for Bo")
    again = saved(host, host.club.lobby.rooms[room.rematch])
    assert again.names == ("Bo", "Ada") and again.seed != saved(host, room).seed


async def test_a_rematch_keeps_the_teams_whoever_accepts_first(host):
    four = people(host, 4)
    room = await lay_out(four, dealt(seats=4))
    await room.table.resign(1)
    for person in reversed(four):
        client = await person.join(room, "⏎ ending")
        await client.press(ENTER, ENTER)
        await client.wait_for("starts once all sit", "Your team's turn")
    (again,) = host.club.lobby.tables_of(four[0].member)
    assert again.stage is Stage.PLAYING and again.people == room.people


async def test_six_wide_names_and_a_guests_code_fit_the_smallest_terminal(host, monkeypatch):
    listing = catalog.by_id("secret-of-the-woods")._replace(seats=range(2, 7))
    monkeypatch.setattr(catalog, "GAMES", (listing,))
    five = [Person(host, f"{'東' * 15}{number}") for number in range(5)]
    places = [*(Place(each.member) for each in five), Place()]
    room = await host.club.lobby.make(five[0].member, listing.id, Terms({}), places, None)
    guest = await host.client(None, "Guest", f"join {room.code}", then="q menu")
    await guest.press("c", "hello", ENTER, then="“hello”")
    for words in ("made the table, away", "Seat 6", "gets your seat back", "Your seat keeps"):
        assert words in guest.text, guest.text
    await guest.press("t", then="mute")
    assert all(f"seat {seat}" in guest.text for seat in range(1, 6))
