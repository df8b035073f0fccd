"""What one viewer knows. The public parts are immutable, so the state shares them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from spytui.rules.infiltration.cards import RoomCard
from spytui.rules.infiltration.editions import EDITIONS, LATEST, Edition
from spytui.rules.infiltration.effects import Effect
from spytui.rules.infiltration.pieces import ENTRY, OUTSIDE, SECRET, Guard, Marker, Npc, Thief
from spytui.rules.seats import Seat, Viewer


class Phase(StrEnum):
    SELECTION = "selection"
    RESOLUTION = "resolution"
    NPCS = "npcs"
    SECURITY = "security"
    OVER = "over"


class Fixture(NamedTuple):
    """A card that lies in a room."""

    card: str
    owner: Thief | None


class Room(NamedTuple):
    id: str
    data: int = 0
    """Available DF."""
    guard: Guard | None = None
    interface: bool = False
    """It has its interface token."""
    fixtures: tuple[Fixture, ...] = ()
    edition: int = LATEST.number
    """Whose card it is."""

    @property
    def card(self) -> RoomCard:
        return EDITIONS[self.edition].rooms[self.id]

    @classmethod
    def as_found(cls, edition: Edition, room_id: str, number: int) -> Room:
        """With the tokens and DF that revealing it in that place will give it."""
        card = edition.rooms[room_id]
        return cls(room_id, card.data, card.guard, card.gets_token(number), edition=edition.number)


class Patrol(NamedTuple):
    room: int
    face_up: bool


class Operative(NamedTuple):
    """What everyone knows of one."""

    seat: Seat
    room: int = ENTRY
    wounded: bool = False
    delayed: bool = False
    prototypes: int = 0
    blackmail: bool = False
    played: tuple[str, ...] = ()
    """Face up until the round's end."""
    shown: tuple[str, ...] = ()
    """Items that everyone saw go into the hand."""
    chose_delayed: bool = False
    """Their card for this round was selected under a delay, so it is no Advance or Retreat."""

    @property
    def escaped(self) -> bool:
        return self.room == OUTSIDE


class Kit(NamedTuple):
    """An operative's secrets: `None` where the viewer may not know them."""

    item_count: int
    token_count: int
    has_chosen: bool
    items: tuple[str, ...] | None
    tokens: tuple[int, ...] | None
    """In the order taken."""
    chosen: str | None


class Task(NamedTuple):
    """An effect waiting its turn."""

    effect: Effect
    thief: Thief | None = None
    room: int | None = None
    """Where it acts, if not where its operative or NPC now is."""
    npc: Npc | None = None
    source: str = ""
    """The id of the card that it comes from."""


class Peek(NamedTuple):
    """A face-down room that someone has looked at."""

    id: str | None
    seen_by: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Position:
    viewer: Viewer
    edition: Edition = field(repr=False)
    extract: bool
    round: int
    phase: Phase
    proximity: int
    alarm: int
    first: Thief
    rooms: Mapping[int, Room]
    """The revealed ones, by number."""
    peeks: tuple[Peek, ...]
    """For the rooms just beyond the last one revealed, in order."""
    markers: Mapping[int, Marker]
    """By room, those that still wait for the first to enter."""
    npcs: Mapping[Npc, Patrol]
    operatives: Mapping[Thief, Operative]
    kits: Mapping[Thief, Kit]
    pool: int
    deck: int
    discards: tuple[str, ...]
    removed: tuple[str, ...]
    downloaded: tuple[int, ...]
    """The rooms in which someone has downloaded this round."""
    extractors: tuple[tuple[Thief, int], ...]
    deciders: tuple[Seat, ...]
    agenda: tuple[Task, ...] = field(repr=False)
    """What is still to happen this round, the next thing last. Outside Selection, a decision that
    is due belongs to that task."""

    @property
    def revealed(self) -> int:
        """The number of the deepest room revealed."""
        return len(self.rooms) - (SECRET in self.rooms)

    def own(self) -> list[Thief]:
        return [thief for thief, each in self.operatives.items() if each.seat == self.viewer]

    def selecting(self) -> Thief | None:
        """The viewer's operative whose card is to be chosen next."""
        if self.phase is not Phase.SELECTION:
            return None
        inside = (thief for thief in self.own() if not self.operatives[thief].escaped)
        return next((thief for thief in inside if not self.kits[thief].has_chosen), None)
