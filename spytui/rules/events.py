"""What happened, and who may know it."""

from collections.abc import Mapping, MutableSequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from spytui.rules.seats import Seat, Viewer, sees


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. Everyone learns its kind, its seat and its public part.

    Log an event just after the change that it tells of: screens show the position as it stood
    at each event, so `view` must work then. Values must be immutable.
    """

    kind: str
    seat: Seat | None = None
    public: Mapping[str, Any] = field(default_factory=dict)
    secret: Mapping[str, Any] = field(default_factory=dict)
    seen_by: tuple[Seat, ...] = ()
    reveals: bool = False
    """It taught the mover something hidden, so the move cannot be taken back. So do all draws."""


@dataclass(frozen=True, slots=True)
class Report:
    """An event as one viewer knows it."""

    kind: str
    seat: Seat | None
    facts: Mapping[str, Any]


Log: TypeAlias = MutableSequence[Event] | None
"""Where events go. Playouts pass `None`, and skip the cost of making them."""


def redact(event: Event, viewer: Viewer) -> Report:
    """The only way from an event to a viewer."""
    facts = dict(event.public)
    if sees(viewer, *event.seen_by):
        facts.update(event.secret)
    return Report(event.kind, event.seat, facts)
