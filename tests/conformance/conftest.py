import pytest

from tests.conformance.playing import Games
from tests.conformance.witness import witness_for
from tests.variants import SPECS, earlier_editions_of, variants_of


@pytest.fixture
def catalog():
    return SPECS


def marks_of(variant):
    # A variant's tests run together and in one process, so that its games are played only once.
    together = pytest.mark.xdist_group(variant.id)
    is_usual = variant == variants_of(variant.spec)[0]
    return [together] if is_usual else [together, pytest.mark.slow]


@pytest.fixture(
    scope="session",
    params=[
        pytest.param(variant, id=variant.id, marks=marks_of(variant))
        for spec in SPECS
        for variant in (*variants_of(spec), *earlier_editions_of(spec))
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
