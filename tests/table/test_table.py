import asyncio
import errno
import threading

import pytest

from spytui.match.errors import IllegalMove
from spytui.table.seat_handle import SeatHandle, handles_for_people
from tests.table.helpers import deal, first_move, move, sit, until


async def test_a_step_is_saved_before_any_handle_can_see_it():
    disk_ready, writing, saved, heard = threading.Event(), [], [], []

    def save(record):
        writing.append(record)
        disk_ready.wait(30)
        saved.append(record)

    disk_ready.set()
    _, ada, bo = await sit(deal("Ada,Bo"), save)
    disk_ready.clear()
    bo.listen(lambda update: heard.append(saved[-1].steps))
    before, offer = (ada.view(), bo.view()), move(ada, "offer")
    playing = asyncio.create_task(ada.play(offer))
    await until(lambda: len(writing) == 2)
    meanwhile = (ada.view(), bo.view())
    disk_ready.set()
    await playing
    assert meanwhile == before
    assert len(heard) == 1 and f"1 {offer}" in heard[0]


async def test_a_failed_save_lets_play_go_on_and_says_so_until_one_succeeds():
    faults, saved = [OSError(errno.ENOSPC, "No space left")] * 2, []

    def save(record):
        if faults:
            raise faults.pop()
        saved.append(record)

    table, ada, bo = await sit(deal("Ada,Bo"), save)
    await ada.play(move(ada, "offer"))
    assert ada.save_problem == bo.save_problem == "No space left"
    await bo.play("take up")
    assert ada.save_problem is None
    assert saved == [table.referee.record()]


async def played_out(record):
    saved = []
    table, *_ = await sit(record, saved.append)
    await until(lambda: table.referee.outcome)
    return saved


@pytest.mark.parametrize("seats", ["easy,random", "random,easy,random,random"])
async def test_bots_play_the_same_for_a_seed_and_across_a_resume(seats):
    saved = await played_out(deal(seats))
    for start in (deal(seats), saved[3], saved[len(saved) // 2]):
        assert (await played_out(start))[-1] == saved[-1]
    assert (await played_out(deal(seats, seed=4)))[-1].steps != saved[-1].steps


async def test_closing_in_mid_think_makes_no_more_steps():
    saved, thoughts = [], []

    async def for_ever(*_):
        thoughts.append(asyncio.current_task())
        await asyncio.Event().wait()

    table, _, ada = await sit(deal("normal,Ada"), saved.append, think=for_ever)
    await until(lambda: thoughts)
    await table.close()
    await until(thoughts[0].cancelled)
    with pytest.raises(IllegalMove, match="closed"):
        await ada.resign()
    assert len(saved) == 1


async def test_a_move_sent_twice_is_made_once():
    table, ada, _ = await sit(deal("Ada,Bo"))
    discard = move(ada, "discard")
    results = await asyncio.gather(ada.play(discard), ada.play(discard), return_exceptions=True)
    assert results[0] is None and "moved on" in str(results[1])
    assert table.moves_made(1) == 1


async def test_a_failing_listener_does_not_stop_the_others():
    _, ada, bo = await sit(deal("Ada,Bo"))
    heard = []
    ada.listen(lambda update: 1 / 0)
    bo.listen(heard.append)
    await ada.play(move(ada, "offer"))
    assert [update.own for update in heard] == [False]


async def test_a_spectator_sees_no_hand_and_cannot_move():
    table, ada, _ = await sit(deal("Ada,Bo"))
    spectator, heard = SeatHandle(table, None), []
    spectator.listen(heard.append)
    await ada.play(move(ada, "offer"))
    view = heard[0].view
    assert not any(view.position.hand(seat).cards for seat in (1, 2))
    assert not any("down" in report.facts for report in view.log)
    assert ada.public_view() == view
    assert not (view.moves or spectator.is_playing or spectator.finished_record())
    for action in (spectator.play("take up"), spectator.take_back(), spectator.resign()):
        with pytest.raises(IllegalMove, match="spectator"):
            await action


@pytest.mark.parametrize(("seats", "handles"), [("easy,Ada,Bo", [2, 3]), ("easy,easy", [None])])
async def test_people_get_handles_and_bots_alone_are_watched(seats, handles):
    table, *_ = await sit(deal(seats))
    await table.close()
    assert [handle.seat for handle in handles_for_people(table)] == handles
    levels = tuple("easy" if word == "easy" else None for word in seats.split(","))
    assert SeatHandle(table, None).levels == levels


async def test_a_move_is_taken_back_on_disk_too():
    saved = []
    _, ada, _ = await sit(deal("Ada,Bo", "sealed-bids"), saved.append)
    dealt = saved[-1]
    await ada.play(move(ada))
    await ada.take_back()
    assert saved[-1] == dealt != saved[-2]


async def test_a_move_that_drew_a_card_stands():
    _, ada, _ = await sit(deal("Ada,Bo"))
    await ada.play(move(ada, "discard"))
    assert not ada.can_take_back
    with pytest.raises(IllegalMove, match="stands"):
        await ada.take_back()


async def test_a_sealed_choice_can_be_changed_until_the_last_is_in():
    _, ada, bo, cy = await sit(deal("Ada,Bo,Cy", "sealed-bids"))
    await ada.play(move(ada))
    await bo.play(move(bo))
    await ada.take_back()
    assert ada.waiting_on == (1, 3)
    await ada.play(ada.view().moves[-1])
    await cy.play(move(cy))
    assert not any(handle.can_take_back for handle in (ada, bo, cy))


async def test_of_two_sides_resigning_gives_the_other_the_game():
    _, ada, bo = await sit(deal("Ada,Bo"))
    await bo.resign()
    assert ada.view().outcome.winners == (1,)
    assert ada.finished_record().steps[-1] == "2 resign"


async def test_of_three_sides_a_bot_takes_the_seat_over_for_good():
    saved = []
    record = deal("Ada,Bo,Cy", "sealed-bids")
    _, ada, bo, _ = await sit(record, saved.append, think=first_move)
    await ada.resign()
    await until(lambda: bo.waiting_on == (2, 3))
    assert not ada.is_playing and not ada.can_take_back
    with pytest.raises(IllegalMove, match="a bot"):
        await ada.play("bid 1")
    resumed, *_ = await sit(saved[-1], think=first_move)
    assert resumed.people == (2, 3)
