"""The first edition's announcement and written copies, and the count."""

import pytest

from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.editions import FIRST
from spytui.rules.zoologistics.pieces import Lab
from spytui.rules.zoologistics.scoring import Tally, judge
from spytui.rules.zoologistics.view import Keeper
from tests.rules.zoologistics.scenes import RECIPES, Table, at_the_copies, cards_of, tokens_for

IDLER = pieces.STARTING_SPY_POINTS * FIRST.for_a_spy_point
CREATOR = IDLER + FIRST.for_creating + pieces.RECIPE_TOKENS * FIRST.for_a_token
MATCH, MATCHED = FIRST.for_a_match, FIRST.for_being_matched


def test_who_created_a_species_is_announced_only_when_the_last_round_is_over():
    table = Table().give(1, tokens=tokens_for(1))
    while table.state.phase == "choose":
        assert [keeper.created for keeper in table.state.view(2).keepers] == [None, None]
        table.idle()
    assert [keeper.created for keeper in table.state.view(2).keepers] == [True, False]


def test_only_creators_write_copies_and_they_write_at_once():
    assert at_the_copies(3, creators=(1, 3)).state.to_act() == (1, 3)


def test_with_no_creator_the_game_goes_straight_to_the_count():
    assert at_the_copies(creators=()).state.outcome().scores == (IDLER, IDLER)


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("extra", [0, 1, 2])
@pytest.mark.parametrize("odd", [0, pieces.DECOYS_A_COPY - 1])
def test_there_is_a_copy_a_rival_and_more_for_decoys_and_all_may_name_one_rival(seats, extra, odd):
    table = at_the_copies(seats, decoys=extra * pieces.DECOYS_A_COPY + odd)
    while 1 in table.state.to_act():
        table.copy(1, 2)
    assert len(table.state.copies[0]) == seats - 1 + extra


def test_a_copy_never_names_yourself():
    assert not any(move.startswith("copy 1") for move in at_the_copies().state.moves(1))


def test_copies_are_secret_until_all_is_shown():
    table = at_the_copies().copy(1, 2)
    assert table.state.view(2).copies[0] is None
    table.finish()
    shown = table.state.view(None)
    assert (shown.recipes, shown.copies) == (RECIPES[:2], (((2, RECIPES[1]),), ()))


def test_a_match_scores_for_the_copier_and_against_the_owner():
    assert at_the_copies().copy(1, 2).finish().scores == (CREATOR + MATCH, CREATOR + MATCHED)


def test_a_near_miss_scores_nothing_and_costs_nothing():
    nearly = (*RECIPES[1][:-1], "owl")
    assert at_the_copies().copy(1, 2, nearly).finish().scores == (CREATOR, CREATOR)


def test_the_right_recipe_for_the_wrong_rival_is_no_match():
    assert at_the_copies(3).copy(1, 3, RECIPES[1]).finish().scores == (CREATOR, CREATOR, IDLER)


def test_a_rival_is_matched_once_however_often_written():
    scores = at_the_copies(3).copy(1, 2).copy(1, 2).finish().scores
    assert scores == (CREATOR + MATCH, CREATOR + MATCHED, IDLER)


def test_an_unfinished_recipe_can_be_copied_and_loses_for_each_rival_who_matched_it():
    scores = at_the_copies(3).copy(1, 3).copy(2, 3).finish().scores
    assert scores == (CREATOR + MATCH, CREATOR + MATCH, IDLER + 2 * MATCHED)


def test_spy_points_and_every_token_score_even_without_a_species():
    table = Table().give(1, looked=cards_of(2, 3)).give(2, tokens=(Lab.GENETICS,) * 4)
    scores = table.run_out_the_clock().finish().scores
    assert scores == (IDLER + 3 * FIRST.for_a_spy_point, IDLER + 4 * FIRST.for_a_token)


def test_the_highest_total_wins_over_the_most_matches():
    hoarder = Tally(FIRST, Keeper(tokens=(Lab.DIET,) * (MATCH + 1)), (), ())
    outcome = judge([hoarder, Tally(FIRST, Keeper(), (1,), ())])
    assert (outcome.winners, outcome.reason) == ((1,), "points")


def test_the_most_species_matched_breaks_a_tie():
    hoarder = Tally(FIRST, Keeper(tokens=(Lab.DIET,) * MATCH), (), ())
    outcome = judge([hoarder, Tally(FIRST, Keeper(), (1,) * FIRST.for_a_token, ())])
    assert (len(set(outcome.scores)), outcome.winners, outcome.reason) == (1, (2,), "matches")


def test_a_tie_on_matches_too_is_shared():
    assert at_the_copies().copy(1, 2).copy(2, 1).finish().winners == (1, 2)
