import pytest

from spytui.rules.zoologistics.editions import FIRST, LATEST
from spytui.rules.zoologistics.pieces import Lab, needs
from tests.bots.duels import favourite, play_out
from tests.games.zoologistics.bot.helpers import last_round, view_of
from tests.rules.zoologistics.scenes import RECIPES, Table, breeders, cards_of, tokens_for


def choice(table):
    return favourite(view_of(table))


def test_it_copies_a_recipe_that_it_has_seen_whole():
    table = Table().give(1, tokens=tokens_for(1), looked=cards_of(2, 4)).run_out_the_clock()
    assert choice(table) == f"copy 2 {' '.join(RECIPES[1])}"


def test_it_fills_in_an_unseen_card_from_the_rivals_research():
    for body in ("frog", "owl", "zebra"):
        recipe = (*RECIPES[1][:-1], body)
        table = Table().give(1, tokens=tokens_for(1), looked=cards_of(2, 3))
        table.give(2, tokens=needs(recipe)).state.recipes = (RECIPES[0], recipe)
        assert choice(table.run_out_the_clock()) == f"copy 2 {' '.join(recipe)}"


def test_it_looks_at_a_new_card_rather_than_one_that_it_has_seen():
    assert choice(Table().give(1, looked=cards_of(2, 3)).play("spy", 1, 2)) == "look 2 body"


@pytest.mark.parametrize("edition", [FIRST, LATEST], ids=["first", "latest"])
def test_it_takes_the_tokens_that_finish_its_species_in_the_last_round(edition):
    table = Table(2, edition).give(1, tokens=needs(RECIPES[0][:-1]))
    assert favourite(last_round(table, tuple(Lab))) == "research anatomy habitat"


def test_it_breeds_the_only_copy_that_a_rivals_tokens_pay_for():
    table = breeders().give(1, looked=cards_of(2, 3)).idle().copy(2, 1, RECIPES[2])
    assert choice(table) == f"copy 2 {' '.join(RECIPES[1])}"


def test_normal_beats_random():
    games = [play_out("zoologistics", ["normal", "random"], {}, seed) for seed in range(20)]
    assert sum(game.view(1).outcome.winners == (1,) for game in games) >= 14
