"""What line mode says in positions that a usual game passes by."""

from dataclasses import replace

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.plain.speech import say_grid, say_sections, spoken
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from spytui.rules.spy_n_battle.cards import FULL_HAND, Loss
from spytui.rules.zoologistics.pieces import species
from tests.rules.animals_in_espionage import scenes as animals
from tests.rules.spy_n_battle import scenes as battle

CAST = ("Ada", "Bo")


def said(view, what):
    game, names = CATALOG.by_id(view.game), Names(CAST, view.seat)
    if what == "ending":
        score, secrets = game.wording().ending(view, names)
        lines = [*say_grid(score), *say_sections(secrets)]
    elif what == "hint":
        lines = say_sections(game.wording().hint_notes(view, names))
    elif what == "notes":
        lines = say_sections(game.lines().notes(view, names))
    else:
        lines = game.lines().table(view, names)
    return [spoken(line) for line in lines]


def zoo():
    return Referee(
        Record.new(CATALOG.find("zoologistics"), [Player(name) for name in CAST], {}, seed=1)
    )


def test_intel_handed_over_is_held_by_the_chooser():
    game = animals.scene(*animals.draws(1, animals.FIRST_HAND))
    assert said(game.view(1), "table")[-1].startswith("You hold Fox 3, Lion 2")
    game.play(1, "split fox3 lion2 / monkey1 octopus2")
    assert said(game.view(1), "table")[-1] == "Bo holds Owl 1."
    assert said(game.view(2), "table")[-1] == "You hold Owl 1."


def test_a_rival_in_battle_may_have_no_card_left_unseen():
    game = battle.scene()
    game.state.hands[2] = ()
    game.state.losses = tuple(Loss(2, strength, 1) for strength in FULL_HAND)
    assert "You have seen all of Bo's cards." in said(game.view(1), "notes")


def test_the_only_recipe_that_fits_is_named():
    game = zoo()
    view, recipes = game.view(1), game.state.recipes
    view = replace(view, position=replace(view.position, recipes=recipes))
    assert said(view, "hint") == ["What fits Bo:", f"It must be the {species(recipes[1])}."]


def test_species_are_not_scored_after_a_resignation():
    game = zoo()
    game.play(1, "resign")
    assert said(game.view(ALL_SEEING), "ending") == [
        "Ada: score not counted.",
        "Bo: score not counted.",
        "Ada:",
        f"The species was the {species(game.state.recipes[0])}.",
        "Bo:",
        f"The species was the {species(game.state.recipes[1])}.",
    ]
