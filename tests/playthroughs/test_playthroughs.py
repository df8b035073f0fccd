import pytest

from spytui.games import catalog
from tests.playthroughs.writing import path_of, playthrough


@pytest.mark.parametrize("listing", catalog.GAMES, ids=lambda listing: listing.id)
def test_the_checked_in_playthrough_is_current(listing):
    assert path_of(listing).read_text(encoding="utf-8") == playthrough(listing), (
        "if the change is meant, run scripts/playthroughs and read the diff"
    )
