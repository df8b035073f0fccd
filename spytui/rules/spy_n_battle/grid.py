"""The squares of the board. A set of them is a bit mask, because bots ask about them so often."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import TypeAlias

Square: TypeAlias = int
"""0 to 99, in reading order."""
Squares: TypeAlias = int
"""A set of squares: `only(a) | only(b)`."""

SIZE = 10
LETTERS = "abcdefghij"
SQUARES = range(SIZE * SIZE)
EVERYWHERE: Squares = (1 << len(SQUARES)) - 1
NAMES = tuple(f"{letter}{row}" for row in range(1, SIZE + 1) for letter in LETTERS)
NAMED: Mapping[str, Square] = {name: square for square, name in enumerate(NAMES)}
ROWS = tuple(((1 << SIZE) - 1) << (row * SIZE) for row in range(SIZE))
COLUMNS = tuple(sum(1 << square for square in SQUARES[column::SIZE]) for column in range(SIZE))
LINES = ROWS + COLUMNS
"""In the order that they fight."""
_NOT_LEFTMOST, _NOT_RIGHTMOST = EVERYWHERE ^ COLUMNS[0], EVERYWHERE ^ COLUMNS[-1]


class Action(StrEnum):
    MOVE = "move"
    PEEK = "peek"
    SWITCH = "switch"


def only(square: Square) -> Squares:
    return 1 << square


def each(squares: Squares) -> Iterator[Square]:
    """In reading order."""
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


def first(squares: Squares) -> Square:
    return (squares & -squares).bit_length() - 1


def last(squares: Squares) -> Square:
    return squares.bit_length() - 1


def steps(one: Square, other: Square) -> int:
    return abs(one // SIZE - other // SIZE) + abs(one % SIZE - other % SIZE)


def touching(squares: Squares) -> Squares:
    """Every square that touches one of these."""
    across = (squares & _NOT_RIGHTMOST) << 1 | (squares & _NOT_LEFTMOST) >> 1
    return (across | squares << SIZE | squares >> SIZE) & EVERYWHERE


def surrounded(pieces: Squares) -> Squares:
    """The pieces with another on all four sides. The edge does not surround."""
    across = (pieces & _NOT_RIGHTMOST) << 1 & (pieces & _NOT_LEFTMOST) >> 1
    return pieces & across & pieces << SIZE & pieces >> SIZE


def group(start: Square, pieces: Squares) -> Squares:
    """The pieces that are connected to this one."""
    found = only(start)
    while (grown := found | touching(found) & pieces) != found:
        found = grown
    return found


def connected(pieces: Squares) -> bool:
    return not pieces or group(first(pieces), pieces) == pieces


def lines_through(square: Square) -> tuple[Squares, Squares]:
    return ROWS[square // SIZE], COLUMNS[square % SIZE]


def extent(squares: Squares) -> Squares:
    """From the first to the last of some squares that share a line, along it."""
    row, column = lines_through(first(squares))
    line = column if squares & ~row else row
    return line & (only(last(squares) + 1) - only(first(squares)))


@lru_cache(maxsize=4096)
def runs(line: Squares, breaks: Squares) -> tuple[Squares, ...]:
    """The parts of a line that lie between these squares of it, in reading order."""
    parts = []
    for square in each(breaks):
        before = line & (only(square) - 1)
        parts.append(before)
        line ^= before | only(square)
    return tuple(part for part in (*parts, line) if part)


def line_name(squares: Squares) -> str:
    """'row 5' or 'column c', for two or more squares in line."""
    row, column = divmod(first(squares), SIZE)
    return f"column {LETTERS[column]}" if squares & ~ROWS[row] else f"row {row + 1}"


CENTRE: Squares = sum(only(NAMED[name]) for name in ("e5", "f5", "e6", "f6"))
DISTANCES = tuple(min(steps(square, middle) for middle in each(CENTRE)) for square in SQUARES)
RINGS = tuple(
    sum(only(square) for square in SQUARES if DISTANCES[square] == distance)
    for distance in range(max(DISTANCES) + 1)
)
"""The squares at each distance, nearest first."""
ACTIONS = tuple(tuple(Action)[distance % len(Action)] for distance in DISTANCES)
