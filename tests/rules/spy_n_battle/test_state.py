"""Dummies, placing and the three options."""

import pytest

from spytui.rules.spy_n_battle.grid import ACTIONS, NAMED
from tests.rules.spy_n_battle.scenes import layout, offered, play, refusal, scene, scores


@pytest.mark.parametrize(
    ("squares", "action"),
    [("e5 f6 b5 c4 a3", "move"), ("d5 f7 a5 b1", "peek"), ("d4 h5 a4 a1 j10", "switch")],
)
def test_a_squares_action_follows_its_distance_from_the_centre(squares, action):
    assert {ACTIONS[NAMED[name]] for name in squares.split()} == {action}


def test_a_first_turn_is_only_a_card_on_a_centre_square_touching_any_there():
    game = scene(turn=1)
    assert (offered(game, "place"), offered(game, "dummy")) == ("e5 f5 e6 f6", "")
    assert "centre" in refusal(game, "place d5 6")
    play(game, "place e5 6")
    assert game.to_act() == (2,)
    assert offered(game, "place") == "f5 e6"


def test_one_dummy_a_turn_goes_on_any_square_that_touches_a_piece():
    game = scene("e5:A6 f5:B3")
    assert offered(game, "dummy") == "e4 f4 d5 g5 e6 f6"
    assert "one dummy a turn" in refusal(play(game, "dummy f4"), "dummy f3")
    assert game.view(2).position.hand(1).dummies == 3


def test_a_seat_without_dummies_lays_none():
    game = scene("e5:A6 f5:B3")
    game.state.dummies[1] = 0
    assert "no dummies left" in refusal(game, "dummy f4")


def test_a_card_touches_a_piece_and_shares_a_line_with_its_own_even_past_a_dummy():
    game = scene("e5:A6 f5:B3 g5:#")
    assert offered(game, "place") == "e4 d5 h5 e6"
    assert "shares no row or column" in refusal(game, "place f4 6")
    assert "touches no card" in refusal(game, "place a5 6")


def test_with_no_square_in_line_any_that_touches_will_do():
    assert offered(scene("e5:B3"), "place") == "e4 d5 f5 e6"


def test_a_strength_runs_out():
    assert "no card of strength 10" in refusal(scene("e5:A10 f5:A10"), "place d5 10")


def test_spying_shows_the_spy_alone_every_rival_card_between_two_of_its_own():
    game = play(scene("c5:C10 d5:A6 e5:B3 f5:C1 g4:B6 f4:#", seats=3), "place g5 3", "spy")
    assert layout(game, 1) == "f4:# g4:B? c5:C? d5:A6 e5:B3 f5:C1 g5:A3"
    assert layout(game, 2) == "f4:# g4:B6 c5:C? d5:A? e5:B3 f5:C? g5:A?"


def test_a_dummy_blocks_spying():
    game = play(scene("d5:A6 e5:# f5:B3"), "place g5 3")
    assert "to spy" in refusal(game, "spy")


def test_an_attack_needs_another_own_card_touching_the_new_one():
    game = play(scene("e5:A6 f5:B3"), "place g5 10")
    assert "must touch another of yours" in refusal(game, "attack f5")


@pytest.mark.parametrize(
    ("strength", "left", "points"),
    [
        (6, "e5:A? f5:# e6:A6", (12, 0)),
        (1, "e5:A? f5:# f6:B3", (0, 20)),
        (3, "e5:A? f5:# e6:A3 f6:B3", (0, 0)),
    ],
    ids=["attacker stronger", "defender stronger", "equal"],
)
def test_in_a_small_battle_both_are_shown_and_the_stronger_captures(strength, left, points):
    game = play(scene("e5:A6 f5:# f6:B3"), f"place e6 {strength}", "attack f6")
    assert (layout(game, None), scores(game)) == (left, points)


def test_peeking_ends_by_itself_after_three_different_rival_cards():
    game = play(scene("e5:A6 f5:B3 f6:B1 g6:B6 g7:B10"), "place d5 3", "peek f5")
    assert offered(game, "peek") == "f6 g6 g7"
    play(game, "peek f6", "peek g7")
    assert game.to_act() == (2,)
    assert layout(game, 1) == "d5:A3 e5:A6 f5:B3 f6:B1 g6:B? g7:B10"


def test_fewer_than_three_peeks_end_with_a_pass_even_with_no_card_left():
    assert list(play(scene("e5:A6 f5:B3"), "place d5 3", "peek f5").moves(1)) == ["pass"]


def test_only_the_new_squares_action_is_open():
    assert "is peek, not move" in refusal(play(scene("e5:A6 f5:B3"), "place d5 3"), "lift f5")


def test_a_move_lifts_nothing_that_would_split_the_rest_and_drops_touching_them():
    game = play(scene("f5:A6 g5:B3"), "place e5 3")
    assert offered(game, "lift") == "e5 g5"
    assert "split" in refusal(game, "lift f5")
    assert offered(play(game, "lift g5"), "drop") == "e4 f4 d5 e6 f6"
    assert layout(play(game, "drop d5")) == "d5:B3 e5:A3 f5:A6"


def test_a_piece_surrounded_by_cards_or_dummies_cannot_be_switched():
    game = play(scene("e4:# d5:B3 e5:A6 f5:# e6:B1"), "place c5 3")
    assert offered(game, "lift") == "e4 c5 d5 f5 e6"
    assert "surrounded" in refusal(play(game, "lift e4"), "switch e5")


def test_two_dummies_may_be_switched():
    game = play(scene("d5:A6 e5:# f5:#"), "place c5 3", "lift e5", "switch f5")
    assert (layout(game), game.to_act()) == ("c5:A3 d5:A6 e5:# f5:#", (2,))


def test_the_edge_does_not_surround():
    game = play(scene("j3:# h4:# i4:# j4:A6 j5:#"), "place g4 3")
    assert offered(game, "lift") == "j3 g4 h4 i4 j4 j5"


def test_what_is_known_of_a_card_follows_it():
    game = play(scene("e5:A6 f5:B3 f6:B1"), "place e4 3", "peek f5", "pass")
    play(game, "place g6 6", "pass", "place d4 3", "lift f5", "switch g6")
    assert layout(game, 1) == "d4:A3 e4:A3 e5:A6 f5:B? f6:B? g6:B3"
