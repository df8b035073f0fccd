from dataclasses import replace

from spytui import Match, bot
from spytui.games.spy_n_battle.bot.evaluation import rough_worth
from spytui.games.spy_n_battle.bot.shortlist import TurnPlanner
from spytui.rules.spy_n_battle.grid import each
from spytui.rules.spy_n_battle.reach import border
from tests.games.spy_n_battle.bot.helpers import MIXED, face_up
from tests.rules.spy_n_battle.scenes import scene


def test_a_lead_in_a_stretch_is_good_for_one_seat_and_bad_for_the_other():
    position = face_up("d5:A6 e5:A6 f5:B1").view(None).position
    layouts = (TurnPlanner(replace(position, active=seat)).layout for seat in (1, 2))
    first, second = (sum(map(rough_worth, layout.totals)) for layout in layouts)
    assert first > 0 > second


def test_a_quick_swap_changes_what_the_swapped_board_would():
    position = scene(MIXED).view(1).position
    board, layout = position.board, TurnPlanner(position).layout
    for start in each(board.cards):
        for end in each(board.cards | border(board.pieces)):
            after = TurnPlanner(replace(position, board=board.swapped(start, end))).layout
            change = layout.change((start, layout.cells[end]), (end, layout.cells[start]))
            assert change == after.prospects() - layout.prospects()


def test_every_step_that_is_planned_is_legal():
    match, wild = Match.new("spy-n-battle", 3, seed=1), bot("random", 1)
    while seats := match.to_act():
        view = match.view(seats[0])
        planned = {plan.move for plan in TurnPlanner(view.position).plans()}
        assert planned and planned <= set(view.moves)
        match.play(view.seat, wild.choose(view))
