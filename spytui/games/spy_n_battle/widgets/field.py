"""The 10×10 board."""

from collections.abc import Iterable, Mapping

from spytui.games.spy_n_battle.wording.drafts import Placing, Step, foreseen, square_of
from spytui.rules.spy_n_battle import battles, reach
from spytui.rules.spy_n_battle.cards import VALUES
from spytui.rules.spy_n_battle.grid import (
    ACTIONS,
    LETTERS,
    NAMES,
    SIZE,
    Action,
    Square,
    Squares,
    extent,
    first,
    last,
    only,
)
from spytui.rules.spy_n_battle.view import Phase, Position
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Ink, Span
from spytui.ui.widgets.marks import Mark

SIGNS: Mapping[Action, str] = {Action.MOVE: "→", Action.PEEK: "○", Action.SWITCH: "↔"}
DUMMY_SIGN = "▒"
_MARGIN = 3
_UNMARKED = Mark()


def paint(area: Area, look: Look[Position], across: int, down: int) -> tuple[int, int]:
    """Each square is `across` by `down`. Returns the size of the whole, with its coordinates."""
    painter = _Painter(look)
    at = square_of(look.cursor)
    for index, letter in enumerate(LETTERS):
        row, column = (at is not None and index == part for part in divmod(at or 0, SIZE))
        area.put(_MARGIN + index * across + across // 2, 0, letter, _label_ink(column))
        area.put(0, 1 + index * down, f"{index + 1:>2}", _label_ink(row))
    for square in range(SIZE * SIZE):
        y, x = divmod(square, SIZE)
        painter.square(area.part(_MARGIN + x * across, 1 + y * down, across, down), square)
    return _MARGIN + SIZE * across, 1 + SIZE * down


def _label_ink(at_cursor: bool) -> Ink:
    return "accent bold" if at_cursor else "dim"


class _Painter:
    def __init__(self, look: Look[Position]) -> None:
        self.look, self.board = look, look.position.board
        position, event = look.position, look.event
        self.marks = {
            c.target: Mark(c.target, c.key, not c.refusal, c.target == look.cursor)
            for c in look.choices
        }
        self.pointed: Squares = 0 if position.focus is None else only(position.focus)
        fighting: Iterable[Squares] = ()
        if look.choices:
            legal = self.marks.get(look.cursor, Mark()).legal
            after = foreseen(position, look.draft, square_of(look.cursor) if legal else None)
            fighting = battles.due(after)
            if isinstance(look.draft, Placing):
                self.board, self.pointed = after, only(look.draft.square)
            elif look.cursor is Step.SPY and position.focus is not None:
                self.pointed |= reach.spied(self.board, position.active, position.focus)
        elif event and event.kind in ("battle", "fought"):
            fighting = () if look.view.outcome else (event.facts["squares"],)
        elif event:
            self.pointed |= event.facts.get("squares", 0)
        self.in_row = self.in_column = 0
        for stretch in fighting:
            if last(stretch) - first(stretch) < SIZE:
                self.in_row |= extent(stretch)
            else:
                self.in_column |= extent(stretch)

    def square(self, cell: Area, square: Square) -> None:
        mark = self.marks.get(NAMES[square], _UNMARKED)
        mark.claim(cell)
        ground = " on-panel" if sum(divmod(square, SIZE)) % 2 else ""
        cell.fill(ink=ground)
        (left, right), ink = self._edges(square, mark)
        for y, (text, own_ink) in enumerate(self._face(square, mark, cell.width - 2, cell.height)):
            cell.put(1, y, text, own_ink + ground)
            if left == "┃" or (y == 0 and left != " "):
                cell.put(0, y, left, ink + ground)
                cell.put(cell.width - 1, y, right, ink + ground)

    def _edges(self, square: Square, mark: Mark) -> tuple[tuple[str, str], Ink]:
        here = only(square)
        if mark.cursor:
            return ("▶", "◀"), "accent bold reverse"  # wider than a card, even with no colour
        if mark.legal:
            return ("[", "]"), "accent bold" if here & (self.in_row | self.in_column) else "good"
        if here & (self.in_row | self.in_column):
            sign = "┃" if not here & self.in_row else "┼" if here & self.in_column else "═"
            return (sign, sign), "accent bold"
        return ("»", "«") if here & self.pointed else (" ", " "), "text bold"

    def _face(self, square: Square, mark: Mark, width: int, height: int) -> list[Span]:
        piece = self.board.at(square)
        if piece is None:
            ink = "good bold" if mark.legal else "dim"
            if mark.cursor:
                ink = "text bold reverse" if mark.legal else "dim reverse"
            rows = [(SIGNS[ACTIONS[square]].center(width), ink), (" " * width, "")]
            if self._would_fight(square, mark):
                rows[0] = (f" {SIGNS[ACTIONS[square]]}!".center(width), ink)
        elif piece.owner is None:
            rows = [(DUMMY_SIGN * width, "dim")] * 2
        else:
            sign, ink = seat_mark(piece.owner)
            value = f"{VALUES[piece.strength]:+3}" if piece.strength else "░░░"
            blank = "_" if self.look.draft == Placing(square) else "?"
            top = f"{sign}{piece.strength or blank:>2}".center(width)
            rows = [(top, f"{ink} bold reverse"), (value.center(width), f"{ink} reverse")]
        return rows[:height]

    def _would_fight(self, square: Square, mark: Mark) -> bool:
        position = self.look.position
        if not mark.legal or position.phase not in (Phase.PLACE, Phase.DROP):
            return False
        return any(battles.due(foreseen(position, self.look.draft, square)))
