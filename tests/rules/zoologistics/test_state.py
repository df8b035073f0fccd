"""The pieces, research and spying."""

from collections import Counter
from itertools import combinations

import pytest

from spytui.rules.chance import Rng
from spytui.rules.events import redact
from spytui.rules.names import Names
from spytui.rules.options import Setup
from spytui.rules.zoologistics import GAME, pieces
from spytui.rules.zoologistics.editions import FIRST, LATEST
from spytui.rules.zoologistics.pieces import DECKS, LABS_FOR, Lab, Spot
from tests.rules.zoologistics.scenes import (
    RECIPES,
    Table,
    breeders,
    cards_of,
    tokens_for,
    with_spy_points,
)

SEAT_COUNTS = range(2, 7)
START = pieces.STARTING_SPY_POINTS


def with_board(*labs):
    table = Table()
    table.state.board = tuple(sorted(labs))
    return table


def test_each_deck_has_one_trait_for_each_pair_of_labs():
    for deck in DECKS.values():
        assert sorted(tuple(sorted(LABS_FOR[t])) for t in deck) == list(combinations(Lab, 2))


def test_no_two_players_share_a_trait():
    for seed in range(5):
        recipes = GAME.start(Setup(6, {}, GAME.version), Rng(seed), None).recipes
        assert sorted(trait for recipe in recipes for trait in recipe) == sorted(LABS_FOR)


def test_a_recipe_is_known_only_to_its_owner():
    table = Table()
    assert table.state.view(1).recipes == (RECIPES[0], (None,) * len(Spot))
    assert [redact(event, 1).facts for event in table.log] == [{"recipe": RECIPES[0]}, {}]


@pytest.mark.parametrize("edition", [FIRST, LATEST], ids=["first", "latest"])
@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_everyone_has_a_turn_in_every_round_and_the_bag_outlasts_them(seats, edition):
    table, turns = Table(seats, edition), []
    while table.state.phase == "choose":
        turns.append(table.state.active)
        table.play(table.state.moves(table.state.active)[0])
        assert len(table.state.board) == pieces.BOARD_TOKENS
    assert turns == [*range(1, seats + 1)] * edition.rounds(seats)


def test_a_turn_is_research_from_the_board_or_spying():
    table = with_board(Lab.ANATOMY, Lab.ANATOMY, Lab.DIET, Lab.DIET)
    assert set(table.state.moves(1)) == {
        "research anatomy anatomy",
        "research anatomy diet",
        "research diet diet",
        "spy",
    }
    assert not table.state.moves(2)


def test_research_is_public_and_the_board_is_refilled_from_the_bag():
    table = Table()
    board, bag = table.state.board, Counter(table.state.bag)
    taken, left = board[: pieces.TOKENS_A_TURN], board[pieces.TOKENS_A_TURN :]
    drawn = [Lab.HABITAT] * len(taken)
    table.play(f"research {' '.join(taken)}", *drawn)
    seen = table.state.view(None)
    assert (seen.keeper(1).tokens, seen.board, seen.active) == (taken, (*left, *drawn), 2)
    assert bag - Counter(table.state.bag) == Counter(drawn)


@pytest.mark.parametrize(
    "move", ["withdraw", "look 2 colour", "lock", "copy 2 blue spiny giant owl"]
)
def test_any_turn_but_research_returns_the_board_to_the_bag_and_draws_another(move):
    table, drawn = breeders().give(2, looked=cards_of(1, 1)), (Lab.HABITAT,) * pieces.BOARD_TOKENS
    before = Counter([*table.state.bag, *table.state.board])
    if move not in table.state.moves(1):
        table.play("spy", 1, 1)
    state = table.play(move, *drawn).state
    assert (state.board, Counter([*state.bag, *state.board])) == (drawn, before)


def test_the_first_editions_board_waits_for_research():
    table = Table(2, FIRST)
    assert table.state.board == table.idle().state.board


def test_a_token_serves_one_trait_only():
    tokens = list(tokens_for(1))
    assert pieces.missing(RECIPES[0], tokens) == ()
    tokens[tokens.index(Lab.GENETICS)] = Lab.DIET
    assert pieces.missing(RECIPES[0], tokens) == (Lab.GENETICS,)


def test_everyone_starts_with_the_same_spy_points_and_no_tokens():
    assert {(each.spy_points, each.tokens) for each in Table(6).state.keepers} == {(START, ())}


@pytest.mark.parametrize("dice", [(2, 4), (1, 5)], ids=["guard", "door"])
def test_the_starting_spy_point_gets_past_a_guard_or_the_nearer_door(dice):
    assert Table().play("spy", *dice).looks() == {"look 2 body"}


@pytest.mark.parametrize("dice", [(2, 5), (1, 6)], ids=["guard and door", "far door"])
def test_a_roll_with_no_card_in_reach_leaves_only_withdrawing(dice):
    assert list(Table().play("spy", *dice).state.moves(1)) == ["withdraw"]


def test_a_spy_may_always_withdraw_which_ends_the_turn_with_nothing():
    table = Table().play("spy", 1, 1).play("withdraw")
    assert (table.keeper(1).spy_points, table.state.active, table.state.dice) == (START, 2, None)


def test_spy_points_shift_the_dice_by_that_many_pips_in_all():
    table = with_spy_points(6, 1).play("spy", 3, 2)
    assert table.looks() == {
        "look 4 coat",
        "look 4 colour",
        "look 4 feature",
        "look 3 coat",
        "look 5 coat",
    }


def test_an_earned_spy_point_adds_a_pip():
    table = Table(6).give(1, looked=cards_of(2, 1)).play("spy", 3, 6)
    assert table.looks() == {"look 4 body"}


def test_a_new_card_earns_a_spy_point_and_shifting_spends_none():
    table = Table().give(1, looked=cards_of(2, 2)).play("spy", 1, 6).play("look 2 body")
    assert table.keeper(1).spy_points == START + 3


def test_a_card_seen_before_earns_nothing():
    table = Table().give(1, looked=cards_of(2, 1)).play("spy", 1, 1).play("look 2 colour")
    assert table.keeper(1).spy_points == START + 1


def test_a_card_that_only_others_have_seen_is_new():
    table = Table(3).give(3, looked=cards_of(2, 1)).play("spy", 1, 1).play("look 2 colour")
    assert table.keeper(1).spy_points == START + 1


def test_everyone_sees_where_a_spy_looked_but_not_what_is_there():
    table = Table(3).play("spy", 1, 4).play("look 2 body")
    assert table.state.view(1).traits(2) == (None, None, None, "frog")
    assert table.state.view(3).traits(2) == (None,) * len(Spot)
    told = {
        viewer: GAME.narrate(redact(table.log[-1], viewer), Names(("Ada", "Ben", "Cy"), viewer))
        for viewer in (1, 3)
    }
    assert "Ben's body: Frog" in told[1]
    assert "Ben's body" in told[3]
    assert "Frog" not in told[3]


@pytest.mark.parametrize(
    ("dice", "move", "rule"),
    [
        ((), "look 2 body", "a turn is research or spying"),
        ((), "research diet", "of the board's"),
        ((1, 6), "look 2 body", "2 pips from the dice, and you have 1 spy point"),
        ((1, 1), "research diet diet", "the dice are rolled"),
    ],
)
def test_a_refusal_names_the_rule(dice, move, rule):
    table = Table().play("spy", *dice) if dice else Table()
    assert move not in table.state.moves(1)
    assert rule in GAME.refusal(table.state.view(1), move)
