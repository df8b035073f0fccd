from dataclasses import replace
from itertools import product

import pytest

from spytui.games import catalog
from spytui.games.zoologistics import art
from spytui.games.zoologistics.screen import DISPLAY
from spytui.games.zoologistics.widgets.copying import Building, Picking
from spytui.rules.names import Names
from spytui.rules.zoologistics.pieces import DECKS, Lab, needs, rounds, species
from spytui.rules.zoologistics.view import Phase
from spytui.ui.drawing.text import plain, width_of
from tests.games.surveying import SHORT, USUAL_LONGEST, first_look, sensible_views, shows


@pytest.fixture(scope="module")
def views():
    return list(sensible_views(catalog.by_id("zoologistics"), 6, 1))


def in_phase(views, phase):
    found = [view for view in views if view.position.phase is phase]
    assert found
    return found


def test_a_well_played_six_seat_game_fits(views):
    for view in views[:-1]:
        prompt, canvas = first_look(DISPLAY, view, USUAL_LONGEST)
        assert shows(canvas, prompt.question)


def test_the_dice_and_every_spot_within_reach_are_shown_before_choosing(views):
    for view in in_phase(views, Phase.SPY):
        _, canvas = first_look(DISPLAY, view)
        rival_die, spot_die = view.position.dice
        assert shows(canvas, f"rival {rival_die} spot {spot_die}")
        mats = "\n".join(canvas.text().splitlines()[:7])
        assert mats.count("[") == sum(move.startswith("look") for move in view.moves)


def with_one_token_lacking(view, turns, offered):
    """Seat 1's opening view, changed so that the board has only the lacking lab, or none of it."""
    position = view.position
    lacking, *held = needs(position.traits(1))
    lab = lacking if offered else next(lab for lab in Lab if lab != lacking)
    keepers = (position.keeper(1)._replace(tokens=tuple(held)), *position.keepers[1:])
    late = replace(position, round=rounds(6) - turns + 1, keepers=keepers, board=(lab,) * 4)
    view = replace(view, position=late, moves=(f"research {lab} {lab}", "spy"))
    return DISPLAY.prompt(view, Names(SHORT, 1), None)


def test_a_board_with_nothing_needed_says_that_research_renews_it_and_spying_does_not(views):
    research, spy = with_one_token_lacking(views[0], turns=2, offered=False).choices
    assert "two fresh tokens" in research.detail
    assert "The board stays as it is" in spy.detail


def test_a_choice_is_warned_against_only_if_another_would_save_the_species(views):
    saved = with_one_token_lacking(views[0], turns=1, offered=True)
    assert ["Careful" in choice.detail for choice in saved.choices] == [False, True]
    lost = with_one_token_lacking(views[0], turns=1, offered=False)
    assert "cannot be created in time" in lost.question
    assert not any("Careful" in choice.detail for choice in lost.choices)


def test_the_notes_give_each_trait_seen_and_rule_out_your_own(views):
    view = in_phase(views, Phase.CHOOSE)[30]
    notes = "\n".join(map(plain, DISPLAY.notes(view, Names(SHORT, view.seat))))
    rivals = [traits for seat, traits in enumerate(view.position.recipes, 1) if seat != view.seat]
    seen = [trait for traits in rivals for trait in traits if trait]
    assert seen
    assert all(f"{trait.capitalize()} seen" in notes for trait in seen)
    ruled_out = " ".join(line for line in notes.splitlines() if " not " in line)
    assert all(trait.capitalize() in ruled_out for trait in view.position.traits(view.seat))


def test_every_creature_is_drawn_differently_even_without_colour():
    drawings = {tuple(map(plain, art.creature(recipe))) for recipe in product(*DECKS.values())}
    assert len(drawings) == 6**4
    assert {width_of(row) for drawing in drawings for row in drawing} == {art.CREATURE_WIDTH}


def test_a_blue_duck_is_blue():
    assert {ink for (_, ink), *_ in art.creature(("blue", "furry", "giant", "duck"))} == {"blue"}


def test_the_ending_draws_and_names_every_species(views):
    ending = "\n".join(map(plain, DISPLAY.ending(views[-1], Names(SHORT, None))))
    for recipe in views[-1].position.recipes:
        assert all(plain(row).strip() in ending for row in art.creature(recipe))
        assert species(recipe[1:3]) in ending


def test_a_written_copy_leaves_the_shortlist_and_a_seen_card_rules_out_its_deck(views):
    view = next(v for v in in_phase(views, Phase.COPY) if v.position.copies[v.seat - 1])
    names, (rival, recipe) = Names(SHORT, view.seat), view.position.copies[view.seat - 1][0]
    shortlist = DISPLAY.prompt(view, names, Picking(rival)).choices
    assert species(recipe) not in [choice.label for choice in shortlist]
    place = next(n for n, seen in enumerate(view.position.traits(rival)) if seen)
    traits = DISPLAY.prompt(view, names, Building(rival, recipe[:place])).choices
    possible = [choice.topic for choice in traits if not choice.detail.startswith("Impossible")]
    assert possible == [recipe[place]]
    assert not any(choice.refusal for choice in traits)
