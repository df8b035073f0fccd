"""What is particular to Infiltration's table."""

from dataclasses import replace
from itertools import combinations, pairwise, product

import pytest
from textual.geometry import Region, Size

from spytui.games.infiltration import SPEC
from spytui.games.infiltration.art.cards import PICTURES
from spytui.games.infiltration.art.figures import FIGURES
from spytui.games.infiltration.art.rooms import DECOR
from spytui.games.infiltration.widgets.base import Sight
from spytui.games.infiltration.widgets.building import Building, plan
from spytui.games.infiltration.widgets.figures import ghost_stand, line_up
from spytui.games.infiltration.widgets.signs import sign_rows
from spytui.games.infiltration.widgets.tray import Tray
from spytui.games.infiltration.wording.signs import is_cost, live_functions, term
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.rules.infiltration.editions import EDITIONS, LATEST
from spytui.rules.infiltration.effects import Salvage
from spytui.rules.infiltration.pieces import DEEPEST, SECRET, Guard, Marker, Npc, Thief
from spytui.rules.infiltration.view import Fixture, Patrol, Phase, Room, Task
from spytui.ui.drawing.canvas import Canvas
from spytui.ui.drawing.colours import Palette
from spytui.ui.themes import COLOURS
from spytui.wording.sections import plain
from tests.games.infiltration.test_wording import CARDS, ITEMS, ROOMS, staged
from tests.games.surveying import show, state_of
from tests.ui.driving import TRUE_COLOUR
from tests.ui.tables import at_table, showing

FULL_COLOUR = Palette(COLOURS["dark"], flat=False)
SCREENS = [((80, 24), TRUE_COLOUR), ((80, 24), "xterm"), ((120, 34), TRUE_COLOUR)]


def fresh(card, edition=LATEST):
    return Room.as_found(edition, card.id, 2)


def words_in(canvas, region):
    rows = canvas.rows[region.y : region.bottom]
    return " ".join("".join(cell[0] for cell in row[region.x : region.right]) for row in rows)


def test_every_room_card_and_character_has_a_picture_of_its_own():
    assert (set(DECOR), set(PICTURES)) == (set(ROOMS), {*CARDS, "stop"})
    assert set(FIGURES) == {*Thief, *Npc, *Guard, *Marker}
    arts = [*(each.furniture for each in DECOR.values()), *PICTURES.values(), *FIGURES.values()]
    sprites = [sprite.rows for art in arts for sprite in art.sprites]
    assert len(set(sprites)) == len(sprites)


@pytest.mark.parametrize("size", [(80, 12), (120, 18), (200, 34)])
def test_rooms_adjoin_as_they_do_in_play(size):
    places = plan(*size, secret_found=False, upstairs_known=True)
    for one, other in pairwise(places[number] for number in range(1, DEEPEST + 1)):
        beside = one.y == other.y and abs(one.x - other.x) == one.width
        assert beside or (one.x, one.y) == (other.x, other.bottom)
    assert places[6].x == places[7].x


@pytest.mark.parametrize(("size", "term"), SCREENS)
async def test_every_room_shows_its_name_and_explains_itself(size, term):
    cards = list(ROOMS.values())
    async with showing(SPEC, state_of(SPEC, staged()), size=size, term=term) as driver:
        building = driver.table.query_one(Building)
        for first in range(0, len(cards), 3):
            # Each comes to one of the last three places, whose numbers leave the least room.
            rooms = {n: fresh(cards[(first + n) % len(cards)]) for n in range(1, SECRET + 1)}
            state = state_of(SPEC, staged(rooms=rooms))
            for number in (10, 11, 12):
                canvases = show(driver, state, Sight(number))
                assert not [text for canvas in canvases.values() for text in canvas.cut]
                place = plan(*building.size, secret_found=True, upstairs_known=True)[number]
                shown, name = words_in(canvases[building], place), rooms[number].card.name
                assert all(word in shown for word in name.removesuffix(" Room").split()), shown


@pytest.mark.parametrize(("size", "term"), SCREENS)
async def test_the_fullest_room_hand_and_discard_pile_fit(size, term):
    lying = tuple(Fixture(card, Thief.JOHN) for card in ("sludge", "snare-wire", "remote-spyware"))
    rooms = {1: fresh(ROOMS["cold-storage"])._replace(data=30, fixtures=lying)}
    npcs = dict.fromkeys(Npc, Patrol(1, True))
    crowded = staged(list(ITEMS)[:14], {"room": 1}, rooms=rooms, npcs=npcs)
    task = Task(Salvage(), Thief.HUGO, source="scrap-magnet")
    salvaging = staged(phase=Phase.RESOLUTION, agenda=(task,))
    salvaging = replace(salvaging, moves=tuple(f"salvage {item}" for item in ITEMS))
    async with showing(SPEC, state_of(SPEC, crowded), size=size, term=term) as driver:
        tray = driver.table.query_one(Tray)
        for state in (state_of(SPEC, crowded), state_of(SPEC, salvaging)):
            for choice in state.prompt.choices:
                canvases = show(driver, state, choice.target)
                assert not [text for canvas in canvases.values() for text in canvas.cut]
                shown = words_in(canvases[tray], canvases[tray].spots[choice.target])
                assert all(word in shown for word in choice.label.split())
                assert "(H)" not in shown
        for sight in list(driver.table.sights):
            assert not show(driver, state, sight)[tray].cut


async def test_the_keys_and_the_mouse_explain_rooms_and_characters():
    view = staged(["anonymous-tip"], npcs={Npc.KENT: Patrol(2, True)})
    async with showing(SPEC, state_of(SPEC, view)) as driver:
        card = driver.table.controls.cursor = ("card", "anonymous-tip")
        await driver.press("up")
        assert "Room 3, Night Lab" in driver.text
        await driver.press("left", "r")
        assert "Interface: Enter the secret room, unless" in driver.text
        assert driver.app.asked[-1][-1] == "research-admin-office"
        await driver.press("x")
        assert "Tyrone Kent, an NPC" in driver.text
        await driver.press("escape")
        assert driver.table.cursor == card
        assert "Proximity 0 +7" in driver.text
        await driver.hover_at(*driver.table.sights[Sight(3)].offset)
        assert "We invented this card (H)." in str(driver.table.query_one(Building).tooltip)
        await driver.hover_at(*driver.table.spots[card].offset)
        assert "We invented this card (H)." in str(driver.table.query_one(Tray).tooltip)


async def test_long_probe_does_not_stop_to_ask_when_there_is_one_room_to_take_from():
    players = [Player("Ada"), Player("Bo", "random"), Player("Cy", "random")]
    games = (Referee(Record.new(SPEC, players, {}, seed)) for seed in range(500))
    game = next(g for g in games if "long-probe" in g.view(1).position.kits[Thief.HUGO].items)
    for cards in (("download", "advance", "advance"), (None, "wiretap", "wiretap")):
        for seat, (thief, card) in enumerate(zip(Thief, cards, strict=False), 1):
            if card:
                game.play(seat, f"select {thief} {card}")
    async with at_table(game.record()) as driver:
        await driver.until_wanted()
        await driver.click(("card", "long-probe"))
        await driver.until(lambda: driver.table.state.position.round == 3)
        took = [each.facts for each in driver.table.state.view.log if each.kind == "took"]
        assert [facts["room"] for facts in took if facts["cause"].source == "long-probe"] == [2]


@pytest.mark.parametrize("width", [12, 15, 19])
@pytest.mark.parametrize("rows", [1, 2, 3])
def test_no_sign_is_missing_or_hides_a_cost(width, rows):
    area = Canvas(Size(width, rows), FULL_COLOUR).area
    for edition, card in product(EDITIONS.values(), ROOMS.values()):
        effects = [each for _, some in live_functions(fresh(card, edition)) for each in some]
        said = " ".join(map(plain, sign_rows(area, fresh(card, edition), width, rows)))
        assert bool(said) == bool(effects), card.name
        for cost in filter(is_cost, effects):
            assert "risky" in said or term(cost) in said.replace("prox.", "proximity"), said


def test_figures_never_overlap_and_a_ghost_stands_clear_of_them():
    for width, height, count in product((12, 16, 20), (2, 4, 7), range(1, 7)):
        scene = Canvas(Size(width, height), FULL_COLOUR).area
        stands = line_up(scene, [*list(Thief)[:count], Guard.LOCK])
        places = [
            Region(*each) for each in (*stands.values(), ghost_stand(scene, stands, 9)) if each
        ]
        assert all(scene.region.contains_region(each) for each in places)
        assert not any(one.overlaps(other) for one, other in combinations(places, 2))
