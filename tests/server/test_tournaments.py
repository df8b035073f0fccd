from collections import Counter
from itertools import chain, combinations

import pytest

from spytui.rules.errors import BadInput
from spytui.server.online_table import Stage
from spytui.server.round_robin import rounds
from tests.server.clients import ENTER, YES, until
from tests.server.tables import let_pass, participant, people, session_host
from tests.server.test_line_mode import listener

DAY = 86_400


@pytest.mark.parametrize("count", range(2, 17))
def test_everyone_meets_once_and_begins_half_their_games(count):
    found = rounds(range(count))
    pairs = list(chain(*found))
    assert sorted(map(sorted, pairs)) == sorted(map(list, combinations(range(count), 2)))
    assert all(len({*chain(*each)}) == count // 2 * 2 for each in found)
    begun = Counter(first for first, _ in pairs)
    assert all(abs(begun[player] - (count - 1) / 2) <= 0.5 for player in range(count))


async def opened(maker, *others):
    own = session_host(maker)
    number = await own.open_tournament(own.tournament_setup(own.catalog[0]))
    for other in others:
        await own.state.tournaments.enter_or_leave(number, other.user)
    return number


async def started(maker, *others):
    await maker.host.state.tournaments.start(await opened(maker, *others), maker.user)


async def play_round(host, number):
    """The player whose name comes first wins."""
    tables = await until(
        lambda: [t for t in host.state.lobby.tables.values() if t.config.round == number and t.game]
    )
    for table in tables:
        await table.game.resign(table.seat_of(max(table.people, key=lambda user: user.name)))


async def test_it_makes_its_own_tables_and_survives_a_restart_between_rounds(serve):
    host = await serve()
    await started(*people(host, 3))
    await play_round(host, 1)
    await serve.stop()
    host = await serve()
    for number in (2, 3):
        await play_round(host, number)
    await until(lambda: host.state.tournaments.get(1).stage is Stage.FINISHED)
    tournament = host.state.tournaments.get(1)
    standings = [(each.user.name, each.points) for each in tournament.standings()]
    assert standings == [("Ada", 2), ("Bo", 1), ("Cy", 0)] and len(tournament.fixtures) == 3
    assert host.state.club.chat[-1].text == "The tournament of Agent Avenue is won by Ada."


async def test_a_round_that_a_kill_left_half_laid_is_finished_once(serve):
    host = await serve()
    await started(*people(host, 4))
    store = host.state.lobby.store
    lost, undealt = host.state.lobby.tables.values()
    store.forget(lost)
    undealt.stage, undealt.game = Stage.WAITING, None
    store.save(undealt)
    store.record_path(undealt.code).unlink()
    await serve.stop()
    host = await serve()
    await until(lambda: sum(bool(t.game) for t in host.state.lobby.tables.values()) == 2)
    assert len(host.state.tournaments.get(1).fixtures) == 2


async def test_it_is_opened_entered_started_and_followed_on_screen(host):
    ada, bo = people(host)
    maker, friend = await ada.at_the_menu(), await bo.at_the_menu()
    await maker.press("f", "t", then="chat will hear of it.")
    await maker.press("m", "1", then="Open the tournament")
    await maker.press("s", then="1 player so far")
    await friend.press("f", then="Ada has opened a tournament")
    await friend.press("t", ENTER, then="e Sign up")
    await friend.press("e", then="e Withdraw")
    await maker.wait_for("2 players so far")
    await maker.press("s", YES, then="round 1 of 1")
    await friend.wait_for("Round 1 of the Agent Avenue tournament")
    await friend.wait_for("⏎ Play")
    await friend.press(ENTER, then="saved")
    await play_round(host, 1)
    await maker.wait_for("won by Ada")


async def test_of_an_odd_number_each_is_shown_their_own_part_in_the_round(host):
    ada, bo, cy = people(host, 3)
    number = await opened(ada, cy)
    maker, late = await ada.at_the_menu(), await bo.at_the_menu()
    for client in (maker, late):
        await client.press("f", "t", then="open to enter")
        await client.press(ENTER, then="2 players so far")
    await late.press("e", then="e Withdraw")
    await host.state.tournaments.start(number, ada.user)
    await maker.wait_for("You sit this round out")
    assert "sits out" in maker.text
    await late.wait_for("⏎ Play")
    reader = await listener(host, "Ada", key=ada.key)
    await reader.press("tournaments\n1\n", then="You sit this round out")


async def test_line_mode_opens_enters_and_plays_one(host):
    ada, bo = people(host)
    first, second = [await listener(host, each.name, key=each.key) for each in (ada, bo)]
    await first.press("tournaments\nopen\navenue\nsimple\n", then="you have entered")
    await second.press("tournaments\n1\nenter\n", then="Done.")
    await first.press("tournaments\n1\nstart\n", then="you play Bo")
    await second.press("tournaments\n1\nplay\n", then="This is table")


async def test_a_long_absence_forfeits_and_a_hinted_win_scores_nothing(host):
    ada, bo = people(host)
    await started(ada, bo)
    (table,) = host.state.lobby.tables.values()
    with pytest.raises(BadInput, match="has to be played"):
        await participant(ada, table).call_off()
    await table.game.assist(2)
    let_pass(table, 2 * DAY + 1)
    await until(lambda: host.state.tournaments.get(1).stage is Stage.FINISHED)
    assert table.game.referee.outcome.winners == (2,)
    assert not host.state.tournaments.get(1).winners


async def test_only_its_maker_runs_it_and_the_limits_hold(serve):
    host = await serve(tournaments=2, tournaments_per_player=1, tournament_players=2)
    (ada, bo, cy), tournaments = people(host, 3), host.state.tournaments
    first, second = await opened(ada, bo), await opened(bo)
    for act, words in (
        (tournaments.start(first, bo.user), "only Ada"),
        (tournaments.cancel(first, bo.user), "only Ada"),
        (tournaments.start(second, bo.user), "two players"),
        (tournaments.enter_or_leave(first, cy.user), "is full"),
        (opened(cy), "all the tournaments"),
    ):
        with pytest.raises(BadInput, match=words):
            await act
    await tournaments.cancel(second, bo.user)
    with pytest.raises(BadInput, match="as many tournaments"):
        await opened(ada)
    await tournaments.start(first, ada.user)
    with pytest.raises(BadInput, match="already started"):
        await tournaments.enter_or_leave(first, bo.user)
