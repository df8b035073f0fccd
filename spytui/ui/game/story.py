"""The log in words, with each name in its colour."""

import re
from collections.abc import Iterator
from typing import Any

from spytui.match.telling import tell
from spytui.rules.events import Report
from spytui.rules.names import sentence
from spytui.ui.game.state import TableState
from spytui.wording.sections import Line, Span


def told(state: TableState[Any], report: Report, heading: str = "") -> Line:
    """Empty if it is not worth a line. Under a heading, it does not begin by repeating that."""
    text = tell(state.view.rules, report, state.names)
    if text and heading:
        text = sentence(text.removeprefix(f"{heading}: "))
    return coloured(state, text) if text else ""


def coloured(state: TableState[Any], text: str) -> Line:
    colours = {player.name: player.side.colour for player in state.players}
    if state.seat:
        del colours[state.players[state.seat - 1].name]
        colours |= dict.fromkeys(("You", "you"), state.side(state.seat).colour)
    names = "|".join(map(re.escape, sorted(colours, key=len, reverse=True)))
    pieces = re.split(rf"(?<!\w)({names})(?!\w)", text)
    return [
        Span(piece, colours[piece]) if place % 2 else piece for place, piece in enumerate(pieces)
    ]


def latest(state: TableState[Any]) -> Iterator[Line]:
    """What has happened, the newest first, as far back as the viewer's last move."""
    log, found = state.told_log, False
    for place in reversed(range(len(log))):
        if found and place < state.view.since:
            return
        if line := told(state, log[place]):
            found = True
            yield line
