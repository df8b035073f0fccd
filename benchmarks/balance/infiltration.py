"""Infiltration's aims, and its fixed plans: each the normal bot, held to one idea."""

from collections.abc import Iterable, Mapping
from statistics import fmean
from types import MappingProxyType

from benchmarks.balance.study import Band, Restricted, Study, Thing
from spytui.games.infiltration.bot.evaluation import Sketch, deciding
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import BLACKMAIL_FILE, Card
from spytui.rules.infiltration.items import CARDS, ITEMS
from spytui.rules.infiltration.pieces import DEEPEST, ENTRY, ROOMS_A_FLOOR, SECRET, Thief
from spytui.rules.infiltration.view import Position

_FIRST_ROOMS = 3


class FixedPlan(Restricted):
    """It must go at least as deep as one room before turning back, and never beyond another."""

    least, most = ENTRY, DEEPEST

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._arrived: set[Thief] = set()

    def allows(self, start: int, after: Sketch, move: Move) -> bool:
        if after.thief in self._arrived:
            return (ROOMS_A_FLOOR if after.room == SECRET else after.room) <= self.most
        return start < after.room <= DEEPEST or (after.room == start and after.taken > 1)

    def choose(self, view: View[Position]) -> Move:
        position, rooms = view.position, {t: e.room for t, e in view.position.operatives.items()}
        self._arrived.update(t for t in position.own() if self.least <= rooms[t] <= DEEPEST)
        thief = deciding(position)
        after = {move: Sketch.after(position, thief, move) for move in view.moves}
        return self.choose_among(view, (m for m in after if self.allows(rooms[thief], after[m], m)))


class GrabAndLeave(FixedPlan):
    most = _FIRST_ROOMS


class FirstFloorOnly(FixedPlan):
    most = ROOMS_A_FLOOR


class DeepestRoom(FixedPlan):
    least = DEEPEST


class NoItems(FixedPlan):
    def allows(self, start: int, after: Sketch, move: Move) -> bool:
        return move.split()[-1] not in ITEMS


class RushUpstairs(FixedPlan):
    """It stops for nothing on the first floor."""

    least = ROOMS_A_FLOOR + 1

    def allows(self, start: int, after: Sketch, move: Move) -> bool:
        return after.thief in self._arrived or start < after.room <= DEEPEST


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
