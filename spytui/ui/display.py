"""What a game gives the screen. The screen does the keys, the mouse, the pacing and the curtain."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from spytui.match.view import Scene, View
from spytui.rules.contract import P
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line
from spytui.ui.widgets.marks import Mark
from spytui.ui.widgets.sections import grid_lines, section_lines
from spytui.wording.contract import Wording
from spytui.wording.prompts import Choice as Choice
from spytui.wording.prompts import Draft as Draft
from spytui.wording.prompts import Prompt as Prompt


class Told(NamedTuple):
    text: str
    fresh: bool
    """It happened since the viewer's last move began."""
    spare: int = 0
    """If the fresh lines do not all fit, those with the highest number give way first."""


class Advice(NamedTuple):
    """A hint, or a debrief's word on a move."""

    label: str
    what: str
    chance: str
    why: str
    current: bool
    """This one is shown, if there is no room for all."""


@dataclass(frozen=True, slots=True)
class Look(Generic[P]):
    """Everything that there is to paint at one moment."""

    view: View[P]
    names: Names
    question: str
    news: Sequence[Told]
    asking: bool = False
    """The viewer is to act on `question`."""
    choices: Sequence[Choice] = ()
    """Empty unless a move is being chosen: in a replay, for a spectator, while others move."""
    draft: Draft = None
    cursor: Hashable = None
    detail: str = ""
    notice: str = ""
    event: Report | None = None
    """What has just happened, for the board to point out."""
    advice: Sequence[Advice] = ()
    guide: str = ""
    """What a guided game has to say."""

    @property
    def position(self) -> P:
        return self.view.position

    def mark(self, target: Hashable) -> Mark:
        for choice in self.choices:
            if choice.target == target:
                return Mark(target, choice.key, not choice.refusal, target == self.cursor)
        return Mark()


class Display(ABC, Generic[P]):
    """Stateless. Views may be a seat's, a spectator's (`None`) or `ALL_SEEING`."""

    def __init__(self, wording: Wording[P]) -> None:
        self._wording = wording
        self.goal, self.brief = wording.goal, wording.brief
        self.prompt = wording.prompt
        self.topic = wording.topic

    def status(self, position: P) -> str:
        return " · ".join(self._wording.status(position))

    def notes(self, view: View[P], names: Names) -> Sequence[Line]:
        return section_lines(self._wording.notes(view, names))

    def ending(self, view: View[P], names: Names) -> Sequence[Line]:
        score, secrets = self._wording.ending(view, names)
        return [*grid_lines(score), "", *section_lines(secrets)]

    @abstractmethod
    def paint(self, area: Area, look: Look[P]) -> None:
        """The whole game, with a `talk` box, in an area of 80×22 or more."""

    def motion(self, before: P, scene: Scene[P]) -> Sequence[P]:
        """Positions to flick through on the way to a scene, such as a pawn's hops."""
        return ()

    def pause(self, report: Report) -> float:
        """How many beats to wait before showing another seat's narrated event."""
        return 1
