from spytui.games.zoologistics.bot import TACTICS
from spytui.rules.zoologistics.pieces import Lab, needs
from tests.games.zoologistics.bot.helpers import NAMES, last_round, view_of
from tests.rules.zoologistics.scenes import RECIPES, Table, at_the_copies, breeders, cards_of


def test_a_reason_warns_of_giving_up_the_species():
    view = last_round(Table().give(1, tokens=needs(RECIPES[0][:-1])), tuple(Lab))
    warned = {move for move in view.moves if "too few" in TACTICS.explain(view, move, NAMES).why}
    assert warned == set(view.moves) - {"research anatomy habitat"}


def test_every_copy_has_a_line_of_its_own():
    view = view_of(at_the_copies().give(1, looked=cards_of(2, 4)))
    lines = {TACTICS.explain(view, move, NAMES).what for move in view.moves}
    assert len(lines) == len(view.moves)
    assert max(map(len, lines)) <= 50


def test_a_locks_reason_tells_whether_it_hides_anything():
    for seen, why in ((2, "will have to wait"), (3, "hides nothing")):
        view = view_of(breeders().give(2, looked=cards_of(1, seen)))
        assert why in TACTICS.explain(view, "lock", NAMES).why


def test_research_that_is_equally_needed_is_told_apart_by_what_it_leaves():
    table = Table()
    table.state.board = tuple(Lab)
    view = view_of(table)
    moves = [move for move in view.moves if move.startswith("research")]
    assert len({TACTICS.explain(view, move, NAMES).why for move in moves}) == len(moves)


def test_a_look_says_how_much_it_helps_a_copy():
    view = view_of(breeders().give(1, looked=cards_of(2, 2)).play("spy", 1, 3))
    assert "should lift your best copy" in TACTICS.explain(view, "look 2 feature", NAMES).why
