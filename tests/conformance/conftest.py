import pytest

from spytui.rules import catalog
from tests.conformance.toy.rules.sealed_bids import TOY
from tests.conformance.witness import witness_for
from tests.variants import VARIANTS, variants_of


@pytest.fixture(autouse=True)
def toy_in_the_catalog(monkeypatch):
    monkeypatch.setattr(catalog, "GAMES", (*catalog.GAMES, TOY))


@pytest.fixture(params=[*VARIANTS, *variants_of(TOY)], ids=lambda variant: variant.id)
def variant(request):
    return request.param


@pytest.fixture
def witness(variant):
    return witness_for(variant)
