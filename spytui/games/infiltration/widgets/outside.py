"""What is drawn round the rooms: the street, the way out to it, and the stairs."""

from textual.geometry import Region

from spytui.games.infiltration.art import scenery
from spytui.games.infiltration.widgets.base import night
from spytui.games.infiltration.widgets.rooms import floor
from spytui.rules.infiltration.pieces import ENTRY, ROOMS_A_FLOOR
from spytui.ui.drawing.canvas import Area

_WAY_OUT = f"Retreat from room {ENTRY} to escape."


def sky(area: Area, moon: bool) -> None:
    if area.canvas.palette.flat:
        return
    for star in range(area.width * area.height // 40):
        x, y = (star * 7 + 1) % area.width, (star * star * 3 + 5) % area.height
        area.trim(x, y, "·", "#8088b0")
    if moon:
        area.part(0, 1, height=2).picture(scenery.MOON, fade=0.4)


def street(area: Area, under_annex: bool, occupied: bool) -> Region:
    """Returns where those who have escaped stand."""
    area.explain(f"The street. {_WAY_OUT}")
    floor(area.part(0, area.height - 1))
    pavement = area.part(0, 0, height=area.height - 1)
    for x in (1, area.width - 4) if under_annex else ():
        pavement.part(x, 0, 1).fill(scenery.SLAB)
    kerb = pavement.part(0, pavement.height - 4)
    kerb.picture(scenery.GETAWAY_VAN, anchor="bottom", fade=0.85 if occupied else 0.45)
    return pavement.part(0, max(pavement.height - 7, 0)).region


def exit_door(wall: Area) -> None:
    """In the first room's outer wall."""
    door = wall.part(0, max(wall.height - 5, 0), 1, 4)
    door.highlight(night(wall, "green"))
    for y, letter in enumerate("EXIT"):
        door.text(0, y, letter, night(wall, "paper"))
    door.explain(_WAY_OUT)


def stairs(area: Area, landing: int) -> None:
    """`landing` is the row of the upper floor."""
    area.fill("#1d2133")
    area.explain(f"The stairs join rooms {ROOMS_A_FLOOR} and {ROOMS_A_FLOOR + 1}.")
    floor(area.part(0, area.height - 1))
    if area.canvas.palette.flat:
        for y in range(landing, area.height - 1):
            area.trim(0, y, "╱" if (y - landing) % 2 else "╲", "line")
        return
    area.part(0, landing, max(area.width // 3, 1), 1).fill(scenery.SLAB)
    foot, run = 2 * area.height - 3, area.width - 2
    for up in range(foot - 2 * landing + 1):
        # Flights go to the far wall and back, down from the landing. A narrow well has only treads.
        if run or up % 2 == 0:
            x = run - abs(run - up % (2 * run)) if run else 0
            area.block(x, 2 * landing + up, 2, 1, "#6b7490")
