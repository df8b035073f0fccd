"""With four seats, Agent Avenue opens with seats 1 and 2 deciding together who leads."""

from itertools import pairwise

from tests.table.helpers import deal, sit, until


async def test_a_bot_leaves_a_joint_decision_to_a_person():
    table, _, ada, *_ = await sit(deal("random,Ada,random,random"))
    assert (table.referee.to_act(), table.waiting_on()) == ((1, 2), (2,))
    await ada.play("lead 2")
    assert [(d.seat, d.move) for d in table.referee.decisions] == [(2, "lead 2")]


async def test_two_bots_decide_in_turns():
    table, *_ = await sit(deal("random,random,random,random"))
    await until(lambda: table.referee.outcome)
    deciders = [d.seat for d in table.referee.decisions if d.to_act == (1, 2)]
    assert len(deciders) > 2
    assert all(one != other for one, other in pairwise(deciders))


async def test_one_person_suggests_and_the_other_confirms():
    table, ada, bo, rival, _ = await sit(deal("Ada,Bo,Cy,Di"))
    await ada.play("lead 2")
    assert not table.referee.decisions
    assert (bo.suggestions, rival.suggestions, bo.waiting_on) == ({1: "lead 2"}, {}, (2,))
    await bo.play("lead 2")
    assert [(d.seat, d.move) for d in table.referee.decisions] == [(1, "lead 2")]
    assert not bo.suggestions


async def test_when_two_people_differ_the_first_settles_it():
    table, ada, bo, *_ = await sit(deal("Ada,Bo,Cy,Di"))
    await ada.play("lead 1")
    await bo.play("lead 2")
    assert (table.referee.decisions, table.waiting_on()) == ([], (1,))
    await ada.play("lead 1")
    assert [d.move for d in table.referee.decisions] == ["lead 1"]


async def test_a_suggestion_can_be_taken_back():
    _, ada, bo, *_ = await sit(deal("Ada,Bo,Cy,Di"))
    await ada.play("lead 1")
    await ada.take_back()
    assert (bo.suggestions, bo.waiting_on) == ({}, (1, 2))
