"""What is particular to the table of Zoologistics."""

from dataclasses import replace
from itertools import product

import pytest
from textual.geometry import Size

from spytui.games.catalog import CATALOG
from spytui.games.zoologistics.art.creature import creature
from spytui.games.zoologistics.art.flat import FLAT_HEIGHT, flat_creature
from spytui.games.zoologistics.art.icons import LABS, TRAIT_ICONS
from spytui.games.zoologistics.widgets import creatures
from spytui.games.zoologistics.widgets.bench import Bench
from spytui.games.zoologistics.widgets.dice import nudged_to
from spytui.games.zoologistics.widgets.grid import TraitGrid
from spytui.games.zoologistics.widgets.pens import Pens
from spytui.games.zoologistics.widgets.tank import Tank
from spytui.games.zoologistics.wording.copying import Building, Picking
from spytui.match.record import Record
from spytui.rules.names import Names
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.narration import narrate
from spytui.rules.zoologistics.pieces import DECKS, DIE, LABS_FOR, Lab, Spot, needs, species
from spytui.rules.zoologistics.view import Phase
from spytui.table.seating import players_from
from spytui.ui.drawing.canvas import Canvas
from tests.games.surveying import show, state_of
from tests.games.walking import sensible_views
from tests.games.zoologistics.bot.helpers import view_of
from tests.rules.zoologistics.scenes import RECIPES, breeders, cards_of
from tests.ui.tables import at_table, showing

SPEC = CATALOG.by_id("zoologistics")


@pytest.fixture(scope="module")
def views():
    return list(sensible_views(SPEC, 3, 3))


@pytest.fixture(scope="module")
def old_views():
    return list(sensible_views(SPEC, 3, 3, edition=1))


@pytest.fixture
async def table(views):
    """Draws a view, and gives the canvases by kind of widget."""
    async with showing(SPEC, state_of(SPEC, views[0]), size=(120, 36)) as driver:

        def draw(view, cursor=None, **more):
            canvases = show(driver, state_of(SPEC, view, **more), cursor)
            return {type(widget): canvas for widget, canvas in canvases.items()}

        yield draw


@pytest.fixture
def stood(monkeypatch):
    """The traits and the room of each creature that is put in a tank or a pen."""
    calls = []
    monkeypatch.setattr(creatures, "creature", lambda *how: calls.append(how) or creature(*how))
    return calls


def text(canvas):
    return "\n".join("".join(cell[0] for cell in row) for row in canvas.rows)


def changed(view, seat, **fields):
    keepers = list(view.position.keepers)
    keepers[seat - 1] = keepers[seat - 1]._replace(**fields)
    return replace(view, position=replace(view.position, keepers=tuple(keepers)))


def test_every_trait_and_lab_has_a_look_of_its_own():
    assert set(LABS) == set(Lab)
    assert len({TRAIT_ICONS[trait].sprites[0].pixels() for trait in LABS_FOR}) == len(LABS_FOR)


@pytest.mark.parametrize("room", [(12, 12), (18, 16), (40, 34)])
def test_changing_any_one_trait_changes_the_creature_which_always_fits(room):
    for recipe in zip(*DECKS.values(), strict=True):
        for n, deck in enumerate(DECKS.values()):
            sprites = [creature((*recipe[:n], t, *recipe[n + 1 :]), *room) for t in (None, *deck)]
            assert len({sprite.pixels() for sprite in sprites}) == len(sprites)
            assert all(each.width <= room[0] and each.height <= room[1] for each in sprites)


def test_every_flat_creature_differs_and_fits_the_smallest_pen():
    _, *decks = DECKS.values()
    drawn = [tuple(flat_creature((None, *traits))) for traits in product(*decks)]
    assert len(set(drawn)) == len(drawn)
    assert all(len(rows) <= FLAT_HEIGHT and max(map(len, rows)) <= 12 for rows in drawn)


async def test_your_creature_is_drawn_once_from_the_start_and_grows(table, views, stood):
    recipe, heights = views[0].position.traits(1), []
    for held in (0, 4, 8):
        stood.clear()
        table(changed(views[0], 1, tokens=needs(recipe)[:held]))
        (height,) = (height for traits, _, height in stood if traits == recipe)
        heights.append(height)
    assert heights == sorted(set(heights))


async def test_the_species_are_unveiled_one_by_one_and_each_is_drawn_once(table, views, stood):
    end = views[-1]
    recipes, position = end.position.recipes, replace(end.position, viewer=None)
    for count in (1, 2, 3):
        log = end.log[: len(end.log) - 3 + count]
        stood.clear()
        table(replace(end, position=position, log=log, outcome=None), event=log[-1])
        whole = [traits for traits, *_ in stood if all(traits)]
        assert sorted(whole) == sorted(recipes[:count])


async def test_a_silhouette_and_the_grid_show_just_what_was_seen(table, views, stood):
    view = next(v for v in views if v.seat == 1 and v.position.keeper(1).looked)
    ((rival, spot),) = view.position.keeper(1).looked
    tips = [tip for _, tip in table(view)[TraitGrid].tips]
    assert view.position.traits(rival) in [traits for traits, *_ in stood]
    (seen,) = filter(None, view.position.traits(rival))
    name = state_of(SPEC, view).names(rival)
    about = [tip for tip in tips if tip.split()[0].lower() in DECKS[spot] and name in tip]
    assert [tip.split()[0].lower() for tip in about] == [seen]


async def test_your_cards_are_marked_with_whoever_has_seen_them(table, views):
    assert "seen" not in text(table(views[0])[Tank])
    view = changed(views[0], 3, looked=((1, Spot.COAT),))
    assert text(table(view)[Tank]).count(f"seen by {state_of(SPEC, view).side(3).shape}") == 1


async def test_pointing_at_tokens_shows_the_sockets_that_they_would_fill(table, views):
    best = state_of(SPEC, views[0]).prompt.choices[0]
    assert "+" not in text(table(views[0], "spy")[Tank])
    assert text(table(views[0], best.target)[Tank]).count("+") == 2


async def test_the_dice_are_nudged_to_the_card_under_the_cursor_by_the_fewest_pips(table, views):
    view = next(view for view in views if view.position.dice)
    for dice in product(DIE, DIE):
        for card, pips in pips_to_reach(dice, view.seat, view.seats).items():
            faces = nudged_to(replace(view.position, dice=dice), card)
            assert abs(faces[0] - dice[0]) + abs(faces[1] - dice[1]) == pips
    for card, pips in pips_to_reach(view.position.dice, view.seat, view.seats).items():
        points = view.position.keeper(view.seat).spy_points
        cost = f"needs {pips}" if pips > points else f"uses {pips} of" if pips else "rolled"
        assert cost in text(table(view, card)[Bench])


async def test_a_copy_is_tried_on_the_silhouette_and_stays_a_final_guess(table, old_views, stood):
    view = next(view for view in old_views if view.position.phase is Phase.COPY)
    rival = view.seat % view.seats + 1
    for draft in (None, Picking(rival), Building(rival, ())):
        assert state_of(SPEC, view, draft=draft).prompt.is_final_guess
    copy = state_of(SPEC, view, draft=Picking(rival)).prompt.choices[0].target
    assert "guess" in text(table(view, copy, draft=Picking(rival))[Pens])
    assert copy.recipe in [traits for traits, *_ in stood]


async def test_breeding_parts_the_rivals_tokens_and_lists_the_wrong_copies(table):
    tried = (*RECIPES[1][:-1], "owl")
    game = breeders(3).give(1, looked=cards_of(2, 3)).copy(1, 2, tried).idle().idle()
    bench = text(table(view_of(game), Building(2, tried), draft=Building(2, tried[:-1]))[Bench])
    assert f"they lack {LABS[Lab.ANATOMY].sign}" in bench and species(tried) in bench


async def test_a_bred_copy_is_named_only_to_those_who_may_see_it(table):
    for rival, named in ((1, True), (3, False)):
        view = view_of(breeders(3).idle().copy(2, rival))
        bench = text(table(view, event=view.log[-1])[Bench])
        assert "first match" in bench and (species(RECIPES[rival - 1]) in bench) == named


async def test_a_hint_adds_the_recipes_that_fit_to_the_notes():
    record = Record.new(SPEC, players_from(["Ada", "normal"]), {}, 1)
    async with at_table(record, size=(160, 48)) as driver:
        await driver.until_wanted()
        await driver.press("n")
        await driver.until_shown("Colour: not")
        assert "possible recipes" not in driver.text
        await driver.take_a_hint()
        await driver.until_shown("625 possible recipes")


async def test_the_smallest_table_names_every_pair_and_every_card_that_can_be_chosen():
    views = [view for view in sensible_views(SPEC, 6, 3) if view.seat == 1]
    async with showing(SPEC, state_of(SPEC, views[0]), size=(80, 24)) as driver:
        for view in views:
            state, named = state_of(SPEC, view), 0
            for widget, canvas in show(driver, state).items():
                if isinstance(widget, Bench):
                    assert ("Long-necked" in text(canvas)) != (view.position.phase is Phase.CHOOSE)
                if not isinstance(widget, Bench | Pens):
                    continue
                rows = text(canvas).lower().splitlines()
                for target, spot in canvas.spots.items():
                    words = " ".join(row[spot.x : spot.right] for row in rows[spot.y : spot.bottom])
                    if isinstance(widget, Bench):
                        assert all(lab in words for lab in target)
                    else:
                        assert any(name in words for name in (target[1], *DECKS[target[1]]))
                    named += 1
            assert named or not view.moves


def test_a_copy_of_your_species_is_told_in_a_whole_sentence(old_views):
    end = old_views[-1]
    copied = next(report for report in end.log if report.kind == "copied")
    names = Names(("Ada", "Bo", "Cy"), copied.facts["copy"][0])
    assert "wrote that your species is the" in narrate(copied, names)


async def test_a_region_draws_in_whatever_room_it_has_half_way_through_a_resize(views, old_views):
    """Textual lays out a shrinking window once by the old size's rules."""
    by_phase = {view.position.phase: view for view in (*old_views, *views)}
    async with showing(SPEC, state_of(SPEC, views[0]), size=(120, 36)) as driver:
        for view in by_phase.values():
            for widget, drawn in show(driver, state_of(SPEC, view)).items():
                if isinstance(widget, Bench | Pens | Tank | TraitGrid):
                    for size in product((1, 9, 26, 42), (1, 3, 6, 14)):
                        canvas = Canvas(Size(*size), drawn.palette)
                        widget.draw(canvas.area)
                        assert {len(row) for row in canvas.rows} == {size[0]}
