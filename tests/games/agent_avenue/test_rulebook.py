"""Agent Avenue's rulebook: its examples are real games, and its cards can be found."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.reference.book import Book
from spytui.reference.search import search
from spytui.rules.text import signed
from tests.rules.agent_avenue.scenes import at_market, play, progress, scene


@pytest.fixture
def book():
    return Book(next(spec for spec in CATALOG if spec.id == "agent-avenue"))


def test_the_example_turns_move_the_pawns_as_told(book):
    game = scene("daredevil double-agent enforcer sentinel")
    turns = [
        ("1 offer daredevil double-agent", "2 take up"),
        ("2 offer double-agent saboteur", "1 take up"),
    ]
    for steps, told in zip(turns, book.entry("example").body.split("\n\n"), strict=True):
        before = progress(game)
        ada, bo = play(game, *steps).view(None).position.sides
        moves = (
            f"Ada moves {signed(ada.progress - before[0])} and Bo {signed(bo.progress - before[1])}"
        )
        assert f"{moves}, so Ada needs {ada.needs(bo)} to catch and Bo {bo.needs(ada)}." in told


def test_the_example_chain_stops_where_it_says(book):
    told = book.entry("example-chain").body
    game = at_market("double-trouble surveillance-truck", kept="daredevil daredevil")
    assert f"reaches space {progress(game)[0]}," in told
    play(game, "1 buy double-trouble", "1 recruit daredevil")
    assert f"brings her to space {progress(game)[0]}," in told
    play(game, "1 buy surveillance-truck")
    assert f"on to space {progress(game)[0]}." in told


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        ("3 daredevils", "daredevil"),
        ("can i move backwards", "backwards"),
        ("mole", "mole"),
        ("Watchtower Two", "watchtower"),
        ("HQ", "watchtower"),
        ("Brainwashing Device", "mind-control"),
    ],
)
def test_the_right_entry_comes_first(book, question, topic):
    assert search([book], question)[0].entry.id == topic
