import pytest

from spytui.rules import catalog
from tests.conformance.playing import Games
from tests.conformance.toy.rules.sealed_bids import TOY
from tests.conformance.witness import witness_for
from tests.variants import VARIANTS, variants_of


@pytest.fixture(autouse=True)
def toy_in_the_catalog(monkeypatch):
    monkeypatch.setattr(catalog, "GAMES", (*catalog.GAMES, TOY))


# A variant's tests run together and in one process, so that its games are played only once.
@pytest.fixture(
    scope="session",
    params=[
        pytest.param(variant, id=variant.id, marks=pytest.mark.xdist_group(variant.id))
        for variant in (*VARIANTS, *variants_of(TOY))
    ],
)
def variant(request):
    return request.param


@pytest.fixture(scope="session")
def games(variant):
    return Games(variant)


@pytest.fixture
def witness(variant):
    return witness_for(variant)
