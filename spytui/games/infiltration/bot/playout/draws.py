"""One simulated heist's rooms and dice, drawn ahead so that every move meets the same ones."""

from collections.abc import Sequence
from typing import Self, TypeVar, cast

from spytui.games.infiltration.bot.playout.summaries import ROOM_SUMMARIES
from spytui.rules.chance import Chance, Rng
from spytui.rules.contract import Move
from spytui.rules.events import Log
from spytui.rules.infiltration.facility import Facility
from spytui.rules.infiltration.pieces import DEEPEST, ENTRY, OUTSIDE, SECRET
from spytui.rules.infiltration.rooms import ELEVATOR, candidates
from spytui.rules.infiltration.state import Heist
from spytui.rules.seats import Seat

T = TypeVar("T")
RANDOM_COUNT = 256


class Draws:
    """Lists are by room number."""

    def __init__(self, world: Heist, rng: Rng) -> None:
        laid = [world.rooms[number].id for number in range(ENTRY, world.revealed + 1)]
        laid += [peek.id or "" for peek in world.peeks]
        while len(laid) < DEEPEST:
            laid.append(rng.choice(candidates(len(laid) + 1, laid)))
        secret = world.rooms.get(SECRET)
        laid.append(secret.id if secret else rng.choice(candidates(SECRET, laid)))
        self.ids = [laid[0], *laid]
        self.sites = [ROOM_SUMMARIES[room] for room in self.ids]
        self.lift = laid.index(ELEVATOR) + 1
        self.data = [site.data for site in self.sites]
        self.consoles = [site.console for site in self.sites]
        self.locks = [site.key for site in self.sites]
        self.sludge = [site.sludge for site in self.sites]
        self.ways_out = self._ways_out(world)
        draw = rng.random
        self.randoms = [draw() for _ in range(RANDOM_COUNT)]
        """For dice and for choices."""

    def _ways_out(self, world: Heist) -> list[tuple[int, int]]:
        """From each room, the rounds to get out and the next room on the way."""
        rooms = range(ENTRY, SECRET)
        exits = [room for room in rooms if self.sites[room].is_exit]
        ways = [(0, OUTSIDE)]
        for room in rooms:
            best = (1, OUTSIDE) if room in exits else (room, room - 1)
            for to in exits:
                if abs(to - room) + 1 < best[0]:
                    best = abs(to - room) + 1, room + 1 if to > room else room - 1
            ways.append(best)
        doors = [(ways[room][0] + 1, room) for room in rooms if self.sites[room].is_door]
        revealed = [door for door in doors if door[1] in world.rooms]
        return [*ways, min(revealed or doors, default=(0, OUTSIDE))]


class _PresetRooms:
    def __init__(self, draws: Draws, chance: Chance) -> None:
        self._draws, self._chance = draws, chance

    def pick(self, label: str, among: Sequence[T], bag: str = "deck") -> T:
        if label.startswith("room "):
            return cast(T, self._draws.ids[int(label.removeprefix("room "))])
        return self._chance.pick(label, among, bag)


class SampledHeist(Heist):
    __slots__ = ("draws",)
    draws: Draws

    @classmethod
    def of(cls, world: Heist, rng: Rng) -> Self:
        sampled = object.__new__(cls)
        for name in Facility.__slots__:
            setattr(sampled, name, getattr(world, name))
        sampled.draws = Draws(world, rng)
        return sampled

    def apply(self, seat: Seat, move: Move, chance: Chance, log: Log) -> None:
        super().apply(seat, move, _PresetRooms(self.draws, chance), log)

    def copy(self) -> Self:
        twin = super().copy()
        twin.draws = self.draws
        return twin
