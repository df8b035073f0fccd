"""How `hard` models a decision: the rest of its turn, and then the next seat's whole reply."""

from collections.abc import Hashable, Mapping, Sequence
from math import prod, sqrt

from spytui.bots.contract import Chances, SearchModel
from spytui.bots.odds import softmax
from spytui.games.spy_n_battle.bot.search_evaluation import Layout, SearchEvaluator
from spytui.games.spy_n_battle.bot.shortlist import DUMMY_RESERVE, Ratings, TurnPlanner
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle.cards import FULL_HAND, TURNS, score
from spytui.rules.spy_n_battle.grid import NAMED, Action, only
from spytui.rules.spy_n_battle.state import Campaign
from spytui.rules.spy_n_battle.view import Phase, Position

_WORK = {2: 28000, 3: 18000, 4: 16000}
"""Simulations times the pieces on the board, which set their cost; by the number of seats."""
_FEWEST_PIECES = 14
_MOST_MOVES = 10
_WIDEST_GAP = 10.0
"""In points, as are the next three."""
_DOUBT = 3.0
_NEAR_EQUAL = 0.6
_NEAR_EQUAL_OPENING = 2.5
"""No card is dealt at random, so a habit in the opening could be learnt by heart."""
_OPENING_TURNS = 3
_LIKELY_PLACINGS = 4
_LIKELY_DUMMIES = 3
_SLIP_RATE = 0.1
_MEAN_STRENGTH = sum(FULL_HAND) / len(FULL_HAND)
_STAYS_HIDDEN = {10: 0.9, 6: 0.9, 3: 1.0, 1: 2.0}
"""Strong cards are laid to fight, and a fight shows them. Toned down from counts in self-play."""

# Fitted by softmax regression to the winners of games between normal bots.
_STEEPNESS = {2: 0.13, 3: 0.14, 4: 0.18}
_TEMPO = 10.0


class BattleSearchModel(SearchModel[Position, Campaign]):
    def __init__(self, view: View[Position]) -> None:
        super().__init__(view)
        position = view.position
        pieces = max(_FEWEST_PIECES, position.board.pieces.bit_count())
        self.simulations = _WORK[view.seats] // pieces
        if position.turn >= TURNS - 1:
            self.simulations //= 2  # playouts through the final battles cost double
        self.worlds = self.simulations // 2
        self._point = self._steepness(position.turn) * (view.seats - 1) / view.seats**2
        opening = position.turn <= _OPENING_TURNS and position.phase is Phase.PLACE
        self.near_equal = (_NEAR_EQUAL_OPENING if opening else _NEAR_EQUAL) * self._point
        self.doubt = _DOUBT * self._point
        self._start = self.sample_world(Rng(0))
        self._evaluators: dict[tuple[Seat, Seat, int], SearchEvaluator] = {}
        self._rankings: dict[Hashable, list[Move]] = {}

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        ratings = self._rate(self._start, thorough=True)
        ranked = sorted(rng.shuffled(ratings), key=ratings.__getitem__, reverse=True)
        # What a peek teaches pays off beyond the playouts, so they cannot choose among peeks.
        most = 1 if self.view.position.phase is Phase.PEEK else _MOST_MOVES
        gaps = {move: ratings[move] - ratings[ranked[0]] for move in ranked[:most]}
        return {move: gap * self._point for move, gap in gaps.items() if gap > -_WIDEST_GAP}

    def likelihoods(self, worlds: Sequence[Campaign]) -> Sequence[float]:
        hidden = (world.board.turned_up(world.board.unknown_to(self.seat)) for world in worlds)
        return [prod(_STAYS_HIDDEN[card.strength] for card in cards) for cards in hidden]

    def playout_move(self, world: Campaign, seat: Seat, rng: Rng) -> Move:
        if world.phase is Phase.PEEK and seat != self.seat:
            return "pass"
        ranked = self._ranked(world, seat)
        slips = seat != self.seat and world.phase is Phase.PLACE and rng.random() < _SLIP_RATE
        return rng.choice(ranked[:_LIKELY_PLACINGS]) if slips else ranked[0]

    def alternatives(self, world: Campaign, seat: Seat) -> Sequence[Move]:
        """A turn has hundreds of forms, too many for a tree to try them all."""
        return self._ranked(world, seat)[:_LIKELY_PLACINGS]

    def seen_as(self, world: Campaign, seat: Seat, move: Move) -> Hashable:
        return move.rpartition(" ")[0] if move.startswith("place") else move

    def _ranked(self, world: Campaign, seat: Seat) -> list[Move]:
        known = world.board.as_known_to(seat)
        key = (seat, known, world.phase, world.focus, world.peeked, _kinds(world))
        ranked = self._rankings.get(key)
        if ranked is None:
            ratings = self._rate(world, thorough=seat == self.seat)
            ranked = self._rankings[key] = sorted(ratings, key=ratings.__getitem__, reverse=True)
        return ranked

    def far_enough(self, world: Campaign, moves_made: int) -> bool:
        seats = self.view.seats
        turns = (world.turn - self.view.position.turn) * seats + world.active - self.seat
        # The game's very last turn is always played, since the true result is then at hand.
        return turns >= 2 and (world.turn, world.active) != (TURNS, seats)

    def evaluate(self, world: Campaign) -> Chances:
        seats = self.view.seats
        mover, turn = world.active - 1 or seats, world.turn - (world.active == 1)
        evaluator = self._evaluator_for(self.seat, mover, turn)
        points = [
            score(world.losses, seat, seats)
            + evaluator.reserve * (sum(hand) - _MEAN_STRENGTH * len(hand))
            + DUMMY_RESERVE * min(world.dummies[seat], evaluator.turns_left)
            for seat, hand in world.hands.items()
        ]
        points[self.seat - 1] += Layout(world.board, evaluator).worth()
        points[world.active - 1] += _TEMPO / (seats - 1)
        return softmax([self._steepness(turn) * each for each in points])

    def _steepness(self, turn: int) -> float:
        """The log-odds that a point of lead is worth."""
        return _STEEPNESS[self.view.seats] / sqrt(TURNS - turn + 1)

    def _evaluator_for(self, seat: Seat, mover: Seat, turn: int) -> SearchEvaluator:
        key = (seat, mover, turn)
        if key not in self._evaluators:
            self._evaluators[key] = SearchEvaluator(self._start.view(seat), seat, mover, turn)
        return self._evaluators[key]

    def _rate(self, world: Campaign, thorough: bool) -> Ratings:
        """Only a thorough look takes in dummies, which are slow to try."""
        seat, board, focus = world.active, world.board, world.focus
        planner = TurnPlanner(board, self._evaluator_for(seat, seat, world.turn))
        if world.phase is Phase.PEEK:
            return planner.peeks(world.peeked) or {"pass": 0.0}
        if world.phase is Phase.PLACE:
            ratings = planner.placings(_kinds(world))
            if thorough and world.dummies[seat] and world.turn > 1 and not world.dummy_laid:
                ratings |= _dummies(world, planner, ratings)
            return ratings
        assert focus is not None
        if world.phase is Phase.OPTION:
            return planner.options(focus, board.pieces if thorough else board.cards)
        return planner.endings(focus, Action.MOVE if world.phase is Phase.DROP else Action.SWITCH)


def _dummies(world: Campaign, planner: TurnPlanner, placings: Ratings) -> Ratings:
    best = sorted(placings, key=placings.__getitem__, reverse=True)[:_LIKELY_PLACINGS]
    likely = sum({only(NAMED[move.split()[1]]) for move in best})
    spare = world.dummies[world.active] > TURNS - world.turn
    ratings = planner.dummies([int(best[0].split()[2])], spare, likely)
    return {
        move: ratings[move] for move in sorted(ratings, key=ratings.__getitem__)[-_LIKELY_DUMMIES:]
    }


def _kinds(world: Campaign) -> tuple[int, ...]:
    return tuple(dict.fromkeys(world.hands[world.active]))
