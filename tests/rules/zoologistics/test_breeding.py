"""Copies that are bred in play, and the end that they can bring."""

import pytest

from spytui.rules.chance import Rng
from spytui.rules.events import redact
from spytui.rules.zoologistics import GAME, pieces
from spytui.rules.zoologistics.deduction import possible_recipes
from spytui.rules.zoologistics.editions import FIRST, LATEST
from spytui.rules.zoologistics.sampling import sample
from spytui.rules.zoologistics.scoring import points_so_far
from tests.rules.zoologistics.scenes import RECIPES, Table, breeders, cards_of, tokens_for

CREATOR = (
    LATEST.for_creating
    + pieces.STARTING_SPY_POINTS * LATEST.for_a_spy_point
    + pieces.RECIPE_TOKENS * LATEST.for_a_token
)
NEARLY = (*RECIPES[1][:-1], "owl")


def gains(table):
    return [score - CREATOR for score in table.run_out_the_clock().state.outcome().scores]


def copied(table, seat):
    return {int(move.split()[1]) for move in table.state.moves(seat) if move.startswith("copy")}


def test_only_a_created_species_may_breed_copies_and_only_in_the_latest_edition():
    short = Table(2, LATEST).give(1, tokens=tokens_for(1)[1:])
    assert not copied(short, 1)
    assert "it needs 1 more token" in GAME.refusal(short.state.view(1), "copy 2")
    assert copied(breeders(3), 1) == {2, 3}
    assert not copied(Table(2, FIRST).give(1, tokens=tokens_for(1)), 1)


def test_a_wrong_copy_costs_the_turn_and_points_and_tells_that_the_species_is_created():
    table = breeders().copy(1, 2, NEARLY)
    assert [keeper.created for keeper in table.state.view(2).keepers] == [True, None]
    assert table.state.to_act() == (2,)
    assert gains(table) == [LATEST.for_a_wrong_copy, 0]


def test_the_first_match_scores_more_than_a_later_one_and_each_costs_the_owner():
    assert gains(breeders(3).copy(1, 3).copy(2, 3)) == [
        LATEST.for_a_first_match,
        LATEST.for_a_match,
        2 * LATEST.for_being_matched,
    ]


def test_a_species_is_matched_once_and_has_no_new_card_after():
    table = breeders(3).copy(1, 2).idle().idle()
    assert copied(table, 1) == {3}
    assert "already matched" in GAME.refusal(table.state.view(1), "copy 2")
    assert table.play("spy", 1, 1).play("look 2 colour").keeper(1).looked == ()


def test_a_copy_is_shown_only_to_its_breeder_and_its_rival():
    table = breeders(3).copy(1, 2)
    told = [redact(table.log[-1], viewer).facts for viewer in (1, 2, 3, None)]
    assert ["recipe" in facts for facts in told] == [True, True, False, False]
    assert {facts["result"] for facts in told} == {"first"}
    assert table.state.view(1).traits(2) == RECIPES[1]
    assert not any(table.state.view(3).traits(2))


def test_matching_every_rival_makes_that_round_the_last():
    table = breeders().copy(1, 2)
    assert (table.state.view(2).last_round, table.state.outcome()) == (1, None)
    assert table.copy(2, 1).state.outcome().winners == (1, 2)
    assert breeders(3).copy(1, 2).idle().idle().state.round == 2


def test_decoys_score_nothing():
    assert gains(breeders().give(1, tokens=tokens_for(1, decoys=4))) == [0, 0]


def test_the_points_on_show_hide_a_created_species_until_it_breeds():
    table = breeders().copy(1, 2, NEARLY)
    shown = points_so_far(LATEST, table.state.keepers)
    assert shown == [CREATOR + LATEST.for_a_wrong_copy, CREATOR - LATEST.for_creating]


def test_a_wrong_copy_is_ruled_out_for_its_breeder_alone():
    state = breeders(3).copy(1, 2, NEARLY).state
    assert NEARLY not in possible_recipes(state.view(1), 2)
    assert NEARLY in possible_recipes(state.view(3), 2)


@pytest.mark.parametrize("seed", range(5))
def test_sampled_worlds_agree_with_every_verdict(seed):
    table = breeders(3).give(1, looked=cards_of(2, 3)).copy(1, 2, NEARLY).idle().copy(3, 2)
    world = sample(table.state.view(1), Rng(seed))
    assert world.recipes[1] != NEARLY
    assert world.copies[2] == ((2, world.recipes[1]),)
