"""How `hard` pictures a decision: the rest of its turn, and then the next seat's whole reply."""

from collections.abc import Hashable, Mapping

from spytui.bots.contract import Chances, Imagination
from spytui.bots.odds import softmax
from spytui.bots.tactics.spy_n_battle.layout import Layout
from spytui.bots.tactics.spy_n_battle.stakes import Stakes
from spytui.bots.tactics.spy_n_battle.turns import Ratings, TurnPlanner
from spytui.match.view import View
from spytui.rules.chance import Luck
from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle.cards import TURNS, score
from spytui.rules.spy_n_battle.grid import NAMED, Action, only
from spytui.rules.spy_n_battle.state import Campaign
from spytui.rules.spy_n_battle.view import Phase, Position

_SIMULATIONS = {2: 300, 3: 200, 4: 150}
"""For placing a card, by the number of seats."""
_LATER_STEPS = 0.5
_MOST_MOVES = 10
_WIDEST_GAP = 8.0
"""In points, as are the next two."""
_DOUBT = 3.0
_NEAR_EQUAL = 0.4
_LIKELY_PLACINGS = 4
_SLIP_RATE = 0.1


class BattleImagination(Imagination[Position, Campaign]):
    tree_depth = 0
    """A turn has hundreds of forms, too many for a tree to learn from."""

    def __init__(self, view: View[Position]) -> None:
        super().__init__(view)
        position = view.position
        share = 1 if position.phase is Phase.PLACE else _LATER_STEPS
        self.simulations = round(_SIMULATIONS[view.seats] * share)
        self._point = _steepness(position.turn) * (view.seats - 1) / view.seats**2
        self.doubt, self.near_equal = _DOUBT * self._point, _NEAR_EQUAL * self._point
        self._start = self.imagine(Luck(0))
        self._stakes: dict[tuple[Seat, Seat, int], Stakes] = {}
        self._rankings: dict[Hashable, list[Move]] = {}

    def shortlist(self, luck: Luck) -> Mapping[Move, float]:
        ratings = self._rate(self._start, thorough=True)
        ranked = sorted(luck.shuffled(ratings), key=ratings.__getitem__, reverse=True)
        # What a peek teaches pays off beyond the playouts, so they cannot choose among peeks.
        most = 1 if self.view.position.phase is Phase.PEEK else _MOST_MOVES
        gaps = {move: ratings[move] - ratings[ranked[0]] for move in ranked[:most]}
        return {move: gap * self._point for move, gap in gaps.items() if gap > -_WIDEST_GAP}

    def playout_move(self, world: Campaign, seat: Seat, luck: Luck) -> Move:
        if world.phase is Phase.PEEK and seat != self.seat:
            return "pass"
        known = world.board.as_known_to(seat)
        key = (seat, known, world.phase, world.focus, world.peeked, _kinds(world))
        ranked = self._rankings.get(key)
        if ranked is None:
            ratings = self._rate(world, thorough=seat == self.seat)
            ranked = self._rankings[key] = sorted(ratings, key=ratings.__getitem__, reverse=True)
        slips = seat != self.seat and world.phase is Phase.PLACE and luck.random() < _SLIP_RATE
        return luck.choice(ranked[:_LIKELY_PLACINGS]) if slips else ranked[0]

    def far_enough(self, world: Campaign, moves_made: int) -> bool:
        seats = self.view.seats
        turns = (world.turn - self.view.position.turn) * seats + world.active - self.seat
        return turns >= 2 and (world.turn, world.active) != (TURNS, seats)

    def evaluate(self, world: Campaign) -> Chances:
        seats = self.view.seats
        mover, turn = (
            (world.active - 1, world.turn) if world.active > 1 else (seats, world.turn - 1)
        )
        points: list[float] = [score(world.losses, seat, seats) for seat in world.hands]
        stakes = self._stakes_for(self.seat, mover, turn)
        points[self.seat - 1] += Layout(world.board, stakes).worth()
        for seat, hand in world.hands.items():
            points[seat - 1] += (
                0.4 * sum(hand) - 2.0 * len(hand) + 4.0 * world.dummies[seat] * (turn < 14)
            )
        return softmax([_steepness(turn) * each for each in points])

    def _stakes_for(self, seat: Seat, mover: Seat, turn: int) -> Stakes:
        key = (seat, mover, turn)
        if key not in self._stakes:
            self._stakes[key] = Stakes(self._start.view(seat), seat, mover, turn)
        return self._stakes[key]

    def _rate(self, world: Campaign, thorough: bool) -> Ratings:
        """Only a thorough look takes in dummies, which are slow to try."""
        seat, board, focus = world.active, world.board, world.focus
        planner = TurnPlanner(board, self._stakes_for(seat, seat, world.turn))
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
    return {move: ratings[move] for move in sorted(ratings, key=ratings.__getitem__)[-3:]}


def _kinds(world: Campaign) -> tuple[int, ...]:
    return tuple(dict.fromkeys(world.hands[world.active]))


def _steepness(turn: int) -> float:
    """The log-odds that a point of lead is worth."""
    return 0.13 / float((TURNS - turn + 1) ** 0.5)
