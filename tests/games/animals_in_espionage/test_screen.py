"""What the screen of Animals in Espionage shows."""

from dataclasses import replace

import pytest

from spytui.games.animals_in_espionage.art import portrait
from spytui.games.animals_in_espionage.screen import DISPLAY
from spytui.games.animals_in_espionage.wording.prompts import OFFER, Held
from spytui.rules.animals_in_espionage.cards import Animal
from spytui.rules.animals_in_espionage.view import Phase
from spytui.rules.names import Names
from spytui.ui.display import Look
from spytui.ui.drawing.text import plain
from tests.games.surveying import SIZES, asking, painted
from tests.rules.animals_in_espionage.scenes import FIRST_HAND, at_the_guess, draws, scene

NAMES = Names(("Ada", "Bo"), 1)


def after(game, *targets, size=SIZES[0]):
    """Seat 1's choices by target, and its screen, once it has picked these."""
    view, draft = game.view(1), None
    for target in (*targets, None):
        prompt = DISPLAY.prompt(view, NAMES, draft)
        choices = {choice.target: choice for choice in prompt.choices}
        draft = choices[target].then if target else draft
    look = asking(view, NAMES, [], prompt, draft, prompt.choices[0])
    return choices, painted(DISPLAY, look, size).text()


def words(lines):
    return " ".join(" ".join(map(plain, lines)).split())


def test_a_card_crosses_to_the_other_pile_and_takes_its_worth_along():
    game = scene(*draws(1, FIRST_HAND))
    assert "if yours, you get +3│ │if yours, you get +2" in words([after(game)[1]])
    choices, text = after(game, Held(0))
    assert choices[OFFER].move == "split lion2 / fox3 monkey1 octopus2"
    assert "if yours, you get +5" in words([text])


@pytest.mark.parametrize("size", SIZES)
def test_the_line_up_shows_every_animals_portrait(size):
    _, text = after(at_the_guess(), size=size)
    for animal in set(Animal) - {Animal.MOLE}:
        assert all(row in text for row in portrait(animal, large=size != SIZES[0]))


def test_a_pile_of_one_card_keeps_its_whole_title():
    assert "right pile" in after(scene(*draws(1, FIRST_HAND)), Held(2))[1]


def test_a_pile_that_has_an_owner_says_only_what_it_gave_you():
    view = at_the_guess().view(1)
    just_taken = replace(view, position=replace(view.position, phase=Phase.TAKE))
    text = painted(DISPLAY, Look(just_taken, NAMES, "", []), SIZES[0]).text()
    assert text.count("you get") == 2
    assert "if yours" not in text
