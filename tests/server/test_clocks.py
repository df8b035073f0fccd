import pytest

from spytui.match.errors import IllegalMove
from spytui.rules.errors import BadInput
from spytui.server.online_table import Stage
from spytui.server.wording import clock_face
from tests.server.clients import RIGHT, YES, until
from tests.server.tables import (
    dealt,
    let_pass,
    move_for,
    participant,
    people,
    restore_table,
    saved,
    waiting_table,
)

DAY = 86_400


async def test_arrows_do_not_stop_the_clock_and_the_win_can_be_claimed(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt(), clock=600)
    staller, waiter = await ada.join(table, "10 min"), await bo.join(table, "10 min")
    with pytest.raises(BadInput, match="still gives Ada 10 minutes"):
        await participant(bo, table).claim_win(1)
    await until(lambda: table.shown_clock)
    let_pass(table, 601)
    await staller.press(RIGHT, then="Your time is up")
    await waiter.wait_for("to claim the win or call in a bot, press t")
    await waiter.press("t", then="out of time")
    await waiter.press("w", then="Claim the win?")
    await waiter.press(YES, then="⏎ Result")
    assert (saved(host, table).steps[-1], table.config.timed_out) == ("1 resign", 1)
    assert host.state.leaderboard(table.spec).ranks()[0].user_id == bo.user.id


async def test_a_bot_may_stand_in_for_someone_who_is_here_but_out_of_time(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt(), clock=120)
    let_pass(table, 121)
    participant(ada, table).note_presence()
    await participant(bo, table).call_stand_in(1)
    assert table.game.has_stand_in(1)


async def test_only_a_rival_claims_and_only_under_a_clock(host):
    four = people(host, 5)
    timed = await restore_table(four[:4], dealt("secret-of-the-woods", 4), clock=120)
    untimed = await restore_table(four[:2], dealt())
    timed = host.state.lobby.tables[timed.code]
    for table in (timed, untimed):
        let_pass(table, DAY)
    for who, table, words in ((4, timed, "only the other"), (1, untimed, "no clock")):
        with pytest.raises(BadInput, match=words):
            await participant(four[who], table).claim_win(1)
    await participant(four[1], timed).claim_win(1)
    assert timed.game.people == (2, 3, 4) and not timed.game.has_stand_in(1)


async def test_a_move_that_comes_first_beats_a_claim(host):
    table = await restore_table(people(host), dealt(), clock=120)
    await move_for(table, 1, "offer")
    with pytest.raises(IllegalMove, match="moved on"):
        await table.game.resign(1, seen=0)


async def test_each_move_has_a_new_clock_but_one_taken_back_does_not(host):
    table = await restore_table(people(host), dealt("spy-n-battle"), clock=600)
    let_pass(table, 500)
    await move_for(table, 1)
    assert round(table.seconds_left(2), -1) == 600
    let_pass(table, 50)
    await table.game.take_back(1)
    assert round(table.seconds_left(1), -1) == 100
    let_pass(table, 90)
    await move_for(table, 1)
    assert round(table.seconds_left(2), -1) == 550
    await move_for(table, 2)
    assert round(table.seconds_left(1), -1) == 600


@pytest.mark.parametrize(
    ("left", "face"),
    [(2.5 * DAY, "3 days"), (DAY - 9, "24 h"), (119, "2 min"), (45, "50 s"), (-1, "time up")],
)
async def test_the_clock_is_shown_in_coarse_steps(host, left, face):
    table = await restore_table(people(host), dealt(), clock=3 * DAY)
    let_pass(table, 3 * DAY - left)
    assert clock_face(table) == face


async def test_a_game_is_called_off_unrated_and_its_record_kept(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    await move_for(table, 1, "offer")
    first, second = await ada.join(table), await bo.join(table)
    await first.press("t", then="Call off")
    await first.press("o", then="counts for nothing")
    await first.press(YES, then="called off by Ada")
    await second.wait_for("called off by Ada")
    store = host.state.lobby.store
    assert store.load(table.code).stage is Stage.CLOSED and saved(host, table).steps
    assert not store.results(ada.user) and not host.state.lobby.tables_of(bo.user)


async def test_it_cannot_be_once_everyone_has_moved_nor_by_a_spectator(host):
    ada, bo, cy = people(host, 3)
    table = await restore_table([ada, bo], dealt())
    with pytest.raises(BadInput, match="only its players"):
        await participant(cy, table).call_off()
    await move_for(table, 1, "offer")
    await move_for(table, 2)
    with pytest.raises(BadInput, match="everyone has moved"):
        await participant(ada, table).call_off()


async def test_a_waiting_table_passes_from_an_absent_maker_to_someone_who_is_there(host):
    ada, bo = people(host)
    table = await waiting_table(ada, 3)
    friend = await bo.join(table, "If they stay")
    table.maker_seen -= host.state.limits.absence_seconds
    await friend.wait_for("Bo runs the table now")
    await friend.press("s", "y", then="saved")
    assert host.state.lobby.store.load(table.code).maker is bo.user
