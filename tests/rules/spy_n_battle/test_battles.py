"""Big battles, the gaps that they leave, and the end of the game."""

import pytest

from spytui.match.telling import story
from spytui.rules.chance import Rng
from spytui.rules.names import Names
from spytui.rules.spy_n_battle.battles import next_shift
from spytui.rules.spy_n_battle.cards import Loss, score
from spytui.rules.spy_n_battle.grid import NAMED, NAMES
from tests.rules.spy_n_battle.scenes import CAST, fought, layout, play, scene, scores

TIE = "d5:A3 e5:A6 f5:B10"
"""A 1 of Ada's on c5 makes it ten all."""


def test_three_of_a_colour_fight_and_the_highest_total_captures_the_rest():
    game = play(scene("d5:A3 e5:A3 f5:B10"), "place c5 6", "pass")
    assert (layout(game, None), scores(game)) == ("c5:A6 d5:A3 e5:A3", (2, 0))


def test_the_colour_that_starts_a_battle_can_lose_it():
    game = play(scene("d5:A3 e5:A3 f5:B10"), "place c5 1", "pass")
    assert (layout(game), scores(game)) == ("f5:B10", (0, 44))


@pytest.mark.parametrize(
    "pieces",
    ["d5:A3 e5:A3", "d5:A3 e5:B3 f5:B3", "d5:A3 e5:A3 f5:# g5:B3", "d5:# e5:A3 f5:A3 g5:B3"],
    ids=["one colour", "two of each", "rival past a dummy", "third past a dummy"],
)
def test_a_stretch_needs_three_of_one_colour_and_one_of_another(pieces):
    assert fought(play(scene(pieces), "place c5 6", "pass")) == []


def test_an_empty_square_does_not_break_a_stretch():
    game = play(scene("d5:A3 e5:A3 g5:B3 e6:# f6:# g6:#"), "place c5 6", "pass")
    assert fought(game) == ["c5 d5 e5 g5"]


def test_in_a_tie_the_strongest_stay_and_the_rest_leave_the_game():
    game = play(scene(f"{TIE} g5:C6", seats=3), "place c5 1", "pass")
    assert (layout(game), scores(game)) == ("c5:A1 d5:A3 e5:A6 f5:B10", (0, 0, 0))
    assert game.state.losses == (Loss(3, 6, None),)


def test_exactly_a_ties_survivors_never_fight_again_even_in_another_order():
    game = play(scene(TIE), "place c5 1", "pass", "place f4 3", "pass")
    play(game, "place d4 3", "lift c5", "switch f5")
    assert fought(game) == ["c5 d5 e5 f5"]


def test_a_ties_survivors_fight_again_once_another_card_joins_them():
    game = play(scene(TIE), "place c5 1", "pass", "place g5 1", "pass")
    assert scores(game) == (0, 38)


def test_a_truce_is_between_cards_not_squares():
    game = play(scene(f"{TIE} e4:A6"), "place c5 1", "pass", "place f6 3", "pass")
    play(game, "place d4 3", "lift e4", "switch e5")
    assert fought(game) == ["c5 d5 e5 f5"] * 2


def test_rows_fight_before_columns():
    game = scene("e3:B1 e4:A6 c5:B3 d5:A6 f5:A6 e6:A6 d4:# f4:#")
    assert fought(play(game, "place e5 10", "pass")) == ["c5 d5 e5 f5", "e3 e4 e5 e6"]


def test_closing_a_gap_can_start_another_battle():
    game = play(scene("d5:A6 e5:A6 f5:B3 g5:B1 g4:B6"), "place c5 6", "pass")
    assert story(game.view(1), Names(CAST, 1))[2:] == [
        "Big battle in row 5 (c5–g5): you 6+6+6 = 18, Bo 3+1 = 4.",
        "You won in row 5 and captured Bo's 3+1, worth 16.",
        "Closing a gap moved Bo's card from g4 to f5.",
        "Big battle in row 5 (c5–f5): you 6+6+6 = 18, Bo 6.",
        "You won in row 5 and captured Bo's 6, worth 3.",
    ]


def test_gaps_close_after_a_small_battle_too():
    game = play(scene("e5:A6 f6:B3 g6:#"), "place e6 6", "attack f6")
    assert layout(game) == "e5:A6 e6:A6 f6:#"


@pytest.mark.parametrize(
    ("pieces", "shift"),
    [
        ("e5 f5", None),
        ("e5 e8 h5 i5", "h5 f5"),
        ("f6 e5", "f6 f5"),
        ("a1 b1 c1 e5", "c1 e4"),
        ("e5 f5 g4", "g4 f4"),
        ("e5 c5 g5", "g5 f5"),
        ("e5 c5 e2", "c5 d5"),
    ],
    ids=[
        "no gap",
        "first piece before first square",
        "main group first in reading order, then first square",
        "main group is the innermost, not the largest",
        "first empty square",
        "least distance before first piece",
        "fewest steps first",
    ],
)
def test_gaps_close_towards_the_centre(pieces, shift):
    found = next_shift(sum(1 << NAMED[name] for name in pieces.split()))
    assert (found and " ".join(NAMES[square] for square in found)) == shift


def last_turn(pieces, *moves, seats=2):
    return play(scene(pieces, seats, turn=16, active=seats), *moves, "pass")


def test_at_the_end_the_richest_mixed_stretch_fights_first_and_gaps_stay_open():
    game = last_turn("e5:A6 f5:B10 e6:B1 e7:#", "place g5 3")
    assert fought(game) == ["e5 e6", "e5 f5 g5"]
    assert layout(game, None) == "f5:B10 g5:B3 e7:#"
    assert (game.outcome.winners, game.outcome.scores) == ((1,), (20, 6))


def test_final_battles_of_equal_value_go_rows_first():
    assert fought(last_turn("e5:A3 f5:B6 e6:B6", "place f6 3")) == ["e5 f5"]


def test_a_final_tie_is_fought_once_and_a_tied_score_is_shared():
    game = last_turn("e5:A6 f5:B6", "place f4 3")
    assert (fought(game), game.outcome.winners) == (["e5 f5"], (1, 2))


def test_the_value_from_the_rival_who_gave_least_counts_again_even_if_nothing():
    losses = [Loss(2, 1, 1), Loss(3, 6, 1), Loss(2, 3, 3), Loss(2, 3, None)]
    assert [score(losses, seat, 3) for seat in (1, 2, 3)] == [16, 0, 6]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_seat_has_sixteen_turns_and_no_lift_is_a_dead_end(seats):
    state, rng, placed = scene(seats=seats, turn=1).state, Rng(seats), 0
    while state.to_act():
        moves = state.moves(state.active)
        for lift in (move for move in moves if move.startswith("lift")):
            twin = state.copy()
            twin.apply(state.active, lift, rng, None)
            assert twin.moves(state.active)
        move = rng.choice(moves)
        placed += move.startswith("place")
        state.apply(state.active, move, rng, None)
    assert placed == 16 * seats
