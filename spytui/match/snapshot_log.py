"""A log that also keeps the state as it stood at each event."""

from collections.abc import MutableSequence
from typing import Any

from spytui.match.view import Scene
from spytui.rules.contract import State
from spytui.rules.events import Event, redact
from spytui.rules.seats import Viewer


class SnapshotLog(MutableSequence[Event]):
    """Not a `list`, whose `extend` and `+=` would add events without calling `insert`."""

    def __init__(self, state: State[Any]) -> None:
        self._state = state
        self._events: list[Event] = []
        self._snapshots: list[State[Any]] = []

    def insert(self, index: int, event: Event) -> None:
        self._events.insert(index, event)
        self._snapshots.insert(index, self._state.copy())

    def __len__(self) -> int:
        return len(self._events)

    def __getitem__(self, index: Any) -> Any:
        return self._events[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        now = self._state.copy()
        if isinstance(index, slice):
            self._events[index] = events = list(value)
            self._snapshots[index] = [now] * len(events)
        else:
            self._events[index], self._snapshots[index] = value, now

    def __delitem__(self, index: Any) -> None:
        del self._events[index], self._snapshots[index]

    def scenes(self, viewer: Viewer) -> tuple[Scene[Any], ...]:
        return tuple(
            Scene(redact(event, viewer), snapshot.view(viewer))
            for event, snapshot in zip(self._events, self._snapshots, strict=True)
        )
