"""A move being put together, one choice at a time."""

from collections import deque
from collections.abc import Collection, Hashable, Mapping
from typing import Any

from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.wording.contract import Wording
from spytui.wording.prompts import Choice, Draft

Route = Mapping[Draft, Choice]
"""What to choose at each step of making one move."""


class Choosing:
    def __init__(self, wording: Wording[Any], view: View[Any], names: Names) -> None:
        self._wording, self.view, self._names = wording, view, names
        self._trail: list[tuple[Draft, Hashable]] = []
        self.restart()

    @property
    def half_made(self) -> bool:
        return bool(self._trail)

    @property
    def first_target(self) -> Hashable:
        if self.prompt.cursor is not None:
            return self.prompt.cursor
        return next((choice.target for choice in self.prompt.choices if not choice.refusal), None)

    def restart(self) -> None:
        self._trail.clear()
        self._ask(None)

    def go_on(self, draft: Draft, cursor: Hashable) -> None:
        """A draft met before is gone back to, not piled up."""
        earlier = [each for each, _ in self._trail]
        if draft in earlier:
            del self._trail[earlier.index(draft) :]
        elif draft != self.draft:
            self._trail.append((self.draft, cursor))
        self._ask(draft)

    def go_back(self) -> Hashable:
        """Returns where the cursor was."""
        draft, cursor = self._trail.pop()
        self._ask(draft)
        return cursor

    def refresh(self, view: View[Any]) -> None:
        """Others have moved, but this seat's choices are as they were."""
        self.view = view
        self._ask(self.draft)

    def routes_to(self, moves: Collection[Move], start: Draft = None) -> dict[Move, Route]:
        """The shortest way through the prompts to each of these moves."""
        found: dict[Move, Route] = {}
        ways: dict[Draft, Route] = {start: {}}
        waiting: deque[Draft] = deque(ways)
        while waiting and len(found) < len(moves):
            draft = waiting.popleft()
            for choice in self._wording.prompt(self.view, self._names, draft).choices:
                if choice.move and choice.move in moves:
                    found.setdefault(choice.move, {**ways[draft], draft: choice})
                elif choice.move or choice.refusal or choice.then in ways:
                    continue
                elif any(move.startswith(choice.prefix) for move in moves):
                    ways[choice.then] = {**ways[draft], draft: choice}
                    waiting.append(choice.then)
        return found

    def _ask(self, draft: Draft) -> None:
        """A step whose one choice only leads to another step makes itself."""
        met = {each for each, _ in self._trail}
        while True:
            self.draft, self.prompt = draft, self._wording.prompt(self.view, self._names, draft)
            legal = [choice for choice in self.prompt.choices if not choice.refusal]
            met.add(draft)
            if len(legal) != 1 or legal[0].move or legal[0].then in met:
                return
            draft = legal[0].then
