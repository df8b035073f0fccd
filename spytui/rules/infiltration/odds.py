"""The gamble on time: how far the way out is, and whether the clock will last."""

from functools import cache
from math import fsum

from spytui.rules.infiltration.cards import SLUDGE
from spytui.rules.infiltration.pieces import CAPTURE, DIE, ENTRY, OUTSIDE, SECRET, Thief
from spytui.rules.infiltration.rooms import CONFERENCE_ROOM, OFFICE
from spytui.rules.infiltration.view import Position


@cache
def chance_to_last(proximity: int, alarm: int, rolls: int) -> float:
    """That proximity is still short of capture after this many Security rolls at this alarm."""
    if proximity >= CAPTURE:
        return 0
    if rolls <= 0:
        return 1
    chances = (chance_to_last(proximity + face + alarm, alarm, rolls - 1) for face in DIE)
    return fsum(chances) / len(DIE)


def rounds_to_exit(position: Position, room: int, wounded: bool = False) -> tuple[int, int]:
    """The rounds to walk out from a room, and the room to leave by. Shortcuts are not counted."""
    if room == OUTSIDE:
        return 0, OUTSIDE
    stride = 2 if wounded else 1  # each step of a wounded walk costs a round's delay
    if room == SECRET:
        doors = [n for n, each in position.rooms.items() if each.id in (OFFICE, CONFERENCE_ROOM)]
        rounds, way_out = min(rounds_to_exit(position, door, wounded) for door in doors)
        return rounds + stride, way_out

    def walk(to: int) -> int:
        """The rounds until they stand there, with a delay after each room that gives one."""
        entered = range(room + 1, to + 1) if to > room else range(to, room)
        return len(entered) + sum(is_delayed_in(number) for number in entered)

    def is_delayed_in(number: int) -> bool:
        fixtures = position.rooms[number].fixtures if number in position.rooms else ()
        return wounded or any(fixture.card == SLUDGE.id for fixture in fixtures)

    ways = [(walk(ENTRY) + 1, ENTRY)]
    for number, each in position.rooms.items():
        if each.card.is_exit and each.interface:
            # An Interface can be used while delayed.
            ways.append((walk(number) + (number == room or not is_delayed_in(number)), number))
    return min(ways)


def way_out(position: Position, thief: Thief) -> tuple[int, int, float]:
    """The rounds, the room to leave by, and the chance of making it if they run now."""
    operative = position.operatives[thief]
    rounds, room = rounds_to_exit(position, operative.room, operative.wounded)
    if operative.delayed and not (room == operative.room and position.rooms[room].card.is_exit):
        rounds += 1
    # An escape comes before its own round's roll.
    return rounds, room, chance_to_last(position.proximity, position.alarm, rounds - 1)


def percent(chance: float) -> str:
    """Rounding never makes a risk look certain."""
    if 0.995 <= chance < 1 - 1e-12:
        return ">99%"
    return "<1%" if 0 < chance <= 0.005 else f"{chance:.0%}"
