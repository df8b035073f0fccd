"""A log that also keeps the state as it stood at each event."""

from typing import Any

from spytui.match.view import Scene
from spytui.rules.contract import State
from spytui.rules.events import Event, redact
from spytui.rules.seats import Viewer


class Film(list[Event]):
    def __init__(self, state: State[Any]) -> None:
        super().__init__()
        self._state = state
        self._stills: list[State[Any]] = []

    def append(self, event: Event) -> None:
        super().append(event)
        self._stills.append(self._state.copy())

    def scenes(self, viewer: Viewer) -> tuple[Scene[Any], ...]:
        return tuple(
            Scene(redact(event, viewer), still.view(viewer))
            for event, still in zip(self, self._stills, strict=True)
        )
