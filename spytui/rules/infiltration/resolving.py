"""What each effect does."""

from spytui.rules.chance import Chance
from spytui.rules.events import Log
from spytui.rules.infiltration import ambushes, moving, pieces
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import SLUDGE, Fate
from spytui.rules.infiltration.effects import Mishap, Who
from spytui.rules.infiltration.facility import Facility
from spytui.rules.infiltration.pieces import OUTSIDE, SECRET, Guard, Npc, Special, Thief
from spytui.rules.infiltration.view import Fixture, Patrol, Task


def play_card(state: Facility, thief: Thief, card_id: str, log: Log) -> None:
    card, operative = state.edition.cards[card_id], state.operatives[thief]
    state.items[thief] = tuple(item for item in state.items[thief] if item != card_id)
    shown = tuple(item for item in operative.shown if item != card_id)
    state.change(thief, played=(*operative.played, card_id), shown=shown)
    if card.fate is Fate.STAYS:
        fixtures = state.rooms[operative.room].fixtures
        state.refit(operative.room, fixtures=(*fixtures, Fixture(card_id, thief)))
    else:
        state.set_off(card.effects, card_id, thief, None)
    state.tell(log, "played", thief, card=card_id, room=operative.room)


def resolve(state: Facility, task: Task, answer: str, chance: Chance, log: Log) -> None:
    """`answer` is the last word of the decision that the effect called for, if it did."""
    if not _resolve_for_anyone(state, task, chance, log):
        assert task.thief
        _resolve_for(state, task.thief, task, answer, chance, log)


def _resolve_for_anyone(state: Facility, task: Task, chance: Chance, log: Log) -> bool:
    """The effects that need no operative, and so may be a room's or an NPC's."""
    here = state.room_of(task)
    match task.effect:
        case moving.Furnish():
            moving.furnish(state, here, log)
        case do.Alarm(by):
            was, state.alarm = state.alarm, pieces.alarm_after(state.alarm, by)
            state.tell(log, "alarm", was=was, now=state.alarm, source=task.source)
        case do.Proximity(by):
            was, state.proximity = state.proximity, pieces.proximity_after(state.proximity, by)
            state.tell(log, "proximity", was=was, now=state.proximity, source=task.source)
        case do.Afflict(mishap, Who.ALL_HERE | Who.RIVALS_HERE as who, times):
            spared = task.thief if who is Who.RIVALS_HERE else None
            here_too = [t for t in state.inside() if state.operatives[t].room == here]
            each = do.Afflict(mishap, Who.YOU, times)
            state.do_next(Task(each, t, None, None, task.source) for t in here_too if t != spared)
        case do.Stock(tokens):
            state.tell(log, "stocked", room=here, count=state.stock(here, tokens))
        case do.Purge():
            count = state.rooms[here].data
            state.refit(here, data=0)
            state.tell(log, "purged", room=here, count=count, source=task.source)
        case do.Summon(npc, face_up):
            state.npcs[npc] = Patrol(here, face_up)
            state.tell(log, "summoned", npc=npc, room=here, face_up=face_up)
        case do.Wake(everywhere):
            for npc, patrol in list(state.npcs.items()):
                if not patrol.face_up and (everywhere or patrol.room == here):
                    state.npcs[npc] = patrol._replace(face_up=True)
                    state.tell(log, "woke", npc=npc, room=patrol.room, cause=task)
        case do.StepBack():
            assert task.npc
            state.npcs[task.npc] = Patrol(here - 1, True)
            state.tell(log, "patrolled", npc=task.npc, room=here - 1)
        case do.Sweep():
            others = tuple(n for n, at in state.npcs.items() if at.room == here and n != task.npc)
            guard = state.rooms[here].guard
            state.npcs = {npc: patrol for npc, patrol in state.npcs.items() if npc not in others}
            state.refit(here, guard=None)
            state.tell(log, "swept", npc=task.npc, room=here, others=others, guard=guard)
        case do.Gain(Special.SLUDGE):
            state.refit(here, fixtures=(*state.rooms[here].fixtures, Fixture(SLUDGE.id, None)))
            state.tell(log, "spilled", room=here)
        case _:
            return False
    return True


def _resolve_for(
    state: Facility, thief: Thief, task: Task, answer: str, chance: Chance, log: Log
) -> None:
    here, operative = state.room_of(task), state.operatives[thief]
    room = state.rooms[here]
    there = int(answer) if answer.isdigit() else here
    match task.effect:
        case do.Walk(way):
            state.set_off((moving.Stride(way),), task.source, thief, None)
            state.set_off(room.card.advance if way > 0 else room.card.retreat, room.id, thief, None)
        case moving.Stride(way):
            if operative.wounded:
                state.set_off((do.DELAY,), "wound", thief, None)
            moving.travel(state, thief, moving.stride_to(state.rooms, here, way), chance, log)
        case do.Move(rooms, up_to):
            chosen = OUTSIDE if answer == "out" else there
            to = chosen if up_to else moving.reach(here, rooms)
            moving.travel(state, thief, to, chance, log, cause=task)
        case moving.Arrive(to):
            moving.travel(state, thief, to, chance, log)
        case moving.Enter():
            moving.enter(state, thief, here, log)
        case do.Escape():
            moving.travel(state, thief, OUTSIDE, chance, log)
        case do.EnterSecretRoom():
            moving.travel(state, thief, SECRET, chance, log)
        case do.Download() if state.extract:
            if (thief, here) not in state.extractors:
                state.extractors += ((thief, here),)
            state.tell(log, "extracting", thief, room=here)
        case do.Download():
            count = pieces.LATER_DOWNLOAD if here in state.downloaded else pieces.FIRST_DOWNLOAD
            state.downloaded += (here,)
            state.take(task, here, count, chance, log)
        case do.Interface() if room.interface:
            state.refit(here, interface=not room.card.once)
            state.set_off(room.card.interface, room.id, thief, None)
            state.tell(log, "interfaced", thief, room=here, id=room.id)
        case do.Rearm() if room.card.gets_token(here) and not room.interface:
            state.refit(here, interface=True)
            state.tell(log, "rearmed", thief, room=here)
        case do.Destroy() as tool if (found := state.rooms[there].guard) and tool.fits(found):
            state.set_off(tool.then_there, task.source, thief, there)
            _destroy(state, thief, there, found, log)
        case do.Take(tokens, where):
            state.take(task, there if where else None, tokens, chance, log)
        case do.Drag(tokens):
            count = min(tokens, state.rooms[there].data)
            state.refit(there, data=state.rooms[there].data - count)
            state.refit(here, data=room.data + count)
            state.tell(log, "dragged", thief, start=there, room=here, count=count)
        case do.Afflict(mishap, _, times):
            _afflict(state, Thief(answer) if answer else thief, mishap, times, task, chance, log)
        case do.Ambush():
            pass  # it waits, face up, for the end of Resolution
        case ambushes.Spring(ambush):
            ambushes.spring(state, task, ambush, chance, log)
        case do.DrawItems(count):
            state.draw_items(thief, count, chance, log, cause=task)
        case do.Salvage():
            state.discards = tuple(item for item in state.discards if item != answer)
            state.show_into_hand(thief, answer)
            state.tell(log, "salvaged", thief, card=answer)
        case do.PlayAnother() if answer == "stop":
            state.tell(log, "stopped", thief)
        case do.PlayAnother():
            play_card(state, thief, answer, log)
        case do.Scout(rooms):
            moving.scout(state, thief, rooms, chance, log)
        case do.Fight(_, stun):
            patrol = state.npcs[Npc(answer)]
            if stun:
                state.npcs[Npc(answer)] = patrol._replace(face_up=False)
            else:
                del state.npcs[Npc(answer)]
            state.tell(log, "fought", thief, npc=Npc(answer), stun=stun, room=patrol.room)
        case do.Gain(special) if _is_left(state, special):
            if special is Special.PROTOTYPE:
                state.change(thief, prototypes=operative.prototypes + 1)
            else:
                state.change(thief, blackmail=True)
            state.tell(log, "gained", thief, special=special, cause=task)
        case do.Roll(at_least, then, otherwise):
            face = chance.pick("die", pieces.DIE, bag="die")
            state.set_off(then if face >= at_least else otherwise, task.source, thief, task.room)
            state.tell(log, "rolled", thief, face=face, needed=at_least, cause=task)
        case _:
            fizzle(state, task, log)


def fizzle(state: Facility, task: Task, log: Log) -> None:
    state.tell(log, "fizzled", task.thief, effect=task.effect, source=task.source)


def _is_left(state: Facility, special: Special) -> bool:
    if special is Special.PROTOTYPE:
        return sum(each.prototypes for each in state.operatives.values()) < pieces.PROTOTYPES
    return not any(each.blackmail for each in state.operatives.values())


def _destroy(state: Facility, thief: Thief, number: int, guard: Guard, log: Log) -> None:
    card = state.rooms[number].card
    state.refit(number, guard=None)
    count = state.stock(number, card.secured)
    if guard is Guard.LOCK:
        state.set_off(card.tech_lock, card.id, thief, number)
    state.tell(log, "destroyed", thief, guard=guard, room=number, count=count)


def _afflict(
    state: Facility, thief: Thief, mishap: Mishap, times: int, task: Task, chance: Chance, log: Log
) -> None:
    operative = state.operatives[thief]
    if mishap in (Mishap.PUSH_BACK, Mishap.PUSH_ON):
        rooms = times if mishap is Mishap.PUSH_ON else -times
        state.tell(log, "pushed", thief, source=task.source)
        moving.travel(state, thief, moving.reach(operative.room, rooms), chance, log)
    elif mishap is Mishap.WIPE:
        state.tokens[thief], lost = state.tokens[thief][:-times], state.tokens[thief][-times:]
        state.values += lost
        state.pool += len(lost)
        state.tell_secret(log, "wiped", thief, lost, count=len(lost), source=task.source)
    elif mishap is Mishap.DELAY:
        state.change(thief, delayed=True)
        state.tell(log, "delayed", thief, source=task.source)
    elif operative.wounded != (mishap is Mishap.WOUND):
        state.change(thief, wounded=not operative.wounded)
        state.tell(log, "healed" if operative.wounded else "wounded", thief, source=task.source)
