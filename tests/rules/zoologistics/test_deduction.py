"""What a viewer can work out, and worlds that fit it."""

import pytest

from spytui.rules.chance import Rng
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.deduction import decoys, possible_recipes, possible_traits
from spytui.rules.zoologistics.pieces import DECKS, Lab, Spot
from spytui.rules.zoologistics.sampling import sample
from tests.rules.zoologistics.scenes import RECIPES, Table, at_the_copies, cards_of, tokens_for


def test_a_card_seen_is_certain_and_is_ruled_out_for_the_others_as_your_own_are():
    position = Table(3).give(1, looked=cards_of(2, 1)).state.view(1)
    assert possible_traits(position, 2)[0] == ("silver",)
    assert set(DECKS[Spot.COLOUR]) - set(possible_traits(position, 3)[0]) == {"blue", "silver"}


def test_research_rules_nothing_out_before_the_announcement():
    position = Table().give(2, tokens=tokens_for(2)).state.view(1)
    assert len(possible_recipes(position, 2)) == (len(DECKS[Spot.BODY]) - 1) ** len(Spot)


def test_a_created_species_is_one_that_its_tokens_pay_for():
    recipes = possible_recipes(at_the_copies().state.view(1), 2)
    assert RECIPES[1] in recipes
    assert {pieces.needs(recipe) for recipe in recipes} == {tokens_for(2)}


def test_an_unfinished_species_is_one_that_its_tokens_do_not_pay_for():
    table = Table().give(1, tokens=tokens_for(1)).give(2, tokens=tokens_for(3))
    recipes = possible_recipes(table.run_out_the_clock().state.view(1), 2)
    assert RECIPES[1] in recipes
    assert RECIPES[2] not in recipes


def test_decoys_are_the_tokens_that_a_recipe_does_not_need():
    assert decoys(RECIPES[0], tokens_for(1)) == 0
    assert decoys(RECIPES[0], tokens_for(1, decoys=3)) == 3
    assert decoys(RECIPES[0], (Lab.GENETICS, Lab.DIET)) == 1


def test_sampled_worlds_keep_the_cards_seen_and_vary_the_rest():
    position = Table(3).give(1, looked=cards_of(2, 2)).state.view(1)
    recipes = {sample(position, Rng(seed)).recipes[1] for seed in range(20)}
    assert {recipe[:2] for recipe in recipes} == {RECIPES[1][:2]}
    assert len(recipes) > 1


@pytest.mark.parametrize("viewer", [1, None])
def test_sampled_worlds_honour_the_announcement_with_every_card_dealt(viewer):
    position = at_the_copies(6, creators=range(1, 6)).state.view(viewer)
    for seed in range(2):
        recipes = sample(position, Rng(seed)).recipes
        assert [pieces.needs(each) for each in recipes[:5]] == [tokens_for(s) for s in range(1, 6)]
        assert len({trait for recipe in recipes for trait in recipe}) == len(pieces.LABS_FOR)
