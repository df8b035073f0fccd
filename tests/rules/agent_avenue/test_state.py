import pytest

from spytui import Match
from spytui.match.errors import IllegalMove
from tests.rules.agent_avenue.scenes import hand, in_play, play, progress, scene, steps_of


def verbs(game, seat):
    return {move.split()[0] for move in game.moves(seat)}


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(("mode", "stock"), [("simple", 0), ("advanced", 3)])
def test_set_up_deals_four_to_each_seat_in_turn_and_then_the_market(seats, mode, stock):
    steps = Match.new("agent-avenue", seats, {"mode": mode}, seed=3).record()["steps"]
    deal = [f"* draw {seat}" for seat in range(1, seats + 1) for _ in range(4)]
    assert [step.rsplit(" ", 1)[0] for step in steps] == deal + ["* market"] * stock


def test_an_offer_is_two_cards_of_different_names():
    moves = scene("enforcer enforcer enforcer mole").moves(1)
    offers = {move for move in moves if move.startswith("offer")}
    assert offers == {"offer enforcer mole", "offer mole enforcer"}


def test_a_hand_of_one_name_offers_two_alike():
    game = play(scene("sentinel " * 4), "1 offer sentinel sentinel", "2 take down")
    assert in_play(game, 0) == in_play(game, 1) == ["sentinel"]


def test_the_offerer_draws_back_to_four_before_the_opponent_takes():
    game = scene(deck="mole mole mole")
    offer = "1 offer enforcer daredevil"
    assert steps_of(game, offer, "2 take up") == [offer, *["* draw 1 mole"] * 2, "2 take up"]
    assert hand(game, 1) == ["codebreaker", "mole", "mole", "sentinel"]


@pytest.mark.parametrize(("which", "moved"), [("up", (2, 1)), ("down", (1, 2))])
def test_the_opponent_takes_one_card_and_the_offerer_gets_the_other(which, moved):
    assert progress(play(scene(), "1 offer enforcer daredevil", f"2 take {which}")) == moved


def test_only_its_owner_sees_the_face_down_card():
    game = play(scene(), "1 offer enforcer daredevil")
    assert [game.view(seat).position.face_down for seat in (1, 2, None)] == [
        "daredevil",
        None,
        None,
    ]


def test_the_sides_take_turns_to_offer():
    game = play(scene(), "1 offer enforcer daredevil", "2 take up")
    assert game.to_act() == (2,)
    assert verbs(game, 2) == {"offer", "discard"}


def test_a_discard_draws_one_card_and_the_turn_goes_on():
    game = scene(deck="mole mole")
    assert steps_of(game, "1 discard enforcer") == ["1 discard enforcer", "* draw 1 mole"]
    assert hand(game, 1) == ["codebreaker", "daredevil", "mole", "sentinel"]
    assert game.to_act() == (1,)


def test_a_discard_is_face_down():
    game = play(scene(), "1 discard enforcer")
    assert game.view(1).position.hand(1).discards == ("enforcer",)
    assert game.view(2).position.hand(1).discards is None


def test_a_player_may_discard_four_times_a_game_over_any_turns():
    game = scene(deck="saboteur " * 20)
    play(game, "1 discard sentinel", "1 discard saboteur", "1 discard saboteur")
    play(game, "1 offer enforcer daredevil", "2 take up", "2 offer enforcer saboteur", "1 take up")
    play(game, "1 discard saboteur")
    assert verbs(game, 1) == {"offer"}


def test_there_is_no_discarding_with_an_empty_deck():
    assert verbs(play(scene(deck="mole"), "1 discard enforcer"), 1) == {"offer"}


def test_play_goes_on_when_the_deck_is_empty():
    game = play(scene(deck="mole"), "1 offer enforcer daredevil", "2 take up")
    assert len(hand(game, 1)) == 3
    assert game.to_act() == (2,)


def test_a_refused_move_changes_nothing():
    game = scene()
    before = game.view(1), game.record()
    with pytest.raises(IllegalMove):
        game.play(1, "offer enforcer mole")
    assert (game.view(1), game.record()) == before
