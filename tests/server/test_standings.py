"""The leaderboard, the service record and the daily assignment on a server."""

from dataclasses import replace

from spytui.games.catalog import CATALOG
from spytui.server.online_table import SeatHolder, TableConfig
from spytui.storage.service import service_record
from spytui.table import daily
from spytui.table.seating import taken_over
from tests.server.clients import ENTER
from tests.server.tables import dealt, people, played_until, restore_table

AVENUE = CATALOG[0]


async def beats(winner, loser, assisted=()):
    referee = dealt()
    referee.header = replace(referee.header, extra={"assisted": list(assisted)})
    table = await restore_table([winner, loser], referee)
    await table.game.resign(2)


def board(host):
    ranks = host.state.leaderboard(AVENUE).ranks()
    return [(host.state.users.get(r.user_id).name, r.games, r.wins) for r in ranks]


def ratings(host):
    ranks = host.state.leaderboard(AVENUE).ranks()
    return {host.state.users.get(rank.user_id).name: rank.rating for rank in ranks}


async def test_wins_between_people_are_rated_and_shown(host):
    ada, bo, cy = people(host, 3)
    await beats(bo, ada)
    assert board(host) == [("Bo", 1, 1), ("Ada", 1, 0)]
    await beats(cy, bo)
    await beats(cy, ada)
    assert board(host) == [("Cy", 2, 2), ("Bo", 2, 1), ("Ada", 2, 0)]
    assert host.state.leaderboard(CATALOG[1]).ranks() == []
    client = await bo.at_the_menu()
    await client.press("s", "v", then="people")
    await client.find(r"people +(2) +1 +50%")
    await client.press("q", "b", then="   2  Bo")
    await client.wait_for("you")
    table = await restore_table([ada, bo], dealt())
    at_table = await ada.join(table, f"rated {ratings(host)['Ada']}")
    await at_table.wait_for("away")
    await bo.join(table)
    await at_table.wait_for(f"rated {ratings(host)['Bo']}")


async def test_a_winners_hint_voids_the_rating_but_a_losers_does_not(host):
    ada, bo = people(host)
    await beats(ada, bo, assisted=[1])
    assert board(host) == []
    await beats(ada, bo, assisted=[2])
    assert board(host) == [("Ada", 1, 1), ("Bo", 1, 0)]


async def test_someone_who_never_wins_is_rated_below_a_newcomer(host):
    three = people(host, 3)  # so that the losers tie
    referee = played_until(dealt("secret-of-the-woods", 3), lambda referee: referee.outcome)
    for _ in range(20):
        await restore_table(three, referee)
    ranks = host.state.leaderboard(CATALOG.by_id("secret-of-the-woods")).ranks()
    assert [(rank.wins, rank.rating > 1000) for rank in ranks] == [(20, True), *[(0, False)] * 2]


async def test_a_stand_ins_game_counts_either_way_and_whoever_left_has_lost(host):
    ada, bo, cy, di = people(host, 4)
    referee = played_until(dealt(), lambda referee: referee.outcome)
    (winner,) = referee.outcome.winners
    loser, header = 3 - winner, referee.header
    for stayer, leaver, left_seat in ((ada, bo, loser), (cy, di, winner)):
        referee.header = taken_over(header, left_seat, 0, away=True)
        seated = [leaver, stayer] if left_seat == 1 else [stayer, leaver]
        await restore_table(seated, referee)
    assert sorted(board(host)) == [("Ada", 1, 1), ("Bo", 1, 0), ("Cy", 1, 0), ("Di", 1, 0)]
    rated = ratings(host)
    assert rated["Ada"] > rated["Bo"] == rated["Cy"] == rated["Di"]


async def test_games_against_bots_are_not_rated(host):
    [ada] = people(host, 1)
    holders = [SeatHolder(ada.user), SeatHolder(bot="easy")]
    table = await host.state.lobby.make(ada.user, AVENUE.id, TableConfig({}), holders, None)
    await table.game.resign(1)
    assert board(host) == []
    assert service_record(CATALOG, host.state.lobby.store.played_games(ada.user))[0][:2] == (
        AVENUE.title,
        "easy",
    )


async def test_each_player_has_one_attempt_at_the_same_daily_deal(host):
    ada, bo = people(host)
    lobby, day = host.state.lobby, daily.today()
    first = await lobby.next_attempt(ada.user, day)
    assert await lobby.next_attempt(ada.user, day) is first
    other = await lobby.next_attempt(bo.user, day)
    assert other.game.referee.header.seed == first.game.referee.header.seed
    await first.game.resign(first.seat_of(ada.user))
    again = await lobby.next_attempt(ada.user, day)
    assert again.game.referee.header.extra["assisted"]
    assert lobby.daily_table(ada.user, day).code == first.code


async def test_a_debrief_and_playing_on_work_over_ssh(host):
    ada, bo = people(host)
    referee = dealt()
    referee.play(1, referee.moves(1)[0])
    table = await restore_table([ada, bo], referee)
    await table.game.resign(2)
    client = await ada.join(table, then="for the score")
    await client.press(ENTER, "2", then="You win.")
    await client.wait_for("Move 1")
    await client.press("p", then="assisted")
    await client.press("h", then="#1")
    [fresh] = host.state.lobby.tables_of(ada.user)
    assert [place.bot for place in fresh.holders] == [None, "normal"]
