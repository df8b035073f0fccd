"""How a square and a piece look, at any size from four cells by one."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from spytui.games.spy_n_battle import art
from spytui.rules.spy_n_battle.cards import STRENGTHS, VALUES, Piece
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
NOBODY = Side("▒", "#7c8496")


class Flag(NamedTuple):
    """A sign in a piece's corner, which singles it out."""

    sign: str = ""
    colour: Colour = ""


PLAIN = Flag()
RECENT = Flag("•", "strong")
CHOOSABLE = Flag("‹", "amber")
FIGHTING = Flag("!", "red")


def side_of(state: TableState[Position], piece: Piece) -> Side:
    return state.side(piece.owner) if piece.owner else NOBODY


def window_colour(area: Area, colour: Colour) -> Colour:
    """What a card's picture stands on."""
    return area.mix(colour, WHITE, 0.7)


def _ground(area: Area, square: Square) -> Colour:
    return area.mix("felt", "green", 0.22 if sum(divmod(square, SIZE)) % 2 else 0.15)


def empty_square(area: Area, square: Square) -> None:
    ground = _ground(area, square)
    area.fill(ground)
    if area.canvas.palette.flat:
        area.trim((area.width - 2) // 2, (area.height - 1) // 2, "·", "line")
    elif area.height > 2 and (kind := square * square % 89 % 13) < len(art.SCENERY):
        inks = {"d": area.mix(ground, BLACK, 0.2), "l": area.mix(ground, "green", 0.2)}
        area.inset(1).picture(art.SCENERY[kind], "", "middle", 0, **inks)


def open_square(area: Area, square: Square, action: bool, fights: bool) -> None:
    """One that may be chosen. It shows its action if that would count, and warns of a battle."""
    face, sign = _face(area), SIGNS[ACTIONS[square]] if action else "+"
    colour, warning = ("red", "!") if fights else ("amber", "")
    if not area.canvas.palette.flat:
        _slab(area, area.mix("felt", colour, 0.34), _ground(area, square))
    elif area.height < 3:
        area.text(0, 0, f"({sign}{warning or ')'}", f"{colour} strong")
        return
    else:
        face = area.frame(colour, signs=DOTTED)
    y = max(face.height - 2, 0) // 2
    face.centre(y, sign + warning, f"{colour} strong")
    if face.height > 1 and action and face.width >= _LONGEST_ACTION:
        face.centre(y + 1, ACTIONS[square].value, colour)


def cursor_colour(legal: bool) -> Colour:
    """Not the usual amber, which would be lost among open squares and orange cards."""
    return "strong" if legal else "dim"


def pointed_square(area: Area, square: Square, legal: bool, action: bool) -> None:
    """An empty one under the cursor. It shows its name, which is what could be typed."""
    area.highlight(cursor_colour(legal))
    y, word = max(area.height - 2, 0) // 2, ACTIONS[square].value
    area.centre(y, f"▶{NAMES[square]}", "paper strong")
    if area.height > 1 and (action or not legal):
        sign = word if area.width >= len(word) else SIGNS[ACTIONS[square]]
        area.centre(y + 1, sign if legal else "×", "paper strong")


def label_of(piece: Piece, side: Side) -> str:
    return f"{side.shape}{piece.strength or '?':>2}" if piece.owner else side.shape * 3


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
        area.text(area.width - 1, 0, flag.sign, f"{flag.colour} strong")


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
        face.text(0, 0, f"{side.shape} {piece.strength}", "paper strong")
        worth = f"+{VALUES[piece.strength]}" if face.width >= 10 else ""
        face.part(0, 0, face.width - len(flag.sign)).right(0, "○" * seen + worth, "paper")
    else:
        weave = area.mix(side.colour, BLACK, 0.3)
        face.sprite(_weave(face.width, pixels_high), 0, 0, x=weave)
        plaque = face.part(0, (area.height - 1) // 2, height=1).centred(4, 1)
        plaque.fill(area.mix(side.colour, BLACK, 0.75))
        plaque.centre(0, label_of(piece, side), f"{area.mix(side.colour, WHITE, 0.6)} strong")
    if flag.sign:
        corner = face.part(face.width - 1, 0, height=1)
        corner.fill("paper")
        corner.text(0, 0, flag.sign, f"{flag.colour} strong")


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
