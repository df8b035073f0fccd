"""A view in words, for any game."""

from collections.abc import Iterator
from typing import Any

from spytui.match.view import View
from spytui.rules.contract import Game, Outcome
from spytui.rules.events import Report
from spytui.rules.names import Names, sentence

RESIGN = "resign"
"""The move, the event and the outcome's reason."""


def tell(rules: Game[Any], report: Report, names: Names) -> str | None:
    if report.kind == RESIGN:
        return sentence(f"{names(report.seat)} resigned.")
    text = rules.narrate(report, names)
    return sentence(text) if text else None


def story(view: View[Any], names: Names, start: int = 0) -> list[str]:
    return [line for report in view.log[start:] if (line := tell(view.rules, report, names))]


def numbered_story(view: View[Any], names: Names, start: int = 0) -> Iterator[tuple[int, str]]:
    """Each sentence, after its move's number if it is the first of that move, or else 0."""
    last = 0
    for place in range(start, len(view.log)):
        if line := tell(view.rules, view.log[place], names):
            number = view.move_at(place)
            yield (number if number != last else 0), line
            last = number


def headline(outcome: Outcome, names: Names) -> str:
    """Who won."""
    if not outcome.winners:
        return "Nobody wins."
    shared = outcome.scores is not None and len(outcome.winners) > 1
    return sentence(f"{names.do(outcome.winners, 'share the win' if shared else 'win')}.")


def verdict(view: View[Any], names: Names) -> str:
    """Why, for a game that is over."""
    assert view.outcome
    if view.outcome.reason == RESIGN:
        return tell(view.rules, view.log[-1], names) or ""
    return sentence(view.rules.verdict(view.position, view.outcome, names))


def conclusion(view: View[Any], names: Names) -> str:
    """Who won, and why."""
    assert view.outcome
    return f"{headline(view.outcome, names)} {verdict(view, names)}"
