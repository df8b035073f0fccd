import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.storage.setups import LastSetup, last_setup, remember_setup

GAME = "agent-avenue"
SEATS = (Player("Ada"), Player("Magpie", "easy"))


@pytest.mark.parametrize("seed", [None, 0, 7])
def test_the_last_setup_is_remembered(folders, seed):
    setup = LastSetup(SEATS, {"mode": "advanced"}, seed)
    remember_setup(folders, CATALOG.by_id(GAME), setup)
    assert last_setup(folders, CATALOG.by_id(GAME)) == setup


@pytest.mark.parametrize("spoil", [("easy", "genius"), ("simple", "odd"), ("{", ""), ("7", '"x"')])
def test_a_setup_that_no_longer_fits_is_forgotten(folders, spoil):
    remember_setup(folders, CATALOG.by_id(GAME), LastSetup(SEATS, {}, 7))
    path = folders.data / "setups" / f"{GAME}.json"
    path.write_text(path.read_text().replace(*spoil))
    assert last_setup(folders, CATALOG.by_id(GAME)) is None


def test_an_unwritable_folder_only_forgets_the_setup(folders):
    folders.data.write_text("in the way")
    remember_setup(folders, CATALOG.by_id(GAME), LastSetup(SEATS, {}))
    assert last_setup(folders, CATALOG.by_id(GAME)) is None
