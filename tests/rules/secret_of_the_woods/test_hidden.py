"""What is known of a card follows it."""

from spytui.rules.chance import Rng
from spytui.rules.secret_of_the_woods import GAME
from spytui.rules.secret_of_the_woods.traces import NIGHT, Place, Zone
from tests.rules.secret_of_the_woods.scenes import play, scene, secrets, seen

FIRST_HAND = Place(Zone.HAND, 1)


def worlds(game, viewer):
    return [GAME.sample(seen(game, viewer), Rng(seed)) for seed in range(40)]


def test_a_secret_is_known_to_its_owner_and_to_whoever_looks():
    game = play(scene("bug", "", ""), "1 use bug 2", "1 keep")
    assert secrets(game, 1) == ["mice", "fox", None]
    assert secrets(game, 3) == [None, None, "bird"]
    assert secrets(game, None) == [None] * 3


def test_a_secret_swapped_in_is_unknown_to_its_owner_who_still_knows_the_old_one():
    assert secrets(play(scene("bird", ""), "1 use bird 2", "1 swap mine"), 2) == ["fox", None]


def test_a_swap_with_the_deck_is_blind_and_the_old_card_is_known_on_top():
    game = play(scene("bug", "", ""), "1 use bug 2", "1 swap deck", "* top hare")
    assert secrets(game, 1)[1] is secrets(game, 2)[1] is None
    assert [seen(game, seat).known_top for seat in (1, 2, 3)] == ["fox", "fox", None]


def test_a_known_top_card_stays_known_as_a_secret():
    game = play(scene("mice bug", "hare"), "1 use mice", "* top fox", "1 replace 2 hare")
    play(game, "1 use bug 1", "1 swap deck", "* top hare", "* night mice")
    assert secrets(game, None) == ["hare", None]
    assert [seen(game, seat).surely_in(NIGHT) for seat in (1, 2)] == [["mice"], []]


def test_a_known_card_is_known_in_a_hand_until_one_like_it_is_played():
    game = play(scene("bug", ""), "1 use bug 2", "1 swap hand hare")
    assert seen(game, 2).surely_in(FIRST_HAND) == ["fox"]
    assert all("fox" in world.hidden.hands[1] for world in worlds(game, 2))
    assert all(world.view(2).surely_in(FIRST_HAND) == ["fox"] for world in worlds(game, 1))
    assert not seen(play(game, "1 play fox", "* night bug"), 2).traces


def test_a_known_card_that_may_have_left_a_hand_is_in_one_of_two_places_until_a_look():
    game = play(scene("bug", "bird"), "1 use bug 2", "1 swap hand hare")
    play(game, "1 use bug 1", "1 swap hand plant", "* night bug")
    assert not seen(game, 2).surely_in(FIRST_HAND)
    for world in worlds(game, 2):
        assert "fox" in (*world.hidden.hands[1], world.hidden.secrets[1].card)
    assert sorted(seen(play(game, "2 use bird 1"), 2).surely_in(FIRST_HAND)) == ["fox"]


def test_a_look_at_an_unknown_card_cannot_be_taken_back():
    for owner, retractable in ((1, True), (2, False)):
        game = scene("bug", "")
        game.play(1, f"use bug {owner}")
        assert bool(game.retractable(1)) is retractable
