"""Spy 'n Battle as one viewer knows it."""

from dataclasses import dataclass
from enum import StrEnum

from spytui.rules.dealing import remaining
from spytui.rules.promised import promised
from spytui.rules.seats import Seat, Viewer
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import COPIES, Loss, Piece, Strength, score, takings
from spytui.rules.spy_n_battle.grid import NAMES, Square, Squares, each


class Phase(StrEnum):
    PLACE = "place"
    OPTION = "option"
    PEEK = "peek"
    DROP = "drop"
    SWITCH = "switch"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Hand:
    size: int
    dummies: int
    cards: tuple[Strength, ...] | None


@dataclass(frozen=True, slots=True)
class Position:
    viewer: Viewer
    turn: int
    """1 to 16: each seat has one turn of each number."""
    active: Seat
    phase: Phase
    board: Board
    hands: tuple[Hand, ...]
    losses: tuple[Loss, ...]
    dummy_laid: bool
    focus: Square | None
    """The new card while its option is open, then the piece that is lifted."""
    peeked: Squares
    """The cards peeked at in this turn."""

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    @promised
    def pieces(self) -> dict[str, Piece]:
        """By the name of each square that holds one."""
        squares = each(self.board.pieces)
        return {NAMES[square]: piece for square in squares if (piece := self.board.at(square))}

    @property
    @promised
    def scores(self) -> tuple[int, ...]:
        """Were the game to stop now, with no further battle."""
        return tuple(score(self.losses, seat, self.seats) for seat in range(1, self.seats + 1))

    def hand(self, seat: Seat) -> Hand:
        return self.hands[seat - 1]

    def takings(self, seat: Seat) -> dict[Seat, int]:
        return takings(self.losses, seat, self.seats)

    def unknown(self, seat: Seat) -> Squares:
        """The seat's cards on the board whose strength the viewer has not seen."""
        return self.board.own(seat) & ~self.board.known_to(self.viewer)

    def unseen(self, seat: Seat) -> list[Strength]:
        """The seat's cards that the viewer has not seen, on the board or in its hand."""
        known = self.board.own(seat) ^ self.unknown(seat)
        return remaining(
            COPIES,
            (card.strength for card in self.board.turned_up(known)),
            (loss.strength for loss in self.losses if loss.owner == seat),
            self.hand(seat).cards or (),
        )
