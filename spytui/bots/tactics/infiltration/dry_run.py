"""The rest of a heist in rough, on plain lists: far quicker than by the rules."""

from collections.abc import Sequence
from functools import cache
from math import exp

from spytui.bots.tactics.infiltration.digest import BEATS, TOOLS
from spytui.bots.tactics.infiltration.future import ImaginedHeist
from spytui.bots.tactics.infiltration.routes import PROTOTYPE_TOKENS
from spytui.rules.infiltration import pieces
from spytui.rules.infiltration.cards import SLUDGE, Trigger
from spytui.rules.infiltration.items import CARDS
from spytui.rules.infiltration.odds import chance_to_last
from spytui.rules.infiltration.pieces import CAPTURE, DEEPEST, ENTRY, OUTSIDE, SECRET, Npc

_NERVE = 0.85
"""Operatives count on the rounds that they are this sure to get."""
_UPSTAIRS = 3
"""The spare rounds that they save for the second floor."""
_DOUBT, _DOUBT_A_ROUND = 0.9, 0.06
_ITEMS_NEED = 8
"""With fewer rounds left than this, items in hand lose their worth."""
_TOP_ALARM = pieces.ALARM_RANGE[1]
_LASERS = 1 / 3
_STAY = -1


@cache
def _rounds_left(proximity: int, alarm: int, rise: int) -> int:
    """The cards that one may count on playing, allowing for an alarm that keeps rising."""
    rounds = 1
    while True:
        creep = int(rounds * rounds * 0.06)
        climb = sum(min(rise * each, _TOP_ALARM - alarm) for each in range(1, rounds + 1))
        if chance_to_last(proximity + creep + climb, alarm, rounds) < _NERVE:
            return rounds
        rounds += 1


class DryRun:
    """From the start of a round. Operatives are numbered in seating order."""

    def __init__(self, world: ImaginedHeist, tokens: Sequence[float]) -> None:
        self._world, self._future = world, world.future
        sites = self._future.sites
        self._data = [site.data for site in sites]
        self._consoles = [site.console for site in sites]
        self._locks = [site.key for site in sites]
        self._sludge = [site.sludge for site in sites]
        self._spyware = []
        thieves = list(world.operatives)
        for number, room in world.rooms.items():
            self._data[number] = room.data
            if not room.interface:
                self._consoles[number] = None
            if not room.guard:
                self._locks[number] = 0
            for card, owner in room.fixtures:
                self._sludge[number] |= card == SLUDGE.id
                if owner and CARDS[card].trigger is Trigger.EACH_ROUND:
                    self._spyware.append((number, thieves.index(owner)))
        self._rounds = _rounds_left(world.proximity, world.alarm, 0)
        self._hauls, self._keys, self._hurt, self._cures = [], [], [], []
        for (thief, operative), haul in zip(world.operatives.items(), tokens, strict=True):
            keys, cure, worth = 0, False, 0.0
            for item in world.items[thief] if operative.room else ():
                tool = TOOLS[item]
                keys, cure, worth = keys | tool.keys, cure or tool.heals, worth + tool.worth
            worth *= min(1, (self._rounds - 1) / _ITEMS_NEED)
            self._hauls.append(haul + worth + PROTOTYPE_TOKENS * operative.prototypes)
            self._keys.append(keys)
            self._cures.append(cure)
            self._hurt.append(operative.wounded and not cure)
        self._first = thieves.index(world.first)
        self._seats = [operative.seat - 1 for operative in world.operatives.values()]

    def chances(self, runs: int) -> list[float]:
        """Each seat's. A small lead counts for little, as tokens differ and the run is rough."""
        doubt = _DOUBT + _DOUBT_A_ROUND * (self._rounds - 1)
        chances = [0.0] * (max(self._seats) + 1)
        for run in range(runs):
            strengths = [0.0] * len(chances)
            for seat, room, haul in zip(self._seats, *self._run(run * 61), strict=True):
                if room == OUTSIDE:
                    strengths[seat] = max(strengths[seat], exp(haul / doubt))
            if total := sum(strengths) * runs:
                chances = [c + each / total for c, each in zip(chances, strengths, strict=True)]
        return chances

    def _run(self, offset: int) -> tuple[list[int], list[float]]:
        """Where everyone ends, and with how much. It is one function for the sake of speed."""
        world, future, seats = self._world, self._future, self._seats
        sites, lift, whims = future.sites, future.lift, future.whims
        rounds_out, step_out = future.rounds_out, future.step_out
        data, consoles, locks = self._data[:], self._consoles[:], self._locks[:]
        hauls, keys, hurt, cures = self._hauls[:], self._keys[:], self._hurt[:], self._cures
        rooms = [each.room for each in world.operatives.values()]
        stuck = [each.delayed for each in world.operatives.values()]
        sludge, crew = self._sludge, range(len(rooms))
        npcs: dict[Npc, int] = {npc: at.room for npc, at in world.npcs.items() if at.face_up}
        proximity, alarm, revealed = world.proximity, world.alarm, world.revealed
        most, least = pieces.FIRST_DOWNLOAD, pieces.LATER_DOWNLOAD
        if extract := world.extract:
            most, least = pieces.LONE_EXTRACT, pieces.SHARED_EXTRACT
        order = [i for i in (*crew[self._first :], *crew[: self._first]) if rooms[i]]
        to_beat = [0.0] * len(rooms)
        for i in crew:
            to_beat[i] = max([hauls[j] * (not rooms[j]) for j in crew if seats[j] != seats[i]])
        while order and proximity < CAPTURE:
            looming = rise = 0
            for npc, at in npcs.items():
                beat = BEATS[npc]
                looming += beat.on_leaving + beat.upshot.proximity * (at - 1)
                rise += beat.upshot.alarm
            left = _rounds_left(max(0, proximity + looming), alarm, rise)
            offset = (offset + 7) % 249
            visited = tapped = 0
            starts, leader = rooms[:], order[0]
            for i in order[:]:
                room, whim = rooms[i], whims[offset + i]
                bit, files, wounded = 1 << room, data[room], hurt[i]
                crowded = starts.count(room) > 1 if extract else visited & bit
                visited |= bit
                hope = least if crowded and whim < 0.7 else most
                if files < hope:
                    hope = files
                console, prize = consoles[room], 0.0
                if console:
                    prize = console.bonus + min(console.files, files) - console.alarm * 0.5
                if can_open := locks[room] & keys[i]:
                    prize = max(prize, sites[room].locked_prize)
                    hope = most if hope < most and files < most else hope

                need, onward = rounds_out[room], step_out[room]
                if room < lift and left - (lift - room + 1) * (1 + wounded) >= 4 - room:
                    need, onward = lift - room + 1, room + 1
                spare = left - (2 * need - 2 if wounded and need > 1 else need)
                to = _STAY
                if stuck[i] and not (onward == OUTSIDE and sites[room].is_exit):
                    stuck[i] = False
                elif spare <= 0:
                    behind = hauls[i] + need * 0.3 < to_beat[i]
                    if not (behind and (hope or prize)) and not (prize > 4 and spare == 0):
                        to = onward
                elif prize > most:
                    pass
                elif onward > room and room < 6:
                    if hope < most or spare <= _UPSTAIRS or whim < 0.15:
                        to = onward
                elif hope < most:
                    to = onward if onward or not hope else _STAY
                    if spare >= 3 + 2 * wounded and room != SECRET:
                        ahead = data[room + 1] if room < DEEPEST else 0
                        if sites[room].is_door and data[SECRET] > 2 * most:
                            to = SECRET
                        elif room < DEEPEST and (ahead > most or (spare > 4 and not hope)):
                            to = room + 1
                        elif not onward and room > ENTRY and data[room - 1] > most:
                            to = room - 1
                    elif hope and data[onward] <= most:
                        to = _STAY

                if to == OUTSIDE:
                    rooms[i] = OUTSIDE
                    order.remove(i)
                    alarm += 2 * (room == lift)
                    for j in order:
                        if seats[j] != seats[i] and hauls[i] > to_beat[j]:
                            to_beat[j] = hauls[i]
                elif to != _STAY:
                    rooms[i], site = to, sites[to]
                    stuck[i] = wounded or sludge[to]
                    if site.lasers and whim < _LASERS and not cures[i]:
                        hurt[i] = True
                    if revealed < to < SECRET:
                        revealed, alarm = to, alarm + site.alarm
                        if site.summons:
                            npcs[site.summons] = to
                elif console and prize >= hope and not (can_open and sites[room].locked_prize):
                    taken = min(console.files, files)
                    data[room] -= taken
                    hauls[i] += taken + console.bonus
                    alarm, proximity = alarm + console.alarm, proximity + console.proximity
                    hurt[i] = wounded or (console.wounds and not cures[i])
                    if sites[room].once:
                        consoles[room] = None
                else:
                    if can_open and (files < 2 * most or sites[room].locked_prize):
                        files += sites[room].secured
                        hauls[i] += sites[room].locked_prize
                        keys[i], locks[room] = keys[i] & ~can_open, 0
                    shared = tapped & bit or (extract and crowded and whim < 0.5)
                    taken = least if shared else most
                    if files < taken:
                        taken = files
                    tapped |= bit
                    data[room] = files - taken
                    hauls[i] += taken

            for room, i in self._spyware:
                if data[room] and rooms[i]:
                    data[room] -= 1
                    hauls[i] += 1
            for npc, at in list(npcs.items()) if npcs else ():
                beat = BEATS[npc]
                if beat.walks and (at == ENTRY or (beat.leaves_by_exits and sites[at].is_exit)):
                    proximity += beat.on_leaving
                    del npcs[npc]
                    continue
                alarm, proximity = alarm + beat.upshot.alarm, proximity + beat.upshot.proximity
                for i in order if beat.upshot.wounds else ():
                    hurt[i] |= rooms[i] == at and not cures[i]
                npcs[npc] = at - beat.walks
                if beat.purges:
                    data[at - 1] = 0
            if alarm > _TOP_ALARM:
                alarm = _TOP_ALARM
            proximity += 1 + int(whims[offset + 6] * 6) + alarm
            if order and order[0] == leader:
                order.append(order.pop(0))
        return rooms, hauls
