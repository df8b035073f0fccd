from itertools import product

import pytest

from spytui.games.catalog import CATALOG
from spytui.games.zoologistics import art
from spytui.games.zoologistics.screen import DISPLAY
from spytui.rules.zoologistics.pieces import DECKS
from spytui.rules.zoologistics.view import Phase
from spytui.ui.drawing.text import plain, width_of
from tests.games.surveying import USUAL_LONGEST, first_look, sensible_views, shows


@pytest.fixture(scope="module")
def views():
    return list(sensible_views(CATALOG.by_id("zoologistics"), 6, 1))


def in_phase(views, phase):
    found = [view for view in views if view.position.phase is phase]
    assert found
    return found


def test_a_well_played_six_seat_game_fits(views):
    for view in views[:-1]:
        prompt, canvas = first_look(DISPLAY, view, USUAL_LONGEST)
        assert shows(canvas, prompt.question)


def test_the_dice_and_every_spot_within_reach_are_shown_before_choosing(views):
    for view in in_phase(views, Phase.SPY):
        _, canvas = first_look(DISPLAY, view)
        rival_die, spot_die = view.position.dice
        assert shows(canvas, f"rival {rival_die} spot {spot_die}")
        mats = "\n".join(canvas.text().splitlines()[:7])
        assert mats.count("[") == sum(move.startswith("look") for move in view.moves)


def test_every_creature_is_drawn_differently_even_without_colour():
    drawings = {tuple(map(plain, art.creature(recipe))) for recipe in product(*DECKS.values())}
    assert len(drawings) == 6**4
    assert {width_of(row) for drawing in drawings for row in drawing} == {art.CREATURE_WIDTH}


def test_a_blue_duck_is_blue():
    assert {ink for (_, ink), *_ in art.creature(("blue", "furry", "giant", "duck"))} == {"blue"}
