"""Zoologistics' rulebook: its examples are real play, and its cards can be found."""

import re

import pytest

from spytui.games.catalog import CATALOG
from spytui.reference.book import Book
from spytui.reference.search import search
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.editions import FIRST, LATEST
from spytui.rules.zoologistics.pieces import DECKS, Lab, Spot
from spytui.rules.zoologistics.scoring import tallies
from tests.rules.zoologistics.scenes import RECIPES, Table, cards_of, tokens_for, with_spy_points


@pytest.fixture(scope="module")
def book():
    return Book(CATALOG.find("zoologistics"))


def test_the_example_roll_reaches_the_cards_told(book):
    told = book.entry("example-spying").body
    table = with_spy_points(4, 3).play("spy", 2, 6)
    assert "Ada has 3 spy points and rolls 2 and 6" in told
    assert f"For {pips_to_reach((2, 6), 1, 4)[3, Spot.BODY]} pips she can reach Cy's body" in told
    assert table.looks() == {"look 3 body", "look 3 feature", "look 2 body", "look 4 body"}
    assert f"and has {table.play('look 4 body').keeper(1).spy_points} spy points" in told


def test_the_example_tokens_create_the_example_species(book):
    told = book.entry("example-recipe").body
    assert pieces.species(RECIPES[0]) in told
    counts = re.findall(r"(\d) (\w+)", told)
    tokens = tuple(Lab(lab.lower()) for count, lab in counts for _ in range(int(count)))
    assert len(tokens) == pieces.RECIPE_TOKENS
    assert Table().give(1, tokens=tokens).run_out_the_clock().keeper(1).created


@pytest.mark.parametrize("edition", [FIRST, LATEST], ids=["first", "latest"])
def test_the_example_count_is_what_the_game_scores(edition):
    book, table = Book(CATALOG.find("zoologistics"), edition.number), Table(2, edition)
    assert "took 12 tokens" in book.entry("example-scoring").body
    for seat in (1, 2):
        table.give(seat, tokens=tokens_for(seat, decoys=4), looked=cards_of(3 - seat, 3))
    if not edition.breeding:
        table.run_out_the_clock()
    scores, state = table.copy(1, 2).copy(2, 1, RECIPES[2]).finish().scores, table.state
    counted = tallies(edition, state.keepers, state.recipes, state.copies)
    for name, tally, score in zip(("Ada", "Ben"), counted, scores, strict=True):
        cells = (name, tally.species_points, tally.spy_points, tally.research_points, score)
        assert " | ".join(map(str, cells)) in book.entry("example-scoring").body


def test_the_rival_table_counts_places_to_the_left(book):
    told = book.entry("rival-die").body
    assert "| 2 | 1 | - | 1 | - | 1 | - |" in told
    assert "| 5 | 1 | 2 | 3 | 4 | 1 | 2 |" in told


def test_the_trait_table_has_every_trait_on_the_row_of_its_labs(book):
    rows = book.entry("traits").body.splitlines()
    for trait, (first, second) in pieces.LABS_FOR.items():
        (row,) = (row for row in rows if f"| {trait.capitalize()} |" in row)
        assert row.startswith(f"| {first.title()} + {second.title()} |")


@pytest.mark.parametrize("spot", Spot)
def test_a_traits_name_finds_its_deck_and_its_labs(book, spot):
    for trait in DECKS[spot]:
        entry = search([book], trait)[0].entry
        first, second = (lab.title() for lab in pieces.LABS_FOR[trait])
        assert entry == book.entry(trait)
        assert f"| {trait.capitalize()} | {first} and {second} |" in entry.body


@pytest.mark.parametrize("animal", ["owl", "octopus"])
def test_an_animal_that_both_games_have_is_found_in_animals_in_espionage_first(book, animal):
    other = Book(CATALOG.find("animals-in-espionage"))
    first = search([book, other], animal)[0]
    assert (first.book, first.entry) == (other, other.entry(animal))
