"""The shapes of cards, and the cards that are neither rooms nor items."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.effects import Effects, Mishap, Who
from spytui.rules.infiltration.pieces import ENTRY, Guard, Marker, Npc, Special


def _slug(name: str) -> str:
    return name.lower().replace("'", "").replace(" ", "-")


class Fate(Enum):
    """What becomes of a played card at the round's end."""

    RETURNS = auto()
    DISCARDED = auto()
    REMOVED = auto()
    STAYS = auto()
    """In the room where it was played."""


class Trigger(Enum):
    """When a card that lies in a room acts."""

    EACH_ROUND = auto()
    """For its owner, at the end of each Resolution."""
    NEXT_RIVAL = auto()
    """On the next operative of another seat to enter. Then it is discarded."""
    ANYONE_ENTERS = auto()


class Origin(Enum):
    PUBLISHED = auto()
    COMPLETED = auto()
    """A published card whose missing parts are ours."""
    HOUSE = auto()


@dataclass(frozen=True, slots=True)
class Card:
    """An action, an item, a special card or the Wiretap."""

    name: str
    effects: Effects
    fate: Fate = Fate.DISCARDED
    trigger: Trigger | None = None
    origin: Origin = Origin.HOUSE

    @property
    def id(self) -> str:
        return _slug(self.name)


class Floor(StrEnum):
    FIRST = "first floor"
    SECOND = "second floor"
    SECRET = "secret room"


@dataclass(frozen=True, slots=True)
class RoomCard:
    name: str
    data: int
    guard: Guard | None = None
    secured: int = 0
    reveal: Effects = ()
    enter: Effects = ()
    interface: Effects = ()
    once: bool = False
    """Its Interface function removes the token."""
    tech_lock: Effects = ()
    advance: Effects = ()
    retreat: Effects = ()
    off_at_entry: bool = False
    """As the entry room, it gets no interface token."""
    origin: Origin = Origin.HOUSE

    @property
    def id(self) -> str:
        return _slug(self.name)

    @property
    def is_exit(self) -> bool:
        return do.Escape() in self.interface

    def gets_token(self, number: int) -> bool:
        """An interface token, on being revealed in that place."""
        return bool(self.interface) and not (self.off_at_entry and number == ENTRY)


@dataclass(frozen=True, slots=True)
class NpcCard:
    acts: Effects
    leaves_by_entry: bool = True
    leaves_by_exits: bool = False
    on_leaving: Effects = ()


def _action(name: str, effect: do.Effect) -> Card:
    return Card(name, (effect,), Fate.RETURNS, origin=Origin.PUBLISHED)


ADVANCE = _action("Advance", do.Walk(+1))
RETREAT = _action("Retreat", do.Walk(-1))
INTERFACE = _action("Interface", do.Interface())
DOWNLOAD = _action("Download", do.Download())
EXTRACT = _action("Extract", do.Download())

BLACKMAIL_FILE = Card(
    "Blackmail File",
    (do.Afflict(Mishap.WIPE, times=3), do.Escape()),
    Fate.RETURNS,
    origin=Origin.COMPLETED,
)
SLUDGE = Card("Sludge", (do.DELAY,), Fate.STAYS, Trigger.ANYONE_ENTERS, Origin.COMPLETED)
COMMON_CARDS = (ADVANCE, RETREAT, INTERFACE, DOWNLOAD, EXTRACT, BLACKMAIL_FILE, SLUDGE)
"""The same in every edition."""
WIRETAP = Card("Wiretap", (do.Ambush("download", steals=1, copies=2),), Fate.RETURNS)

MARKERS: Mapping[Marker, Effects] = {
    Marker.PROTOTYPE: (do.Gain(Special.PROTOTYPE),),
    Marker.TRAP: (do.WOUND,),
}

_WOUND_ALL = do.Afflict(Mishap.WOUND, Who.ALL_HERE)
NPCS: Mapping[Npc, NpcCard] = {
    Npc.HARRIS: NpcCard((_WOUND_ALL, do.Proximity(+5), do.StepBack())),
    Npc.CSX: NpcCard((do.Sweep(), do.StepBack())),
    Npc.KENT: NpcCard((do.StepBack(), do.Purge())),
    Npc.BAILEY: NpcCard((do.StepBack(),), leaves_by_exits=True, on_leaving=(do.Proximity(+20),)),
    Npc.NELSON: NpcCard((_WOUND_ALL, do.Alarm(+1)), leaves_by_entry=False),
}


def actions(extract: bool) -> tuple[str, ...]:
    return ("advance", "retreat", "interface", "extract" if extract else "download")
