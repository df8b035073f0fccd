"""However the rules add an event, it is shown with the position of that moment."""

import operator

import pytest

from spytui.match.referee import Referee
from spytui.match.snapshot_log import SnapshotLog
from spytui.rules.events import Event
from tests.conformance.toy import TOY
from tests.table.helpers import deal

WAYS = {
    "append": lambda log, event: log.append(event),
    "extend": lambda log, event: log.extend(iter([event])),
    "+=": lambda log, event: operator.iadd(log, [event]),
    "insert": lambda log, event: log.insert(len(log), event),
    "slice": lambda log, event: operator.setitem(log, slice(len(log), None), iter([event])),
    "replace": lambda log, event: (log.append(Event("draft")), operator.setitem(log, -1, event)),
    "pop": lambda log, event: (log.extend([event, Event("draft")]), log.pop()),
}


@pytest.mark.parametrize("add", WAYS.values(), ids=WAYS)
def test_each_event_has_the_position_as_it_stood(add):
    game = Referee(deal("Ada,Bo,Cy", TOY.id))
    log, expected = SnapshotLog(game.state), []
    for seat in (1, 2):
        game.play(seat, game.moves(seat)[0])
        add(log, Event("bid", seat))
        expected.append((seat, game.state.view(None)))
    assert [(scene.report.seat, scene.position) for scene in log.scenes(None)] == expected
    assert expected[0][1] != expected[1][1]
