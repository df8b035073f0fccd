"""Escape, capture and every tie-break."""

import pytest

from spytui.rules.contract import Outcome
from tests.rules.infiltration.scenes import scene


def all_leave(table):
    return table.play(**dict.fromkeys(table.state.operatives, "retreat")).state.outcome()


def holding(hugo, marilyn, seats=3):
    return scene(seats=seats).give("hugo", tokens=hugo).give("marilyn", tokens=marilyn)


def test_the_game_ends_at_once_when_everyone_is_out_and_the_most_data_wins():
    table = holding((1, 1), (3,)).post("james-harris", 4)
    assert all_leave(table) == Outcome((2,), (2, 3, 0), "data")
    assert table.state.proximity == 0


def test_proximity_98_captures_nobody():
    assert scene(proximity=97).play(dice=[1]).state.outcome() is None


def test_proximity_99_captures_all_inside_so_a_lone_escaper_wins_with_nothing():
    table = scene(proximity=98).give("marilyn", tokens=(3, 3)).play("retreat")
    assert table.state.outcome() == Outcome((1,), (0, 0, 0), "data")
    assert table.told("captured", "thief") == ["marilyn", "gabriel"]


def test_proximity_99_ends_the_game_in_the_middle_of_resolution_and_then_nobody_wins():
    table = scene(proximity=98, hugo=3).play("anonymous-tip", marilyn="retreat")
    assert table.state.outcome() == Outcome((), (0, 0, 0), "nobody-escaped")


def test_being_forced_back_from_the_entry_room_is_an_escape():
    table = scene(gabriel=2).play("sonic-shove", marilyn="advance")
    assert table["marilyn"].escaped
    assert "marilyn" not in table.told("played", "thief")


def test_a_prototype_is_worth_ten():
    assert all_leave(holding((1,), ()).rig("hugo", prototypes=2)).scores == (21, 0, 0)


def test_a_tie_goes_first_to_a_prototype():
    table = holding((3, 3, 3, 1), ()).rig("hugo", blackmail=True).rig("marilyn", prototypes=1)
    assert all_leave(table) == Outcome((2,), (10, 10, 0), "prototype")


def test_a_tie_goes_next_to_the_most_tokens():
    table = holding((3,), (1, 2)).rig("hugo", blackmail=True)
    assert all_leave(table) == Outcome((2,), (3, 3, 0), "tokens")


def test_a_tie_between_holders_of_prototypes_goes_on_to_tokens():
    table = holding((), (3, 3, 3, 1)).rig("hugo", prototypes=2).rig("marilyn", prototypes=1)
    assert all_leave(table) == Outcome((2,), (20, 20, 0), "tokens")


def test_a_tie_goes_last_to_the_blackmail_file():
    table = holding((3,), (3,)).rig("marilyn", blackmail=True)
    assert all_leave(table) == Outcome((2,), (3, 3, 0), "blackmail")


def test_an_unbroken_tie_is_a_draw():
    assert all_leave(holding((3,), (3,))) == Outcome((1, 2), (3, 3, 0), "draw")


@pytest.mark.parametrize(("partner", "winner"), [((3, 1), 1), ((2,), 2)])
def test_with_two_seats_a_seat_wins_if_either_operative_does_and_they_do_not_pool(partner, winner):
    table = holding((2,), (3,), seats=2).give("gabriel", tokens=partner)
    assert all_leave(table).winners == (winner,)
