"""The leaderboard, the service record and the daily assignment on a server."""

from dataclasses import replace

from spytui.games.catalog import GAMES
from spytui.server.room import Place, Terms
from spytui.table import daily
from tests.server.clients import ENTER
from tests.server.tables import dealt, lay_out, people

AVENUE = GAMES[0]


async def beats(winner, loser, assisted=()):
    referee = dealt()
    referee.header = replace(referee.header, extra={"assisted": list(assisted)})
    room = await lay_out([winner, loser], referee)
    await room.table.resign(2)


def board(host):
    ranks = host.club.ladder(AVENUE).ranks()
    return [(host.club.members.get(r.member_id).name, r.games, r.wins) for r in ranks]


async def test_wins_between_people_are_rated_and_shown(host):
    ada, bo, cy = people(host, 3)
    await beats(bo, ada)
    assert board(host) == [("Bo", 1, 1), ("Ada", 1, 0)]
    await beats(cy, bo)
    await beats(cy, ada)
    assert board(host) == [("Cy", 2, 2), ("Bo", 2, 1), ("Ada", 2, 0)]
    assert host.club.ladder(GAMES[1]).ranks() == []
    client = await bo.at_the_menu()
    await client.press("s", "v", then="people         2     1  50%")
    await client.press("q", "b", then="   2  Bo")
    await client.wait_for("you")


async def test_a_winners_hint_voids_the_rating_but_a_losers_does_not(host):
    ada, bo = people(host)
    await beats(ada, bo, assisted=[1])
    assert board(host) == []
    await beats(ada, bo, assisted=[2])
    assert board(host) == [("Ada", 1, 1), ("Bo", 1, 0)]


async def test_games_against_bots_are_not_rated(host):
    [ada] = people(host, 1)
    places = [Place(ada.member), Place(bot="easy")]
    room = await host.club.lobby.make(ada.member, AVENUE.id, Terms({}), places, None)
    await room.table.resign(1)
    assert board(host) == []
    assert host.club.lobby.archive.service_record(ada.member)[0][:2] == (AVENUE.title, "easy")


async def test_each_player_has_one_attempt_at_the_same_daily_deal(host):
    ada, bo = people(host)
    lobby, day = host.club.lobby, daily.today()
    first = await lobby.next_attempt(ada.member, day)
    assert await lobby.next_attempt(ada.member, day) is first
    other = await lobby.next_attempt(bo.member, day)
    assert other.table.referee.header.seed == first.table.referee.header.seed
    await first.table.resign(first.seat_of(ada.member))
    again = await lobby.next_attempt(ada.member, day)
    assert again.table.referee.header.extra["assisted"]
    assert lobby.daily_table(ada.member, day).code == first.code


async def test_a_debrief_and_playing_on_work_over_ssh(host):
    ada, bo = people(host)
    referee = dealt()
    referee.play(1, referee.moves(1)[0])
    room = await lay_out([ada, bo], referee)
    await room.table.resign(2)
    client = await ada.join(room, then="for the ending")
    await client.press(ENTER, "2", then="You win.")
    await client.wait_for("Move 1 of 1")
    await client.press("p", then="assisted")
    await client.press("h", then="#1")
    [fresh] = host.club.lobby.tables_of(ada.member)
    assert [place.bot for place in fresh.places] == [None, "normal"]
