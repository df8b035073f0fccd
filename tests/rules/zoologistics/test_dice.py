"""Where the two spy dice lead."""

from itertools import product

import pytest

from spytui.rules.zoologistics.dice import chance_of_news, pips_to_reach, rival_for, spot_for
from spytui.rules.zoologistics.pieces import DIE, Spot
from tests.rules.zoologistics.scenes import Table, cards_of


@pytest.mark.parametrize(
    ("spy", "seats", "rivals"),
    [
        (1, 3, [2, 3, 2, 3, 2, 3]),
        (3, 4, [4, 1, 2, 4, 1, 2]),
        (2, 5, [3, 4, 5, 1, 3, 4]),
        (6, 6, [1, 2, 3, 4, 5, 1]),
    ],
)
def test_the_first_die_counts_rivals_from_the_left_and_goes_round_again(spy, seats, rivals):
    assert [rival_for(face, spy, seats) for face in DIE] == rivals


@pytest.mark.parametrize("spy", [1, 2])
def test_against_a_single_rival_even_faces_meet_a_guard(spy):
    assert [rival_for(face, spy, 2) for face in DIE] == [3 - spy, None] * 3


def test_the_second_die_picks_a_spot_or_a_locked_door():
    assert [spot_for(face) for face in DIE] == ["colour", "coat", "feature", "body", None, None]


def test_pips_on_the_two_dice_add_up():
    assert pips_to_reach((1, 1), 1, 6)[4, Spot.BODY] == 2 + 3


def test_the_nearest_face_for_a_rival_counts():
    assert pips_to_reach((6, 1), 1, 4)[2, Spot.COLOUR] == 2


def test_dice_do_not_wrap_round():
    assert pips_to_reach((1, 6), 1, 6)[2, Spot.COLOUR] == 5
    assert pips_to_reach((1, 1), 1, 6)[6, Spot.COLOUR] == 4


@pytest.mark.parametrize("seats", range(2, 7))
def test_enough_pips_reach_every_rivals_card_and_never_your_own(seats):
    assert set(pips_to_reach((6, 6), 1, seats)) == set(product(range(2, seats + 1), Spot))


def test_no_roll_reaches_a_new_card_once_all_are_seen():
    positions = (Table().give(1, looked=cards_of(2, seen)).state.view(1) for seen in (0, 4))
    at_first, at_last = (chance_of_news(position, 1) for position in positions)
    assert 0.5 < at_first < 1 and at_last == 0
