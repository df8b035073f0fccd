"""A bot teammate says what it would do. Seats 1 and 2 open by deciding together who leads."""

import asyncio
from dataclasses import replace

import pytest

from spytui.match.record import Player
from spytui.table.faults import Fault
from spytui.table.opinion import Opinion
from spytui.table.seat_handle import SeatHandle
from tests.rules.agent_avenue.scenes import HANDS, scene
from tests.table.helpers import deal, first_move, sit, until

TEAM = "Ada,easy,Cy,Di"


class Pondering:
    """A `think` that answers only when it is told what to say."""

    def __init__(self):
        self.asked, self._answers = [], []

    async def __call__(self, level, view, seed):
        self.asked.append((level, view, seed))
        self._answers.append(answer := asyncio.get_running_loop().create_future())
        return await answer

    @property
    def is_thinking(self):
        return any(not answer.done() for answer in self._answers)

    async def say(self, move):
        await until(lambda: self.is_thinking)
        if isinstance(move, Exception):
            self._answers[-1].set_exception(move)
        else:
            self._answers[-1].set_result(move)
        await asyncio.sleep(0)


async def test_it_comes_from_the_bots_own_level_and_view_and_changes_nothing():
    think, saved = Pondering(), []
    table, ada, bot, *_ = await sit(deal(TEAM), saved.append, think)
    assert ada.opinion == Opinion(2)
    await think.say("lead 2")
    assert ada.opinion == Opinion(2, "lead 2")
    assert [asked[:2] for asked in think.asked] == [("easy", bot.view())]
    assert saved == [table.referee.record()] and ada.waiting_on == (1,)


async def test_only_the_teammate_sees_it_or_hears_that_it_came():
    think, heard = Pondering(), []
    table, ada, *others = await sit(deal(TEAM), think=think)
    others.append(SeatHandle(table, None))
    for handle in (ada, *others):
        handle.listen(heard.append)
        handle.listen_for_opinions(lambda handle=handle: heard.append(handle))
    await think.say("lead 2")
    assert heard == [ada]
    assert not any(handle.opinion or handle.suggestions for handle in others)


async def test_no_hand_but_the_bots_own_changes_what_it_is_asked():
    think = Pondering()
    players = (Player("Ada"), Player("Bo", "easy"), Player("Cy"), Player("Di"))
    for hands in (HANDS, (HANDS[2], HANDS[1], HANDS[3], HANDS[0])):
        table, *_ = await sit(
            replace(scene(*hands, seats=4).record(), players=players), think=think
        )
        await think.say("lead 1")
        await table.close()
    one, other = think.asked
    assert one == other


@pytest.mark.parametrize("choice", ["lead 1", "lead 2"])
async def test_the_persons_choice_is_final_their_own_and_unassisted(choice):
    think = Pondering()
    table, ada, *_ = await sit(deal(TEAM), think=think)
    await think.say("lead 2")
    await ada.play(choice)
    assert [(made.seat, made.move) for made in table.referee.decisions] == [(1, choice)]
    assert not ada.assisted and not ada.opinion
    await table.close()


async def test_a_move_or_closing_stops_the_thinking():
    think = Pondering()
    table, ada, *_ = await sit(deal("Ada,easy,random,random"), think=think)
    await until(lambda: think.is_thinking)
    await ada.play("lead 1")
    assert not think.is_thinking and not ada.opinion
    await ada.take_back()
    await until(lambda: think.is_thinking)
    assert think.asked[0] == think.asked[1]
    await table.close()
    assert not think.is_thinking


async def test_one_that_comes_too_late_is_dropped():
    async def think(level, view, seed):
        try:
            await asyncio.Event().wait()
        except asyncio.CancelledError:
            return "lead 2"

    table, ada, *_ = await sit(deal(TEAM), think=think)
    await ada.play("lead 1")
    await asyncio.sleep(0)
    assert table.opinion is None


async def test_a_hint_leaves_it_standing():
    think = Pondering()
    table, ada, *_ = await sit(deal(TEAM), think=think)
    await think.say("lead 2")
    await table.assist(1)
    assert ada.opinion == Opinion(2, "lead 2")


async def test_a_stand_in_has_one_until_the_seat_is_reclaimed():
    table, ada, bo, *_ = await sit(deal("Ada,Bo,Cy,Di"), think=first_move)
    assert not ada.opinion
    await table.stand_in(2)
    await until(lambda: ada.opinion.move)
    assert ada.bot_name(2) == "Bo's stand-in" and not bo.opinion
    await table.reclaim(2)
    assert not ada.opinion and not bo.opinion


@pytest.mark.parametrize("answer", [RuntimeError("a secret"), "take up"])
async def test_a_fault_is_logged_and_told_and_play_goes_on(answer, caplog):
    think = Pondering()
    table, ada, *_ = await sit(deal(TEAM), think=think)
    await think.say(answer)
    assert (ada.opinion, ada.fault) == (Opinion(2, failed=True), Fault.OPINION)
    assert "The easy bot's opinion failed" in caplog.text
    await ada.play("lead 1")
    assert table.referee.decisions
