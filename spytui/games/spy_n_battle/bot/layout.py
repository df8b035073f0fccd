"""A board as a tally for each stretch, so that thousands of changes can be tried on it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum

from spytui.games.spy_n_battle.bot.evaluation import EMPTY, Tally, tally
from spytui.games.spy_n_battle.bot.stakes import Stakes
from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import STRENGTHS, Piece, Strength
from spytui.rules.spy_n_battle.grid import SIZE, SQUARES, Square, Squares, each


@lru_cache(maxsize=32)
def card_tally(seat: Seat, strength: Strength | None) -> Tally:
    return tally(Piece(seat, strength))


@lru_cache(maxsize=256)
def _stretches(dummies: Squares) -> tuple[Sequence[int], Sequence[int]]:
    """For each square, a number for its stretch across and one for its stretch down."""
    across = [square // SIZE for square in SQUARES]
    down = [SIZE + square % SIZE for square in SQUARES]
    for count, square in enumerate(each(dummies)):
        row, column = divmod(square, SIZE)
        across[square : (row + 1) * SIZE] = [2 * (SIZE + count)] * (SIZE - column)
        down[square::SIZE] = [2 * (SIZE + count) + 1] * (SIZE - row)
    return across, down


class Layout:
    def __init__(self, board: Board, stakes: Stakes) -> None:
        self._worths = stakes.worths
        self._across, self._down = _stretches(board.dummies)
        self.cells = [EMPTY] * len(SQUARES)
        self.totals = [EMPTY] * 2 * (SIZE + board.dummies.bit_count())
        known = board.known_to(stakes.seat)
        for seat, cards in enumerate(board.colours, 1):
            for square in each(cards & ~known):
                self.put(square, card_tally(seat, None))
            for strength, alike in zip(STRENGTHS, board.strengths, strict=True):
                if found := cards & known & alike:
                    for square in each(found):
                        self.put(square, card_tally(seat, strength))

    def worth(self) -> float:
        return fsum(map(self._worths.__getitem__, self.totals))

    def put(self, square: Square, card: Tally) -> None:
        change, self.cells[square] = card - self.cells[square], card
        self.totals[self._across[square]] += change
        self.totals[self._down[square]] += change

    def gain_if(self, square: Square, card: Tally) -> float:
        worths, change = self._worths, card - self.cells[square]
        row, column = self.totals[self._across[square]], self.totals[self._down[square]]
        return worths[row + change] - worths[row] + worths[column + change] - worths[column]

    def swaps(
        self, starts: Sequence[Square], ends: Sequence[Square], floor: float
    ) -> Iterator[tuple[float, Square, Square]]:
        """The exchanges of cards or empty squares that gain more than `floor`, with their gains."""
        worths, cells, totals = self._worths, self.cells, self.totals

        def surroundings(square: Square) -> tuple[int, Tally, int, Tally, float, int, Tally, float]:
            card, across, down = cells[square], self._across[square], self._down[square]
            row, col = totals[across], totals[down]
            return square, card, across, row - card, worths[row], down, col - card, worths[col]

        others = [surroundings(end) for end in ends]
        for start in starts:
            _, card, across, row, row_was, down, column, column_was = surroundings(start)
            for end, other, across2, row2, row2_was, down2, column2, column2_was in others:
                if card == other:
                    continue
                gain = 0.0
                if across != across2:
                    gain = worths[row + other] + worths[row2 + card] - row_was - row2_was
                if down != down2:
                    gain += worths[column + other] + worths[column2 + card]
                    gain -= column_was + column2_was
                if gain > floor:
                    yield gain, start, end
