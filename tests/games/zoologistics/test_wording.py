"""What Zoologistics asks and deduces."""

from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.games.zoologistics.wording import WORDING
from spytui.games.zoologistics.wording.copying import Building, Picking
from spytui.rules.names import Names
from spytui.rules.zoologistics.editions import FIRST, LATEST
from spytui.rules.zoologistics.pieces import Lab, needs, species
from spytui.rules.zoologistics.view import Phase
from tests.games.walking import SHORT, sensible_views, text_of
from tests.games.zoologistics.bot.helpers import NAMES, view_of
from tests.rules.zoologistics.scenes import RECIPES, Table, breeders, cards_of, tokens_for


@pytest.fixture(scope="module")
def views():
    return list(sensible_views(CATALOG.by_id("zoologistics"), 6, 1))


@pytest.fixture(scope="module")
def old_views():
    return list(sensible_views(CATALOG.by_id("zoologistics"), 3, 1, edition=1))


def in_phase(views, phase):
    found = [view for view in views if view.position.phase is phase]
    assert found
    return found


def with_one_token_lacking(view, turns, offered):
    """Seat 1's opening view, changed so that the board has only the lacking lab, or none of it."""
    position = view.position
    lacking, *held = needs(position.traits(1))
    lab = lacking if offered else next(lab for lab in Lab if lab != lacking)
    keepers = (position.keeper(1)._replace(tokens=tuple(held)), *position.keepers[1:])
    late = replace(
        position, round=position.last_round - turns + 1, keepers=keepers, board=(lab,) * 4
    )
    view = replace(view, position=late, moves=(f"research {lab} {lab}", "spy"))
    return WORDING.prompt(view, Names(SHORT, 1), None)


def test_a_board_with_nothing_needed_says_what_each_turn_would_do_to_it(views, old_views):
    research, spy, _ = with_one_token_lacking(views[0], turns=2, offered=False).choices
    assert "fresh tokens" in research.detail
    assert "The board is then renewed" in spy.detail
    _, spy = with_one_token_lacking(old_views[0], turns=2, offered=False).choices
    assert "The board stays as it is" in spy.detail


def test_a_choice_is_warned_against_only_if_another_would_save_the_species(views):
    saved = with_one_token_lacking(views[0], turns=1, offered=True)
    assert ["Careful" in choice.detail for choice in saved.choices] == [False, True, False]
    lost = with_one_token_lacking(views[0], turns=1, offered=False)
    assert "cannot be created in time" in lost.question
    assert not any("Careful" in choice.detail for choice in lost.choices)


def test_the_notes_give_each_trait_seen_and_rule_out_your_own(views):
    view = next(v for v in in_phase(views, Phase.CHOOSE) if v.position.keeper(v.seat).looked)
    notes = text_of(WORDING.notes(view, Names(SHORT, view.seat)))
    rivals = [traits for seat, traits in enumerate(view.position.recipes, 1) if seat != view.seat]
    seen = [trait for traits in rivals for trait in traits if trait]
    assert seen
    assert all(f"{trait.capitalize()}, seen" in notes for trait in seen)
    ruled_out = " ".join(line for line in notes.splitlines() if " not " in line)
    assert all(trait.capitalize() in ruled_out for trait in view.position.traits(view.seat))


def test_a_written_copy_leaves_the_shortlist_and_a_seen_card_rules_out_its_deck(old_views):
    view = next(v for v in in_phase(old_views, Phase.COPY) if v.position.copies[v.seat - 1])
    names, (rival, recipe) = Names(SHORT, view.seat), view.position.copies[view.seat - 1][0]
    shortlist = WORDING.prompt(view, names, Picking(rival)).choices
    assert species(recipe) not in [choice.label for choice in shortlist]
    place = next(n for n, seen in enumerate(view.position.traits(rival)) if seen)
    traits = WORDING.prompt(view, names, Building(rival, recipe[:place])).choices
    possible = [choice.topic for choice in traits if not choice.detail.startswith("Impossible")]
    assert possible == [recipe[place]]
    assert not any(choice.refusal for choice in traits)


def test_the_ending_names_every_species_and_its_columns_add_up(views, old_views):
    for end in (views[-1], old_views[-1]):
        score, secrets = WORDING.ending(end, Names(SHORT, None))
        assert all(species(recipe) in text_of(secrets) for recipe in end.position.recipes)
        rows = [[int(cell.replace("−", "-")) for cell in row[1:]] for row in score.rows]
        assert [(sum(row[:-1]), row[-1]) for row in rows] == [(n, n) for n in end.outcome.scores]


def test_the_recipes_that_fit_are_a_hint_except_in_the_first_edition():
    for edition, free in ((FIRST, True), (LATEST, False)):
        table = Table(2, edition).give(1, looked=cards_of(2, 3))
        view = view_of(table.give(2, tokens=tokens_for(2), created=True))
        notes, hint = (text_of(each(view, NAMES)) for each in (WORDING.notes, WORDING.hint_notes))
        assert (species(RECIPES[1]) in notes, species(RECIPES[1]) in hint) == (free, not free)
        assert ("deduced" in notes) == free


def test_breeding_objects_to_a_trait_only_for_a_card_seen_or_a_copy_that_failed():
    tried = (*RECIPES[1][:-1], "owl")
    table = breeders().give(1, looked=cards_of(2, 3)).copy(1, 2, tried).copy(2, 1, RECIPES[2])
    prompt = WORDING.prompt(view_of(table), NAMES, Building(2, tried[:-1]))
    assert [choice.topic for choice in prompt.choices if choice.risky] == ["duck", "owl"]
    assert prompt.is_final_guess
