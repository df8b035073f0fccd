"""The 32 rooms."""

from collections.abc import Mapping, Sequence

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import Floor, Origin, RoomCard
from spytui.rules.infiltration.effects import Afflict, Mishap, Where, Who
from spytui.rules.infiltration.pieces import (
    ELEVATOR_ROOMS,
    ROOMS_A_FLOOR,
    SECRET,
    Guard,
    Npc,
    Special,
)

_WORKER, _LOCK, _KNOWN = Guard.WORKER, Guard.LOCK, Origin.COMPLETED
_PROTOTYPE = do.Gain(Special.PROTOTYPE)

_FIRST_FLOOR = (
    RoomCard(
        "Security Checkpoint",
        6,
        _LOCK,
        2,
        reveal=(do.Summon(Npc.HARRIS),),
        interface=(do.Alarm(-1),),
        once=True,
        origin=_KNOWN,
    ),
    RoomCard("Research Admin Office", 4, interface=(do.EnterSecretRoom(),), origin=_KNOWN),
    RoomCard("Loading Dock", 3, _LOCK, 3, interface=(do.Escape(),), origin=_KNOWN),
    RoomCard("First Aid Post", 4, interface=(do.HEAL,)),
    RoomCard("Night Lab", 2, _WORKER, 4),
    RoomCard("Mail Room", 5, interface=(do.DrawItems(2), do.Take(2)), once=True),
    RoomCard("Reception Desk", 4, _WORKER, 2, interface=(do.Scout(3), do.Take(2))),
    RoomCard("Glass Atrium", 6, reveal=(do.Alarm(+1),)),
    RoomCard("Records Annex", 4, _LOCK, 5, tech_lock=(do.Alarm(+1),)),
    RoomCard("Robot Garage", 5, _LOCK, 3, reveal=(do.Summon(Npc.CSX),)),
    RoomCard("Conveyor Hall", 4, _WORKER, 3, advance=(do.Move(+1),)),
    RoomCard("Laundry Chute", 5, retreat=(do.Move(-1),)),
    RoomCard("Switchboard", 4, _WORKER, 3, interface=(do.Proximity(-5), do.Take(3)), once=True),
    RoomCard("Scanner Arch", 6, enter=(do.Proximity(+1),)),
    RoomCard(
        "Staff Canteen",
        5,
        reveal=(do.Summon(Npc.BAILEY, face_up=False),),
        interface=(do.Take(4, None), do.Wake()),
        once=True,
    ),
)
_SECOND_FLOOR = (
    RoomCard("Halo Conference Room", 7, interface=(do.EnterSecretRoom(),), origin=_KNOWN),
    RoomCard("Executive Elevator", 4, interface=(do.Alarm(+2), do.Escape()), origin=_KNOWN),
    RoomCard("Guard Barracks", 8, reveal=(do.Summon(Npc.NELSON),)),
    RoomCard("Archivist's Den", 7, _WORKER, 4, reveal=(do.Summon(Npc.KENT),)),
    RoomCard("Server Farm", 7, interface=(do.Take(3), do.Alarm(+1))),
    RoomCard("Prototype Bay", 6, _LOCK, 2, tech_lock=(_PROTOTYPE,)),
    RoomCard("Test Range", 5, interface=(_PROTOTYPE, do.WOUND, do.Alarm(+1)), once=True),
    RoomCard("Director's Suite", 7, interface=(do.Gain(Special.BLACKMAIL_FILE),), once=True),
    RoomCard("Chemical Store", 7, _LOCK, 4, reveal=(do.Gain(Special.SLUDGE),)),
    RoomCard("Laser Corridor", 8, enter=(do.Roll(3, otherwise=(do.WOUND,)),)),
    RoomCard("Clone Ward", 7, _WORKER, 6, interface=(do.HEAL, do.DrawItems()), once=True),
    RoomCard("Uplink Mast", 7, interface=(do.Take(2, Where.ADJACENT), do.Proximity(+1))),
    RoomCard(
        "Control Booth",
        6,
        _WORKER,
        3,
        interface=(do.Alarm(-2), Afflict(Mishap.DELAY, Who.RIVALS_HERE)),
        once=True,
    ),
    RoomCard(
        "Cold Storage", 6, _LOCK, 6, tech_lock=(do.Wake(everywhere=True),), retreat=(do.Take(1),)
    ),
)
_SECRET_ROOMS = (
    RoomCard("Black Vault", 8, reveal=(do.Alarm(+1),), interface=(_PROTOTYPE,), once=True),
    RoomCard("Ghost Server", 10, interface=(do.Stock(3), do.Take(1), do.Proximity(+3))),
    RoomCard("Sealed Workshop", 7, _LOCK, 4, enter=(do.DrawItems(),), tech_lock=(_PROTOTYPE,)),
)

FLOORS: Mapping[Floor, tuple[str, ...]] = {
    Floor.FIRST: tuple(room.id for room in _FIRST_FLOOR),
    Floor.SECOND: tuple(room.id for room in _SECOND_FLOOR),
    Floor.SECRET: tuple(room.id for room in _SECRET_ROOMS),
}
ROOMS: Mapping[str, RoomCard] = {
    room.id: room for room in (*_FIRST_FLOOR, *_SECOND_FLOOR, *_SECRET_ROOMS)
}
OFFICE, CONFERENCE_ROOM = "research-admin-office", "halo-conference-room"
ELEVATOR = "executive-elevator"


def floor_of(number: int) -> Floor:
    if number == SECRET:
        return Floor.SECRET
    return Floor.FIRST if number <= ROOMS_A_FLOOR else Floor.SECOND


def candidates(number: int, laid: Sequence[str]) -> list[str]:
    """What a face-down room may be, each entry equally likely, given the rooms before it."""
    left = [room for room in FLOORS[floor_of(number)] if room not in laid]
    if number not in ELEVATOR_ROOMS or ELEVATOR in laid:
        return left
    # The Elevator is as likely to be here as in each of its other places still to come.
    left.remove(ELEVATOR)
    return [ELEVATOR] * len(left) + left * (ELEVATOR_ROOMS[-1] - number)
