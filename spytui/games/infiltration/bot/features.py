"""Infiltration in numbers: the way out and the clock, the rooms around, and each card's sketch."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from spytui.bots.encoding import at_least, flags, numbers, one_hots, one_of
from spytui.bots.features import Features
from spytui.games.infiltration.bot.evaluation import Sketch, deciding
from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration import pieces
from spytui.rules.infiltration.ambushes import rivals_near
from spytui.rules.infiltration.cards import NPCS, WIRETAP, Fate, actions
from spytui.rules.infiltration.editions import EDITIONS, Edition
from spytui.rules.infiltration.odds import chance_to_last
from spytui.rules.infiltration.pieces import (
    DEEPEST,
    ENTRY,
    OUTSIDE,
    SECRET,
    Guard,
    Marker,
    Npc,
    Thief,
)
from spytui.rules.infiltration.rooms import CONFERENCE_ROOM, OFFICE
from spytui.rules.infiltration.state import Heist
from spytui.rules.infiltration.view import Patrol, Phase, Position, Room
from spytui.rules.seats import Seat

_MOST_OPERATIVES = len(Thief)
_TOKEN = sum(value * copies for value, copies in pieces.TOKENS.items()) / sum(
    pieces.TOKENS.values()
)
_ROLL = sum(pieces.DIE) / len(pieces.DIE)
_CARD = {edition: one_hots(edition.cards) for edition in EDITIONS.values()}
_VERB = one_hots(("select", "play", "stop", "go", "target", "salvage", "activate"))
_AROUND = (-2, -1, 0, 1, 2)
_PROTOTYPE = do.Gain(pieces.Special.PROTOTYPE)
_WOUNDING = do.Afflict(do.Mishap.WOUND, do.Who.ALL_HERE)


class _Clock(NamedTuple):
    proximity: int
    """With what the NPCs who are awake will add to it."""
    alarm: int


class InfiltrationFeatures(Features[Position, Heist]):
    clear_lead = 14

    def __init__(self, position: Position, seat: Seat) -> None:
        super().__init__(position, seat)
        self._edition = position.edition
        self._thief = thief = deciding(position)
        self._me = position.operatives[thief]
        self._npcs = tuple(position.npcs.items())
        looming, rise = _threats(self._npcs)
        self._clock = _Clock(position.proximity + looming, position.alarm + rise)
        self._walks = _walks(
            self._edition,
            tuple([(n, r.id) for n, r in position.rooms.items() if r.interface or r.id == OFFICE]),
        )
        self._crew = _seating(tuple(position.operatives), thief, _seats(position))
        self._hauls: dict[str, float] = {each: self._haul(each) for each in position.operatives}
        self._rivals = [t for t, each in position.operatives.items() if each.seat != seat]
        self._best = max([self._hauls[each] for each in self._rivals])
        escaped = [t for t, each in position.operatives.items() if each.escaped]
        self._banked = max([-1, *[self._hauls[each] for each in escaped if each in self._rivals]])
        self._own = max([-1, *[self._hauls[each] for each in escaped if each not in self._rivals]])

    @staticmethod
    def is_settled(world: Heist) -> bool:
        return world.phase is Phase.SELECTION and not world.chosen

    def _haul(self, thief: Thief) -> float:
        kit, prototypes = self.position.kits[thief], self.position.operatives[thief].prototypes
        data = _TOKEN * kit.token_count if kit.tokens is None else sum(kit.tokens)
        return data + pieces.PROTOTYPE_DATA * prototypes

    def view(self) -> bytes:
        position, me, haul, parts = self.position, self._me, self._hauls[self._thief], []
        order = pieces.turn_order(position.operatives, position.first)
        for thief in self._crew:
            if not thief:
                parts.append(_NOBODY)
                continue
            each = position.operatives[thief]
            room = position.rooms.get(each.room)
            parts += (
                _way_out(self._walks[each.room], each.wounded, each.delayed, self._clock),
                _place(
                    each.room, each.room - me.room, room.data if room else 0, order.index(thief)
                ),
                _kit(self._hauls[thief] - haul, position.kits[thief].item_count, each.blackmail),
            )
        ahead = [
            (self._room_at(me.room + step), self._crowd(me.room + step), me.room + step)
            for step in _AROUND
        ]
        behind = sum([r.data for n, r in position.rooms.items() if n < me.room])
        beyond = sum([r.data for n, r in position.rooms.items() if me.room < n != SECRET])
        secret = position.rooms.get(SECRET)
        mate = next((position.kits[t] for t in position.own() if t != self._thief), None)
        return b"".join(
            (
                *parts,
                *[_room(room, crowd, _menace(self._npcs, number)) for room, crowd, number in ahead],
                one_of(me.room, SECRET + 1),
                _time(*self._clock, position.extract, position.phase is Phase.SELECTION),
                _items(self._edition, position.kits[self._thief].items or ()),
                _tools(self._edition, mate.items or () if mate else ()),
                _sealed(self._edition, mate.chosen if mate else None),
                self._standing(haul),
                numbers(behind / 12, beyond / 12, (position.revealed - me.room) / 4, haul / 20),
                numbers(secret.data / 6 if secret else 1, not secret, me.prototypes),
                self._temptations() if self._edition.wiretaps else b"",
            )
        )

    def moves(self, legal: Sequence[Move]) -> Mapping[Move, bytes]:
        return {move: self._move(move) for move in legal}

    def secrets(self, world: Heist) -> bytes:
        parts, best = [], 0.0
        for thief in self._crew[2:]:
            if not thief:
                parts.append(_no_secrets(self._edition))
                continue
            data = sum(world.tokens[thief])
            haul = data + pieces.PROTOTYPE_DATA * world.operatives[thief].prototypes
            best = max(best, haul)
            luck = _luck(haul - self._hauls[thief], haul - self._hauls[self._thief])
            parts += (
                luck,
                _tools(self._edition, world.items[thief]),
                _sealed(self._edition, world.chosen.get(thief)),
            )
        own = max([self._hauls[thief] for thief in self._crew[:2] if thief])
        return b"".join(parts) + _luck(own - best, self._own - best)

    def _temptations(self) -> bytes:
        """Who could tap whom, and what waits upstairs for the first to get there."""
        position, here = self.position, self._me.room
        near = rivals_near(position, self._thief, here)
        waiting = {marker: room for room, marker in position.markers.items() if room != SECRET}
        walk = max(waiting.get(Marker.PROTOTYPE, 0) - here, 0)
        deeper = sum([here < position.operatives[t].room <= DEEPEST for t in self._rivals])
        return flags([thief in near for thief in self._crew[2:]]) + _lures(
            len(near), Marker.TRAP in waiting, walk, deeper
        )

    def _bet(self, sketch: Sketch, card: str) -> bytes:
        """The rivals whom an ambush could catch, and those who could tap this card."""
        near = len(rivals_near(self.position, self._thief, sketch.room)) if sketch.room else 0
        return _wager(sketch.prey, near, card == actions(self.position.extract)[-1])

    def _standing(self, haul: float) -> bytes:
        return _standing(haul - self._best, haul - self._banked, haul - self._own, self._banked < 0)

    def _room_at(self, number: int) -> Room | None:
        """One that was peeked at is as it will be found."""
        position = self.position
        if self._me.room == SECRET or number == SECRET:
            return position.rooms[SECRET] if number == self._me.room else None
        if room := position.rooms.get(number):
            return room
        ahead = number - position.revealed - 1
        if 0 <= ahead < len(position.peeks) and (name := position.peeks[ahead].id):
            return Room.as_found(self._edition, name, number)
        return None

    def _crowd(self, number: int) -> tuple[int, int]:
        """The others in a room, and how many of them act before us."""
        if not (there := [t for t, o in self.position.operatives.items() if o.room == number > 0]):
            return 0, 0
        order = pieces.turn_order(self.position.operatives, self.position.first)
        earlier = order[: order.index(self._thief)]
        return len(there) - (self._thief in there), sum([each in earlier for each in there])

    def _move(self, move: Move) -> bytes:
        position, me, edition = self.position, self._me, self._edition
        verb, answer = move.partition(" ")[0], move.rpartition(" ")[2]
        sketch, target = Sketch.after(position, self._thief, move), self._hauls.get(answer)
        there, haul = sketch.room, self._hauls[self._thief]
        gained = _TOKEN * sketch.taken + pieces.PROTOTYPE_DATA * sketch.prototypes
        proximity, alarm = self._clock
        clock = _Clock(proximity + sketch.proximity, pieces.alarm_after(alarm, sketch.alarm))
        left = sketch.at(there).data if there else 0
        known = there in position.rooms
        return b"".join(
            (
                _card(
                    edition, verb, answer if answer in edition.cards else None, target == self._best
                ),
                _gains(gained, sketch.freed, sketch.blackmail, sketch.items, sketch.plays),
                _deeds(sketch.hindered, sketch.wiped, sketch.fought, sketch.peeks, sketch.wasted),
                _dials(sketch.alarm, sketch.proximity, self._walks[there] - self._walks[me.room]),
                _way_out(self._walks[there], sketch.wounded, sketch.delayed, clock, rolls=1),
                _arrival(
                    there, me.room, left, known, self._crowd(there), _menace(self._npcs, there)
                ),
                _NO_STANDING if there else self._standing(haul + gained),
                self._bet(sketch, answer) if edition.wiretaps else b"",
            )
        )


def _seats(position: Position) -> tuple[Seat, ...]:
    return tuple([each.seat for each in position.operatives.values()])


@cache
def _seating(
    crew: tuple[Thief, ...], thief: Thief, seats: tuple[Seat, ...]
) -> tuple[Thief | None, ...]:
    """This operative, their partner, and the rivals from their left, with gaps for the absent."""
    _, *others = pieces.turn_order(crew, thief)
    mates = [each for each in others if seats[crew.index(each)] == seats[crew.index(thief)]]
    rivals = [each for each in others if each not in mates]
    gaps = [None] * (_MOST_OPERATIVES - 1 - len(rivals))
    return thief, next(iter(mates), None), *rivals, *gaps


@lru_cache(maxsize=1024)
def _walks(edition: Edition, rooms: tuple[tuple[int, str], ...]) -> list[int]:
    """From each room, the rounds to get out unhurt, given the rooms that may be ways out."""
    exits = [number for number, name in rooms if edition.rooms[name].is_exit]
    walks = [min([room, *[abs(room - each) + 1 for each in exits]]) for room in range(SECRET)]
    doors = [number for number, name in rooms if name in (OFFICE, CONFERENCE_ROOM)]
    return [*walks, 1 + min([walks[door] for door in doors], default=ENTRY)]


@lru_cache(maxsize=1024)
def _threats(npcs: tuple[tuple[Npc, Patrol], ...]) -> tuple[int, int]:
    """What those awake will add to proximity before they leave, and to the alarm each round."""
    looming = rise = 0
    for card, room in ((NPCS[npc], at.room) for npc, at in npcs if at.face_up):
        rise += sum(each.by for each in card.acts if isinstance(each, do.Alarm))
        looming += sum(each.by for each in card.on_leaving if isinstance(each, do.Proximity))
        looming += sum(each.by for each in card.acts if isinstance(each, do.Proximity)) * (room - 1)
    return looming, rise


@lru_cache(maxsize=4096)
def _menace(npcs: tuple[tuple[Npc, Patrol], ...], room: int) -> bytes:
    """Whether an NPC there wounds, is otherwise awake, or is asleep."""
    here = [(_WOUNDING in NPCS[npc].acts, at.face_up) for npc, at in npcs if at.room == room]
    return flags(((True, True) in here, (False, True) in here, any(not up for _, up in here)))


def _rounds_left(proximity: int, alarm: int) -> float:
    return max(pieces.CAPTURE - proximity, 0) / (_ROLL + max(alarm, 0))


@lru_cache(maxsize=32768)
def _way_out(walk: int, wounded: bool, delayed: bool, clock: _Clock, rolls: int = 0) -> bytes:
    """`rolls` are those that come before the walk can start."""
    if not walk:
        return numbers(1, 0, 0, 0, 0, 0, 1, 1)
    rolls += walk - 1 + wounded * (walk - 1) + delayed
    spare = _rounds_left(*clock) - rolls
    safe = (chance_to_last(*clock, rolls + more) for more in (0, 2))
    return numbers(0, wounded, delayed, walk / 4, spare / 8, max(-3, min(spare, 3)) / 2, *safe)


@cache
def _place(room: int, ahead: int, data: int, turn: int) -> bytes:
    inside = room not in (OUTSIDE, SECRET) and abs(ahead) < DEEPEST
    where = (room / 6, ahead / 3, ahead > 0) if inside else (0, 0, 0)
    return numbers(1, *where, not ahead, room == SECRET, data / 4, not turn, turn / 3)


@lru_cache(maxsize=4096)
def _kit(ahead: float, items: int, blackmail: bool) -> bytes:
    return numbers(ahead / 12, items / 3, blackmail)


@lru_cache(maxsize=8192)
def _room(room: Room | None, crowd: tuple[int, int], menace: bytes) -> bytes:
    if not room:
        return bytes(len(_room(Room(OFFICE), (0, 0), menace)))
    card, uses = room.card, room.card.interface if room.interface else ()
    locked = [card.secured / 4 * (room.guard is each) for each in Guard]
    prize = _PROTOTYPE in uses, room.guard is Guard.LOCK and _PROTOTYPE in card.tech_lock
    takes = sum(each.tokens for each in uses if isinstance(each, do.Take)) / 3
    ways = (do.Escape() in uses, do.EnterSecretRoom() in uses, do.HEAL in uses, bool(uses))
    amounts = (1, room.data / 4, min(room.data, 2) / 2, *locked, takes, crowd[0] / 2, crowd[1] / 2)
    return numbers(*amounts, *prize, *ways, bool(room.fixtures)) + menace


@cache
def _time(proximity: int, alarm: int, extract: bool, selecting: bool) -> bytes:
    rounds = _rounds_left(proximity, alarm)
    amounts = numbers(proximity / 50, alarm / 3, rounds / 12, extract, selecting)
    return amounts + at_least(int(rounds), 12)[::2]


@lru_cache(maxsize=4096)
def _items(edition: Edition, items: tuple[str, ...]) -> bytes:
    return flags(card in items for card in edition.cards) + _tools(edition, items)


@lru_cache(maxsize=4096)
def _tools(edition: Edition, items: tuple[str, ...]) -> bytes:
    """What a hand can do, in brief."""
    effects = [effect for item in items for effect in edition.cards[item].effects]
    moves = [each.rooms for each in effects if isinstance(each, do.Move)]
    keys = (any(isinstance(e, do.Destroy) and e.fits(guard) for e in effects) for guard in Guard)
    dials = [each.by for each in effects if isinstance(each, do.Proximity)]
    back = sum(min(each, 0) for each in moves)
    return numbers(*keys, back / 3, (sum(moves) - back) / 3, do.HEAL in effects, sum(dials) / 6)


@cache
def _sealed(edition: Edition, card: str | None) -> bytes:
    effects = edition.cards[card].effects if card else ()
    ways = [each.rooms for each in effects if isinstance(each, do.Walk | do.Move)]
    kinds = (sum(ways) > 0, sum(ways) < 0, do.Download() in effects, do.Interface() in effects)
    spent = card and edition.cards[card].fate is not Fate.RETURNS
    return flags((*kinds, spent, *[card == WIRETAP.id] * edition.wiretaps))


@cache
def _no_secrets(edition: Edition) -> bytes:
    return bytes(len(_luck(0, 0) + _tools(edition, ()) + _sealed(edition, None)))


@cache
def _lures(near: int, trap: bool, walk: int, deeper: int) -> bytes:
    return numbers(near / 2, not near, trap, walk / 5, 0 < walk <= 2, deeper / 2, not deeper)


@cache
def _wager(prey: int, near: int, exposed: bool) -> bytes:
    return numbers(prey, prey > 0, near / 2, near * exposed, near and exposed)


@lru_cache(maxsize=8192)
def _standing(over_best: float, over_banked: float, over_own: float, none_out: bool) -> bytes:
    """A haul against the best rival's, the best that a rival has got out, and our own side's."""
    leads = (over_best, 0 if none_out else over_banked, over_own)
    near = [max(-6, min(lead, 6)) / 4 for lead in leads]
    return numbers(*(lead / 12 for lead in leads), *near, none_out, over_banked > 0, over_own > 0)


@lru_cache(maxsize=4096)
def _luck(near: float, far: float) -> bytes:
    return numbers(max(-8, min(near, 8)) / 4, max(-8, min(far, 8)) / 4)


@cache
def _card(edition: Edition, verb: str, card: str | None, at_leader: bool) -> bytes:
    spent = card and edition.cards[card].fate is not Fate.RETURNS
    return _VERB[verb] + _CARD[edition][card] + flags((spent, at_leader))


@lru_cache(maxsize=4096)
def _gains(data: float, freed: float, blackmail: bool, items: int, plays: int) -> bytes:
    return numbers(data / 4, data > 0, freed / 3, blackmail, items, plays)


@cache
def _deeds(hindered: int, wiped: int, fought: int, peeks: int, wasted: int) -> bytes:
    return numbers(hindered, wiped / 2, fought, peeks / 3, wasted)


@cache
def _dials(alarm: int, proximity: int, farther: int) -> bytes:
    return numbers(alarm, proximity / 4, farther)


@lru_cache(maxsize=8192)
def _arrival(
    room: int, start: int, data: int, known: bool, crowd: tuple[int, int], menace: bytes
) -> bytes:
    step = 0 if SECRET in (room, start) or not room else room - start
    where = (step / 2, room == start, room == SECRET, room and not known)
    return numbers(*where, data / 4, min(data, 2) / 2, crowd[0] / 2, crowd[1] / 2) + menace


_NOBODY = bytes(
    len(_way_out(0, False, False, _Clock(0, 0)) + _place(0, 0, 0, 0) + _kit(0, 0, False))
)
_NO_STANDING = bytes(len(_standing(0, 0, 0, False)))
