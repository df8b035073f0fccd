"""What the screen of Animals in Espionage shows."""

from dataclasses import replace

import pytest

from spytui.games.animals_in_espionage.art import portrait
from spytui.games.animals_in_espionage.screen import DISPLAY
from spytui.games.animals_in_espionage.widgets.prompts import OFFER, Held
from spytui.rules.animals_in_espionage.cards import Animal
from spytui.rules.animals_in_espionage.view import Phase
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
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


def test_the_last_card_of_a_pile_says_why_it_stays():
    choices, _ = after(scene(*draws(1, FIRST_HAND)), Held(0))
    assert "at least one card" in choices[Held(1)].refusal


def test_the_card_to_hand_over_swaps_with_one_in_a_pile():
    choices, _ = after(scene(*draws(1, FIRST_HAND)), Held(4), Held(0))
    assert choices[OFFER].move == "split lion2 owl1 / monkey1 octopus2"


@pytest.mark.parametrize("size", SIZES)
def test_the_line_up_shows_every_animals_portrait(size):
    _, text = after(at_the_guess(), size=size)
    for animal in set(Animal) - {Animal.MOLE}:
        assert all(row in text for row in portrait(animal, large=size != SIZES[0]))


def test_the_notes_keep_every_split_and_choice():
    notes = words(DISPLAY.notes(at_the_guess().view(1), NAMES))
    assert notes.count("split") == notes.count("added") == notes.count("took") == 6
    assert (
        "Round 1: you split left Fox 2, Fox 3 right Lion 2, Lion 3 "
        "Bo added Owl 3 to the right and took the right pile"
    ) in notes


def test_the_ending_counts_the_score_line_by_line():
    game = at_the_guess()
    game.play(1, "guess lion 3")
    game.play(2, "guess owl 2")
    lines = [words([line]) for line in DISPLAY.ending(game.view(ALL_SEEING), NAMES)]
    assert lines[1:6] == [
        "Identity, in own pile Fox +7 Lion +8",
        "Spy, in rival's pile Owl +4 Monkey +2",
        "Double agent, own pile Octopus +3 Octopus +6",
        "Guess Lion, right +3 Owl, wrong −2",
        "Total 17 14",
    ]
    assert "The Chameleon was no identity, spy or double agent." in lines


def test_a_pile_of_one_card_keeps_its_whole_title():
    assert "right pile" in after(scene(*draws(1, FIRST_HAND)), Held(2))[1]


def test_a_pile_that_has_an_owner_says_only_what_it_gave_you():
    view = at_the_guess().view(1)
    just_taken = replace(view, position=replace(view.position, phase=Phase.TAKE))
    text = painted(DISPLAY, Look(just_taken, NAMES, "", []), SIZES[0]).text()
    assert text.count("you get") == 2
    assert "if yours" not in text


def test_a_suspect_explains_its_figures():
    choices, _ = after(at_the_guess())
    assert "When they picked a pile, they took" in choices[Animal.LION].detail
