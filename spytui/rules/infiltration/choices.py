"""The decisions that effects call for. They read only what the deciding seat may know."""

from collections.abc import Sequence

from spytui.rules.contract import Move
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.ambushes import rivals_near
from spytui.rules.infiltration.cards import BLACKMAIL_FILE, WIRETAP, actions
from spytui.rules.infiltration.effects import Where, Who
from spytui.rules.infiltration.facility import Facility
from spytui.rules.infiltration.moving import reach
from spytui.rules.infiltration.view import Operative, Task


def playable(state: Facility, operative: Operative, items: Sequence[str]) -> list[str]:
    """The cards in hand, less Advance and Retreat for someone delayed."""
    cards = [*actions(state.extract)[2 if operative.delayed else 0 :]]
    if state.edition.wiretaps:
        cards.append(WIRETAP.id)
    cards += items
    if operative.blackmail:
        cards.append(BLACKMAIL_FILE.id)
    return [card for card in cards if card not in operative.played]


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
        case do.Destroy(_, where) as tool if where is not Where.HERE:
            rooms_near = where.rooms(here, state.revealed)
            return [f"target {room}" for room in rooms_near if tool.fits(state.rooms[room].guard)]
        case do.Take(_, Where.ADJACENT) | do.Drag():
            rooms_near = Where.ADJACENT.rooms(here, state.revealed)
            return [f"target {room}" for room in rooms_near if state.rooms[room].data]
        case do.Afflict(_, Who.ONE_NEAR):
            return [f"target {rival}" for rival in rivals_near(state, thief, here)]
        case do.Fight(where, stun):
            return [
                f"target {npc}"
                for npc, patrol in state.npcs.items()
                if patrol.room in where.rooms(here, state.revealed) and (patrol.face_up or not stun)
            ]
        case do.Salvage():
            return [f"salvage {item}" for item in sorted(state.discards)]
        case do.PlayAnother(actions_only):
            operative, items = state.operatives[thief], state.items[thief]
            # A delay binds only Selection.
            cards = playable(state, operative._replace(delayed=False), items)
            allowed = [c for c in cards if not actions_only or c in actions(state.extract)]
            return [*(f"play {card}" for card in allowed), "stop"]
    return None
