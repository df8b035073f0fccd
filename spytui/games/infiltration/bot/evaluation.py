"""An operative's chance of winning: of getting out, times that of having the most if they do.

Everything is counted in DF tokens of average value.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import exp, fsum
from typing import NamedTuple

from spytui.games.infiltration.bot.clock import HORIZON, Clock, read_clock
from spytui.games.infiltration.bot.routes import PROTOTYPE_TOKENS, TOKEN_DATA, Chart, Route
from spytui.rules.infiltration.pieces import OUTSIDE, Npc, Thief
from spytui.rules.infiltration.view import Operative, Patrol, Position, Room

_DOWNLOAD_PACE, _EXTRACT_PACE = 1.8, 3.0
"""DF taken in a round spent on it."""
_IN_THE_BUSH = 0.85
"""What a DF still to be taken is worth beside one in hand."""
_RIVAL_PACE = 0.45
"""The share of that pace that a rival keeps up over their spare rounds."""
_IMPATIENCE = 0.05
_HOPELESS = 0.02
_DOUBT, _DOUBT_A_ROUND = 0.9, 0.2
"""How big a lead makes much difference: more, the longer there is to go."""


class Sketch(NamedTuple):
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


class Outlook:
    """What stays the same while one operative's moves are compared."""

    def __init__(self, position: Position, thief: Thief | None = None) -> None:
        thief = thief or deciding(position)
        self.position, self.thief = position, thief
        self.chart = Chart(position, thief)
        me = position.operatives[thief]
        self.rivals = {t: o for t, o in position.operatives.items() if o.seat != me.seat}
        self.now = Sketch(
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
        return self.chart.routes(room)

    def evaluate(self, sketch: Sketch) -> float:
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
                gain = _IN_THE_BUSH * taken - toll - _IMPATIENCE * (rounds + stays)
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
        walk = self.chart.distance(rival.room)
        rounds = walk + rival.wounded * (walk - 1) + rival.delayed
        to_come = _RIVAL_PACE * self._pace * max(0, clock.safe + 1 - walk)
        return clock.chances[rounds - 1] * exp((self.haul(thief) + to_come) / self._doubt)
