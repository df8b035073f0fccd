"""What a board is worth to one seat, in points, as a sum over its stretches."""

from collections.abc import Callable, Iterable
from math import fsum, sqrt, tanh
from typing import NamedTuple, TypeAlias

from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.cards import BATTLE_SIZE, STRENGTHS, TURNS, VALUES, Piece, Strength
from spytui.rules.spy_n_battle.grid import SIZE, SQUARES, Square, each
from spytui.rules.spy_n_battle.view import Position

Tally: TypeAlias = int
"""A count of cards by owner and strength, packed so that adding tallies pools their cards."""
EMPTY: Tally = 0
BREAK: Tally = -1
"""A dummy."""

_KINDS = (*STRENGTHS, None)
_KIND_BITS = 4
_SEAT_BITS = _KIND_BITS * len(_KINDS)
_LINES = (
    *(slice(row * SIZE, (row + 1) * SIZE) for row in range(SIZE)),
    *(slice(column, None, SIZE) for column in range(SIZE)),
)

_RIVAL_THREAT = 0.35
"""The odds that a rival adds a third card to a stretch that it would then win."""
_OWN_THREAT = 0.15
_LEAD_KEPT = 0.15
"""How much a lead in a stretch counts, long before the final battles."""
_REINFORCEMENT = 6


class Force(NamedTuple):
    """One seat's cards in a stretch, with the unknown ones averaged."""

    seat: Seat
    cards: int
    strength: float
    variance: float
    value: float


def tally(piece: Piece | None) -> Tally:
    if piece is None:
        return EMPTY
    if piece.owner is None:
        return BREAK
    return 1 << (_SEAT_BITS * (piece.owner - 1) + _KIND_BITS * _KINDS.index(piece.strength))


class _Worths(dict[Tally, float]):
    """Each stretch is weighed when it is first asked for."""

    def __init__(self, weigh: Callable[[Tally], float]) -> None:
        self._weigh = weigh

    def __missing__(self, stretch: Tally) -> float:
        worth = self[stretch] = self._weigh(stretch)
        return worth


class Evaluator:
    """One position, ready to say quickly what a change to a square or two would gain."""

    def __init__(self, position: Position, seat: Seat) -> None:
        self.seat, seats = seat, all_seats(position.seats)
        self.cells = [EMPTY] * len(SQUARES)
        for square in each(position.board.pieces):
            self.cells[square] = tally(position.board.at(square))
        self.unknown = {
            each_seat: _average(each_seat, position.unseen(each_seat)) for each_seat in seats
        }
        self._may_add = {each_seat for each_seat in seats if position.hand(each_seat).size}
        turns_left = TURNS - position.turn
        self._lead_kept = max(_LEAD_KEPT, 0.65 - 0.1 * turns_left)
        if not turns_left:
            self._may_add.discard(seat)
        self._truces = {sum(self.cells[s] for s in each(truce)) for truce in position.board.truces}
        taken = position.takings(seat)
        least = [rival for rival, value in taken.items() if value <= min(taken.values()) + 5]
        self._prize = {rival: 1 + (rival in least) / len(least) for rival in taken}
        self._harm = (1 + 1 / len(taken)) / len(taken)
        self._forces: dict[Tally, Force] = {}
        self.worths = _Worths(self._weigh)
        self._lines: dict[tuple[Tally, ...], float] = {}
        self.line_worths = [self._line_worth(line) for line in _LINES]

    def gain_if(self, square: Square, piece: Tally) -> float:
        """What is gained if the square holds this instead."""
        cells, row, column = self.cells, square // SIZE, SIZE + square % SIZE
        was, cells[square] = cells[square], piece
        worth = self._line_worth(_LINES[row]) + self._line_worth(_LINES[column])
        cells[square] = was
        return worth - self.line_worths[row] - self.line_worths[column]

    def gain_if_both(self, one: Square, piece: Tally, other: Square, other_piece: Tally) -> float:
        cells = self.cells
        was = cells[one], cells[other]
        cells[one], cells[other] = piece, other_piece
        gain = 0.0
        for line in {one // SIZE, other // SIZE, SIZE + one % SIZE, SIZE + other % SIZE}:
            gain += self._line_worth(_LINES[line]) - self.line_worths[line]
        cells[one], cells[other] = was
        return gain

    def capture(self, captor: Seat, owner: Seat, value: float) -> float:
        """What it is worth to this seat that a card is captured."""
        return value * (self._prize[owner] if captor == self.seat else -self._harm)

    def _line_worth(self, line: slice) -> float:
        cells = tuple(self.cells[line])
        if BREAK not in cells:
            return self.worths[sum(cells)]
        worth = self._lines.get(cells)
        if worth is None:
            worth, stretch = 0.0, EMPTY
            for cell in (*cells, BREAK):
                if cell != BREAK:
                    stretch += cell
                elif stretch:
                    worth, stretch = worth + self.worths[stretch], EMPTY
            self._lines[cells] = worth
        return worth

    def forces_in(self, stretch: Tally) -> list[Force]:
        return [
            self._forces.get(cards) or self._force(seat, cards)
            for seat in self.unknown
            if (cards := stretch & ((1 << _SEAT_BITS) - 1) << _SEAT_BITS * (seat - 1))
        ]

    def _weigh(self, stretch: Tally) -> float:
        forces = self.forces_in(stretch)
        if len(forces) < 2 or stretch in self._truces:
            return 0.0
        if max([force.cards for force in forces]) >= BATTLE_SIZE:
            return fsum([self._spoils(force, forces) for force in forces])
        worth = 0.0
        for force in forces:
            worth += self._lead_kept * self._spoils(force, forces)
            if force.cards == BATTLE_SIZE - 1 and force.seat in self._may_add:
                threat = _OWN_THREAT if force.seat == self.seat else _RIVAL_THREAT
                worth += threat * self._spoils(force, forces, _REINFORCEMENT)
        return worth

    def _spoils(self, force: Force, forces: list[Force], extra: float = 0) -> float:
        """The force's odds of winning, times what its win would be worth to this seat."""
        odds, spoils = 1.0, 0.0
        for other in forces:
            if other is not force:
                lead = force.strength + extra - other.strength - 0.5
                # Close to the normal curve, which a sum of a few unknown cards is close to.
                odds *= 0.5 + 0.5 * tanh(0.85 * lead / sqrt(force.variance + other.variance + 0.02))
                spoils += self.capture(force.seat, other.seat, other.value)
        return odds * spoils

    def _force(self, seat: Seat, cards: Tally) -> Force:
        packed = cards >> _SEAT_BITS * (seat - 1)
        count, strength, variance, value = 0, 0.0, 0.0, 0.0
        for kind in _KINDS:
            packed, copies = divmod(packed, 1 << _KIND_BITS)
            count += copies
            if kind:
                strength += copies * kind
                value += copies * VALUES[kind]
            else:
                average = self.unknown[seat]
                strength += copies * average.strength
                variance += copies * average.variance
                value += copies * average.value
        force = self._forces[cards] = Force(seat, count, strength, variance, value)
        return force


def _average(seat: Seat, unseen: Iterable[Strength]) -> Force:
    """One card of the seat's that has not been seen."""
    cards = list(unseen)
    if not cards:
        return Force(seat, 1, 0, 0, 0)
    mean = sum(cards) / len(cards)
    variance = fsum((card - mean) ** 2 for card in cards) / len(cards)
    return Force(seat, 1, mean, variance, sum(VALUES[card] for card in cards) / len(cards))
