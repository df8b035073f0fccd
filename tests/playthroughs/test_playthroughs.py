import pytest

from spytui.games.catalog import CATALOG
from tests.playthroughs.writing import path_of, playthrough


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
def test_the_checked_in_playthrough_is_current(spec):
    assert path_of(spec).read_text(encoding="utf-8") == playthrough(spec), (
        "if the change is meant, run scripts/playthroughs and read the diff"
    )
