"""The effects that every card is written in. `wording` says each, and `resolving` does each."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from spytui.rules.infiltration.pieces import Guard, Npc, Special, adjacent


class Where(Enum):
    HERE = auto()
    ADJACENT = auto()
    NEAR = auto()
    """Here or adjacent."""

    def rooms(self, here: int, revealed: int) -> tuple[int, ...]:
        if self is Where.HERE:
            return (here,)
        near = adjacent(here, revealed)
        return near if self is Where.ADJACENT else (here, *near)


class Who(Enum):
    YOU = auto()
    RIVALS_HERE = auto()
    """Every other operative in the room."""
    ALL_HERE = auto()
    ONE_NEAR = auto()
    """Another operative of your choice, here or adjacent."""


class Mishap(Enum):
    WOUND = auto()
    HEAL = auto()
    DELAY = auto()
    PUSH_BACK = auto()
    PUSH_ON = auto()
    WIPE = auto()
    """The token that they took last goes back to the pool."""


@dataclass(frozen=True, slots=True)
class Effect:
    pass


Effects: TypeAlias = tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Walk(Effect):
    """The Advance or Retreat card's own move, with the room's function and a wound's delay."""

    rooms: int


@dataclass(frozen=True, slots=True)
class Move(Effect):
    """Rooms passed over are revealed, but not entered (H)."""

    rooms: int
    up_to: bool = False


@dataclass(frozen=True, slots=True)
class Escape(Effect):
    pass


@dataclass(frozen=True, slots=True)
class EnterSecretRoom(Effect):
    pass


@dataclass(frozen=True, slots=True)
class Download(Effect):
    """Extract, under that rule."""


@dataclass(frozen=True, slots=True)
class Interface(Effect):
    pass


@dataclass(frozen=True, slots=True)
class Rearm(Effect):
    """Put the room's interface token back."""


@dataclass(frozen=True, slots=True)
class Destroy(Effect):
    guard: Guard | None
    """`None` for either."""
    where: Where = Where.HERE
    then_there: Effects = ()

    def fits(self, guard: Guard | None) -> bool:
        return guard is not None and self.guard in (guard, None)


@dataclass(frozen=True, slots=True)
class Take(Effect):
    tokens: int
    where: Where | None = Where.HERE
    """`None` for the server pool."""


@dataclass(frozen=True, slots=True)
class Drag(Effect):
    """From an adjacent room's available DF to this room's."""

    tokens: int


@dataclass(frozen=True, slots=True)
class Stock(Effect):
    """From the pool to this room's available DF."""

    tokens: int


@dataclass(frozen=True, slots=True)
class Purge(Effect):
    """This room's available DF leave the game."""


@dataclass(frozen=True, slots=True)
class Alarm(Effect):
    by: int


@dataclass(frozen=True, slots=True)
class Proximity(Effect):
    by: int


@dataclass(frozen=True, slots=True)
class Afflict(Effect):
    mishap: Mishap
    who: Who = Who.YOU
    times: int = 1


@dataclass(frozen=True, slots=True)
class Ambush(Effect):
    """It waits for the end of Resolution, and pays for each rival near who played an action."""

    action: str
    """A card's id. Download stands for Extract too."""
    steals: int
    """The rival's latest tokens."""
    copies: int = 0
    """Tokens from the pool."""

    def card(self, extract: bool) -> str:
        return "extract" if extract and self.action == "download" else self.action


@dataclass(frozen=True, slots=True)
class DrawItems(Effect):
    count: int = 1


@dataclass(frozen=True, slots=True)
class Salvage(Effect):
    """Take an item of your choice from the discard pile."""


@dataclass(frozen=True, slots=True)
class PlayAnother(Effect):
    actions_only: bool = False


@dataclass(frozen=True, slots=True)
class Scout(Effect):
    rooms: int


@dataclass(frozen=True, slots=True)
class Summon(Effect):
    npc: Npc
    face_up: bool = True


@dataclass(frozen=True, slots=True)
class Wake(Effect):
    """Turn face-down NPCs up: this room's, or all."""

    everywhere: bool = False


@dataclass(frozen=True, slots=True)
class Fight(Effect):
    """Destroy an NPC either way up, or only turn one face down."""

    where: Where = Where.HERE
    stun: bool = False


@dataclass(frozen=True, slots=True)
class Gain(Effect):
    special: Special


@dataclass(frozen=True, slots=True)
class Roll(Effect):
    at_least: int
    then: Effects = ()
    otherwise: Effects = ()


@dataclass(frozen=True, slots=True)
class StepBack(Effect):
    """An NPC's move."""


@dataclass(frozen=True, slots=True)
class Sweep(Effect):
    """Other NPCs, the lab worker and the tech lock are removed; secured DF stay shut away (H)."""


WOUND, HEAL, DELAY = Afflict(Mishap.WOUND), Afflict(Mishap.HEAL), Afflict(Mishap.DELAY)
