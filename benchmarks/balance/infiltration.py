"""Infiltration's aims, and its fixed plans: each the normal bot, held to one idea."""

from collections.abc import Iterable, Mapping
from statistics import fmean
from types import MappingProxyType

from benchmarks.balance.study import Band, Restricted, Study, Thing
from spytui.games.infiltration.bot.evaluation import Sketch, deciding
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import BLACKMAIL_FILE, WIRETAP, Card
from spytui.rules.infiltration.editions import LATEST
from spytui.rules.infiltration.ending import data_of
from spytui.rules.infiltration.odds import chance_to_last, way_out
from spytui.rules.infiltration.pieces import DEEPEST, ENTRY, ROOMS_A_FLOOR, SECRET, Thief
from spytui.rules.infiltration.rooms import CONFERENCE_ROOM, OFFICE
from spytui.rules.infiltration.view import Position

_FIRST_ROOMS = 3
_DOORS = (OFFICE, CONFERENCE_ROOM)
_DEEP = DEEPEST - 1
_SAFE = 0.95
"""A camper stays only while another round leaves this chance of getting out."""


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
        return move.split()[-1] not in LATEST.items


class RushUpstairs(FixedPlan):
    """It stops for nothing on the first floor."""

    least = ROOMS_A_FLOOR + 1

    def allows(self, start: int, after: Sketch, move: Move) -> bool:
        return after.thief in self._arrived or start < after.room <= DEEPEST


class Camp(Restricted):
    """It looks for a door to the secret room, goes in, stays while there are files, and goes home.

    It may loot on the way. If the clock stops the search first, it plays freely.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._camped: set[Thief] = set()

    def choose(self, view: View[Position]) -> Move:
        position = view.position
        thief = deciding(position)
        here = position.operatives[thief].room
        if here == SECRET:
            self._camped.add(thief)
        if not _has_time(position, thief):
            return self.choose_among(view, view.moves)
        after = {move: Sketch.after(position, thief, move) for move in view.moves}
        return self.choose_among(view, (m for m in after if self._allows(here, after[m])))

    def _allows(self, here: int, after: Sketch) -> bool:
        rooms = after.position.rooms
        if here == SECRET:
            return after.room == SECRET or not rooms[SECRET].data
        if after.thief in self._camped:
            return after.room <= here
        if after.room in (here, SECRET):
            return after.room == SECRET or after.taken > 1
        doors = [n for n, room in rooms.items() if room.interface and room.id in _DOORS]
        door = min(doors, key=lambda number: abs(number - here), default=DEEPEST)
        return abs(door - after.room) < abs(door - here)


def _has_time(position: Position, thief: Thief) -> bool:
    """For another step away from the exit, and the step back."""
    rounds, _, _ = way_out(position, thief)
    return chance_to_last(position.proximity, position.alarm, rounds + 1) >= _SAFE


class NeverTap(FixedPlan):
    def allows(self, start: int, after: Sketch, move: Move) -> bool:
        return not move.endswith(WIRETAP.id)


class AlwaysTap(Restricted):
    """It taps whenever a rival in reach has files to download, for as long as the clock allows."""

    def choose(self, view: View[Position]) -> Move:
        position = view.position
        thief = deciding(position)
        taps = (move for move in view.moves if move.endswith(WIRETAP.id))
        hopeful = (move for move in taps if Sketch.after(position, thief, move).prey)
        return self.choose_among(view, hopeful if _has_time(position, thief) else ())


def _needs_its_moment(card: Card) -> bool:
    """An action, or an item that opens by going forward or adds cards, suits any turn."""
    match card.effects[0]:
        case do.Move(rooms):
            return rooms < 0
        case do.DrawItems() | do.PlayAnother():
            return False
    return card.id in LATEST.items or card is BLACKMAIL_FILE


class InfiltrationStudy(Study[Position]):
    bands = MappingProxyType(
        {
            "rounds": Band(14, 24, percent=False),
            "operatives who get out": Band(0.6, 0.8),
            "someone reaches the second floor": Band(0.6, 1),
            "someone enters room 11 or 12": Band(0.15, 1),
            "the winner leaves from upstairs": Band(0, 0.4),
        }
    )
    plans = MappingProxyType(
        {
            "grab and leave": GrabAndLeave,
            "first floor only": FirstFloorOnly,
            "deepest room": DeepestRoom,
            "rush upstairs": RushUpstairs,
            "camp in the secret room": Camp,
            "no items": NoItems,
            "never tap": NeverTap,
            "always tap": AlwaysTap,
        }
    )

    def things(self, position: Position, move: Move) -> Iterable[Thing]:
        if move.startswith(("select", "play")):
            card = move.split()[-1]
            yield Thing(LATEST.cards[card].name, by_game=_needs_its_moment(LATEST.cards[card]))

    def measure(self, ending: Position, seen: Iterable[Position]) -> Mapping[str, float]:
        paths = {
            thief: [at for position in (*seen, ending) if (at := position.operatives[thief].room)]
            for thief in ending.operatives
        }
        deepest = max(room for path in paths.values() for room in path if room != SECRET)
        figures = [
            ending.round,
            fmean(each.escaped for each in ending.operatives.values()),
            deepest > ROOMS_A_FLOOR,
            deepest >= _DEEP,
        ]
        hauls = {
            thief: data_of(each, ending.kits[thief].tokens or ())
            for thief, each in ending.operatives.items()
            if each.escaped
        }
        if hauls:  # by the Elevator or the Blackmail File, which also works in the secret room
            figures.append(paths[max(hauls, key=hauls.__getitem__)][-1] > ROOMS_A_FLOOR)
        return dict(zip(self.bands, figures, strict=False))


STUDY = InfiltrationStudy()
