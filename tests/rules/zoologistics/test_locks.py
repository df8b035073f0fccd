"""How many of a rival's cards a spy may see, and locking up."""

import pytest

from spytui.rules.zoologistics import GAME
from spytui.rules.zoologistics.dice import chance_of_news
from spytui.rules.zoologistics.editions import FIRST, LATEST
from spytui.rules.zoologistics.view import kept_out
from tests.rules.zoologistics.scenes import RECIPES, Table, breeders, cards_of


def test_the_last_card_is_never_on_view_but_the_others_may_be_seen_again():
    table = Table(2, LATEST).give(1, looked=cards_of(2, 3))
    assert chance_of_news(table.state.view(1), 1) == 0
    assert table.play("spy", 1, 4).looks() == {"look 2 colour", "look 2 coat", "look 2 feature"}
    assert "only three of their cards" in GAME.refusal(table.state.view(1), "look 2 body")


def test_a_player_may_lock_up_once_and_only_after_being_spied_on():
    table = Table(2, LATEST)
    assert "lock" not in table.state.moves(1)
    assert "once a rival has spied on you" in GAME.refusal(table.state.view(1), "lock")
    assert table.give(2, looked=cards_of(1, 1)).play("lock").state.to_act() == (2,)
    while table.state.round < 2 + LATEST.lock_in_a_duel:
        table.idle()
    assert "lock" not in table.state.moves(1)
    assert "only once" in GAME.refusal(table.state.view(1), "lock")


def test_the_first_edition_has_no_lock():
    assert "lock" not in Table(2, FIRST).give(2, looked=cards_of(1, 1)).state.moves(1)


@pytest.mark.parametrize(("seats", "spy", "rounds"), [(2, 1, 3), (3, 1, 5), (3, 3, 5)])
def test_a_lock_costs_a_spy_the_same_turns_wherever_they_sit(seats, spy, rounds):
    table, opened = Table(seats, LATEST).give(spy, looked=cards_of(2, 1)).idle().play("lock"), []
    while len(opened) <= rounds:
        if table.state.active == spy:
            opened.append("look 2 coat" in table.play("spy", 1, 2).looks())
            table.play("withdraw")
        else:
            table.idle()
    assert opened == [False] * rounds + [True]


def test_a_lock_stops_no_copy_and_hides_nobody_else():
    table = breeders(3).give(2, locked_for=2)
    assert f"copy 2 {' '.join(RECIPES[1])}" in table.state.moves(1)
    assert table.play("spy", 1, 1).looks() == {"look 3 colour"}
    assert "locked up for 2 turns" in GAME.refusal(table.state.view(1), "look 2 colour")


def test_a_lock_keeps_out_only_those_who_have_more_to_learn():
    table = breeders(4).give(2, looked=cards_of(1, 3)).idle().idle().copy(3, 1)
    assert kept_out(LATEST, table.state.keepers, 1) == (4,)
