from itertools import combinations_with_replacement

from spytui.games.zoologistics.bot.evaluation.packed_tokens import pack_tokens
from spytui.games.zoologistics.bot.evaluation.recipe_odds import likeliest
from spytui.games.zoologistics.bot.evaluation.schedule import schedule
from spytui.games.zoologistics.bot.search_evaluation import match_chances, parts, puzzle
from spytui.rules.zoologistics.pieces import DECKS, Lab, Spot, needs
from tests.games.zoologistics.bot.helpers import GENETICS
from tests.rules.zoologistics.scenes import RECIPES

RECIPE = ("blue", "furry", "winged", "duck")
BODY_UNSEEN = (*((trait,) for trait in RECIPE[:-1]), DECKS[Spot.BODY])


def test_research_without_decoys_gives_the_last_card_away():
    assert likeliest(BODY_UNSEEN, needs(RECIPE), True, 6) == ((RECIPE, 1),)


def test_decoys_leave_the_last_card_in_doubt():
    tokens = needs((*RECIPE, "zebra"))
    assert len(likeliest(BODY_UNSEEN, tokens, True, 6)) == 6


def test_it_knows_when_a_species_is_out_of_reach():
    assert schedule((2, 1, 0, 0), 1, 1).failure > 0.99
    assert schedule((2, 1, 0, 0), 8, 1).failure < 0.1


def test_a_recipe_seen_whole_is_matched_whatever_its_owner_holds():
    whole = parts(RECIPES[1])[-1]
    for tokens in combinations_with_replacement(Lab, 3):
        assert match_chances([puzzle(whole, whole, pack_tokens(tokens * 6))], 1) == [1]


def test_a_guesser_still_guesses_when_the_tokens_are_wildly_unlikely():
    colour, whole = parts(RECIPES[1])[1], parts(RECIPES[1])[-1]
    assert puzzle(whole, colour, pack_tokens((GENETICS,) * 26)).chances[0] > 0
