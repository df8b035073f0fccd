from dataclasses import replace

import pytest

import spytui
from spytui.rules.infiltration.odds import rounds_to_exit
from spytui.rules.infiltration.view import Fixture, Room


@pytest.mark.parametrize(("sludge_in", "rounds"), [(None, 3), (9, 3), (8, 4), (7, 3)])
def test_sludge_costs_a_round_only_if_a_step_must_follow_it(sludge_in, rounds):
    rooms = {number: Room("night-lab") for number in range(1, 10)}
    rooms[7] = Room("executive-elevator", interface=True)
    if sludge_in:
        rooms[sludge_in] = rooms[sludge_in]._replace(fixtures=(Fixture("sludge", None),))
    position = spytui.Match.new("infiltration", 3, seed=1).view(1).position
    assert rounds_to_exit(replace(position, rooms=rooms), 9) == (rounds, 7)
