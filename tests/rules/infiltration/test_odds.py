"""The way out and the chance of making it, checked against counting and real play."""

from dataclasses import replace
from itertools import product

import pytest

import spytui
from spytui.rules.infiltration import odds
from spytui.rules.infiltration.pieces import SECRET, Thief
from spytui.rules.infiltration.view import Fixture, Room
from tests.rules.infiltration.scenes import Table, scene

EXITS = {4: "loading-dock", 9: "executive-elevator"}


@pytest.mark.parametrize(
    ("proximity", "alarm", "rolls"), list(product((80, 92, 98, 99), (-1, 0, 3, 8), (0, 1, 4)))
)
def test_the_chance_to_last_is_the_share_of_rolls_that_stay_under_99(proximity, alarm, rolls):
    throws = product(range(1, 7), repeat=rolls)
    safe = sum(proximity + sum(throw) + alarm * rolls < 99 for throw in throws)
    assert odds.chance_to_last(proximity, alarm, rolls) == pytest.approx(safe / 6**rolls)


def fewest_rounds(table):
    """Found by playing every action in every round."""
    states, seen = [table.state], set()
    for rounds in range(1, 30):
        after = []
        for state in states:
            for move in state.moves(1):
                branch = Table(state.copy()).play(move.split()[-1])
                if branch["hugo"].escaped:
                    return rounds
                if branch["hugo"] not in seen:
                    seen.add(branch["hugo"])
                    after.append(branch.state)
        states = after
    raise AssertionError("there is no way out")


@pytest.mark.parametrize(("wounded", "delayed"), list(product((False, True), repeat=2)))
@pytest.mark.parametrize("rooms", [{}, EXITS], ids=["no exits", "two exits"])
def test_the_way_out_takes_the_fewest_rounds_that_actions_can(rooms, wounded, delayed):
    for room in range(1, 13):
        table = scene(rooms, depth=12, hugo=room).rig("hugo", wounded=wounded, delayed=delayed)
        assert odds.way_out(table.seen(), Thief.HUGO)[0] == fewest_rounds(table), room


@pytest.mark.parametrize("wounded", [False, True])
def test_the_way_out_of_the_secret_room_is_by_its_better_door(wounded):
    doors = {6: "research-admin-office", 8: "halo-conference-room", 9: "executive-elevator"}
    table = scene(doors, hugo=SECRET).rig("hugo", wounded=wounded)
    assert odds.way_out(table.seen(), Thief.HUGO)[:2] == (fewest_rounds(table), 9)


@pytest.mark.parametrize(("room", "chance"), [(1, 1), (2, 0.5)])
def test_an_escape_comes_before_its_own_rounds_roll(room, chance):
    position = scene(proximity=93, alarm=2, hugo=room).seen()
    assert odds.way_out(position, Thief.HUGO) == (room, 1, pytest.approx(chance))


@pytest.mark.parametrize(("sludge_in", "rounds"), [(None, 3), (9, 3), (8, 4), (7, 3)])
def test_sludge_costs_a_round_only_if_a_step_must_follow_it(sludge_in, rounds):
    rooms = {number: Room("night-lab") for number in range(1, 10)}
    rooms[7] = Room("executive-elevator", interface=True)
    if sludge_in:
        rooms[sludge_in] = rooms[sludge_in]._replace(fixtures=(Fixture("sludge", None),))
    position = spytui.Match.new("infiltration", 3, seed=1).view(1).position
    assert odds.rounds_to_exit(replace(position, rooms=rooms), 9) == (rounds, 7)
