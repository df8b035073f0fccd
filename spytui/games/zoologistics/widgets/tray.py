"""The foot of the screen: the token board, the dice, or the copies being written."""

from spytui.games.zoologistics import art
from spytui.games.zoologistics.wording import arithmetic, copying, prompts
from spytui.games.zoologistics.wording.copying import Building, Picking
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import rival_for, spot_for
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.view import Copy, Phase, Position
from spytui.ui.display import Choice, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Line, Span, joined, padded, shortened
from spytui.ui.widgets.buttons import list_row

HEIGHT = art.CREATURE_HEIGHT
_PICTURE = art.CREATURE_WIDTH + 2
_LABEL = 22
_DIE = (9, 5)


def tray(area: Area, look: Look[Position]) -> None:
    position = look.position
    picture, beside = area.part(0, 0, _PICTURE), area.part(_PICTURE, 0)
    if position.dice:
        _dice(picture, beside, look, position.dice)
    elif position.phase is Phase.CHOOSE:
        _board(picture, position)
    elif isinstance(look.cursor, Copy | Building) and len(look.cursor[1]) == len(Spot):
        picture.write(0, art.creature(look.cursor[1]))
    elif not look.draft:
        own_creature(picture, position)
    if position.phase in (Phase.COPY, Phase.OVER) and not look.choices:
        _copiers(beside, look)
    rows = [c for c in look.choices if c.key]
    for y, choice in enumerate(rows, HEIGHT - 1 if position.dice else 0):
        mark = look.mark(choice.target)
        row = list_row(beside.part(0, y, height=1), mark)
        row.put(0, 0, choice.key, "accent bold")
        row.put(2, 0, _entry(look, choice), "bold" if mark.cursor else "")


def own_creature(area: Area, position: Position) -> None:
    if position.viewer and (recipe := arithmetic.known_recipe(position, position.viewer)):
        area.centred(art.CREATURE_WIDTH, HEIGHT).write(0, art.creature(recipe))


def _board(area: Area, position: Position) -> None:
    inside = area.part(0, 0, area.width - 2).box(title=[("Token board", "dim")]).inset(1)
    for y, lab in enumerate(position.board):
        token = f" {art.lab_letter(lab)} ", f"{art.LAB_INKS[lab]} bold reverse"
        inside.put(0, y, [token, " ", art.lab_name(lab)])
    inside.put(0, inside.height - 1, "A bag refills it", "dim")


def _entry(look: Look[Position], choice: Choice) -> Line:
    position, seat, target = look.position, look.view.seat, choice.target
    assert seat
    if target == prompts.SPY:
        chance = arithmetic.chance_of_news(position, seat)
        return [padded("Go spying", _LABEL), (f"{chance:.0%} to see a new card", "accent")]
    if target == copying.BUILD:
        return "Build another, trait by trait"
    if isinstance(target, Picking):
        return _rival(look, seat, target.rival)
    if isinstance(target, Building):
        if count := copying.fitting(position, target):
            return [padded(choice.label, _LABEL), (counted(count, "recipe"), "good")]
        return [(f"{padded(choice.label, _LABEL)}✗ impossible", "dim")]
    if isinstance(target, tuple) and position.phase is Phase.CHOOSE:
        return _pair(position, seat, target)
    return choice.label[0].upper() + choice.label[1:]


def _pair(position: Position, seat: Seat, labs: tuple[Lab, ...]) -> Line:
    names = joined(([art.lab_name(lab)] for lab in labs), " + ")
    gap = " " * (_LABEL - len(" + ".join(labs)))
    uses = (
        [("needed", "good bold") if needed else ("decoy", "dim")]
        for needed in prompts.useful(position, seat, labs)
    )
    return [*names, gap, *joined(uses, (" + ", "dim"))]


def _rival(look: Look[Position], seat: Seat, rival: Seat) -> Line:
    position = look.position
    possible = len(arithmetic.fits(position, rival).ranked)
    state: Span = f"{len(arithmetic.written(position, seat, rival))} written", "dim"
    if not copying.untried(position, seat, rival):
        state = "✓ matched", "good"
    fit = padded(counted(possible, "recipe fits", "recipes fit"), 18)
    return [seat_mark(rival), f" {padded(look.names(rival), 14)} {fit}", state]


def _dice(picture: Area, beside: Area, look: Look[Position], dice: tuple[int, int]) -> None:
    position, spy = look.position, look.position.active
    for index, (face, caption) in enumerate(zip(dice, ("rival", "spot"), strict=True)):
        place = picture.part(index * (_DIE[0] + 1), 0, _DIE[0])
        place.part(0, 0, *_DIE).box("text").inset(1).write(0, art.PIPS[face], "bold")
        place.centre(_DIE[1], f"{caption} {face}", "dim")
    points = position.keeper(spy).spy_points
    spots: list[Line] = [[f"{face} ", (spot, "dim")] for face, spot in enumerate(Spot, 1)]
    locked = f" {len(Spot) + 1}-{max(pieces.DIE)} "
    rows: list[Line] = [
        [("As rolled: ", "dim"), *_as_rolled(look, dice)],
        [("Rival die ", "dim"), *_rival_faces(look)],
        [("Spot die  ", "dim"), *joined(spots, " "), locked, ("locked", "dim")],
        f"With {counted(points, 'spy point')}, the dice can shift by {points} in all.",
        [("They shift by themselves, and no point is spent.", "dim")],
    ]
    beside.part(2, 0).write(0, rows)


def _as_rolled(look: Look[Position], dice: tuple[int, int]) -> Line:
    rival = rival_for(dice[0], look.position.active, look.position.seats)
    spot = spot_for(dice[1])
    if rival and spot:
        return [seat_mark(rival), f" {shortened(look.names.possessive(rival), 18)} {spot}"]
    obstacles = ["a guard"] * (not rival) + ["a locked door"] * (not spot)
    return [f"stopped by {listed(obstacles)}"]


def _rival_faces(look: Look[Position]) -> Line:
    rivals = [rival_for(face, look.position.active, look.position.seats) for face in pieces.DIE]
    faces: list[Line] = [
        [f"{face} ", seat_mark(rival) if rival else ("guard", "dim")]
        for face, rival in zip(pieces.DIE, rivals, strict=True)
    ]
    return joined(faces, "  ")


def _copiers(area: Area, look: Look[Position]) -> None:
    for y, keeper in enumerate(look.position.keepers):
        copies = counted(keeper.copies_made, "copy", "copies")
        state = f"wrote {copies}" if keeper.done else f"writing, {copies} so far"
        name = padded(look.names.title(y + 1), 16)
        if not keeper.created:
            state = "no species, so no copies"
        area.put(2, y, [seat_mark(y + 1), f" {name} ", state])
