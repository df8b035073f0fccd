"""How a square and a piece look, at any size from four cells by one."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from spytui.games.spy_n_battle import art
from spytui.rules.spy_n_battle.cards import STRENGTHS, Piece
from spytui.rules.spy_n_battle.grid import ACTIONS, NAMES, SIZE, Action, Square
from spytui.rules.spy_n_battle.view import Position
from spytui.ui.drawing.canvas import DOTTED, DOUBLE, THIN, Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.pieces import Side
from spytui.ui.drawing.sprites import Art, Sprite
from spytui.ui.game.state import TableState

BLACK, WHITE = "#101018", "#ffffff"
PICTURES = dict(zip(STRENGTHS, art.CARDS, strict=True))
SIGNS: Mapping[Action, str] = {Action.MOVE: "→", Action.PEEK: "○", Action.SWITCH: "↔"}
_LONGEST_ACTION = max(map(len, Action))
LOST, SEEN = "×", "○"
NOBODY = Side("▒", "#7c8496")


class Flag(NamedTuple):
    """A sign on a piece, which singles it out."""

    sign: str = ""
    colour: Colour = ""


PLAIN = Flag()
RECENT = Flag("•", "strong")
CHOOSABLE = Flag("+", "amber")
FIGHTING = Flag("!", "red")


def side_of(state: TableState[Position], piece: Piece) -> Side:
    return state.side(piece.owner) if piece.owner else NOBODY


def window_colour(area: Area, colour: Colour) -> Colour:
    """What a card's picture stands on."""
    return area.mix(colour, WHITE, 0.7)


def _ground(area: Area, square: Square) -> Colour:
    return area.mix("felt", "green", 0.19 if sum(divmod(square, SIZE)) % 2 else 0.145)


def empty_square(area: Area, square: Square, lost: bool = False) -> None:
    """`lost` is for where a card has just been captured."""
    ground, x, y = _ground(area, square), (area.width - 2) // 2, (area.height - 1) // 2
    area.fill(ground)
    if lost:
        area.text(x, y, LOST, "red")
    elif area.canvas.palette.flat:
        area.trim(x, y, "·", "line")
    elif area.height > 2 and (kind := square * square % 89 % 13) < len(art.SCENERY):
        inks = {"d": area.mix(ground, BLACK, 0.1), "l": area.mix(ground, "green", 0.13)}
        area.inset(1).picture(art.SCENERY[kind], "", "middle", 0, **inks)


def open_square(area: Area, square: Square, action: bool, fights: bool) -> None:
    """Lit ground, never to be taken for a card. It has its action, and warns of a battle."""
    ground, face, flat = _ground(area, square), _face(area), area.canvas.palette.flat
    colour, warning = ("red", FIGHTING.sign) if fights else ("amber", "")
    word, sign = (ACTIONS[square].value, SIGNS[ACTIONS[square]]) if action else ("+", "+")
    if not flat:
        _slab(area, area.mix(ground, "green", 0.2), ground)
    if area.height > 2:
        if flat:
            face.frame(colour, signs=DOTTED)
        y = (area.height - 1) // 2
        face.centre(y, word, colour)
        face.centre(y - 1, warning, "red strong")
    elif face.width >= _LONGEST_ACTION:
        face.centre(0, word, colour)
        area.right(0, warning, "red strong")
    else:
        left, right = ("(", warning or ")") if flat else (" ", warning or " ")
        face.centre(0, left + sign + right, f"{colour} strong")


def _cursor_colour(legal: bool) -> Colour:
    """Not the usual amber, which would be lost among open squares and orange cards."""
    return "strong" if legal else "dim"


def pointed_square(area: Area, square: Square, legal: bool, action: bool) -> None:
    """An empty one under the cursor. It shows its name, which is what could be typed."""
    area.highlight(_cursor_colour(legal))
    y, word = max(area.height - 2, 0) // 2, ACTIONS[square].value
    area.centre(y, f"▶{NAMES[square]}", "paper strong")
    if area.height > 1 and (action or not legal):
        sign = word if area.width >= len(word) else SIGNS[ACTIONS[square]]
        area.centre(y + 1, sign if legal else "no", "paper strong")


def pointed_piece(area: Area, piece: Piece, side: Side, name: str, legal: bool) -> None:
    """The cursor, over a piece that is already drawn. Where it can, it leaves the label alone."""
    under = area.height == 2
    bar = area.part(0, under, max(area.width - 1, 4), 1)
    bar.highlight(_cursor_colour(legal))
    bar.text(0, 0, f"▶{name if under else label_of(piece, side)}", "paper strong")


def label_of(piece: Piece, side: Side) -> str:
    return f"{side.shape}{piece.strength or '?':>2}" if piece.owner else side.shape * 3


def squeeze_label(area: Area, piece: Piece, side: Side, room: int, pointed: bool) -> None:
    """Write a face-up card's label again in fewer cells. The strength is the last to give way."""
    pointer = "▶" * pointed
    usual = pointer + label_of(piece, side)
    if len(usual) > room:
        forms = (f"{lead}{piece.strength}" for lead in (pointer + side.shape, pointer, ""))
        label = next((form for form in forms if len(form) <= room), usual)
        area.text(0, 0, label.ljust(len(usual)), "paper strong")


def piece_tile(
    area: Area, piece: Piece, side: Side, flag: Flag = PLAIN, seen: bool = False
) -> None:
    """Face up if its strength is known. `seen` is for one's own that a rival has looked at."""
    if area.width < 4:  # edge on, as it turns over
        area.highlight(side.colour)
    elif area.canvas.palette.flat:
        _flat_piece(area, piece, side, flag)
    elif area.height > 2:
        _large_piece(area, piece, side, flag, seen)
    else:
        colour, border = _colours(area, piece, side)
        if area.height == 1 and area.region.y % 2:  # no room for a border at the foot
            colour = area.mix(colour, "paper", 0.25)
        _slab(area, colour, border)
        ink = "paper" if piece.strength else area.mix(side.colour, WHITE, 0.6)
        area.text(0, 0, label_of(piece, side), f"{ink} strong")
        if flag.sign:  # cut out of the card itself, so that it is not taken for a neighbour's
            corner = area.part(area.width - area.height, area.height - 1)
            corner.fill(border)
            corner.text(0, 0, flag.sign, f"{flag.colour} strong")


def _colours(area: Area, piece: Piece, side: Side) -> tuple[Colour, Colour]:
    """Of its face or its back, and of its border."""
    hidden = piece.owner and not piece.strength
    return area.mix(side.colour, BLACK, 0.5 if hidden else 0), area.mix(side.colour, "paper", 0.82)


def _face(area: Area) -> Area:
    """All but the border at the right."""
    return area.part(0, 0, area.width - 1)


def _slab(area: Area, colour: Colour, border: Colour) -> None:
    """A tile with a border at its right and its foot, which parts it from its neighbours."""
    right, foot = area.width - 1, area.height - 1
    _face(area).fill(colour)
    area.part(right, 0).fill(border)
    if area.height > 2:
        area.block(0, 2 * foot + 1, right, 1, border)
        return
    area.trim(right, 0, "▌", colour)
    area.trim(0, foot, ("▄" if foot else "▁") * right, border)
    if foot:
        area.trim(right, foot, "▘", colour)


def _large_piece(area: Area, piece: Piece, side: Side, flag: Flag, seen: bool) -> None:
    face, pixels_high = _face(area), 2 * area.height - 1
    _slab(area, *_colours(area, piece, side))
    if not piece.owner:
        _portrait(face, art.WALL, 0)
    elif piece.strength:
        face.block(0, 2, face.width, pixels_high - 2, window_colour(area, side.colour))
        _portrait(face, PICTURES[piece.strength], 2)
        face.text(face.width > 7, 0, label_of(piece, side), "paper strong")
    else:
        weave = area.mix(side.colour, BLACK, 0.3)
        face.sprite(_weave(face.width, pixels_high), 0, 0, x=weave)
        plaque = face.part(0, (area.height - 1) // 2, height=1).centred(4, 1)
        plaque.fill(area.mix(side.colour, BLACK, 0.75))
        plaque.centre(0, label_of(piece, side), f"{area.mix(side.colour, WHITE, 0.6)} strong")
    ink = "paper" if piece.strength else "strong"
    face.inset(face.width > 7).right(0, SEEN * seen + flag.sign, f"{ink} strong")


def _portrait(face: Area, picture: Art, top: int) -> None:
    """Standing on the border at the foot, never over it."""
    foot = 2 * face.height - 1
    if fit := picture.fitting(face.width, foot - top):
        sprite, scale = fit
        x = (face.width - sprite.width * scale) // 2
        face.sprite(sprite, x, foot - sprite.height * scale, scale)


@cache
def _weave(width: int, height: int) -> Sprite:
    """The pattern on a card's back, inside a rim."""

    def is_lit(x: int, y: int) -> bool:
        return x in (0, width - 1) or y in (0, height - 1) or (height > 5 and (x + y) % 2 == 0)

    return Sprite(
        " ".join("".join(".x"[is_lit(x, y)] for x in range(width)) for y in range(height))
    )


def _flat_piece(area: Area, piece: Piece, side: Side, flag: Flag) -> None:
    area.fill("paper")
    colour, chip = side.colour if piece.owner else "dim", area.part(0, 0, 3, 1)
    if area.height > 2:
        inside = area.frame(colour, signs=DOUBLE if flag is FIGHTING else THIN)
        pictured = piece.strength and inside.picture(PICTURES[piece.strength], colour)
        chip = (area if pictured else inside).part(0, 0, height=1).centred(3, 1)
        for y in range(0 if piece.strength else inside.height):
            inside.trim(0, y, ("░" if piece.owner else side.shape) * inside.width, colour)
    if piece.owner:
        chip.highlight(colour)
    chip.text(0, 0, label_of(piece, side), "paper strong" if piece.owner else colour)
    area.text(area.width - 1, 0, flag.sign, f"{flag.colour} strong")
