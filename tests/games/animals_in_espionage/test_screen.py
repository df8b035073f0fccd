"""What the table of Animals in Espionage shows."""

import subprocess
import sys
from dataclasses import replace

import pytest

from spytui.games.animals_in_espionage import SPEC
from spytui.games.animals_in_espionage.art.portraits import PORTRAITS, WALRUS
from spytui.games.animals_in_espionage.widgets.agents import Agents
from spytui.games.animals_in_espionage.widgets.collected import Collected
from spytui.games.animals_in_espionage.widgets.piles import Piles
from spytui.games.animals_in_espionage.wording.prompts import Held
from spytui.match.record import Player
from spytui.rules.animals_in_espionage.cards import Animal
from spytui.ui.game.curtain import Curtain
from tests.games.surveying import show, state_of
from tests.rules.animals_in_espionage.scenes import (
    FIRST_HAND,
    at_the_guess,
    draws,
    scene,
    whole_round,
)
from tests.ui.tables import at_table, showing


def first_split(**how):
    """Two people at one keyboard. The first suspects the Chameleon, the Lion and the Monkey."""
    return at_table(scene(*draws(1, FIRST_HAND)).record(), **how)


def words(driver, widget):
    rows = driver.table.query_one(widget).canvas.rows
    return " ".join(" ".join("".join(cell[0] for cell in row) for row in rows).split())


async def test_a_card_slides_to_the_next_place_and_takes_its_worth_along():
    async with first_split(pace="fast", motion="full") as driver:
        await driver.press("space")
        piles, start = driver.table.query_one(Piles), driver.table.spots[Held(3)]
        assert "+3 if yours, 0 if theirs" in driver.text
        await driver.click(Held(3))
        await driver.until(lambda: piles.slid == 1)
        await driver.settle()
        assert driver.table.spots[Held(3)].x < driver.table.spots[Held(2)].x < start.x
        assert driver.table.cursor == Held(3)
        assert "+5 if yours, 0 if theirs" in driver.text


async def test_the_cursor_has_its_pointer_even_on_the_longest_name():
    state = state_of(SPEC, scene(*draws(1, "chameleon1 fox2 monkey2 octopus2 owl1")).view(1))
    async with showing(SPEC, state) as driver:
        show(driver, state, Held(0))
        assert "▶1 Chameleon" in words(driver, Piles)


async def test_marks_are_made_by_key_and_mouse_and_only_their_maker_sees_them():
    async with first_split() as driver:
        await driver.press("space", "y", "z", "z", "z")
        await driver.click_on("x mark")
        await driver.click_on("x identity")
        marked = "x spy? y identity? z neither"
        assert marked in words(driver, Agents).replace("their ", "").replace("▀ ", "")
        await driver.press("o", "enter")
        assert isinstance(driver.screen, Curtain)
        assert "neither" not in words(driver, Agents)
        await driver.press("space")
        assert driver.text.count(" mark") == 3
        # The second player adds, takes and splits, and hands the keyboard back.
        await driver.press("1", "1", "o", "enter", "space")
        assert "y identity?" in driver.text and "z neither" in driver.text


async def test_a_click_on_a_mark_neither_names_the_suspect_nor_passes_the_keyboard():
    async with at_table(at_the_guess().record()) as driver:
        await driver.press("space")
        await driver.click_on("y mark")
        assert driver.table.state.draft is None and "y identity?" in driver.text
        await driver.click(Animal.LION)
        await driver.press("1")
        await driver.click_on("x mark")
        assert driver.screen is driver.table and "x identity?" in driver.text


async def test_the_evidence_is_in_sight_from_the_first_pick():
    game = scene(*whole_round(1, "fox2 monkey1", "lion2 lion3", "owl3"))
    async with showing(SPEC, state_of(SPEC, game.view(1))) as driver:
        board = words(driver, Agents)
        assert "took 5★" in board and "left 1★" in board
        collected = words(driver, Collected)
        assert "Fox 2★ Monkey 1★" in collected and "Lion" not in collected


async def test_taking_a_pile_is_previewed_on_ones_own_agents():
    game = scene(*draws(1, FIRST_HAND), "1 split fox3 monkey1 / lion2 owl1", "2 add right")
    people = (Player("Ada", "random"), Player("Bo"))
    async with at_table(replace(game.record(), players=people)) as driver:
        assert "→" not in driver.text
        await driver.press("right")
        assert driver.text.count("0→2 points") == 2 and "0→1 points" in driver.text


async def test_each_identity_stays_face_down_until_its_turn_in_the_unmasking():
    game = at_the_guess()
    game.play(1, "guess monkey 3")
    game.play(2, "guess fox 2")
    over = state_of(SPEC, game.view(1))
    view = replace(over.view, log=over.view.log[:-1], outcome=None)
    first = replace(over, view=view, event=view.log[-1])
    async with showing(SPEC, over) as driver:
        assert "Wrong! −3" in driver.text and "Right! +2" in driver.text
        assert "◆ identity" in driver.text
        show(driver, first, progress=0.25)
        agents = driver.table.agents
        assert "Lion" not in words(driver, Piles)
        assert "◆ identity" not in words(driver, Agents)
        assert "point" not in "".join(cell[0] for cell in agents.canvas.rows[0])
        show(driver, first)
        assert "Lion" in words(driver, Piles) and "Fox" not in words(driver, Piles)


@pytest.mark.parametrize("form", [0, 1])
def test_every_animal_has_its_own_portrait(form):
    arts = [*(PORTRAITS[animal] for animal in Animal), WALRUS]
    assert len({art.sprites[form].rows for art in arts}) == len(arts)
    assert len({art.flat for art in arts}) == len(arts)


def test_the_cover_loads_neither_rules_nor_widgets():
    script = (
        "import sys, spytui.games.animals_in_espionage as g; g.SPEC.cover(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "rules.animals_in_espionage" not in loaded and ".widgets" not in loaded
