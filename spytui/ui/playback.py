"""Turning what happened at the table into frames that a person can follow."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from spytui.match.telling import tell
from spytui.match.view import View
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.table.seat_handle import Update
from spytui.ui.display import Display

SECONDS_A_BEAT = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}
_HOP = 0.12


class Frame(NamedTuple):
    beats: float
    """How long to wait before showing it."""
    view: View[Any]
    event: Report | None
    """`None` leaves the last event pointed out."""


def frames(
    update: Update, before: Any, display: Display[Any], names: Names, moving: bool = True
) -> Iterator[Frame]:
    view = update.view
    for count, scene in enumerate(update.scenes, len(view.log) - len(update.scenes) + 1):
        report = scene.report
        told = tell(view.rules, report, names) is not None
        mine = update.own and report.seat == view.seat
        beats = display.pause(report) if told and not mine else 0
        on_the_way = display.motion(before, scene) if moving else ()
        for position in (*on_the_way, scene.position):
            still = replace(view, position=position, log=view.log[:count], moves=(), outcome=None)
            yield Frame(beats, still, report if told else None)
            beats = _HOP
        before = scene.position
    yield Frame(0, view, None)
