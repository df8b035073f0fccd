from types import SimpleNamespace

import pytest

from spytui.games.catalog import CATALOG
from spytui.rules.errors import BadInput
from spytui.spec import Catalog


@pytest.fixture
def catalog():
    titles = {
        "agent-avenue": "Agent Avenue",
        "spy-n-battle": "Spy 'n Battle",
        "crisis-spies": "CRISIS: Spies",
        "crisis": "Crisis",
    }
    return Catalog(SimpleNamespace(id=name, title=title) for name, title in titles.items())


@pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)
def test_every_game_is_found_by_its_id_and_its_title(spec):
    assert CATALOG.by_id(spec.id) == CATALOG.find(spec.id) == spec
    assert CATALOG.find(spec.title) == spec


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("avenue", "agent-avenue"),
        (" AGENT avenue ", "agent-avenue"),
        ("Spy ’n Battle", "spy-n-battle"),
        ("spies", "crisis-spies"),
    ],
)
def test_any_part_that_fits_one_game_finds_it_in_any_case(catalog, name, found):
    assert catalog.find(name).id == found


def test_a_whole_name_beats_a_part_of_another(catalog):
    assert catalog.find("crisis").id == "crisis"


def test_a_part_that_fits_several_games_names_them(catalog):
    with pytest.raises(BadInput, match="did you mean spy-n-battle or crisis-spies"):
        catalog.find("sp")


@pytest.mark.parametrize("name", ["avenew", "agnet-avenue"])
def test_a_near_miss_gets_did_you_mean(catalog, name):
    with pytest.raises(BadInput, match="did you mean agent-avenue"):
        catalog.find(name)


@pytest.mark.parametrize("name", ["", " - ", "ludo", "\x1b[2J\n" * 500])
def test_a_far_miss_lists_the_games_in_one_harmless_line(catalog, name):
    with pytest.raises(BadInput, match="the games are agent-avenue, ") as refusal:
        catalog.find(name)
    assert str(refusal.value).isprintable()


def test_an_id_must_be_whole(catalog):
    with pytest.raises(BadInput, match="did you mean agent-avenue"):
        catalog.by_id("avenue")


def test_a_seat_range_is_one_number_or_two():
    ranges = [CATALOG.find(name).seat_range for name in ("animals", "infiltration")]
    assert ranges == ["2", "2-6"]
