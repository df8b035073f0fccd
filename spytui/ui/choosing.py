"""A move being put together, one choice at a time."""

from collections.abc import Collection, Hashable
from typing import Any

from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.ui.display import Choice, Display, Draft
from spytui.ui.hinting import Hinting, Route, routes


class Choosing:
    def __init__(self, display: Display[Any], view: View[Any], names: Names) -> None:
        self._display, self.view, self._names = display, view, names
        self._trail: list[tuple[Draft, Hashable]] = []
        self.hinting: Hinting | None = None
        self._ask(None)

    @property
    def half_made(self) -> bool:
        return bool(self._trail)

    @property
    def first_target(self) -> Hashable:
        if self.hinting and (hinted := self.hinting.next_choice(self.draft)):
            return hinted.target
        if self.prompt.cursor is not None:
            return self.prompt.cursor
        return next((choice.target for choice in self.prompt.choices if not choice.refusal), None)

    def at(self, target: Hashable) -> Choice | None:
        return next((choice for choice in self.prompt.choices if choice.target == target), None)

    def go_on(self, draft: Draft, cursor: Hashable) -> Hashable:
        """Returns where the cursor goes. A draft met before is gone back to, not piled up."""
        earlier = [each for each, _ in self._trail]
        if draft in earlier:
            del self._trail[earlier.index(draft) :]
        elif draft != self.draft:
            self._trail.append((self.draft, cursor))
        self._ask(draft)
        return self.first_target

    def go_back(self) -> Hashable:
        draft, cursor = self._trail.pop()
        self._ask(draft)
        return cursor

    def routes_to(self, moves: Collection[Move], start: Draft = None) -> dict[Move, Route]:
        return routes(self._display, self.view, self._names, moves, start)

    def follow(self, hinting: Hinting) -> Hashable:
        """Begin afresh, with the cursor leading the way to a hint. Returns where it goes."""
        self.hinting = hinting
        self._trail.clear()
        self._ask(None)
        return self.first_target

    def next_hint(self) -> Hashable:
        assert self.hinting
        self.hinting.turn()
        return self.follow(self.hinting)

    def refresh(self, view: View[Any]) -> None:
        """Others have moved, but this seat's choices are as they were."""
        self.view = view
        self._ask(self.draft)

    def _ask(self, draft: Draft) -> None:
        self.draft = draft
        self.prompt = self._display.prompt(self.view, self._names, draft)
