import pytest

from spytui.games.spy_n_battle.bot.search_evaluation import Layout, SearchEvaluator
from spytui.rules.spy_n_battle.grid import each
from spytui.rules.spy_n_battle.reach import border
from tests.games.spy_n_battle.bot.helpers import MIXED
from tests.rules.spy_n_battle.scenes import scene


def test_a_quick_swap_gains_what_the_swapped_board_is_worth():
    position = scene(MIXED).view(1).position
    board, evaluator = position.board, SearchEvaluator(position, 1, 1, position.turn)
    layout, ends = Layout(board, evaluator), board.cards | border(board.pieces)
    swaps = list(layout.swaps(list(each(board.cards)), list(each(ends)), -1000))
    assert swaps
    for gain, start, end in swaps:
        after = Layout(board.swapped(start, end), evaluator)
        assert gain == pytest.approx(after.worth() - layout.worth())
