"""Which squares each step of a turn may name. None of it depends on a secret."""

from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.grid import (
    CENTRE,
    LINES,
    Action,
    Square,
    Squares,
    connected,
    each,
    extent,
    lines_through,
    only,
    runs,
    surrounded,
    touching,
)


def border(pieces: Squares) -> Squares:
    """The empty squares that touch these pieces."""
    return touching(pieces) & ~pieces


def openings(board: Board) -> Squares:
    """Where a first card may go."""
    return CENTRE & border(board.pieces) if board.pieces else CENTRE


def places(board: Board, seat: Seat) -> Squares:
    """Where a later card may go: in line with one of the seat's own, if that can be done."""
    own, in_line = board.own(seat), 0
    for line in LINES:
        if line & own:
            in_line |= line
    free = border(board.pieces)
    return free & in_line or free


def spied(board: Board, seat: Seat, new: Square) -> Squares:
    """The rival cards between the new card and another of the seat's, within a stretch."""
    between = 0
    for line in lines_through(new):
        for run in runs(line, board.dummies & line):
            if run & only(new):
                between |= extent(board.own(seat) & run)
    return between & board.rivals_of(seat)


def attackable(board: Board, seat: Seat, new: Square) -> Squares:
    neighbours = touching(only(new))
    return neighbours & board.rivals_of(seat) if neighbours & board.own(seat) else 0


def loose(board: Board) -> Squares:
    """The pieces that an action may shift."""
    return board.pieces ^ surrounded(board.pieces)


def liftable(board: Board, action: Action) -> Squares:
    """Only pieces that have somewhere to go, so that a lift is never a dead end."""
    pieces, free = board.pieces, loose(board)
    if action is Action.PEEK or pieces.bit_count() < 2:
        return 0
    # Of two or more pieces the first and last are loose; and no one square walls the rest in.
    if action is Action.SWITCH:
        return free
    return sum(only(square) for square in each(free) if connected(pieces ^ only(square)))


def drops(board: Board, lifted: Square) -> Squares:
    return border(board.pieces ^ only(lifted)) & ~only(lifted)


def partners(board: Board, lifted: Square) -> Squares:
    """The pieces that the lifted one may be switched with."""
    return loose(board) & ~only(lifted)
