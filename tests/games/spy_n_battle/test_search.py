"""What Spy 'n Battle's hard bot plans, imagines and says."""

import pytest

from spytui.bots.levels import Bot
from spytui.games.spy_n_battle.bot import TACTICS
from spytui.games.spy_n_battle.bot.layout import Layout
from spytui.games.spy_n_battle.bot.stakes import Stakes
from spytui.rules.chance import Rng
from spytui.rules.names import Names
from spytui.rules.spy_n_battle.grid import NAMED, each
from spytui.rules.spy_n_battle.reach import border
from tests.games.spy_n_battle.test_bot import face_up
from tests.rules.spy_n_battle.scenes import play, scene, scores

MIXED = "d5:A6 e5:B3 f5:# g5:B1 e6:A10 f6:B6 e4:A1"


def reason(game, move):
    return TACTICS.explain(game.view(1), move, Names(("Ada", "Bo"), 1))


def test_it_plans_a_card_and_a_shift_together_to_win_a_battle():
    game = face_up("e5:A10 d5:B1 e4:A10")
    while game.to_act() == (1,):
        play(game, Bot("hard", 1, 0.05).choose(game.view(1)))
    assert scores(game) == (20, 0)


def test_a_quick_swap_gains_what_the_swapped_board_is_worth():
    position = scene(MIXED).view(1).position
    board, stakes = position.board, Stakes(position, 1, 1, position.turn)
    layout, ends = Layout(board, stakes), board.cards | border(board.pieces)
    swaps = list(layout.swaps(list(each(board.cards)), list(each(ends)), -1000))
    assert swaps
    for gain, start, end in swaps:
        after = Layout(board.swapped(start, end), stakes)
        assert gain == pytest.approx(after.worth() - layout.worth())


def test_an_imagined_rival_does_not_read_a_hidden_card():
    replies = set()
    for strength in (1, 10):
        game = play(play(scene(MIXED), f"place d6 {strength}"), "pass")
        mind = TACTICS.search_model(scene(MIXED).view(1))
        replies.add(mind.playout_move(game.state, 2, Rng(0)))
    assert len(replies) == 1


def test_a_card_that_has_stayed_hidden_is_thought_likelier_to_be_weak():
    mind, rng = TACTICS.search_model(scene("e5:A6 f5:B3").view(1)), Rng(1)
    worlds = [mind.sample_world(rng) for _ in range(40)]
    weights = {world.board.strength(NAMED["f5"]): mind.likelihood(world) for world in worlds}
    assert weights[1] > weights[3] > weights[10]


def test_reasons_give_the_true_odds():
    game = play(scene("d5:A6 e5:A6 f5:B1 d6:B3"), "place c5 3")
    assert reason(game, "pass").why == "Your turn ends, and row 5 fights (you win)."
    game = play(scene("e5:A6 d6:B10 d5:#"), "place e6 6")
    assert reason(game, "attack d6") == (
        "Attack the rival card on d6",
        "Of the 16 cards that it may be, your 6 beats 8 and loses to 2.",
    )
