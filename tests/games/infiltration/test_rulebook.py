"""Infiltration's rulebook: its examples are real rounds, and its cards can be found."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.reference.book import Book
from spytui.reference.search import search
from spytui.rules.infiltration.cards import Origin
from spytui.rules.infiltration.editions import LATEST
from spytui.rules.infiltration.pieces import FULL_NAMES, Npc
from tests.rules.infiltration.scenes import latest

ROOMS_AND_ITEMS = (*LATEST.rooms.values(), *LATEST.items.values())


@pytest.fixture(scope="module")
def book():
    return Book(CATALOG.find("infiltration"))


def found(book, question):
    return search([book], question)[0].entry.id


def test_the_example_downloads_take_what_is_told(book):
    told = book.entry("example").body
    table = latest({1: "security-checkpoint"})
    assert f"which has {table.state.rooms[1].data} DF" in told
    table.play("download", marilyn="download", gabriel="download")
    hugo, marilyn, gabriel = map(table.count, ("hugo", "marilyn", "gabriel"))
    assert f"he takes {hugo}, Marilyn {marilyn} and Gabriel {gabriel}," in told
    assert f"which leaves {table.state.rooms[1].data}." in told


def test_the_example_of_harris_moves_the_dial_as_told(book):
    told = book.entry("example-npc").body
    table = latest(depth=1, proximity=22, alarm=2)
    assert f"Proximity is {table.state.proximity} and the alarm {table.state.alarm}." in told
    table.play("advance", rooms=["security-checkpoint"], dice=[4])
    room, harris = table.state.rooms[table["hugo"].room], table.state.npcs[Npc.HARRIS]
    assert room.interface
    assert f"an interface token, a {room.guard} and {room.data} DF." in told
    assert table["hugo"].wounded
    assert f"proximity to {table.before_roll} and moves back to room {harris.room}." in told
    assert f"the die shows {table.told('security', 'face')[-1]}," in told
    assert f"proximity rises to {table.state.proximity}." in told


def test_a_card_is_marked_as_far_as_it_is_ours(book):
    for card in ROOMS_AND_ITEMS:
        entry = book.entry(card.id)
        assert entry.house == (card.origin is Origin.HOUSE), card.name
        assert ("We invented" in entry.body) == (card.origin is Origin.HOUSE), card.name
        assert ("A published card" in entry.body) == (card.origin is Origin.COMPLETED), card.name


def test_the_summary_says_that_most_cards_are_ours(book):
    assert book.entry("summary").body.startswith("**Most of the cards are ours.**")
    assert 2 * sum(card.origin is Origin.HOUSE for card in ROOMS_AND_ITEMS) > len(ROOMS_AND_ITEMS)


def test_a_cards_name_finds_its_entry(book):
    topics = {card.name: card.id for card in ROOMS_AND_ITEMS}
    topics |= {npc.label: npc.value for npc in Npc}
    topics |= dict.fromkeys(FULL_NAMES.values(), "operatives")
    assert {name: found(book, name) for name in topics} == topics


def test_every_step_of_a_round_has_its_own_entry(book):
    steps = ["selection", "resolution", "npc-phase", "security", "winning"]
    assert [book.entry(step).id for step in steps] == steps


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("how do I break a lock", "guards"),
        ("secret room", "secret-room"),
        ("how does security work", "security"),
        ("what is data worth", "data-files"),
        ("how does a prototype score", "prototype"),
    ],
)
def test_a_general_question_finds_the_rule_and_not_a_card_with_its_words(book, question, topic):
    assert found(book, question) == topic


def test_each_edition_is_told_its_own_rules(book):
    first = Book(CATALOG.find("infiltration"), 1)
    assert "always one of rooms 7–9" in first.entry("layout").body
    assert "dealt at random" in book.entry("layout").body
    assert "Wiretap" not in first.entry("summary").body
    assert "7 DF" in first.entry("server-farm").body
    assert "3 DF" in book.entry("server-farm").body
