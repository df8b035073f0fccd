"""Cards that bet on what rivals chose. They are sprung once every card is face up."""

from dataclasses import dataclass

from spytui.rules.chance import Chance
from spytui.rules.events import Event, Log
from spytui.rules.infiltration.effects import Ambush, Effect, Where
from spytui.rules.infiltration.facility import Facility
from spytui.rules.infiltration.pieces import Thief
from spytui.rules.infiltration.view import Position, Task


@dataclass(frozen=True, slots=True)
class Spring(Effect):
    ambush: Ambush


def rivals_near(state: Facility | Position, thief: Thief, room: int) -> list[Thief]:
    """Other seats' operatives in that room or next door."""
    near, seat = Where.NEAR.rooms(room, state.revealed), state.operatives[thief].seat
    return [t for t, each in state.operatives.items() if each.room in near and each.seat != seat]


def waiting(state: Facility) -> list[Task]:
    """Those played this round, in turn order."""
    return [
        Task(Spring(effect), thief, None, None, card)
        for thief in state.inside()
        for card in state.operatives[thief].played
        for effect in state.edition.cards[card].effects
        if isinstance(effect, Ambush)
    ]


def spring(state: Facility, task: Task, ambush: Ambush, chance: Chance, log: Log) -> None:
    thief, card = task.thief, ambush.card(state.extract)
    assert thief
    near = rivals_near(state, thief, state.operatives[thief].room)
    caught = [rival for rival in near if card in state.operatives[rival].played]
    if not caught:
        state.tell(log, "missed", thief, card=card, cause=task)
        return
    for rival in caught:
        _steal(state, task, thief, rival, ambush.steals, log)
    if ambush.copies:
        state.take(task, None, ambush.copies * len(caught), chance, log)


def _steal(state: Facility, task: Task, thief: Thief, rival: Thief, count: int, log: Log) -> None:
    """Both seats know what the tokens are worth."""
    held = state.tokens[rival]
    state.tokens[rival], stolen = held[:-count], held[-count:]
    state.tokens[thief] += stolen
    if log is not None:
        seats = state.operatives[thief].seat, state.operatives[rival].seat
        facts = {"victim": rival, "victim_seat": seats[1], "count": len(stolen), "cause": task}
        log.append(Event("stole", seats[0], state.who(thief) | facts, {"secret": stolen}, seats))
