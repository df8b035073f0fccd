"""A view in words, for any game."""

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
