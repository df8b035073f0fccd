from collections import Counter

import pytest

from spytui.rules.agent_avenue import GAME
from spytui.rules.chance import Rng
from spytui.rules.options import Setup
from tests.rules.agent_avenue.scenes import play, recruits, result, scene

CODEBREAKERS = "codebreaker codebreaker"
DAREDEVILS = "daredevil daredevil"


@pytest.mark.parametrize(
    ("start", "ending"), [(5, None), (6, ((1,), "catch")), (8, ((1,), "catch"))]
)
def test_a_net_lead_of_seven_or_more_is_a_catch(start, ending):
    assert result(recruits("enforcer", "sentinel", progress=(start, 0))) == ending


def test_backing_into_the_other_pawn_is_being_caught():
    assert result(recruits("mole", "sentinel", progress=(0, 4))) == ((2,), "catch")


def test_both_pawns_move_before_a_catch_is_judged():
    assert result(recruits("enforcer", "daredevil", progress=(6, 0))) is None


def test_three_codebreakers_win():
    game = recruits("enforcer", "codebreaker", agents_in_play=("", CODEBREAKERS))
    assert result(game) == ((2,), "codebreakers")


def test_three_daredevils_lose():
    game = recruits("daredevil", "enforcer", agents_in_play=(DAREDEVILS, ""))
    assert result(game) == ((2,), "daredevils")


def test_the_active_side_wins_when_both_sides_win():
    game = recruits("sidekick", "codebreaker", agents_in_play=("", CODEBREAKERS), progress=(3, 0))
    assert result(game) == ((1,), "catch")


def test_the_active_side_wins_when_both_sides_lose():
    game = scene(
        "daredevil daredevil enforcer mole", agents_in_play=(DAREDEVILS, DAREDEVILS), deck=""
    )
    play(game, "1 offer enforcer mole", "2 take up", "2 offer double-agent saboteur", "1 take up")
    assert result(play(game, "1 offer daredevil daredevil", "2 take up")) == ((1,), "daredevils")


def test_the_active_side_wins_when_it_both_wins_and_loses():
    game = recruits("daredevil", "mole", agents_in_play=(DAREDEVILS, ""), progress=(4, 0))
    assert result(game) == ((1,), "catch")


def test_the_active_side_wins_when_the_other_both_wins_and_loses():
    game = recruits("mole", "daredevil", agents_in_play=("", DAREDEVILS), progress=(0, 4))
    assert result(game) == ((1,), "daredevils")


def test_a_tie_goes_to_the_second_side_on_its_own_turn():
    game = scene(agents_in_play=(CODEBREAKERS, ""), progress=(0, 5))
    play(game, "1 offer enforcer sentinel", "2 take up")
    assert result(play(game, "2 offer codebreaker enforcer", "1 take up")) == ((2,), "catch")


def last_turn(start):
    """Seat 2 is active, and seat 1 is left with one card. The turns move neither side ahead."""
    game = scene("sentinel codebreaker enforcer mole", deck="", progress=start)
    game.state.hands[1].play(game.state.hands[1].cards[2])
    play(game, "1 offer sentinel codebreaker", "2 take up")
    assert result(game) is None
    return play(game, "2 offer saboteur double-agent", "1 take up")


@pytest.mark.parametrize(("start", "winner"), [((1, 0), 1), ((0, 1), 2)])
def test_when_the_cards_run_out_the_side_closer_to_a_catch_wins(start, winner):
    assert result(last_turn(start)) == ((winner,), "out-of-cards")


def test_when_the_cards_run_out_level_the_active_side_wins():
    assert result(last_turn((0, 0))) == ((2,), "out-of-cards")


def test_any_other_ending_comes_before_running_out_of_cards():
    game = scene(deck="", agents_in_play=("", CODEBREAKERS), progress=(3, 0))
    game.state.hands[2].cards.clear()
    play(game, "1 offer codebreaker enforcer", "2 take up")
    assert result(game) == ((2,), "codebreakers")


@pytest.mark.parametrize(
    ("seats", "resigner", "winners"), [(2, 1, (2,)), (2, 2, (1,)), (3, 3, (1, 2)), (4, 2, (3, 4))]
)
def test_resigning_at_any_time_gives_the_other_side_the_game(seats, resigner, winners):
    game = play(scene(seats=seats), f"{resigner} resign")
    assert result(game) == (winners, "resign")
    assert game.to_act() == ()


def test_there_are_no_scores():
    assert recruits("enforcer", "sentinel", progress=(6, 0)).outcome.scores is None


def test_random_games_end_65_in_100_by_catch_18_by_codebreakers_and_17_by_daredevils():
    rng, games, endings = Rng(1), 4000, Counter()
    for _ in range(games):
        state = GAME.start(Setup(2, {"mode": "simple"}, GAME.version), rng, None)
        while not state.outcome():
            (seat,) = state.to_act()
            moves = [move for move in state.moves(seat) if not move.startswith("discard")]
            state.apply(seat, rng.choice(moves), rng, None)
        endings[state.outcome().reason] += 1
    shares = [endings[reason] / games for reason in ("catch", "codebreakers", "daredevils")]
    assert shares == pytest.approx([0.65, 0.18, 0.17], abs=0.025)
