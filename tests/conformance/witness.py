"""What each game tells the conformance suite about itself.

A game's witness is `WITNESS` in witnesses/<game's package>.py. Write it from the rulebook, and
never call the game's `view`: it is the second opinion that the views are held to.
"""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, NamedTuple

from spytui.rules.events import Event

SECRET = "?"


class Beat(NamedTuple):
    """One decision and the draws that follow it, or the set-up."""

    steps: tuple[str, ...]
    before: Any
    """The true state; `None` for the set-up."""
    after: Any
    events: tuple[Event, ...]

    @property
    def move(self):
        """The decision's words, less the actor; none for the set-up."""
        return [] if self.before is None else self.steps[0].split()[1:]

    @property
    def seat(self):
        return None if self.before is None else int(self.steps[0].split()[0])


class Witness(ABC):
    def __init__(self, seats, options, edition):
        self.seats, self.options, self.edition = seats, options, edition

    @abstractmethod
    def masked(self, step, viewer):
        """The step as the viewer sees it made, with `SECRET` for each word that is hidden.

        Where that depends on more than the step, mask the word always and give it in `shown`.
        """

    @abstractmethod
    def shown(self, beat, viewer):
        """Whatever else the beat rightly turned up for the viewer, as any comparable value.

        That is a revealed card, a peek, an effect that could not be carried out. Leave out what
        follows from steps already seen: the less this gives, the more the twin test proves.
        """

    @abstractmethod
    def pieces(self):
        """A `Counter` of all that is in the box."""

    @abstractmethod
    def census(self, state):
        """A `Counter` of the pieces, wherever they are now."""

    def check(self, state):  # noqa: B027
        """Assert whatever else holds between any two decisions."""

    def saw(self, beat, viewer):
        return [self.masked(step, viewer) for step in beat.steps], self.shown(beat, viewer)


def witness_for(variant):
    package = variant.spec.id.replace("-", "_")
    module = import_module(f"tests.conformance.witnesses.{package}")
    edition = variant.edition or variant.spec.rules().version
    return module.WITNESS(variant.seats, variant.options, edition)
