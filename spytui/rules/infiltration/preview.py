"""What a card would do here and now, if nobody else got there first."""

from dataclasses import dataclass, field, replace
from itertools import takewhile

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration import pieces
from spytui.rules.infiltration.ambushes import rivals_near
from spytui.rules.infiltration.card_texts import phrase
from spytui.rules.infiltration.cards import MARKERS, SLUDGE, Card, Trigger
from spytui.rules.infiltration.effects import Effect, Effects, Mishap, Where, Who
from spytui.rules.infiltration.moving import reach, stride_to
from spytui.rules.infiltration.odds import chance_to_last, rounds_to_exit
from spytui.rules.infiltration.pieces import DEEPEST, OUTSIDE, SECRET, Guard, Special, Thief
from spytui.rules.infiltration.view import Position
from spytui.rules.text import counted, listed, signed


def known_room(position: Position, number: int) -> str | None:
    """The id of a room that is revealed, or that the viewer has peeked at."""
    if number in position.rooms:
        return position.rooms[number].id
    ahead = number - position.revealed - 1
    return position.peeks[ahead].id if number != SECRET and ahead < len(position.peeks) else None


def destination(position: Position, number: int) -> str:
    if number in (OUTSIDE, SECRET):
        return "to the secret room" if number else "ESCAPE"
    known = known_room(position, number)
    return f"to room {number}, {position.edition.rooms[known].name if known else 'unseen'}"


@dataclass(slots=True)
class CardPreview:
    position: Position
    thief: Thief
    room: int
    """Where the operative would end up, going as far as they may."""
    wounded: bool
    deeds: list[str] = field(default_factory=list)
    misses: list[str] = field(default_factory=list)
    """Why the parts that would do nothing would not."""
    data: dict[int, int] = field(default_factory=dict)
    watched: tuple[int, ...] = ()
    """The rooms that an ambush would reach."""
    rearmed: bool = False
    delayed: bool = False
    alarm: int = 0
    proximity: int = 0
    revealed: int = 0

    @classmethod
    def of(cls, position: Position, thief: Thief, card: Card) -> "CardPreview":
        made = cls._before_anything(position, thief)
        if card.trigger:
            made.deeds.append("lay it in this room")
            noise = (each for each in card.effects if isinstance(each, do.Proximity))
            made.deeds += [f"proximity {signed(each.by)} for each DF" for each in noise]
        else:
            made._follow(card.effects)
        return made

    @classmethod
    def going(cls, position: Position, thief: Thief, to: int) -> "CardPreview":
        """Of ending the move that is being asked about there, with the rest of its card."""
        made, (asked, *waiting) = cls._before_anything(position, thief), position.agenda[::-1]
        made._go(to)
        rest = takewhile(lambda task: task.source == asked.source, waiting)
        made._follow(tuple(task.effect for task in rest))
        return made

    @classmethod
    def _before_anything(cls, position: Position, thief: Thief) -> "CardPreview":
        operative = position.operatives[thief]
        made = cls(position, thief, operative.room, operative.wounded)
        made.data = {number: room.data for number, room in position.rooms.items()}
        made.alarm, made.proximity = position.alarm, position.proximity
        made.revealed = position.revealed
        return made

    @property
    def gist(self) -> str:
        return ", ".join(self.deeds) or (self.misses or ["no effect here"])[0]

    @property
    def run(self) -> tuple[int, float]:
        """The rounds of a run for the exit that would begin next round, and its chance."""
        rounds, _ = rounds_to_exit(self.position, self.room, self.wounded)
        rounds += self.delayed and not self.wounded
        return rounds, chance_to_last(self.proximity, self.alarm, rounds)

    @property
    def captured(self) -> bool:
        """The card itself brings security in."""
        return self.proximity >= pieces.CAPTURE

    def _follow(self, effects: Effects) -> None:
        for effect in effects:
            if self.room == OUTSIDE or self.captured:
                return
            if not (self._moving(effect) or self._looting(effect)):
                self._other(effect)

    def _perhaps(self, effects: Effects) -> str:
        """What these would do, where they may not happen."""
        branch = replace(self, deeds=[], misses=[], data=dict(self.data))
        branch._follow(effects)
        return ", ".join(branch.deeds)

    def _say(self, possible: object, deed: str, miss: str) -> None:
        (self.deeds if possible else self.misses).append(deed if possible else miss)

    def _within(self, where: Where) -> tuple[int, ...]:
        return where.rooms(self.room, self.position.revealed)

    def _go(self, to: int, at_most: bool = False) -> None:
        words = f"as far as room {to}" if at_most and to else destination(self.position, to)
        self._say(to != self.room, words, "no way through")
        start, self.room = self.room, to
        if to not in (start, OUTSIDE):
            self._enter()

    def _enter(self) -> None:
        """What is known to happen on the way in, and in rooms that the move reveals."""
        position, number, edition = self.position, self.room, self.position.edition
        while number != SECRET and self.revealed < number:
            self.revealed += 1
            if peeked := known_room(position, self.revealed):
                self._follow(edition.rooms[peeked].reveal)
        if marker := position.markers.get(number):
            self._follow(MARKERS[marker])
        if not (known := known_room(position, number)):
            return
        card = edition.rooms[known]
        self._follow(card.enter)
        if number not in position.rooms:
            self._follow(SLUDGE.effects if do.Gain(Special.SLUDGE) in card.reveal else ())
            return
        seat = position.operatives[self.thief].seat
        for fixture, owner in position.rooms[number].fixtures:
            lying, own = edition.cards[fixture], owner and position.operatives[owner].seat == seat
            if lying.trigger is Trigger.ANYONE_ENTERS or (
                lying.trigger is Trigger.NEXT_RIVAL and not own
            ):
                self._follow(lying.effects)

    def _roll(self, roll: do.Roll) -> None:
        faces, fails = len(pieces.DIE), roll.at_least - 1
        then, otherwise = self._perhaps(roll.then), self._perhaps(roll.otherwise)
        if roll.then:
            or_else = f", or else {otherwise}" * bool(otherwise)
            self.deeds.append(f"{faces - fails} in {faces}: {then or 'nothing'}{or_else}")
        elif otherwise:
            self.deeds.append(f"{fails} in {faces}: {otherwise}")

    def _moving(self, effect: Effect) -> bool:
        match effect:
            case do.Walk(way):
                card, said = self.position.rooms[self.room].card, len(self.deeds)
                self._follow(card.advance if way > 0 else card.retreat)
                limping = self.wounded
                if self.room != OUTSIDE and not self.captured:
                    to = stride_to(dict(self.position.rooms), self.room, way)
                    if to != self.room:
                        self.deeds[said:] = [d for d in self.deeds[said:] if d[:3] != "to "]
                    elif limping:
                        self.deeds.append("no way through")
                    self._go(to)
                if limping:
                    self._follow((do.DELAY,))
            case do.Move(rooms, up_to):
                self._go(reach(self.room, rooms), up_to)
            case do.Escape():
                self._go(OUTSIDE)
            case do.EnterSecretRoom():
                self._go(SECRET)
            case _:
                return False
        return True

    def _take(self, wanted: int, room: int, verb: str = "take") -> None:
        if room not in self.data:
            self.deeds.append(f"{verb} up to {wanted} DF")
            return
        count = min(wanted, self.data[room])
        self.data[room] -= count
        self._say(count, f"{verb} {count} DF", "no DF here")

    def _download(self, room: int) -> None:
        position = self.position
        if position.extract:
            rivals = any(at == room and who != self.thief for who, at in position.extractors)
            self._take(pieces.SHARED_EXTRACT if rivals else pieces.LONE_EXTRACT, room, "extract")
        else:
            late = room in position.downloaded
            self._take(pieces.LATER_DOWNLOAD if late else pieces.FIRST_DOWNLOAD, room)

    def _destroy(self, effect: do.Destroy) -> None:
        rooms, start = self.position.rooms, self.room
        guarded = sorted(
            n for n in self._within(effect.where) if n in rooms and effect.fits(rooms[n].guard)
        )
        if not guarded:
            self.misses.append(f"no {effect.guard or 'lock or worker'}")
            return
        if len(guarded) > 1:  # what follows depends on the room chosen
            ways = []
            for number in guarded:
                card = rooms[number].card
                also = self._perhaps(card.tech_lock if card.guard is Guard.LOCK else ())
                ways.append(f"{card.secured} DF in room {number}" + f" ({also})" * bool(also))
            self.deeds.append(f"free {listed(ways, 'or')}")
            return
        (self.room,) = guarded
        room = rooms[self.room]
        self.data[self.room] += room.card.secured
        self.deeds.append(
            (f"room {self.room}: " if self.room != start else "") + f"free {room.card.secured} DF"
        )
        self._follow((room.card.tech_lock if room.guard is Guard.LOCK else ()) + effect.then_there)
        self.room = start

    def _from_next_door(self, wanted: int, verb: str) -> int:
        """Returns the most that any room there would give."""
        counts = {min(wanted, self.data[room]) for room in self._within(Where.ADJACENT)} - {0}
        most = max(counts, default=0)
        self._say(most, f"{verb} {'up to ' if len(counts) > 1 else ''}{most} DF", "no DF next door")
        return most

    def _looting(self, effect: Effect) -> bool:
        match effect:
            case do.Download():
                self._download(self.room)
            case do.Take(tokens, None):
                count = min(tokens, self.position.pool)
                self._say(count, f"take {count} DF", "the pool is empty")
            case do.Take(tokens, Where.ADJACENT):
                self._from_next_door(tokens, "take")
            case do.Take(tokens):
                self._take(tokens, self.room)
            case do.Drag(tokens):
                count = self._from_next_door(tokens, "drag")
                self.data[self.room] = self.data.get(self.room, 0) + count
            case do.Stock(tokens):
                self.data[self.room] = self.data.get(self.room, 0) + tokens
                self.deeds.append(f"add {tokens} DF")
            case do.Destroy():
                self._destroy(effect)
            case do.Ambush():
                self.watched = self._within(Where.NEAR)
                rivals = len(rivals_near(self.position, self.thief, self.room))
                self._say(rivals, f"{counted(rivals, 'rival')} in reach", "nobody in reach")
            case _:
                return False
        return True

    def _afflict(self, effect: do.Afflict) -> None:
        position = self.position
        if effect.who is not Who.YOU:
            one, seat = effect.who is Who.ONE_NEAR, position.operatives[self.thief].seat
            rooms = self._within(Where.NEAR if one else Where.HERE)
            others = sum(
                each.room in rooms and (each.seat != seat if one else thief != self.thief)
                for thief, each in position.operatives.items()
            )
            verb = effect.mishap.name.lower().partition("_")[0]
            whom = "a rival" if one else counted(others, "other")
            files = "'s DF" if effect.mishap is Mishap.WIPE else ""
            self._say(others, f"{verb} {whom}{files}", "nobody in reach")
        elif effect.mishap is Mishap.WIPE:
            lost = min(effect.times, position.kits[self.thief].token_count)
            self._say(lost, f"lose {lost} DF", "no DF to lose")
        elif effect.mishap in (Mishap.HEAL, Mishap.WOUND):
            hurts = effect.mishap is Mishap.WOUND
            words = ("wounded", "already wounded") if hurts else ("heal", "no wound to heal")
            self._say(hurts != self.wounded, *words)
            self.wounded = hurts
        elif effect.mishap is Mishap.DELAY:
            self._say(not self.delayed, "delayed", "already delayed")
            self.delayed = True
        else:
            self.deeds.append(phrase((effect,)))

    def _other(self, effect: Effect) -> None:
        position, room = self.position, self.position.rooms.get(self.room)
        match effect:
            case do.Interface() if room and (room.interface or self.rearmed):
                self._follow(room.card.interface)
            case do.Interface() if room and room.card.interface:
                self.misses.append("used up" if room.card.once else "shut off")
            case do.Interface():
                self.misses.append("no Interface here")
            case do.Rearm():
                self.rearmed = bool(room and room.card.gets_token(self.room))
            case do.Afflict():
                self._afflict(effect)
            case do.Alarm(by):
                was, self.alarm = self.alarm, pieces.alarm_after(self.alarm, by)
                self._say(self.alarm != was, f"alarm {signed(self.alarm - was)}", "alarm at limit")
            case do.Proximity(by):
                was, self.proximity = self.proximity, max(0, self.proximity + by)
                change = self.proximity - was
                self._say(change, f"proximity {signed(change)}", "proximity is 0")
                if self.captured:
                    self.deeds.append("CAPTURED")
            case do.Fight(where, stun):
                rooms = self._within(where)
                found = any(
                    n.room in rooms and (n.face_up or not stun) for n in position.npcs.values()
                )
                self._say(found, f"{'stun' if stun else 'destroy'} an NPC", "no NPC in reach")
            case do.Wake(everywhere):
                asleep = [npc.room for npc in position.npcs.values() if not npc.face_up]
                self._say(asleep if everywhere else self.room in asleep, "wake NPCs", "no NPC")
            case do.Roll():
                self._roll(effect)
            case do.PlayAnother(actions_only=True) if self.deeds[-1:] == ["+1 action"]:
                self.deeds[-1] = "+2 actions"
            case do.PlayAnother(actions_only):
                self.deeds.append("+1 action" if actions_only else "+1 card")
            case do.Scout(rooms):
                count = min(rooms, DEEPEST - position.revealed)
                self._say(count, f"peek at {count}", "every room is revealed")
            case do.Salvage():
                self._say(position.discards, "take a discard", "no discards")
            case do.DrawItems(wanted):
                count = min(wanted, position.deck)
                self._say(count, f"draw {counted(count, 'item')}", "the deck is empty")
            case do.Gain(Special.PROTOTYPE):
                taken = sum(each.prototypes for each in position.operatives.values())
                self._say(taken < pieces.PROTOTYPES, "a Prototype", "no Prototype is left")
            case _:
                self.deeds.append(phrase((effect,), position.extract))
