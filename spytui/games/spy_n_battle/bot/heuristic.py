"""`normal`'s ratings: what each step gains in the stretches that it touches."""

from collections import Counter
from collections.abc import Mapping

from spytui.games.spy_n_battle.bot.evaluation import BREAK, EMPTY, Evaluator, tally
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle import reach
from spytui.rules.spy_n_battle.cards import PEEKS, TURNS, VALUES, Piece, Strength
from spytui.rules.spy_n_battle.grid import ACTIONS, NAMED, SIZE, Action, Square, Squares, each, only
from spytui.rules.spy_n_battle.view import Phase, Position

_ACTION_WORTH: Mapping[Action, float] = {Action.MOVE: 12, Action.SWITCH: 10, Action.PEEK: 1}
"""About what each action gains, in points, when it is used well."""
_RESERVE = 0.4
"""What a point of strength is worth for staying in the hand."""
_DUMMY_RESERVE = 4
_SIGHT = 0.4
"""What it is worth to learn one card."""


def rate_moves(view: View[Position]) -> Mapping[Move, float]:
    rater = _MoveRater(view.position, view.position.active)
    ratings = {move: rater.rate(move) for move in view.moves}
    if view.position.phase is Phase.PLACE:
        # A dummy comes on top of the best card, so it need only pay for itself.
        best = max(rating for move, rating in ratings.items() if move.startswith("place"))
        dummies = {m: best + r for m, r in ratings.items() if m.startswith("dummy") and r > 0}
        return {m: r for m, r in ratings.items() if m.startswith("place")} | dummies
    return ratings


class _MoveRater:
    def __init__(self, position: Position, seat: Seat) -> None:
        self.position, self.board, self.seat = position, position.board, seat
        self.evaluator = Evaluator(position, seat)
        self.unknown = self.board.unknown_to(seat)
        self.unseen = {each: Counter(position.unseen(each)) for each in all_seats(position.seats)}
        self.turns_left = TURNS - position.turn
        self._gains: dict[tuple[Square, int], float] = {}

    def rate(self, move: Move) -> float:
        focus = self.position.focus
        match move.split():
            case ["place", square, strength]:
                return self._place(NAMED[square], int(strength))
            case ["dummy", square]:
                spare = self.position.hand(self.seat).dummies > self.turns_left
                return self._gain(NAMED[square], BREAK) - (0 if spare else _DUMMY_RESERVE)
            case ["peek", square]:
                return self._peek(NAMED[square])
            case ["spy"] if focus is not None:
                return self._sight(reach.spied(self.board, self.seat, focus))
            case ["attack", square] if focus is not None:
                return self._attack(
                    focus, self.board.turned_up(only(focus))[0].strength, NAMED[square]
                )
            case ["lift", square] if focus is not None:
                ends = reach.drops if ACTIONS[focus] is Action.MOVE else reach.partners
                start = NAMED[square]
                return max(self._swap(start, end) for end in each(ends(self.board, start)))
            case ["drop" | "switch", square] if focus is not None:
                return self._swap(focus, NAMED[square])
        return 0.0

    def _gain(self, square: Square, piece: int) -> float:
        gain = self._gains.get((square, piece))
        if gain is None:
            gain = self._gains[square, piece] = self.evaluator.gain_if(square, piece)
        return gain

    def _swap(self, one: Square, other: Square) -> float:
        cells = self.evaluator.cells
        if one // SIZE == other // SIZE or one % SIZE == other % SIZE:
            return self.evaluator.gain_if_both(one, cells[other], other, cells[one])
        return self._gain(one, cells[other]) + self._gain(other, cells[one])

    def _place(self, square: Square, strength: Strength) -> float:
        laid = self._gain(square, tally(Piece(self.seat, strength)))
        best = laid
        if self.position.turn > 1:
            best += _ACTION_WORTH[ACTIONS[square]] * min(1, self.board.cards.bit_count() / 6)
            for target in each(reach.attackable(self.board, self.seat, square)):
                best = max(best, self._attack(square, strength, target))
        return best - _RESERVE * strength

    def _attack(self, square: Square, strength: Strength, target: Square) -> float:
        """The gain over the board as it stands, whether or not the attacker is on it yet."""
        rival, evaluator = self.board.owner(target), self.evaluator
        assert rival
        known = self.board.strength(target)
        odds = Counter([known]) if known else self.unseen[rival]
        own = tally(Piece(self.seat, strength))
        won, lost = evaluator.gain_if_both(square, own, target, EMPTY), self._gain(square, EMPTY)
        total = 0.0
        for other, copies in odds.items():
            if strength > other:
                total += copies * (won + evaluator.capture(self.seat, rival, VALUES[other]))
            elif strength < other:
                total += copies * (lost + evaluator.capture(rival, self.seat, VALUES[strength]))
            else:
                total += copies * self._gain(square, own)
        return total / odds.total()

    def _sight(self, cards: Squares) -> float:
        return _SIGHT * (cards & self.unknown).bit_count() if self.turns_left else 0.0

    def _peek(self, square: Square) -> float:
        """A card that can be attacked or shifted is the one most worth knowing."""
        if not self._sight(only(square)):
            return -_SIGHT
        exposed = bool(reach.loose(self.board) & only(square))
        return _SIGHT * (min(PEEKS, self.unknown.bit_count()) + exposed / 2)
