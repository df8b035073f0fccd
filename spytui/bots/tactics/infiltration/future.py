"""One imagined heist's rooms and dice, drawn ahead so that every move meets the same ones."""

from collections.abc import Sequence
from typing import Self, TypeVar, cast

from spytui.bots.tactics.infiltration.digest import SITES
from spytui.rules.chance import Chance, Luck
from spytui.rules.contract import Move
from spytui.rules.events import Log
from spytui.rules.infiltration.facility import Facility
from spytui.rules.infiltration.pieces import DEEPEST, ENTRY, OUTSIDE, SECRET
from spytui.rules.infiltration.rooms import ELEVATOR, candidates
from spytui.rules.infiltration.state import Heist
from spytui.rules.seats import Seat

T = TypeVar("T")
_WHIMS = 256


class Future:
    """Lists are by room number."""

    def __init__(self, world: Heist, luck: Luck) -> None:
        laid = [world.rooms[number].id for number in range(ENTRY, world.revealed + 1)]
        laid += [peek.id or "" for peek in world.peeks]
        while len(laid) < DEEPEST:
            laid.append(luck.choice(candidates(len(laid) + 1, laid)))
        secret = world.rooms.get(SECRET)
        laid.append(secret.id if secret else luck.choice(candidates(SECRET, laid)))
        self.ids = [laid[0], *laid]
        self.sites = [SITES[room] for room in self.ids]
        self.lift = laid.index(ELEVATOR) + 1
        rooms = range(ENTRY, SECRET)
        exits = [room for room in rooms if self.sites[room].is_exit]
        ways = [(0, OUTSIDE)]
        for room in rooms:
            by_exits = [(abs(to - room) + 1, (to > room) - (to < room) or -room) for to in exits]
            rounds, step = min((room, -1), *by_exits)
            ways.append((rounds, room + step))
        doors = [(ways[room][0] + 1, room) for room in rooms if self.sites[room].is_door]
        known = [door for door in doors if door[1] in world.rooms]
        ways.append(min(known or doors, default=(0, OUTSIDE)))
        self.rounds_out, self.step_out = zip(*ways, strict=True)
        draw = luck.random
        self.whims = [draw() for _ in range(_WHIMS)]
        """For dice and for choices."""


class _Foretold:
    def __init__(self, future: Future, chance: Chance) -> None:
        self._future, self._chance = future, chance

    def pick(self, label: str, among: Sequence[T], bag: str = "deck") -> T:
        if label.startswith("room "):
            return cast(T, self._future.ids[int(label.removeprefix("room "))])
        return self._chance.pick(label, among, bag)


class ImaginedHeist(Heist):
    __slots__ = ("future",)
    future: Future

    @classmethod
    def of(cls, world: Heist, luck: Luck) -> Self:
        imagined = object.__new__(cls)
        for name in Facility.__slots__:
            setattr(imagined, name, getattr(world, name))
        imagined.future = Future(world, luck)
        return imagined

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        super().apply(seat, move, _Foretold(self.future, chance), log)

    def copy(self) -> Self:
        twin = super().copy()
        twin.future = self.future
        return twin
