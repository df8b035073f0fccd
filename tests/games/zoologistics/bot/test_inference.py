from spytui.games.zoologistics.bot.inference import belief
from spytui.rules.zoologistics.editions import FIRST, LATEST
from spytui.rules.zoologistics.pieces import Lab
from tests.games.zoologistics.bot.helpers import ANATOMY, DIET, GENETICS, HABITAT, view_of
from tests.rules.zoologistics.scenes import RECIPES, Table, cards_of


def after_research(*pairs, edition=FIRST):
    """Seat 2 takes each pair from a board that has one token of every lab."""
    table = Table(2, edition).give(1, looked=cards_of(2, 3))
    for pair in pairs:
        table.idle().state.board = tuple(Lab)
        table.play(f"research {' '.join(pair)}", *pair)
    return table


def test_a_rival_who_turns_to_spying_is_believed_to_have_finished():
    table = after_research((DIET, HABITAT), (DIET, HABITAT), (ANATOMY, DIET), (DIET, HABITAT))
    before = belief(view_of(table), 2)[RECIPES[1]]
    after = belief(view_of(table.run_out_the_clock().give(2, created=None)), 2)[RECIPES[1]]
    assert 0.4 < before < after


def test_of_two_recipes_that_the_tokens_pay_for_the_one_finished_first_is_believed():
    start = [(DIET, HABITAT), (DIET, HABITAT), (ANATOMY, DIET)]
    ends = {"frog": (DIET, HABITAT), "sloth": (ANATOMY, GENETICS)}
    for body, other in (("frog", "sloth"), ("sloth", "frog")):
        view = view_of(after_research(*start, ends[body], ends[other], edition=LATEST))
        first, later = (belief(view, 2)[(*RECIPES[1][:-1], each)] for each in (body, other))
        assert first > 1.5 * later
