"""The 32 rooms of each edition. Their names and floors are the same in both."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import Floor, Origin, RoomCard
from spytui.rules.infiltration.effects import Afflict, Mishap, Where, Who
from spytui.rules.infiltration.pieces import (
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
FIRST_EDITION = (*_FIRST_FLOOR, *_SECOND_FLOOR, *_SECRET_ROOMS)

_REVISIONS: Mapping[str, Mapping[str, Any]] = {
    # First floor
    "security-checkpoint": {},
    "research-admin-office": {"data": 3, "off_at_entry": True},
    "loading-dock": {"data": 3, "once": True},
    "first-aid-post": {"data": 4},
    "night-lab": {"data": 3},
    "mail-room": {"data": 3},
    "reception-desk": {"data": 3, "secured": 3, "interface": (do.Scout(3),)},
    "glass-atrium": {"data": 4},
    "records-annex": {"data": 3, "tech_lock": (do.Proximity(+3),)},
    "robot-garage": {"data": 3},
    "conveyor-hall": {"data": 3},
    "laundry-chute": {"data": 3},
    "switchboard": {"data": 3, "interface": (do.Proximity(-5), do.Take(2))},
    "scanner-arch": {"data": 4, "guard": _LOCK, "secured": 3},
    "staff-canteen": {"data": 3, "interface": (do.Take(3, None), do.Wake())},
    # Second floor
    "halo-conference-room": {"data": 4},
    "executive-elevator": {"data": 2, "interface": (do.Alarm(+1), do.Escape()), "once": True},
    "guard-barracks": {"data": 3, "guard": _LOCK, "secured": 5},
    "archivists-den": {"data": 3, "secured": 6},
    "server-farm": {"data": 3, "interface": (do.Take(4, None), do.Proximity(+4)), "once": True},
    "prototype-bay": {"data": 3},
    "test-range": {"data": 3, "interface": (do.Take(4, None), do.WOUND), "advance": (do.Move(+1),)},
    "directors-suite": {"data": 3},
    "chemical-store": {"data": 3, "secured": 6},
    "laser-corridor": {"data": 3, "guard": _LOCK, "secured": 5},
    "clone-ward": {"data": 3},
    "uplink-mast": {"data": 4, "retreat": (do.Move(-2),)},
    "control-booth": {"data": 3, "secured": 5},
    "cold-storage": {"data": 3, "retreat": (do.Move(-1),)},
    # Secret rooms
    "black-vault": {
        "data": 2,
        "guard": _LOCK,
        "secured": 5,
        "reveal": (),
        "interface": (),
        "once": False,
        "tech_lock": (_PROTOTYPE,),
    },
    "ghost-server": {"data": 3, "interface": (do.Stock(3), do.Proximity(+3)), "once": True},
    "sealed-workshop": {"data": 2, "guard": _WORKER, "secured": 7, "tech_lock": ()},
}
"""What the second edition changes: few files lie loose, and each exit works once."""
SECOND_EDITION = tuple(replace(room, **_REVISIONS[room.id]) for room in FIRST_EDITION)

OFFICE, CONFERENCE_ROOM = "research-admin-office", "halo-conference-room"
ELEVATOR = "executive-elevator"


def floor_of(number: int) -> Floor:
    if number == SECRET:
        return Floor.SECRET
    return Floor.FIRST if number <= ROOMS_A_FLOOR else Floor.SECOND
