"""Spy 'n Battle's rulebook says what its rules do."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.reference.answers import answer
from spytui.reference.book import Book
from spytui.reference.layout import as_text
from spytui.rules.spy_n_battle.cards import Loss, score, takings
from spytui.rules.spy_n_battle.grid import NAMES
from tests.rules.spy_n_battle.scenes import layout, play, scene


def text(topic):
    spec = next(spec for spec in CATALOG if spec.id == "spy-n-battle")
    return Book(spec).entry(topic).body


def test_the_example_battle_goes_as_told():
    game = play(scene("d5:A3 e5:B10 f5:A6"), "place g5 3", "pass")
    facts = {event.kind: event.public for event in game.events}
    ada, bo = (sum(c.strength for c in facts["battle"]["cards"] if c.owner == s) for s in (1, 2))
    start, end = NAMES[facts["shifted"]["start"]], NAMES[facts["shifted"]["end"]]
    told = text("example-battle")
    assert f"strength is {ada} against {bo}" in told
    assert f"worth {game.view(None).position.takings(1)[2]}." in told
    assert f"the card on {start} moves to {end}" in told
    assert layout(game) == "e5:A3 f5:A6 g5:A3"


def test_the_example_scores_are_the_real_ones():
    losses = [Loss(2, 1, 1), Loss(2, 3, 1), Loss(3, 6, 1), Loss(1, 1, 2), Loss(1, 1, 2)]
    bo, cy = takings(losses, 1, 3).values()
    told = text("example-scoring")
    assert f"worth {bo}, and Cy's 6, worth {cy}." in told
    assert f"{bo} + {cy} + {cy} = {score(losses, 1, 3)}." in told
    assert f"worth {takings(losses, 2, 3)[1]}, and nothing" in told
    assert f"he scores {score(losses, 2, 3)}." in told


@pytest.mark.parametrize(
    "row", [" 1  S  P  M  S  P  P  S  M  P  S", " 5  P  M  S  P  M  M  P  S  M  P"]
)
def test_the_map_runs_move_peek_switch_outwards(row):
    assert row in text("actions").splitlines()


def test_battle_dummy_finds_the_dummy():
    rows = answer(CATALOG, ["battle", "dummy"], False, 78).rows
    assert as_text(rows[:1], styled=False).startswith("Dummy")
