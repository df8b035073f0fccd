"""The decisions that effects call for. They read only what the deciding seat may know."""

from collections.abc import Sequence

from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import BLACKMAIL_FILE, actions
from spytui.rules.infiltration.effects import Where, Who
from spytui.rules.infiltration.facility import Facility
from spytui.rules.infiltration.moving import reach
from spytui.rules.infiltration.pieces import Thief, adjacent
from spytui.rules.infiltration.view import Operative, Task


def playable(operative: Operative, items: Sequence[str], extract: bool) -> list[str]:
    """The cards in hand, less Advance and Retreat for someone delayed."""
    cards = [*actions(extract)[2 if operative.delayed else 0 :], *items]
    if operative.blackmail:
        cards.append(BLACKMAIL_FILE.id)
    return [card for card in cards if card not in operative.played]


def within(state: Facility, room: int, where: Where) -> tuple[int, ...]:
    near = adjacent(room, state.revealed)
    return {Where.HERE: (room,), Where.ADJACENT: near, Where.NEAR: (room, *near)}[where]


def options(state: Facility, task: Task) -> list[Move] | None:
    """`None` if the effect asks nothing; empty if it would, but has nothing to act on."""
    if not task.thief:
        return None
    thief, here = task.thief, state.room_of(task)
    match task.effect:
        case do.Move(rooms, up_to=True):
            way = 1 if rooms > 0 else -1
            ends = {reach(here, way * distance) for distance in range(abs(rooms) + 1)}
            return [f"go {end or 'out'}" for end in sorted(ends)]
        case do.Destroy(guard, where) if where is not Where.HERE:
            guards = {room: state.rooms[room].guard for room in within(state, here, where)}
            return [
                f"target {room}" for room, own in guards.items() if own and guard in (own, None)
            ]
        case do.Take(_, Where.ADJACENT) | do.Drag():
            rooms_near = within(state, here, Where.ADJACENT)
            return [f"target {room}" for room in rooms_near if state.rooms[room].data]
        case do.Afflict(_, Who.ONE_NEAR):
            return [f"target {rival}" for rival in _rivals_near(state, thief, here)]
        case do.Fight(where, stun):
            return [
                f"target {npc}"
                for npc, patrol in state.npcs.items()
                if patrol.room in within(state, here, where) and (patrol.face_up or not stun)
            ]
        case do.Salvage():
            return [f"salvage {item}" for item in sorted(state.discards)]
        case do.PlayAnother(actions_only):
            operative, items = state.operatives[thief], state.items[thief]
            # A delay binds only Selection.
            cards = playable(operative._replace(delayed=False), items, state.extract)
            allowed = [c for c in cards if not actions_only or c in actions(state.extract)]
            return [*(f"play {card}" for card in allowed), "stop"]
    return None


def _rivals_near(state: Facility, thief: Thief, here: int) -> list[Thief]:
    near, seat = within(state, here, Where.NEAR), state.operatives[thief].seat
    return [t for t, each in state.operatives.items() if each.room in near and each.seat != seat]
