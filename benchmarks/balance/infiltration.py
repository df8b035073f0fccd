"""Infiltration's aims, and its fixed plans: each the normal bot, held to one idea."""

from collections.abc import Iterable, Mapping
from statistics import fmean
from types import MappingProxyType

from benchmarks.balance.study import Band, Study, Thing
from spytui.games.infiltration.bot.evaluation import Evaluator, Route, Situation, deciding
from spytui.games.infiltration.bot.heuristic import rate_moves
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import BLACKMAIL_FILE, Card
from spytui.rules.infiltration.items import CARDS, ITEMS
from spytui.rules.infiltration.pieces import DEEPEST, ENTRY, OUTSIDE, ROOMS_A_FLOOR, SECRET, Thief
from spytui.rules.infiltration.view import Position

_FIRST_ROOMS = 3
_FORBIDDEN = -1.0


class Bounded(Evaluator):
    """It must go at least as deep as one room before leaving, and never beyond another."""

    def __init__(self, position: Position, least: int, most: int) -> None:
        super().__init__(position)
        self._least, self._most = least, most

    def routes(self, room: int) -> Iterable[Route]:
        return (r for r in super().routes(room) if self._least <= r.deepest <= self._most)

    def evaluate(self, sketch: Situation) -> float:
        depth = ROOMS_A_FLOOR if sketch.room == SECRET else sketch.room
        if depth > self._most or (sketch.room == OUTSIDE and self._least > ENTRY):
            return _FORBIDDEN
        return super().evaluate(sketch)


class FixedPlan:
    least, most = ENTRY, DEEPEST

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed)
        self._arrived: set[Thief] = set()

    def allows(self, evaluator: Evaluator, move: Move) -> bool:
        return True

    def choose(self, view: View[Position]) -> Move:
        position = view.position
        self._arrived.update(
            t for t in position.own() if self.least <= position.operatives[t].room <= DEEPEST
        )
        least = ENTRY if deciding(position) in self._arrived else self.least
        evaluator = Bounded(position, least, self.most)
        moves = [move for move in view.moves if self.allows(evaluator, move)]
        ratings = rate_moves(evaluator, moves or view.moves)
        return max(self._rng.shuffled(ratings), key=ratings.__getitem__)


class GrabAndLeave(FixedPlan):
    most = _FIRST_ROOMS


class FirstFloorOnly(FixedPlan):
    most = ROOMS_A_FLOOR


class DeepestRoom(FixedPlan):
    least = DEEPEST


class NoItems(FixedPlan):
    def allows(self, evaluator: Evaluator, move: Move) -> bool:
        return move.split()[-1] not in ITEMS


class RushUpstairs(FixedPlan):
    """It stops for nothing on the first floor."""

    least = ROOMS_A_FLOOR + 1

    def allows(self, evaluator: Evaluator, move: Move) -> bool:
        card = CARDS.get(move.split()[-1])
        if card is None or evaluator.thief in self._arrived:
            return True
        return any(isinstance(e, do.Walk | do.Move) and e.rooms > 0 for e in card.effects)


def _needs_its_moment(card: Card) -> bool:
    """An action, or an item that opens by going forward or adding cards, suits any turn."""
    match card.effects[0]:
        case do.Move(rooms):
            return rooms < 0
        case do.DrawItems() | do.PlayAnother():
            return False
    return card.id in ITEMS or card is BLACKMAIL_FILE


class InfiltrationStudy(Study[Position]):
    bands = MappingProxyType(
        {
            "rounds": Band(14, 24, percent=False),
            "operatives who get out": Band(0.6, 0.8),
            "someone reaches the second floor": Band(0.6, 1),
        }
    )
    plans = MappingProxyType(
        {
            "grab and leave": GrabAndLeave,
            "first floor only": FirstFloorOnly,
            "deepest room": DeepestRoom,
            "rush upstairs": RushUpstairs,
            "no items": NoItems,
        }
    )

    def things(self, position: Position, move: Move) -> Iterable[Thing]:
        if move.startswith(("select", "play")):
            card = move.split()[-1]
            yield Thing(CARDS[card].name, by_game=_needs_its_moment(CARDS[card]))

    def measure(self, ending: Position, seen: Iterable[Position]) -> Mapping[str, float]:
        rooms = (each.room for position in (*seen, ending) for each in position.operatives.values())
        figures = (
            ending.round,
            fmean(each.escaped for each in ending.operatives.values()),
            any(ROOMS_A_FLOOR < room <= DEEPEST for room in rooms),
        )
        return dict(zip(self.bands, figures, strict=True))


STUDY = InfiltrationStudy()
