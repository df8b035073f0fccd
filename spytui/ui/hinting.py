"""Hints on the board: the choices that lead to each hinted move, and the one being followed."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from spytui.bots.advice import Hint, in_words
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.ui.display import Advice, Choice, Display, Draft
from spytui.ui.drawing.canvas import Canvas
from spytui.ui.widgets.marks import paint_badge

Route = Mapping[Draft, Choice]
"""What to choose at each stage of making one move."""


def routes(
    display: Display[Any], view: View[Any], names: Names, moves: Collection[Move], start: Draft
) -> dict[Move, Route]:
    """The shortest way through the prompts to each of these moves."""
    found: dict[Move, Route] = {}
    ways: dict[Draft, Route] = {start: {}}
    waiting: deque[Draft] = deque(ways)
    while waiting and len(found) < len(moves):
        draft = waiting.popleft()
        for choice in display.prompt(view, names, draft).choices:
            if choice.move and choice.move in moves:
                found.setdefault(choice.move, {**ways[draft], draft: choice})
            elif not (choice.move or choice.refusal or choice.then in ways):
                ways[choice.then] = {**ways[draft], draft: choice}
                waiting.append(choice.then)
    return found


def advice_for(label: str, hint: Hint, current: bool = True) -> Advice:
    return Advice(
        label, hint.reason.what, f"{in_words(hint.chance)} to win", hint.reason.why, current
    )


class Hinting:
    def __init__(self, hints: Sequence[Hint], ways: Mapping[Move, Route]) -> None:
        self._hints = hints
        self._routes = [ways.get(hint.move, {}) for hint in hints]
        self._current = 0

    def __len__(self) -> int:
        return len(self._hints)

    def turn(self) -> None:
        self._current = (self._current + 1) % len(self)

    def next_choice(self, draft: Draft) -> Choice | None:
        """Towards the hint that is being shown, or else one that this draft is on the way to."""
        on_the_way = [place for place, route in enumerate(self._routes) if draft in route]
        if on_the_way and self._current not in on_the_way:
            self._current = on_the_way[0]
        return self._routes[self._current].get(draft)

    def labelled(self, words: str, choice: Choice | None, draft: Draft) -> str:
        """For a choice that is only in the key bar, and so has no place for a badge."""
        leads_there = choice is not None and self._routes[self._current].get(draft) == choice
        return f"{_label(self._current)} {words}" if leads_there else words

    def advice(self) -> list[Advice]:
        return [
            advice_for(_label(place), hint, place == self._current)
            for place, hint in enumerate(self._hints)
        ]

    def paint_badges(self, canvas: Canvas, draft: Draft) -> None:
        """Over the finished board, so that no game's screen has to know of hints."""
        badges = {}
        # Where two hints begin alike, the one being shown has the last word.
        for place in (*reversed(range(len(self))), self._current):
            choice = self._routes[place].get(draft)
            if choice and (spot := canvas.spots.get(choice.target)):
                badges[spot] = _label(place)
        for spot, label in badges.items():
            paint_badge(canvas, spot, label)


def _label(place: int) -> str:
    return f"#{place + 1}"
