"""Matches, the ladder and puzzles, on both hosts."""

from datetime import date

import pytest

from spytui.games.catalog import CATALOG
from spytui.host.progress import climb_after, own_tells
from spytui.match.series import Series
from spytui.rules.errors import BadInput
from spytui.server.host import ServerHost
from spytui.server.limits import Limits
from spytui.server.presence import Login
from spytui.server.state import ServerState
from spytui.table.setup import OPEN

AVENUE = CATALOG.by_id("agent-avenue")
DAY = date(2027, 1, 1)


async def a_match(host, rival="easy"):
    setup = host.new_setup(AVENUE)
    setup.choose("Seat 2", rival)
    setup.choose("Match", 3)
    return await host.start(setup)


async def test_a_match_that_is_left_between_games_is_continued(host):
    table = await a_match(host)
    await table.handles[0].resign()
    assert await host.leave()
    (waiting,) = host.unfinished()
    (handle,) = (await host.resume(waiting.key)).handles
    assert (handle.seat, handle.series) == (2, Series(3, 1, (1, 0)))
    await handle.resign()
    assert not handle.match_goes_on and not host.unfinished()
    assert host.last_setup(AVENUE).best_of == 3


async def test_the_next_game_is_dealt_only_once(host):
    table = await a_match(host)
    await table.handles[0].resign()
    assert [each.key for each in host.unfinished()] == [(await table.rematch()).key]
    assert len(host.unfinished()) == 1


async def test_a_match_between_friends_survives_a_restart_between_its_games(tmp_path):
    async def serve():
        state = ServerState(CATALOG, tmp_path, Limits())
        await state.lobby.open()
        users = (state.users.with_key(f"SHA256:{name}", name) for name in ("Ada", "Bo"))
        return state, *(ServerHost(state, Login(user, None, "::1", print)) for user in users)

    state, ada, bo = await serve()
    first = await a_match(ada, OPEN)
    await bo.resume(first.key)
    await first.participant.start()
    await first.handles[0].resign()
    await state.lobby.close()
    state.database.close()
    state, ada, bo = await serve()
    assert [len(each.tables_waiting()) for each in (ada, bo)] == [1, 1]
    (handle,) = (await bo.resume(bo.unfinished()[0].key)).handles
    assert (handle.seat, handle.names.names, handle.series.wins) == (1, ("Bo", "Ada"), (1, 0))
    await state.lobby.close()
    state.database.close()


async def test_a_result_moves_the_rating(host):
    setup = host.new_setup(AVENUE)
    setup.face("easy")
    table = await host.start(setup)
    assert table.handles[0].names.names == ("Ada", "Pigeon")
    await table.handles[0].resign()
    assert climb_after(host, table).in_words == "Your rating goes from 800 to 768."
    assert (await own_tells(host, AVENUE)).games == 1


async def test_a_solved_puzzle_is_remembered(host):
    assigned = host.puzzles.of_the_day(DAY)
    host.puzzles.note_right(assigned, at_first_try=True)
    assert (host.puzzles.solved(assigned.puzzle.spec), host.puzzles.read().streak(DAY)) == (1, 1)


async def test_a_guests_puzzles_go_with_them_when_they_use_their_code(log_in):
    ada, again = log_in("Ada"), log_in("Ada")
    for host, day in ((ada, DAY), (again, date(2027, 1, 2))):
        host.puzzles.note_right(host.puzzles.of_the_day(day), at_first_try=True)
    await again.return_as_guest(ada.user.guest_code)
    assert again.puzzles.read().streak(date(2027, 1, 2)) == 2


@pytest.mark.parametrize("name", ["@raven", " @Bo", "\u200b＠owl"])
async def test_no_person_can_take_a_name_with_the_bots_sign(host, name):
    with pytest.raises(BadInput, match="marks a bot"):
        host.change_settings(name=name)
