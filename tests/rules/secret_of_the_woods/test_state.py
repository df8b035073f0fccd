"""The turn, the cards, night and the ending."""

import pytest

from spytui.match.errors import IllegalMove
from spytui.rules.seats import ALL_SEEING
from spytui.rules.secret_of_the_woods.cards import Card, secret_score
from tests.rules.secret_of_the_woods.scenes import cards, play, scene, secrets, seen


@pytest.mark.parametrize(("seats", "deck"), [(2, 38), (3, 33), (4, 28)])
def test_each_seat_is_dealt_four_cards_and_a_secret(seats, deck):
    position = seen(scene(*[""] * seats), None)
    assert position.deck == deck
    assert [player.hand_size for player in position.players] == [4] * seats


def test_a_turn_is_two_actions_which_may_be_alike():
    game = play(scene("", ""), "1 draw", "* draw 1 fox")
    assert game.to_act() == (1,)
    assert play(game, "1 draw", "* draw 1 fox").to_act() == (2,)


def test_a_card_may_be_used_as_soon_as_it_is_played():
    game = play(scene("", "hare"), "1 play fox", "1 use fox", "* night bug")
    assert game.state.points[1] == 1


@pytest.mark.parametrize(("card", "points"), [("fox", 6), ("hare", 2)])
def test_foxes_and_hares_count_all_areas_at_every_use(card, points):
    game = scene("fox fox hare", "hare hare plant")
    play(game, f"1 use {card}", f"1 use {card}", "* night bug")
    assert game.state.points == {1: points, 2: 0}


def test_a_plant_draws_a_card_for_each_bug_in_all_areas():
    game = play(scene("plant bug", "bug"), "1 use plant", "* draw 1 fox", "* draw 1 mice")
    assert seen(game, 1).player(1).hand == cards("fox hare plant bug fox mice")


def test_a_card_may_be_used_to_no_effect():
    assert play(scene("plant", ""), "1 use plant").state.actions == 1


def test_a_bug_swaps_a_secret_with_a_hand_card():
    game = play(scene("bug", ""), "1 use bug 2", "1 swap hand hare")
    assert secrets(game, ALL_SEEING) == ["mice", "hare"]
    assert seen(game, 1).player(1).hand == cards("fox fox plant bug")


def test_a_bird_swaps_a_secret_with_its_owners():
    game = play(scene("bird", ""), "1 use bird 2", "1 swap mine")
    assert secrets(game, ALL_SEEING) == ["fox", "mice"]


@pytest.mark.parametrize("card", ["bug", "bird"])
def test_a_secret_swapped_with_the_deck_is_the_next_card_drawn(card):
    game = play(scene(card, ""), f"1 use {card} 2", "1 swap deck", "* top hare")
    assert secrets(game, ALL_SEEING) == ["mice", "hare"]
    with pytest.raises(ValueError, match="no 'bug' to be drawn"):
        play(game.copy(), "1 draw", "* draw 1 bug")
    assert seen(play(game, "1 draw", "* draw 1 fox"), 1).top is None


def test_mice_adds_the_top_card_to_any_area():
    game = play(scene("mice", ""), "1 use mice", "* top bird")
    assert seen(game, None).turned_up == "bird"
    assert play(game, "1 give 2").state.areas[2] == cards("bird")


@pytest.mark.parametrize("top", ["bird", "fox"])
def test_mice_replaces_any_card_even_one_alike_and_it_goes_on_the_deck(top):
    game = play(scene("mice", "fox"), "1 use mice", f"* top {top}", "1 replace 2 fox")
    assert (game.state.areas[2], seen(game, None).known_top) == (cards(top), "fox")


def test_night_falls_only_after_a_turn_that_leaves_the_deck_no_smaller():
    game = play(scene("", "mice"), "1 draw", "* draw 1 fox", "1 play fox")
    assert seen(game, 1).nights == 0
    play(game, "2 use mice", "* top bug", "2 replace 1 fox", "2 play hare", "* night fox")
    assert seen(game, 1).nights == 1


def test_the_last_card_ends_the_game_in_mid_turn_and_cuts_a_plant_short():
    game = play(scene("plant bug bug", "", deck="fox"), "1 use plant", "* draw 1 fox")
    assert (game.outcome.winners, game.outcome.scores) == ((1,), (6, 0))
    assert secrets(game, None) == ["mice", "fox"]


def test_night_can_end_the_game():
    game = play(scene("fox", "hare", deck="bug"), "1 use fox", "1 use fox", "* night bug")
    assert game.outcome.scores == (2 + 2, 1)


def test_a_swap_with_the_last_card_lets_play_go_on_but_adding_it_does_not():
    game = play(scene("mice bug", "", deck="fox"), "1 use mice", "* top fox")
    assert play(game.copy(), "1 give 1").outcome
    assert not play(game, "1 replace 1 bug").outcome
    game = scene("bug", "", deck="fox")
    assert not play(game, "1 use bug 1", "1 swap deck", "* top fox").outcome


def test_a_tie_is_shared():
    game = play(scene("", "", deck="fox"), "1 draw", "* draw 1 fox")
    assert game.outcome.winners == (1, 2)


@pytest.mark.parametrize(("secret", "prey"), [("fox", "hare"), ("hare", "plant"), ("plant", "bug")])
def test_a_secret_fox_hare_or_plant_scores_up_to_15(secret, prey):
    scores = [secret_score(Card(secret), cards(f"{prey} " * n + "mice")) for n in range(7)]
    assert scores == [0, 1, 3, 6, 10, 15, 15]


@pytest.mark.parametrize(
    ("secret", "scores"), [("bug", [0, 0, 3, 6, 9, 12, 15]), ("bird", [0, 15, 12, 9, 6, 3, 0])]
)
def test_a_secret_bug_or_bird_counts_kinds_and_an_empty_area_scores_nothing(secret, scores):
    assert [secret_score(Card(secret), tuple(Card)[:n] * 2) for n in range(7)] == scores


def test_secret_mice_have_no_cap():
    assert secret_score(Card.MICE, tuple(Card) * 2) == 24


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ((), "use fox", "only cards in your area"),
        ((), "play mice", "no Mice in your hand"),
        ((), "play owl", "no card 'owl'"),
        ((), "use bird 3", "1 to 2"),
        (("1 use bird 1",), "swap mine", "with itself"),
        (("1 use bird 2",), "swap hand fox", "keep, swap mine, or swap deck"),
        (("1 use mice", "* top bug"), "replace 2 hare", "no Hare to replace"),
        (("1 use mice", "* top bug"), "give 3", "no seat '3'"),
    ],
)
def test_a_refusal_names_the_rule(before, move, rule):
    with pytest.raises(IllegalMove, match=rule):
        play(scene("bird mice", "fox"), *before).play(1, move)
