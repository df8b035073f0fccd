"""The ways out from a room, and what lies along each."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.pieces import (
    DEEPEST,
    ELEVATOR_ROOMS,
    ENTRY,
    OUTSIDE,
    PROTOTYPE_DATA,
    SECRET,
    TOKENS,
    Special,
    Thief,
)
from spytui.rules.infiltration.rooms import (
    CONFERENCE_ROOM,
    ELEVATOR,
    FLOORS,
    OFFICE,
    ROOMS,
    floor_of,
)
from spytui.rules.infiltration.view import Position

TOKEN_DATA = fmean(list(TOKENS), list(TOKENS.values()))
PROTOTYPE_TOKENS = PROTOTYPE_DATA / TOKEN_DATA
USUAL_DATA: Mapping[int, float] = {
    number: fmean(ROOMS[room].data for room in FLOORS[floor_of(number)])
    for number in range(ENTRY, SECRET + 1)
}
_CLAIM, _CLAIM_FADE = 0.9, 0.7
"""A rival's claim on a room's files beside one's own, and what is left of it a room away."""
_PROTOTYPE = do.Gain(Special.PROTOTYPE)


class Route(NamedTuple):
    rounds: int
    """Of walking and leaving."""
    moves: int
    """Advance and Retreat cards among them."""
    loot: float
    """The DF on the way that rivals will probably leave."""
    deepest: int


class Chart:
    """The facility as one operative expects to find it."""

    def __init__(self, position: Position, thief: Thief) -> None:
        self._rooms = rooms = position.rooms
        others = [o.room for t, o in position.operatives.items() if t != thief and o.room]
        data = dict(USUAL_DATA)
        ids = {number: room.id for number, room in rooms.items()}
        for number, peek in enumerate(position.peeks, position.revealed + 1):
            if peek.id:
                ids[number], data[number] = peek.id, ROOMS[peek.id].data
        for number, room in rooms.items():
            prize = room.interface and _PROTOTYPE in room.card.interface
            data[number] = room.data + prize * PROTOTYPE_TOKENS
        self.shares = {
            number: 1 / (1 + _CLAIM * sum([_CLAIM_FADE ** abs(at - number) for at in others]))
            for number in range(ENTRY, SECRET)
        }
        self.shares[SECRET] = 1 / (1 + _CLAIM * (others.count(SECRET) + 0.2 * len(others)))
        loot = [data[number] * share for number, share in self.shares.items()]
        self._secret_loot = loot[-1]
        self._loot_up_to = list(accumulate(loot, initial=0.0))
        self.exits = [number for number, room in ids.items() if ROOMS[room].is_exit]
        if ELEVATOR not in ids.values():
            unseen = [number for number in ELEVATOR_ROOMS if number not in ids]
            self.exits.append(unseen[len(unseen) // 2])

    def routes(self, start: int) -> Iterator[Route]:
        """Each goes forward to some room, and then to an exit."""
        if start == SECRET:
            for door in self._doors():
                for rounds, moves, loot, deepest in self.routes(door):
                    yield Route(rounds + 1, moves + 1, loot + self._secret_loot, deepest)
            return
        up_to = self._loot_up_to
        for way_out in (OUTSIDE, *self.exits):
            behind = up_to[max(ENTRY, min(start, way_out)) - 1]
            for turn in range(max(start, way_out), DEEPEST + 1):
                moves = 2 * turn - start - way_out
                yield Route(moves + (way_out != OUTSIDE), moves, up_to[turn] - behind, turn)

    def distance(self, start: int) -> int:
        """Rounds to get out, for someone unhurt."""
        if start == SECRET:
            return 1 + min(self.distance(door) for door in self._doors())
        return min(start, *[abs(start - way_out) + 1 for way_out in self.exits])

    def _doors(self) -> list[int]:
        return [n for n, room in self._rooms.items() if room.id in (OFFICE, CONFERENCE_ROOM)]
