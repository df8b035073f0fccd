from spytui.games.zoologistics.bot.inference import belief
from spytui.rules.zoologistics.pieces import Lab
from tests.games.zoologistics.bot.helpers import ANATOMY, DIET, HABITAT, view_of
from tests.rules.zoologistics.scenes import RECIPES, Table, cards_of


def after_research(*pairs):
    """Seat 2 takes each pair from a board that has one token of every lab."""
    table = Table().give(1, looked=cards_of(2, 3))
    for pair in pairs:
        table.idle().state.board = tuple(Lab)
        table.play(f"research {' '.join(pair)}", *pair)
    return table


def test_a_rival_who_turns_to_spying_is_believed_to_have_finished():
    table = after_research((DIET, HABITAT), (DIET, HABITAT), (ANATOMY, DIET), (DIET, HABITAT))
    before = belief(view_of(table), 2)[RECIPES[1]]
    after = belief(view_of(table.run_out_the_clock().give(2, created=None)), 2)[RECIPES[1]]
    assert 0.4 < before < after
