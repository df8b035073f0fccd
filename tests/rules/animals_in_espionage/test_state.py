"""The rules of Animals in Espionage, one by one."""

from collections import Counter

import pytest

from spytui.match.errors import IllegalMove
from spytui.rules.animals_in_espionage import GAME
from spytui.rules.animals_in_espionage.cards import Animal, Card, full_deck
from spytui.rules.animals_in_espionage.scoring import Cover, Score, judge, score
from spytui.rules.chance import Rng
from tests.rules.animals_in_espionage.scenes import (
    FIRST_HAND,
    at_the_guess,
    draws,
    scene,
    whole_round,
)

SPLIT = "1 split fox3 / lion2 monkey1 owl1"
MOLE_OFFER = (*draws(1, f"{FIRST_HAND} mole3"), SPLIT, "1 hide mole3 left", "2 add left")
THREE_WALRUSES = whole_round(1, "fox-walrus lion-walrus owl-walrus", "fox1", "lion1")


def seen(game, look):
    """By seat 1, seat 2 and a spectator."""
    return [look(game.view(viewer).position) for viewer in (1, 2, None)]


def test_each_animal_has_cards_of_1_1_2_2_and_3_icons():
    deck = full_deck(mole=False, walrus=False)
    assert len(deck) == 30
    assert [card.icons for card in deck if card.animal == "fox"] == [1, 1, 2, 2, 3]


def test_spy_and_identity_are_secret_and_the_double_agent_is_face_up():
    assert seen(scene(), lambda p: (p.identities, p.spies, p.double)) == [
        (("fox", None), ("owl", None), "octopus"),
        ((None, "lion"), (None, "monkey"), "octopus"),
        ((None, None), (None, None), "octopus"),
    ]


def test_any_four_of_five_cards_split_any_way_with_either_pile_on_the_left():
    moves = scene(*draws(1, FIRST_HAND)).moves(1)
    assert len(moves) == 5 * 14
    assert {"split fox3 / lion2 monkey1 owl1", "split lion2 monkey1 owl1 / fox3"} <= set(moves)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("split / fox3 lion2 monkey1 owl1", "at least one card"),
        ("split fox3 / lion2", "exactly four"),
        ("split fox3 / owl1 lion2 monkey1", "ASCII order"),
        ("split fox3 fox3 / lion2 owl1", "only 1 fox3"),
        ("split fox1 / lion2 monkey1 owl1", "no fox1"),
        ("take left", "must lay four cards"),
    ],
)
def test_a_bad_split_is_refused_by_its_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        scene(*draws(1, FIRST_HAND)).play(1, move)


def test_the_fifth_card_is_seen_by_the_players_alone_until_it_is_added():
    game = scene(*draws(1, FIRST_HAND), SPLIT)
    assert seen(game, lambda p: p.hand) == [("octopus2",), ("octopus2",), None]
    game.play(2, "add left")
    assert seen(game, lambda p: p.table.added) == ["octopus2"] * 3


def test_the_opponent_takes_either_pile_and_then_becomes_the_active_player():
    game = scene(*draws(1, FIRST_HAND), SPLIT, "2 add left", "2 take right")
    position = game.view(None).position
    assert position.pile(1) == ["fox3", "octopus2"]
    assert position.pile(2) == ["lion2", "monkey1", "owl1"]
    assert (position.round, game.to_act(), position.hand_size) == (2, (2,), 5)


def test_after_six_rounds_both_name_any_animal_with_a_wager_of_1_to_3():
    game = at_the_guess()
    assert game.to_act() == (1, 2)
    assert len(game.moves(1)) == 18
    with pytest.raises(IllegalMove, match="1, 2 or 3"):
        game.play(1, "guess lion 4")


@pytest.mark.parametrize("seat", [1, 2])
def test_a_guess_is_secret_and_can_be_changed_until_both_are_in(seat):
    game = at_the_guess()
    game.play(seat, "guess lion 3")
    assert game.view(3 - seat).position.guesses == (None, None)
    assert game.retractable(seat)
    game.play(3 - seat, "guess fox 1")
    assert seen(game, lambda p: all(p.guesses)) == [True] * 3
    assert not game.retractable(seat)


def test_identity_spy_double_agent_and_wager_make_the_score():
    game = at_the_guess()
    game.play(1, "guess lion 3")
    game.play(2, "guess owl 2")
    position = game.view(1).position
    assert position.score(1) == Score(identity=7, spy=4, double=3, mole=0, guess=3)
    assert position.score(2) == Score(identity=8, spy=2, double=6, mole=0, guess=-2)
    assert (game.outcome.winners, game.outcome.scores) == ((1,), (17, 14))


def test_a_tie_goes_to_the_most_double_agent_points_and_beyond_that_is_shared():
    assert judge(Score(5, 3, 4, 0, 1), Score(4, 3, 5, 0, 1)).winners == (2,)
    assert judge(Score(5, 3, 4, 0, 1), Score(3, 5, 4, 0, 1)).winners == (1, 2)


def test_six_moles_join_the_deck_and_six_cards_are_drawn():
    moles = Counter(full_deck(mole=True, walrus=False)) - Counter(full_deck(False, False))
    assert moles == {"mole1": 3, "mole2": 2, "mole3": 1}
    assert scene(mole=True).view(1).position.hand_size == 6


def test_moles_in_the_opponents_pile_score():
    cover = Cover(Animal.FOX, Animal.OWL, Animal.LION)
    assert score(cover, [Card.MOLE_1], [Card.MOLE_3]).total == 3


@pytest.mark.parametrize(("pile", "known"), [("left", "mole3"), ("right", None)])
def test_the_opponent_sees_the_face_down_card_only_by_taking_its_pile(pile, known):
    game = scene(*MOLE_OFFER, mole=True)
    assert seen(game, lambda p: p.rounds[0].hidden) == ["mole3", None, None]
    game.play(2, f"take {pile}")
    assert seen(game, lambda p: p.rounds[0].hidden) == ["mole3", known, None]


def test_a_walrus_card_replaces_one_single_icon_card_of_each_animal():
    foxes = [card for card in full_deck(mole=False, walrus=True) if card.animal == "fox"]
    assert foxes == ["fox-walrus", "fox1", "fox2", "fox2", "fox3"]
    assert Card.FOX_WALRUS.icons == 1


def test_three_walruses_show_the_double_agent_to_their_owner_alone():
    two = whole_round(1, "fox-walrus lion-walrus", "fox1 owl-walrus", "lion1")
    assert seen(scene(*two, walrus=True), lambda p: p.double) == [None] * 3
    assert seen(scene(*THREE_WALRUSES, walrus=True), lambda p: p.double) == ["octopus", None, None]


def test_the_double_agent_is_turned_up_when_both_have_three_walruses():
    rest = whole_round(2, "chameleon-walrus monkey-walrus octopus-walrus", "fox2", "lion2")
    assert seen(scene(*THREE_WALRUSES, *rest, walrus=True), lambda p: p.double) == ["octopus"] * 3


@pytest.mark.parametrize("hidden", ["owl-walrus", "owl2"])
def test_sampled_face_down_cards_fit_whether_their_owner_looked_at_the_double_agent(hidden):
    steps = whole_round(1, "fox-walrus lion-walrus", "fox1 owl1", "lion1", hidden)
    position, rng = scene(*steps, mole=True, walrus=True).view(2).position, Rng(0)
    sampled = {GAME.sample(position, rng).rounds[0].hidden for _ in range(40)}
    assert len(sampled) > 1
    assert {card.walrus for card in sampled} == {Card(hidden).walrus}
