import pytest

from spytui.rules import catalog
from tests.conformance.toy.rules.sealed_bids import TOY


@pytest.fixture(autouse=True)
def toy_in_the_catalog(monkeypatch):
    monkeypatch.setattr(catalog, "GAMES", (*catalog.GAMES, TOY))
