"""An operative's chance of winning: of getting out, times that of having the most if they do.

Everything is counted in DF tokens of average value.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from math import erf, exp, fsum, sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import BLACKMAIL_FILE, NPCS
from spytui.rules.infiltration.pieces import (
    ALARM_RANGE,
    CAPTURE,
    DEEPEST,
    DIE,
    ELEVATOR_ROOMS,
    ENTRY,
    OUTSIDE,
    PROTOTYPE_DATA,
    SECRET,
    TOKENS,
    Npc,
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
from spytui.rules.infiltration.view import Operative, Patrol, Position, Room

HORIZON = 64
_ROLL, _ROLL_VARIANCE = fmean(DIE), pvariance(DIE)
_ALARM_CREEP = 0.08
"""What rooms and rivals add to the alarm in a round."""
_SURPRISE = 0.12
"""The doubt over that, as a share of the proximity still to come."""
_LONG_SHOT = 1e-6
_SAFE = 0.95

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

_DOWNLOAD_PACE, _EXTRACT_PACE = 1.8, 3.0
"""DF taken in a round spent on it."""
_UNTAKEN_DISCOUNT = 0.85
"""What a DF still to be taken is worth beside one in hand."""
_RIVAL_PACE = 0.45
"""The share of that pace that a rival keeps up over their spare rounds."""
_IMPATIENCE = 0.05
_HOPELESS = 0.02
_DOUBT, _DOUBT_A_ROUND = 0.9, 0.2
"""How big a lead makes much difference: more, the longer there is to go."""


class Clock(NamedTuple):
    chances: tuple[float, ...]
    """Of still being free after each number of Security rolls."""
    safe: int
    """The most rolls that are all but sure to leave one free."""


def read_clock(proximity: int, alarm: int, npcs: Mapping[Npc, Patrol]) -> Clock:
    if proximity >= CAPTURE:
        return Clock((0.0,) * HORIZON, 0)
    rise = looming = 0
    for npc, patrol in npcs.items():
        if patrol.face_up:
            card = NPCS[npc]
            rise += sum(e.by for e in card.acts if isinstance(e, do.Alarm))
            looming += sum(e.by for e in card.on_leaving if isinstance(e, do.Proximity))
            each_step = sum(e.by for e in card.acts if isinstance(e, do.Proximity))
            looming += each_step * (patrol.room - 1)
    return _clock(CAPTURE - proximity - looming, alarm, rise)


@lru_cache(maxsize=4096)
def _clock(margin: int, alarm: int, rise: int) -> Clock:
    chances, spent = [1.0], 0.0
    for rolls in range(1, HORIZON):
        spent += _ROLL + min(alarm + (rise + _ALARM_CREEP) * rolls, ALARM_RANGE[1])
        spread = (_ROLL_VARIANCE * rolls + (_SURPRISE * spent) ** 2) ** 0.5
        # By hand, because `NormalDist.cdf` rounds differently from one Python to another.
        chance = 0.5 * (1 + erf((margin - 0.5 - spent) / (spread * sqrt(2))))
        # Never quite nothing, so that a shorter way out always looks better than a longer one.
        chances.append(chance + _LONG_SHOT / rolls)
    return Clock(tuple(chances), sum(chance >= _SAFE for chance in chances) - 1)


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


class RouteMap:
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


class Situation(NamedTuple):
    """The parts of a position that an operative's card may change."""

    room: int
    wounded: bool
    delayed: bool
    haul: float
    loot: float
    """DF added to, or taken from, what lies on their way."""
    proximity: int
    alarm: int
    rooms: Mapping[int, Room]
    npcs: Mapping[Npc, Patrol]
    played: tuple[str, ...]
    downloaded: tuple[int, ...]


def deciding(position: Position) -> Thief:
    """The operative for whom the viewer is to decide."""
    return position.selecting() or position.agenda[-1].thief or position.first


class Evaluator:
    """What stays the same while one operative's moves are compared."""

    def __init__(self, position: Position, thief: Thief | None = None) -> None:
        thief = thief or deciding(position)
        self.position, self.thief = position, thief
        self.route_map = RouteMap(position, thief)
        me = position.operatives[thief]
        self.rivals = {t: o for t, o in position.operatives.items() if o.seat != me.seat}
        self.now = Situation(
            *(me.room, me.wounded, me.delayed, self.haul(thief), 0.0),
            *(position.proximity, position.alarm, position.rooms, position.npcs),
            *(me.played, position.downloaded),
        )
        self.clock = read_clock(position.proximity, position.alarm, position.npcs)
        self._pace = _EXTRACT_PACE if position.extract else _DOWNLOAD_PACE
        self._doubt = _DOUBT + _DOUBT_A_ROUND * self.clock.safe
        self._opposition = self._opposition_at(self.clock)
        self._routes: dict[int, list[Route]] = {}

    def haul(self, thief: Thief) -> float:
        kit = self.position.kits[thief]
        tokens = kit.token_count if kit.tokens is None else sum(kit.tokens) / TOKEN_DATA
        return tokens + PROTOTYPE_TOKENS * self.position.operatives[thief].prototypes

    def routes(self, room: int) -> Iterable[Route]:
        return self.route_map.routes(room)

    def evaluate(self, sketch: Situation) -> float:
        """As of the end of this round's Resolution."""
        clock, opposition, now = self.clock, self._opposition, self.now
        if (sketch.proximity, sketch.alarm, sketch.npcs) != (now.proximity, now.alarm, now.npcs):
            clock = read_clock(sketch.proximity, sketch.alarm, sketch.npcs)
            opposition = self._opposition_at(clock)
        doubt, pace = self._doubt, self._pace
        against = opposition * exp(-sketch.haul / doubt)
        if sketch.room == OUTSIDE:
            return 1 / (1 + against)
        chances, safe = clock
        best = 0.0
        wounded, delayed, extra = sketch.wounded, sketch.delayed, sketch.loot
        for rounds, moves, loot, _, toll in self._worthwhile(sketch.room):
            if chances[rounds] < best:
                break
            # Rounds spent delayed are as good as any for downloading.
            waits = delayed + wounded * (moves - 1) if moves else 0
            loot += extra
            value = 0.0
            for stays in range(max(waits, min(int(loot / pace), safe - rounds)), HORIZON - rounds):
                taken = stays * pace if stays * pace < loot else loot
                gain = _UNTAKEN_DISCOUNT * taken - toll - _IMPATIENCE * (rounds + stays)
                longer = chances[rounds + stays] / (1 + against * exp(-gain / doubt))
                if longer <= value:
                    break
                value = longer
            best = max(best, value)
        return best

    def _worthwhile(self, room: int) -> list[Route]:
        """Shortest first, each with more loot than any free one before it."""
        if room not in self._routes:
            kept = self._routes[room] = []
            richest = -1.0
            for route in sorted(self.routes(room)):
                if richest >= 0 and self.clock.chances[route.rounds] < _HOPELESS:
                    break
                if route.loot > richest:
                    kept.append(route)
                    richest = richest if route.toll else route.loot
        return self._routes[room]

    def _opposition_at(self, clock: Clock) -> float:
        return fsum(self._threat(thief, rival, clock) for thief, rival in self.rivals.items())

    def _threat(self, thief: Thief, rival: Operative, clock: Clock) -> float:
        if rival.escaped:
            return exp(self.haul(thief) / self._doubt)
        walk = self.route_map.distance(rival.room)
        rounds = walk + rival.wounded * (walk - 1) + rival.delayed
        to_come = _RIVAL_PACE * self._pace * max(0, clock.safe + 1 - walk)
        return clock.chances[rounds - 1] * exp((self.haul(thief) + to_come) / self._doubt)
