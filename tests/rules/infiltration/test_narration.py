"""Whatever acts without being played is named in the news."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.telling import tell
from spytui.rules.events import redact
from spytui.rules.infiltration.pieces import SECRET
from spytui.rules.names import Names
from tests.rules.infiltration.scenes import scene
from tests.variants import NAMES


def news(table, viewer=2):
    names = Names(NAMES[:3], viewer)
    return [
        tell(CATALOG.find("infiltration").rules(), redact(event, viewer), names)
        for event in table.log
    ]


def test_what_remote_spyware_takes_is_credited_to_it():
    table = scene(hugo=2).stock(2, 9).play("remote-spyware").play("retreat", values=[3])
    assert "Remote Spyware: Ada took 1 DF from room 2." in news(table)
    assert "Remote Spyware: you took 1 DF from room 2, worth 3." in news(table, viewer=1)


@pytest.mark.parametrize(
    ("rooms", "start", "card", "line"),
    [
        ({7: "cold-storage"}, 7, "retreat", "Cold Storage: Ada took 1 DF from room 7."),
        ({8: "laser-corridor"}, 7, "advance", "Laser Corridor: Ada rolled a 1, needing 3 or more."),
        ({7: "prototype-bay"}, 7, "skeleton-chip", "Prototype Bay: Ada got a Prototype."),
        ({1: "laundry-chute"}, 1, "retreat", "Laundry Chute: Ada escaped!"),
        (
            {2: "conveyor-hall", 3: "night-lab"},
            2,
            "advance",
            "Conveyor Hall: Ada went to room 3, the Night Lab.",
        ),
        (
            {2: "research-admin-office", SECRET: "sealed-workshop"},
            2,
            "interface",
            "Sealed Workshop: Ada drew 1 item.",
        ),
    ],
)
def test_a_room_that_acts_by_itself_is_named(rooms, start, card, line):
    assert line in news(scene(rooms, hugo=start).play(card))


@pytest.mark.parametrize("card", ["download", "interface"])
def test_a_card_or_interface_just_announced_is_not_named_again(card):
    assert "Ada took 2 DF from room 2." in news(scene({2: "mail-room"}, hugo=2).play(card))


def test_files_that_come_after_resolution_are_said_to_be_extracted():
    table = scene(hugo=2, extract=True).stock(2, 9).play("extract")
    assert "Ada extracted 4 DF from room 2." in news(table)
