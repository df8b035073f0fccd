"""Keeping one seat up with the game, and telling it nothing twice."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from spytui.match.record import Record
from spytui.match.telling import conclusion, story
from spytui.match.view import View
from spytui.plain.speech import say_grid, say_sections
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from spytui.rules.text import listed
from spytui.spec import GameSpec
from spytui.table.replay import last_view


class Reporter:
    """On a game already under way, it begins at the seat's own last move."""

    def __init__(self, spec: GameSpec, view: View[Any], names: Names) -> None:
        self._spec, self._names = spec, names
        self._told: tuple[Report, ...] = view.log[: view.since]
        self._pictured: set[str] = set()

    def news(self, view: View[Any]) -> list[str]:
        told, self._told = self._told, view.log
        if view.log[: len(told)] != told:
            self._pictured.clear()
            same = takewhile(lambda pair: pair[0] == pair[1], zip(told, view.log, strict=False))
            return ["A move was taken back.", *story(view, self._names, len(list(same)))]
        if any(report.seat not in (None, view.seat) for report in view.log[len(told) :]):
            self._pictured.clear()
        return story(view, self._names, len(told))

    def table(self, view: View[Any]) -> list[str]:
        """All of it, if someone else has moved or its first line is new; else what has changed."""
        lines = list(self._spec.lines().table(view, self._names))
        before, self._pictured = self._pictured, set(lines)
        return [line for line in lines if line not in before or lines[0] not in before]


def ending(spec: GameSpec, record: Record, names: Names) -> Iterator[str]:
    """Who won and why, the scores, and every secret."""
    view = last_view(record, ALL_SEEING)
    assert view.outcome
    yield f"The game is over. {conclusion(view, names)}"
    if scores := view.outcome.scores:
        yield f"Final scores: {listed(f'{names(s)} {n}' for s, n in enumerate(scores, 1))}."
    score, secrets = spec.wording().ending(view, names)
    yield from say_grid(score)
    yield from say_sections(secrets)
    yield f"The seed was {record.seed}."
