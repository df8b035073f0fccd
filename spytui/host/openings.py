"""Where the app can start. Importing this does not load Textual."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from spytui.match.record import Record
from spytui.rules.seats import Seat
from spytui.spec import GameSpec
from spytui.storage.saves import Slot


@dataclass(frozen=True)
class Menu:
    pass


@dataclass(frozen=True)
class NewGame:
    record: Record


@dataclass(frozen=True)
class Learn:
    spec: GameSpec


@dataclass(frozen=True)
class Solve:
    spec: GameSpec | None
    """`None` for today's puzzle."""


@dataclass(frozen=True)
class Resume:
    slot: Slot
    record: Record


@dataclass(frozen=True)
class OfferSalvage:
    path: Path
    problem: str


@dataclass(frozen=True)
class Replay:
    records: tuple[Record, ...]
    seat: Seat | None


Opening: TypeAlias = Menu | NewGame | Learn | Solve | Resume | OfferSalvage | Replay
