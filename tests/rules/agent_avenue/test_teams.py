import pytest

from tests.rules.agent_avenue.scenes import hand, in_play, play, progress, result, scene, steps_of

OFFER = ("1 lead 2", "2 up enforcer", "1 down daredevil")


def discards(game, seat):
    return [move for move in game.moves(seat) if move.startswith("discard")]


@pytest.mark.parametrize(("seats", "rivals"), [(3, (3,)), (4, (3, 4))])
def test_seats_one_and_two_play_the_rest(seats, rivals):
    assert scene(seats=seats).sides == ((1, 2), rivals)


@pytest.mark.parametrize("chooser", [1, 2])
@pytest.mark.parametrize("leader", [1, 2])
def test_either_teammate_may_say_who_leads(chooser, leader):
    assert play(scene(seats=4), f"{chooser} lead {leader}").to_act() == (leader,)


def test_both_lay_a_card_and_then_draw_the_leader_first():
    steps = steps_of(scene(seats=4, deck="mole " * 5), *OFFER)
    assert steps == [*OFFER, "* draw 2 mole", "* draw 1 mole"]


def test_the_face_down_card_must_differ_from_the_leaders():
    game = play(scene(seats=4), *OFFER[:2])
    assert "down enforcer" not in game.moves(1)


def test_a_whole_hand_of_the_leaders_name_may_follow_it():
    game = play(scene("enforcer " * 4, seats=4), *OFFER[:2])
    assert "down enforcer" in game.moves(1)


def test_teammates_see_neither_each_others_hand_nor_the_face_down_card():
    position = play(scene(seats=4), *OFFER).view(2).position
    assert (position.hand(1).cards, position.face_down) == (None, None)


@pytest.mark.parametrize("taker", [3, 4])
def test_either_teammate_may_take_for_the_shared_pawn(taker):
    game = play(scene(seats=4), *OFFER, f"{taker} take up")
    assert (in_play(game, 1), progress(game), game.to_act()) == (["enforcer"], (2, 1), (3, 4))


def test_each_teammate_may_discard_twice_just_before_laying():
    game = scene(seats=4, deck="mole " * 9)
    assert not discards(game, 1)
    play(game, "1 lead 1", "1 discard sentinel", "1 discard mole")
    assert not discards(game, 1)
    play(game, "1 up enforcer", "2 discard saboteur", "2 discard mole")
    assert not discards(game, 2)


def test_a_lone_player_offers_both_cards_and_has_four_discards():
    game = play(scene(seats=3, deck="mole " * 9), *OFFER, "3 take up")
    play(game, "3 discard daredevil", *["3 discard mole"] * 3)
    assert not discards(game, 3)
    assert play(game, "3 offer saboteur sentinel").to_act() == (1, 2)


def test_either_teammate_may_buy_and_the_buyers_hand_serves_the_card():
    def shopping():
        game = scene(seats=4, market="outpost", deck="mole " * 9)
        return play(game, *OFFER, "3 take up")

    assert shopping().to_act() == (1, 2)
    game = play(shopping(), "1 buy outpost")
    assert game.to_act() == (1,)
    assert "sentinel" not in hand(play(game, "1 recruit sentinel"), 1)
    assert in_play(play(shopping(), "2 buy outpost"), 0) == ["daredevil"]


@pytest.mark.parametrize(("left", "ending"), [(1, None), (0, ((1, 2), "out-of-cards"))])
def test_cards_run_out_when_either_member_of_the_next_team_has_none(left, ending):
    game = scene(seats=4, deck="")
    del game.state.hands[4].cards[left:]
    assert result(play(game, *OFFER, "3 take up")) == ending


def test_a_team_wins_together():
    game = play(scene(seats=4, progress=(6, 0)), *OFFER, "4 take up")
    assert result(game) == ((1, 2), "catch")
