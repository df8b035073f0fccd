import pytest

from spytui.rules.names import Names
from tests.games.animals_in_espionage.bot.helpers import (
    LION_SHOWN,
    TACTICS,
    offered,
    plainly_the_lion,
)
from tests.rules.animals_in_espionage.scenes import at_the_guess, draws, scene, whole_round

NAMES = Names(("Ada", "Bo"), 1)
EVEN_ROUND = whole_round(2, "fox1 fox2", "fox1 fox2", "fox3")


def test_adding_is_set_against_adding_to_the_other_pile():
    game = offered("fox3 octopus3", "owl2 owl3", "fox1")
    what, why = TACTICS.explain(game.view(1), "add left", NAMES)
    assert what == "Add Fox 1 to the left pile"
    assert why.startswith("You can then keep it, and score 12 to about")
    assert "on the other pile, 11 to about" in why


def test_each_wager_has_its_own_reason():
    view = plainly_the_lion().view(1)
    assert len({TACTICS.explain(view, f"guess lion {n}", NAMES).why for n in (1, 2, 3)}) == 3


@pytest.mark.parametrize(
    ("move", "opening"),
    [
        ("split monkey1 / lion1 lion2 owl2", "The right pile is bait"),
        ("split lion1 lion2 / owl1 owl2", "Their likely pick, the left, gives them about"),
    ],
)
def test_a_split_says_what_it_baits_or_concedes(move, opening):
    view = scene(*LION_SHOWN, *EVEN_ROUND, *draws(1, "lion1 lion2 monkey1 owl1 owl2")).view(1)
    assert TACTICS.explain(view, move, NAMES).why.startswith(opening)


def test_a_reason_warns_against_naming_an_animal_already_seen():
    why = TACTICS.explain(at_the_guess().view(1), "guess owl 3", NAMES).why
    assert why == "You have seen the Owl, so it cannot be your rival."


@pytest.mark.parametrize(
    "hand",
    [
        "chameleon-walrus chameleon1 monkey-walrus mole1 octopus-walrus octopus1",
        "fox1 fox2 lion1 mole1 owl1 owl2",
    ],
)
def test_every_split_has_short_words_of_its_own(hand):
    view = scene(*draws(1, hand), mole=True, walrus=True).view(1)
    words = {TACTICS.explain(view, move, NAMES).what for move in view.moves}
    assert len(words) == len(view.moves)
    assert max(map(len, words)) <= 50
