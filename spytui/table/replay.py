"""A record laid out event by event, for stepping through."""

from dataclasses import replace
from typing import Any

from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.match.telling import tell
from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING, Seat, Viewer, all_seats


def viewers_of(record: Record, asked_for: Seat | None) -> tuple[Viewer, ...]:
    """Whose views a replay may show, the default first. An unfinished game keeps its secrets."""
    if not Referee.replay(record).outcome:
        return (asked_for, None) if asked_for else (None,)
    everyone = (ALL_SEEING, *all_seats(len(record.players)), None)
    return tuple(sorted(everyone, key=lambda viewer: viewer != (asked_for or ALL_SEEING)))


def last_view(record: Record, viewer: Viewer) -> View[Any]:
    return Referee.replay(record).view(viewer)


def steps_before(record: Record, events: int) -> int:
    """Where in the record the decision begins that was at hand after so many events."""
    decisions = Referee.replay(record).decisions
    return max((made.step for made in decisions if made.first_event <= events), default=0)


def replay_views(record: Record, viewer: Viewer) -> list[View[Any]]:
    """The view after the deal, and after each event that has something to tell."""
    referee, names = Referee(record), Names(record.names, viewer)
    views = [referee.view(viewer)]
    for snapshots in referee.follow_record(with_snapshots=True):
        assert snapshots is not None
        after = referee.view(viewer)
        first = len(after.log) - len(snapshots) + 1
        told = [
            replace(after, position=scene.position, log=after.log[:number], outcome=None)
            for number, scene in enumerate(snapshots.scenes(viewer), first)
            if tell(record.info.rules(), scene.report, names)
        ]
        views += [*told[:-1], after]
    return views
