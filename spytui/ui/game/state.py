"""All that a table's widgets are given. It holds nothing that its viewer may not know."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from spytui.match.view import View
from spytui.rules.contract import P
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.seats import Seat, side_of
from spytui.ui.drawing.pieces import Side
from spytui.wording.contract import Wording
from spytui.wording.prompts import Choice, Draft, Prompt
from spytui.wording.sections import Line

SIDES = tuple(map(Side, "●◆▲■★✚", ("blue", "orange", "violet", "teal", "pink", "green")))
OPINION_BADGE = "◀"


class Player(NamedTuple):
    name: str
    note: str
    """A bot's level, or a person's rating."""
    side: Side
    wins: str = ""
    """Their score in a match."""


def line_up(
    names: Sequence[str], levels: Sequence[str | None], sides: Sequence[Sequence[Seat]]
) -> tuple[Player, ...]:
    """Shapes go by name, people first, so each stays with its player when the seats change."""

    def rank(side: Sequence[Seat]) -> tuple[bool, str]:
        return min((bool(levels[seat - 1]), names[seat - 1]) for seat in side)

    ranked = sorted(sides, key=rank)
    return tuple(
        Player(name, level or "", SIDES[ranked.index(side_of(sides, seat))])
        for seat, (name, level) in enumerate(zip(names, levels, strict=True), 1)
    )


class Advice(NamedTuple):
    """A hint, or a debrief's word on a move."""

    label: str
    what: str
    chance: str
    why: str


class Caption(NamedTuple):
    """The words under the table."""

    question: str = ""
    asking: bool = False
    """The viewer is to act on the question."""
    detail: Line = ""
    """If empty, the choice under the cursor says what it would do."""
    notice: str = ""
    """Why the last key did nothing."""
    guide: str = ""
    advice: Sequence[Advice] = ()
    banner: Line = ""
    """Who won."""
    corner: Line = ""
    """For the right of the title bar."""
    opinion: Line = ""
    """A bot teammate's. It holds its row from the start, so that no button moves when it comes."""


@dataclass(frozen=True, slots=True, eq=False)
class TableState(Generic[P]):
    view: View[P]
    """A seat's, a spectator's, or once the game is over perhaps all-seeing."""
    names: Names
    players: tuple[Player, ...]
    wording: Wording[P]
    caption: Caption = field(default_factory=Caption)
    prompt: Prompt | None = None
    """`None` unless a move is being chosen: in a replay, for a spectator, while others move."""
    draft: Draft = None
    badges: Mapping[Hashable, str] = field(default_factory=dict)
    """By target, the signs of hints, of the guide and of a bot teammate's opinion."""
    waiting: tuple[Seat, ...] = ()
    """Whose move is wanted."""
    event: Report | None = None
    """What is being played out, or else the last thing that was."""
    before: P | None = None
    """The position just before `event`."""
    in_motion: bool = False
    """The event is still being played out, so its words would give its end away."""

    @property
    def told_log(self) -> tuple[Report, ...]:
        return self.view.log[:-1] if self.in_motion else self.view.log

    @property
    def position(self) -> P:
        return self.view.position

    @property
    def seat(self) -> Seat | None:
        """Whose side of the table this is, even when every secret is face up."""
        return self.names.viewer or None

    def side(self, seat: Seat) -> Side:
        return self.players[seat - 1].side

    def choice(self, target: Hashable) -> Choice | None:
        choices = self.prompt.choices if self.prompt else ()
        return next((choice for choice in choices if choice.target == target), None)
