"""Going from room to room, and revealing rooms on the way."""

from dataclasses import dataclass

from spytui.rules.chance import Chance
from spytui.rules.events import Log
from spytui.rules.frozen import FrozenMap
from spytui.rules.infiltration.cards import MARKERS, Trigger
from spytui.rules.infiltration.effects import Effect
from spytui.rules.infiltration.facility import Facility
from spytui.rules.infiltration.pieces import DEEPEST, OUTSIDE, SECRET, Thief
from spytui.rules.infiltration.rooms import CONFERENCE_ROOM, OFFICE
from spytui.rules.infiltration.view import Peek, Room, Task


@dataclass(frozen=True, slots=True)
class Furnish(Effect):
    """The last part of revealing a room: its tokens, then its DF."""


@dataclass(frozen=True, slots=True)
class Stride(Effect):
    """The move of an Advance or Retreat card, after the room's own function."""

    rooms: int


@dataclass(frozen=True, slots=True)
class Arrive(Effect):
    room: int


@dataclass(frozen=True, slots=True)
class Enter(Effect):
    """Entering a new room, which waits for its Reveal function and whatever that leaves there."""


def reach(start: int, rooms: int) -> int:
    """Where a move ends. Back from the entry room is outside; nothing adjoins the secret room."""
    return start if start == SECRET else max(OUTSIDE, min(start + rooms, DEEPEST))


def stride_to(rooms: dict[int, Room], start: int, direction: int) -> int:
    """Only these cards leave the secret room, each for its own door if that is revealed."""
    if start != SECRET:
        return reach(start, direction)
    door = CONFERENCE_ROOM if direction > 0 else OFFICE
    return next((number for number, room in rooms.items() if room.id == door), SECRET)


def travel(
    state: Facility, thief: Thief, to: int, chance: Chance, log: Log, cause: Task | None = None
) -> None:
    start = state.operatives[thief].room
    if to == start:
        state.tell(log, "stayed", thief, cause=cause)
    elif to == OUTSIDE:
        state.change(thief, room=OUTSIDE, delayed=False)
        state.tell(log, "escaped", thief, room=start, cause=cause)
    elif to != SECRET and to > state.revealed + 1:
        state.do_next([Task(Arrive(to), thief)])
        reveal(state, state.revealed + 1, None, chance, log)
    else:
        state.change(thief, room=to)
        if to in state.rooms:
            state.tell(
                log, "moved", thief, start=start, room=to, id=state.rooms[to].id, cause=cause
            )
            enter(state, thief, to, log)
        else:
            reveal(state, to, thief, chance, log, cause)


def reveal(
    state: Facility,
    number: int,
    entering: Thief | None,
    chance: Chance,
    log: Log,
    cause: Task | None = None,
) -> None:
    """Its Reveal function, then its Enter function, then its tokens and its DF."""
    if number != SECRET and state.peeks:
        room_id, state.peeks = state.peeks[0].id, state.peeks[1:]
        assert room_id
    else:
        room_id = _draw_room(state, number, chance)
    room = state.rooms[number] = Room(room_id, edition=state.edition.number)
    state.tell(log, "revealed", entering, room=number, id=room_id, cause=cause)
    state.do_next([Task(Furnish(), None, number, None, room_id)])
    if entering:
        state.set_off((Enter(),), room_id, entering, number)
    state.set_off(room.card.reveal, room_id, None, number)


def furnish(state: Facility, number: int, log: Log) -> None:
    card = state.rooms[number].card
    state.refit(number, guard=card.guard, interface=card.gets_token(number))
    count = state.stock(number, card.data)
    state.tell(log, "furnished", room=number, id=card.id, count=count, guard=card.guard)


def scout(state: Facility, thief: Thief, count: int, chance: Chance, log: Log) -> None:
    seat, count = state.operatives[thief].seat, min(count, DEEPEST - state.revealed)
    while len(state.peeks) < count:
        number = state.revealed + len(state.peeks) + 1
        state.peeks += (Peek(_draw_room(state, number, chance), ()),)
    seen = [p._replace(seen_by=tuple(sorted({*p.seen_by, seat}))) for p in state.peeks[:count]]
    state.peeks = (*seen, *state.peeks[count:])
    state.tell_secret(log, "peeked", thief, tuple(peek.id for peek in seen), count=count)


def _draw_room(state: Facility, number: int, chance: Chance) -> str:
    laid = [room.id for room in state.rooms.values()] + [peek.id or "" for peek in state.peeks]
    bag = "secret room" if number == SECRET else "rooms"
    return chance.pick(f"room {number}", state.edition.candidates(number, laid), bag)


def enter(state: Facility, thief: Thief, number: int, log: Log) -> None:
    room, seat = state.rooms[number], state.operatives[thief].seat
    for fixture in room.fixtures:
        card = state.edition.cards[fixture.card]
        if card.trigger is Trigger.ANYONE_ENTERS:
            state.set_off(card.effects, card.id, thief, number)
        elif card.trigger is Trigger.NEXT_RIVAL:
            assert fixture.owner
            if state.operatives[fixture.owner].seat != seat:
                state.set_off(card.effects, card.id, thief, number)
                others = tuple(each for each in state.rooms[number].fixtures if each != fixture)
                state.refit(number, fixtures=others)
                state.discards += (card.id,)
    state.set_off(room.card.enter, room.id, thief, number)
    if marker := state.markers.get(number):
        state.markers = FrozenMap({n: each for n, each in state.markers.items() if n != number})
        state.set_off(MARKERS[marker], marker, thief, number)
        state.tell(log, "pioneered", thief, room=number)
