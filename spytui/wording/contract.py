"""What a game's `wording.py` gives both front ends."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic

from spytui.match.view import View
from spytui.rules.contract import P
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.wording.prompts import Draft, Prompt
from spytui.wording.sections import Ending, Section


class Wording(ABC, Generic[P]):
    """Stateless. Views may be a seat's, a spectator's (`None`) or `ALL_SEEING`.

    Every number in a sentence is read from the rules, and no sentence names a key or a sign.
    """

    goal: str
    """How to win, in a sentence or two."""
    brief: Sequence[str]
    """The goal and the turn, in a few short paragraphs."""

    @abstractmethod
    def status(self, position: P) -> Sequence[str]:
        """Where the game has got to: `("turn 6", "19 cards in the deck")`."""

    @abstractmethod
    def standing(self, position: P, seat: Seat) -> str:
        """A seat's score so far, as the viewer knows it, in at most 10 characters: 'needs 6'."""

    @abstractmethod
    def prompt(self, view: View[P], names: Names, draft: Draft) -> Prompt:
        """What to ask a seat that is to act. Every legal move must be within reach."""

    @abstractmethod
    def notes(self, view: View[P], names: Names) -> Sequence[Section]:
        """What the viewer has seen, and what is unseen. A grid must fit in 36 columns."""

    def hint_notes(self, view: View[P], names: Names) -> Sequence[Section]:
        """Working that the notes leave to the player, and that comes with a hint."""
        return ()

    @abstractmethod
    def ending(self, view: View[P], names: Names) -> Ending:
        """From an all-seeing view of a finished game. The score must fit in 72 columns."""

    @abstractmethod
    def turns(self, log: Sequence[Report]) -> Mapping[int, str]:
        """Headings for the log, such as 'Turn 6', by the place of the report that each precedes.

        A longer log keeps the headings of a shorter one.
        """

    def topic(self, position: P, draft: Draft) -> str:
        """The rulebook's entry for the present step."""
        return "summary"
