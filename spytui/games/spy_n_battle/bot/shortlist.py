"""Planning a whole turn: each step is rated by the best way to finish the turn after it."""

from collections.abc import Iterable, Sequence

from spytui.games.spy_n_battle.bot.evaluation import EMPTY
from spytui.games.spy_n_battle.bot.search_evaluation import Layout, SearchEvaluator, card_tally
from spytui.rules.contract import Move
from spytui.rules.spy_n_battle import reach
from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import PEEKS, TURNS, VALUES, Strength
from spytui.rules.spy_n_battle.grid import ACTIONS, NAMES, Action, Square, Squares, each, only

Ratings = dict[Move, float]
"""In points."""

DUMMY_RESERVE = 4.0
_SIGHT = 0.4
"""What it is worth to learn one card."""
_HOPELESS = -1000.0


class TurnPlanner:
    """For the evaluator's seat. It reads no strength that this seat has not seen."""

    def __init__(self, board: Board, evaluator: SearchEvaluator) -> None:
        self._board, self._evaluator, self._seat = board, evaluator, evaluator.seat
        self._layout = Layout(board, evaluator)
        self._unknown = board.unknown_to(evaluator.seat)
        self.worth = self._layout.worth()

    def placings(self, kinds: Sequence[Strength], within: Squares = -1) -> Ratings:
        layout, seat, ratings = self._layout, self._seat, {}
        first_turn = self._evaluator.turns_left == TURNS - 1
        squares = reach.openings(self._board) if first_turn else reach.places(self._board, seat)
        for square in each(squares & within):
            board = self._board.with_card(square, seat, None)
            starts = list(each(reach.liftable(board, ACTIONS[square]) & board.cards))
            targets = list(each(reach.attackable(board, seat, square)))
            sight = self._sight(reach.spied(board, seat, square))
            if ACTIONS[square] is Action.PEEK:
                sight = max(sight, self._peeking())
            for strength in kinds:
                card = card_tally(seat, strength)
                gain = layout.gain_if(square, card) - self._evaluator.reserve * strength
                if not first_turn:
                    layout.put(square, card)
                    best = max([sight, *[self._attack(square, strength, t) for t in targets]])
                    gain += self._best_shift(board, ACTIONS[square], starts, best)
                    layout.put(square, EMPTY)
                ratings[f"place {NAMES[square]} {strength}"] = gain
        return ratings

    def dummies(self, kinds: Sequence[Strength], spare: bool, likely: Squares) -> Ratings:
        """Each is followed by the best card on a `likely` square, or on one that it opens."""
        ratings, free = {}, reach.border(self._board.pieces)
        for square in each(free):
            after = TurnPlanner(self._board.with_dummy(square), self._evaluator)
            placings = after.placings(kinds, likely | ~free)
            gain = after.worth - self.worth + max(placings.values(), default=_HOPELESS)
            ratings[f"dummy {NAMES[square]}"] = gain - (0 if spare else DUMMY_RESERVE)
        return ratings

    def options(self, new: Square, liftable: Squares) -> Ratings:
        board, seat, action = self._board, self._seat, ACTIONS[new]
        ratings, strength = {"pass": 0.0}, board.strength(new)
        assert strength
        if spied := reach.spied(board, seat, new):
            ratings["spy"] = self._sight(spied)
        for target in each(reach.attackable(board, seat, new)):
            ratings[f"attack {NAMES[target]}"] = self._attack(new, strength, target)
        if action is Action.PEEK and (peeks := self.peeks(0)):
            best = max(peeks, key=peeks.__getitem__)
            ratings[best] = self._peeking()
        for start in each(reach.liftable(board, action) & liftable):
            gains = self._endings(start, action)
            ratings[f"lift {NAMES[start]}"] = max(gains.values())
        return ratings

    def endings(self, lifted: Square, action: Action) -> Ratings:
        verb = "drop" if action is Action.MOVE else "switch"
        return {f"{verb} {NAMES[end]}": gain for end, gain in self._endings(lifted, action).items()}

    def peeks(self, peeked: Squares) -> Ratings:
        """A card that can be attacked or shifted is the one most worth knowing."""
        loose = reach.loose(self._board)
        return {
            f"peek {NAMES[square]}": self._sight(only(square)) * (1 + (loose >> square & 1) / 2)
            for square in each(self._board.rivals_of(self._seat) & ~peeked)
        }

    def _endings(self, start: Square, action: Action) -> dict[Square, float]:
        board = self._board
        ends = _ends(board, start, action)
        plain = 0 if board.dummies & only(start) else ends & ~board.dummies
        gains = dict.fromkeys(each(plain), 0.0)
        for gain, _, end in self._layout.swaps([start], list(gains), _HOPELESS):
            gains[end] = gain
        # A dummy that shifts redraws the stretches.
        for end in each(ends ^ plain):
            gains[end] = Layout(board.swapped(start, end), self._evaluator).worth() - self.worth
        return gains

    def _best_shift(
        self, board: Board, action: Action, starts: Sequence[Square], floor: float
    ) -> float:
        if not starts:
            return floor
        ends = list(each(reach.border(board.pieces))) if action is Action.MOVE else starts
        swaps: Iterable[tuple[float, Square, Square]] = self._layout.swaps(starts, ends, floor)
        for gain, start, end in sorted(swaps, reverse=True):
            if _ends(board, start, action) & only(end):
                return gain
        return floor

    def _attack(self, square: Square, strength: Strength, target: Square) -> float:
        rival, evaluator = self._board.owner(target), self._evaluator
        assert rival
        known = None if self._unknown & only(target) else self._board.strength(target)
        odds = {known: 1} if known else evaluator.odds[rival]
        won, lost = self._layout.gain_if(target, EMPTY), self._layout.gain_if(square, EMPTY)
        total = 0.0
        for other, copies in odds.items():
            if strength > other:
                total += copies * (won + evaluator.capture(self._seat, rival, VALUES[other]))
            elif strength < other:
                total += copies * (lost + evaluator.capture(rival, self._seat, VALUES[strength]))
        return total / max(1, sum(odds.values()))

    def _sight(self, cards: Squares) -> float:
        return _SIGHT * (cards & self._unknown).bit_count() if self._evaluator.turns_left else 0.0

    def _peeking(self) -> float:
        return min(_SIGHT * PEEKS, self._sight(self._unknown))


def _ends(board: Board, start: Square, action: Action) -> Squares:
    return reach.drops(board, start) if action is Action.MOVE else reach.partners(board, start)
