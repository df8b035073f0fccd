"""What a game gives the screen. The screen does the keys, the mouse, the pacing and the curtain."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias

from spytui.match.view import Scene, View
from spytui.rules.contract import Move, P
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.text import as_sentence
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line
from spytui.ui.widgets.marks import Mark

Draft: TypeAlias = Hashable
"""A half-made move, in any immutable form that suits the game. `None` is nothing chosen yet."""


class Choice(NamedTuple):
    """One answer to a prompt. Give it just one of `move`, `then` and `refusal`."""

    target: Hashable
    """What it is on the board, such as `("hand", 2)`; paint that with `Look.mark`."""
    label: str
    """The choice in words."""
    move: Move | None = None
    then: Draft = None
    """The draft that it leads to. Esc comes back from there."""
    refusal: str = ""
    """Why it cannot be chosen, as a sentence."""
    key: str = ""
    """A digit, which widgets print on the thing; or a letter, which goes in the key bar."""
    detail: str = ""
    """What it would do, shown while the cursor is on it."""
    topic: str = ""
    """The rulebook's entry for it, if it has one of its own."""


class Prompt(NamedTuple):
    question: str
    choices: Sequence[Choice] = ()
    verb: str = "choose"
    """What Enter does, for the key bar."""
    cursor: Hashable = None
    """Where the cursor starts; by default on the first legal choice."""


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

    goal: str
    """How to win, in a sentence or two. It opens the log."""
    brief: Sequence[str]
    """The goal and the turn, in a few short paragraphs."""

    @abstractmethod
    def status(self, position: P) -> str:
        """For the title bar: 'turn 6 · deck 19'."""

    @abstractmethod
    def prompt(self, view: View[P], names: Names, draft: Draft) -> Prompt:
        """What to ask a seat that is to act. Every legal move must be within reach."""

    @abstractmethod
    def paint(self, area: Area, look: Look[P]) -> None:
        """The whole game, with a `talk` box, in an area of 80×22 or more."""

    @abstractmethod
    def notes(self, view: View[P], names: Names) -> Sequence[Line]:
        """What the viewer has seen and what is unseen. Tables should be at most 36 wide."""

    @abstractmethod
    def ending(self, view: View[P], names: Names) -> Sequence[Line]:
        """The score broken down and every secret turned up, from an all-seeing view; 74 wide."""

    def topic(self, position: P, draft: Draft) -> str:
        """The rulebook's entry for the present step."""
        return "summary"

    def motion(self, before: P, scene: Scene[P]) -> Sequence[P]:
        """Positions to flick through on the way to a scene, such as a pawn's hops."""
        return ()

    def pause(self, report: Report) -> float:
        """How many beats to wait before showing another seat's narrated event."""
        return 1


def numbered(choices: Sequence[Choice]) -> list[Choice]:
    """The choices with the digits 1 to 9 as their keys, for as long as those last."""
    return [c._replace(key=str(n)) if n <= 9 else c for n, c in enumerate(choices, 1)]


def refused(target: Hashable, label: str, rule: str, topic: str = "") -> Choice:
    """A choice that only says why not, given a rule as `Game.refusal` words it."""
    return Choice(target, label, refusal=as_sentence(rule), topic=topic)
