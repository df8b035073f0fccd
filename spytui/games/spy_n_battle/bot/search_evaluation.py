"""`hard`'s evaluation: each stretch's fitted worth once a turn has ended, updated incrementally."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

from spytui.games.spy_n_battle.bot.evaluation import EMPTY, Evaluator, Force, Tally, tally
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import BATTLE_SIZE, STRENGTHS, TURNS, Piece, Strength
from spytui.rules.spy_n_battle.grid import SIZE, SQUARES, Square, Squares, each
from spytui.rules.spy_n_battle.view import Position

_TYPICAL_CARD = 6
_FULL_STRENGTH = 20
_LONG_GAME = 6
"""With fewer turns than this to go, a strong card on the board has less time to pay."""


class Features(NamedTuple):
    """What one colour's cards in a stretch promise, or what each promise is worth."""

    lead: float
    one_short: float
    two_short: float
    pair: float
    trap: float
    """Three or more cards fight any rival card that is moved in among them."""
    strength: float
    value: float


# Fitted by least squares to the points won over the next few turns of self-play.
_JUST_MOVED = Features(0.15, 0.0, 0.03, 3.0, 3.0, 0.38, -0.25)
_YET_TO_MOVE = Features(-0.2, 0.5, 0.23, 0.0, 1.0, 0.35, -0.15)
_RESERVE = 1.3
"""What a point of strength is worth for staying in the hand."""


class SearchEvaluator(Evaluator):
    """For the position's viewer, as `mover` ends this turn. It serves for many boards."""

    def __init__(self, position: Position, seat: Seat, mover: Seat, turn: int) -> None:
        seats = all_seats(position.seats)
        self.odds = {each: Counter(position.unseen(each)) for each in seats}
        self.turns_left = TURNS - turn
        self.reserve = _RESERVE * min(1, self.turns_left / _LONG_GAME)
        self._share = {each: 1 if each == seat else -1 / (len(seats) - 1) for each in seats}
        self._weights = {each: _weights(each, mover, len(seats), self.turns_left) for each in seats}
        super().__init__(position, seat)

    def _weigh(self, stretch: Tally) -> float:
        forces = self.forces_in(stretch)
        fights = len(forces) > 1 and max([force.cards for force in forces]) >= BATTLE_SIZE
        if fights and stretch not in self._truces:
            return fsum([self._spoils(f, forces) + self._aftermath(f, forces) for f in forces])
        return fsum([self._promise(force, forces) for force in forces])

    def _aftermath(self, force: Force, forces: list[Force]) -> float:
        """The likely winner is left alone in the stretch."""
        strongest = all(force.strength >= other.strength for other in forces)
        return self._promise(force, [force]) if strongest else 0.0

    def _promise(self, force: Force, forces: list[Force]) -> float:
        return fsum(map(mul, self._weights[force.seat], self.features(force, forces)))

    def features(self, force: Force, forces: list[Force]) -> tuple[float, ...]:
        """In the order of `Features`, whose own making is too slow here."""
        share, short = self._share[force.seat], BATTLE_SIZE - force.cards
        lead = reinforced = 0.0
        if len(forces) > 1 and short > 0:
            lead = self._spoils(force, forces)
            reinforced = self._spoils(force, forces, short * _TYPICAL_CARD)
        might = share * min(1, force.strength / _FULL_STRENGTH)
        return (
            lead,
            reinforced * (short == 1),
            reinforced * (short == 2),
            might * (short == 1),
            might * (short <= 0),
            share * force.strength,
            share * force.value,
        )


def _weights(seat: Seat, mover: Seat, seats: int, turns_left: int) -> Features:
    """As the final battles near, a lead comes to be all that counts."""
    fitted = _JUST_MOVED if seat == mover else _YET_TO_MOVE
    steps_left = turns_left + (mover < seats) / 2
    lead = fitted.lead + (1 - fitted.lead) / (1 + steps_left) ** 2
    if not turns_left and seat <= mover:
        return Features(lead, 0, 0, 0, 0, 0, 0)
    lasting = min(1, (turns_left + 1) / _LONG_GAME)
    return fitted._replace(
        lead=lead, strength=fitted.strength * lasting, value=fitted.value * lasting
    )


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
    def __init__(self, board: Board, evaluator: SearchEvaluator) -> None:
        self._worths = evaluator.worths
        self._across, self._down = _stretches(board.dummies)
        self.cells = [EMPTY] * len(SQUARES)
        self.totals = [EMPTY] * 2 * (SIZE + board.dummies.bit_count())
        known = board.known_to(evaluator.seat)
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
