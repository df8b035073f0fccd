"""The script of a guided first game. It is played by the real rules, so it cannot bend them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from spytui.rules.contract import Move
from spytui.rules.options import OptionValue
from spytui.rules.seats import Seat

Steps: TypeAlias = str
"""A record's steps, parted by semicolons or lines. Draws that are left out come from the seed."""


class Say(NamedTuple):
    """One idea. The learner presses Enter to go on."""

    text: str
    spoken: str = ""
    """For line mode, if the text points at the screen. Likewise in the other beats."""


class Do(NamedTuple):
    """The learner makes this move, and no other."""

    move: Move
    text: str
    draws: Steps = ""
    spoken: str = ""


class Later(NamedTuple):
    """After Enter, a long game skips ahead by these steps, the learner's among them."""

    text: str
    steps: Steps
    spoken: str = ""


Beat: TypeAlias = Say | Do | Later


@dataclass(frozen=True, slots=True)
class Lesson:
    deal: Steps
    script: Sequence[Beat | Steps]
    """Bare steps are the rivals', and are played out on screen. The script ends with the game."""
    seats: int = 2
    learner: Seat = 1
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    seed: int = 1


def split(steps: Steps) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, steps.replace("\n", ";").split(";"))))
