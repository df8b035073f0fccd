"""The rest of a heist in rough, by rules of thumb: far quicker than by the real rules.

The thresholds were tuned by letting one seat stray from them in playouts against the others.
"""

from collections.abc import Sequence
from functools import cache

from spytui.games.infiltration.bot.playout.draws import RANDOM_COUNT, SampledHeist
from spytui.games.infiltration.bot.playout.summaries import NPC_SUMMARIES, EffectSummary
from spytui.rules.infiltration import pieces
from spytui.rules.infiltration.cards import SLUDGE, Trigger
from spytui.rules.infiltration.items import CARDS
from spytui.rules.infiltration.odds import chance_to_last
from spytui.rules.infiltration.pieces import CAPTURE, DEEPEST, ENTRY, OUTSIDE, ROOMS_A_FLOOR, SECRET

_CONFIDENCE = 0.9
"""Operatives count on the rounds that they are this sure to get."""
_CREEP = 0.06
"""What alarms yet to be tripped add to proximity, times the square of the rounds."""
_UPSTAIRS, _DETOUR = 5, 5
"""The spare rounds that are saved for the second floor, and that a detour calls for."""
_WARY, _HASTY, _LASERS = 0.85, 0.15, 1 / 3
"""The chances of expecting to share a room's files, of passing files by, and of a laser wound."""
_GREAT_PRIZE = 4
_TOP_ALARM, _FACES = pieces.ALARM_RANGE[1], len(pieces.DIE)


@cache
def rounds_left(proximity: int, alarm: int, rise: int = 0) -> int:
    """The cards that one may count on playing, if the alarm rises by `rise` a round."""
    rounds = 1
    while True:
        climb = sum(min(rise * each, _TOP_ALARM - alarm) for each in range(1, rounds + 1))
        if chance_to_last(proximity + int(_CREEP * rounds**2) + climb, alarm, rounds) < _CONFIDENCE:
            return rounds
        rounds += 1


class Runner:
    __slots__ = ("can_heal", "delayed", "haul", "keys", "room", "seat", "to_beat", "wounded")

    def __init__(
        self, seat: int, room: int, wounded: bool, delayed: bool, kit: tuple[float, int, bool]
    ) -> None:
        self.seat, self.room, self.delayed = seat, room, delayed
        self.haul, self.keys, self.can_heal = kit
        self.wounded = wounded and not self.can_heal
        self.to_beat = 0.0
        """The best haul that a rival has got out with."""


class Playout:
    """From the start of a round. The runners are in seating order, and lists by room number."""

    def __init__(self, world: SampledHeist, runners: Sequence[Runner]) -> None:
        self._draws = draws = world.draws
        self._sites, self._data = draws.sites, draws.data[:]
        self._consoles, self._locks = draws.consoles[:], draws.locks[:]
        self._sludge = draws.sludge[:]
        self._spyware: list[tuple[int, Runner]] = []
        thieves = list(world.operatives)
        for number, (_, data, guard, interface, fixtures) in world.rooms.items():
            self._data[number] = data
            if not interface:
                self._consoles[number] = None
            if not guard:
                self._locks[number] = 0
            for card, owner in fixtures:
                self._sludge[number] |= card == SLUDGE.id
                if owner and CARDS[card].trigger is Trigger.EACH_ROUND:
                    self._spyware.append((number, runners[thieves.index(owner)]))
        self._npcs = {npc: at.room for npc, at in world.npcs.items() if at.face_up}
        self._proximity, self._alarm, self._revealed = world.proximity, world.alarm, world.revealed
        self._extract = world.extract
        self._most = pieces.LONE_EXTRACT if world.extract else pieces.FIRST_DOWNLOAD
        self._least = pieces.SHARED_EXTRACT if world.extract else pieces.LATER_DOWNLOAD
        first = thieves.index(world.first)
        self._inside = [each for each in (*runners[first:], *runners[:first]) if each.room]
        for runner in runners:
            if runner.room == OUTSIDE:
                self._set_the_mark(runner)

    def play(self, place: int) -> None:
        """Play to the end of the game, reading the world's random numbers from `place` on."""
        randoms, inside = self._draws.randoms, self._inside
        while inside and self._proximity < CAPTURE:
            leader = inside[0]
            place = (place + 7) % (RANDOM_COUNT - 7)
            self._resolve(randoms[place + 1 : place + 7])
            for room, owner in self._spyware:
                if self._data[room] and owner.room:
                    self._data[room] -= 1
                    owner.haul += 1
            if self._npcs:
                self._patrol()
            if self._alarm > _TOP_ALARM:
                self._alarm = _TOP_ALARM
            self._proximity += 1 + int(randoms[place] * _FACES) + self._alarm
            if inside and inside[0] is leader:
                inside.append(inside.pop(0))

    def _resolve(self, randoms: Sequence[float]) -> None:
        data, sites, most, least = self._data, self._sites, self._most, self._least
        left, extract = self._time_left(), self._extract
        starts = [each.room for each in self._inside]
        tapped = []
        for turn, runner in enumerate(self._inside[:]):
            room, random = runner.room, randoms[turn]
            files, console = data[room], self._consoles[room]
            crowded = starts.count(room) > 1 if extract else starts.index(room) < turn
            hope = least if crowded and random < _WARY else most
            if files < hope:
                hope = files
            prize = locked = 0.0
            if console:
                prize = console.bonus + min(console.files, files) - console.alarm / 2
            if opens := self._locks[room] & runner.keys:
                locked = sites[room].locked_prize
                prize, hope = max(prize, locked), most if files < most else hope
            to = self._heading(runner, left, hope, prize, random)
            if to != room:
                self._walk(runner, to, random)
            elif console and prize >= hope and not locked:
                self._interface(runner, console)
            else:
                if opens and (locked or files < 2 * most):
                    files += sites[room].secured
                    runner.haul += locked
                    runner.keys, self._locks[room] = runner.keys & ~opens, 0
                shared = room in tapped or (extract and crowded and random < 0.5)
                taken = min(files, least if shared else most)
                tapped.append(room)
                data[room] = files - taken
                runner.haul += taken

    def _time_left(self) -> int:
        proximity, rise = self._proximity, 0
        for npc, room in self._npcs.items():
            beat = NPC_SUMMARIES[npc]
            proximity += beat.on_leaving + beat.summary.proximity * (room - ENTRY)
            rise += beat.summary.alarm
        return rounds_left(proximity, self._alarm, rise)

    def _heading(self, runner: Runner, left: int, hope: int, prize: float, random: float) -> int:
        """The room to end this round in, given what a download or a prize would bring here."""
        room, wounded, draws, most = runner.room, runner.wounded, self._draws, self._most
        need, onward = draws.ways_out[room]
        if runner.delayed:
            runner.delayed = False
            if not self._sites[room].is_exit:
                return room
        to_lift = draws.lift - room + 1
        if to_lift > 1 and left - to_lift * (1 + wounded) >= max(0, ROOMS_A_FLOOR - room):
            need, onward = to_lift, room + 1
        # A walk is given a round's grace, for those who leave first and set off the alarm.
        spare = left - (1 if need == 1 else 2 * need - 1 if wounded else need + 1)
        if spare <= 0:
            beaten = runner.haul + need / 2 < runner.to_beat and (hope or prize)
            return room if beaten or (spare == 0 and prize > _GREAT_PRIZE) else onward
        if prize > most:
            return room
        if onward > room and room <= ROOMS_A_FLOOR:
            return onward if hope < most or spare <= _UPSTAIRS or random < _HASTY else room
        if hope >= most:
            return room
        data = self._data
        if spare < _DETOUR + 2 * wounded or room == SECRET:
            return room if hope and (not onward or data[onward] <= most) else onward
        if self._sites[room].is_door and data[SECRET] > 2 * most:
            return SECRET
        if room < DEEPEST and (data[room + 1] > most or not hope):
            return room + 1
        if not onward and room > ENTRY and data[room - 1] > most:
            return room - 1
        return onward if onward or not hope else room

    def _walk(self, runner: Runner, to: int, random: float) -> None:
        start, runner.room = runner.room, to
        if to == OUTSIDE:
            self._alarm += self._sites[start].exit_alarm
            self._inside.remove(runner)
            self._set_the_mark(runner)
            return
        site = self._sites[to]
        runner.delayed = runner.wounded or self._sludge[to]
        if site.lasers and random < _LASERS and not runner.can_heal:
            runner.wounded = True
        if self._revealed < to < SECRET:
            self._revealed = to
            self._alarm += site.alarm
            if site.summons:
                self._npcs[site.summons] = to

    def _set_the_mark(self, escaped: Runner) -> None:
        for runner in self._inside:
            if runner.seat != escaped.seat and escaped.haul > runner.to_beat:
                runner.to_beat = escaped.haul

    def _interface(self, runner: Runner, console: EffectSummary) -> None:
        room = runner.room
        taken = min(console.files, self._data[room])
        self._data[room] -= taken
        runner.haul += taken + console.bonus
        runner.wounded |= console.wounds and not runner.can_heal
        self._alarm += console.alarm
        self._proximity += console.proximity
        if self._sites[room].once:
            self._consoles[room] = None

    def _patrol(self) -> None:
        for npc, room in list(self._npcs.items()):
            summary, walks, purges, on_leaving, by_exits = NPC_SUMMARIES[npc]
            if walks and (room == ENTRY or (by_exits and self._sites[room].is_exit)):
                self._proximity += on_leaving
                del self._npcs[npc]
                continue
            self._alarm += summary.alarm
            self._proximity += summary.proximity
            for runner in self._inside if summary.wounds else ():
                runner.wounded |= runner.room == room and not runner.can_heal
            self._npcs[npc] = room - walks
            if purges:
                self._data[room - walks] = 0
