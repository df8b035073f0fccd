import pytest

from spytui.rules.names import Names
from tests.games.animals_in_espionage.bot.helpers import TACTICS, offered
from tests.rules.animals_in_espionage.scenes import at_the_guess, draws, scene

NAMES = Names(("Ada", "Bo"), 1)


def test_a_reason_gives_the_points_that_each_pile_scores():
    game = offered("fox3 octopus3", "owl2 owl3", "fox1")
    assert TACTICS.explain(game.view(1), "add left", NAMES) == (
        "Add Fox 1 to the left pile",
        "You can then score +12 by taking that pile, or 0 by taking the other.",
    )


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
