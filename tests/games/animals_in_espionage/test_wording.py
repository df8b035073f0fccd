"""What Animals in Espionage asks and notes."""

import pytest

from spytui.games.animals_in_espionage.wording import WORDING
from spytui.games.animals_in_espionage.wording.prompts import OFFER, Held
from spytui.plain.speech import say_grid
from spytui.rules.animals_in_espionage.cards import Animal
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from tests.games.walking import text_of
from tests.rules.animals_in_espionage.scenes import FIRST_HAND, at_the_guess, draws, scene

NAMES = Names(("Ada", "Bo"), 1)


@pytest.mark.parametrize("card", range(5))
def test_every_card_slides_round_the_three_places(card):
    game, details = scene(*draws(1, FIRST_HAND)), set()
    for times in range(3):
        details.add(after(game, *[Held(card)] * times)[Held(card)].detail.split("slides to ")[1])
    assert details == {"the left pile.", "the middle.", "the right pile."}
    assert after(game, *[Held(card)] * 3)[OFFER].move == "split fox3 lion2 / octopus2 owl1"


@pytest.mark.parametrize(
    ("slid", "reason"),
    [
        ([0], "must hold 1 card, and it has 2"),
        ([2], "must hold 1 card, and it has none"),
        ([3, 4], "at least one card"),
    ],
)
def test_piles_that_cannot_be_offered_say_why(slid, reason):
    assert reason in after(scene(*draws(1, FIRST_HAND)), *map(Held, slid))[OFFER].refusal


def test_a_suspect_explains_its_figures():
    choices = after(at_the_guess())
    assert "When they picked a pile, they took" in choices[Animal.LION].detail


def after(game, *targets):
    """Seat 1's choices by target, once it has picked these."""
    draft = None
    for target in (*targets, None):
        choices = {c.target: c for c in WORDING.prompt(game.view(1), NAMES, draft).choices}
        draft = choices[target].then if target else draft
    return choices


def test_the_notes_keep_every_split_and_choice():
    notes = text_of(WORDING.notes(at_the_guess().view(1), NAMES))
    assert notes.count("split") == notes.count("added") == notes.count("took") == 6
    assert "Bo added Owl 3 to the right, and took the right pile." in notes


def test_the_ending_counts_the_score_part_by_part():
    game = at_the_guess()
    game.play(1, "guess lion 3")
    game.play(2, "guess owl 2")
    score, secrets = WORDING.ending(game.view(ALL_SEEING), NAMES)
    assert list(say_grid(score)) == [
        "You: identity +7, spy +4, double agent +3, guess +3, total 17.",
        "Bo: identity +8, spy +2, double agent +6, guess −2, total 14.",
    ]
    assert "Wagered 2 on the Owl: wrong." in text_of(secrets)
    assert "The Chameleon was no identity, spy or double agent." in text_of(secrets)
