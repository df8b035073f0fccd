"""The ways out from a room, and what lies along each."""

from collections.abc import Iterator, Mapping
from itertools import accumulate
from math import exp, fsum
from statistics import fmean
from typing import NamedTuple

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import BLACKMAIL_FILE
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
_CLAIMS: Mapping[int, float] = {lead: 1.6 / (1 + exp(lead)) for lead in range(-SECRET, SECRET + 1)}
"""Another's claim on files beside one's own, by how many rooms one leads them."""
_BLACKMAIL_TOLL = sum(e.times for e in BLACKMAIL_FILE.effects if isinstance(e, do.Afflict))
_PROTOTYPE = do.Gain(Special.PROTOTYPE)


class Route(NamedTuple):
    rounds: int
    """Of walking and leaving."""
    moves: int
    """Advance and Retreat cards among them."""
    loot: float
    """The DF on the way that rivals will probably leave."""
    deepest: int
    toll: int = 0
    """The DF lost by leaving this way."""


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
        self._data, self._others = data, others
        self._blackmail = position.operatives[thief].blackmail
        self._here = position.operatives[thief].room
        self.exits = [number for number, room in ids.items() if ROOMS[room].is_exit]
        if ELEVATOR not in ids.values():
            unseen = [number for number in ELEVATOR_ROOMS if number not in ids]
            self.exits.append(unseen[len(unseen) // 2])

    def share(self, room: int) -> float:
        """Of a room's files, what the others will probably leave."""
        return self._share(room, self._here)

    def _share(self, room: int, start: int) -> float:
        if room == SECRET:
            return 1 / (1 + fsum([_CLAIMS[0 if at == SECRET else 4] for at in self._others]))
        claims = 1.0
        for at in self._others:
            # Going in, whoever is ahead gets there first. Coming back, all have had their chance.
            lead = start - at if room >= start else abs(room - at)
            claims += _CLAIMS[lead] if at != SECRET else _CLAIMS[4]
        return 1 / claims

    def routes(self, start: int) -> Iterator[Route]:
        """Each goes forward to some room, and then to an exit."""
        if start == SECRET:
            secret_loot = self._data[SECRET] * self._share(SECRET, SECRET)
            for door in self._doors():
                for rounds, moves, loot, deepest, toll in self.routes(door):
                    yield Route(rounds + 1, moves + 1, loot + secret_loot, deepest, toll)
            return
        loots = [self._data[room] * self._share(room, start) for room in range(ENTRY, SECRET)]
        up_to = list(accumulate(loots, initial=0.0))
        for way_out in (OUTSIDE, *self.exits):
            behind = up_to[max(ENTRY, min(start, way_out)) - 1]
            for turn in range(max(start, way_out), DEEPEST + 1):
                moves = 2 * turn - start - way_out
                yield Route(moves + (way_out != OUTSIDE), moves, up_to[turn] - behind, turn)
        for turn in range(start, DEEPEST + 1) if self._blackmail else ():
            moves = turn - start
            yield Route(moves + 1, moves, up_to[turn] - up_to[start - 1], turn, _BLACKMAIL_TOLL)

    def distance(self, start: int) -> int:
        """Rounds to get out, for someone unhurt."""
        if start == SECRET:
            return 1 + min(self.distance(door) for door in self._doors())
        return min(start, *[abs(start - way_out) + 1 for way_out in self.exits])

    def _doors(self) -> list[int]:
        return [n for n, room in self._rooms.items() if room.id in (OFFICE, CONFERENCE_ROOM)]
