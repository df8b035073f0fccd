"""What a game gives the balance run: a module here, named for it, with a `STUDY`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, Generic, NamedTuple, Protocol

from spytui import bot
from spytui.match.view import View
from spytui.rules.contract import Move, P


class Player(Protocol):
    def choose(self, view: View[Any]) -> Move: ...


class Restricted:
    """The normal bot, held to the moves that a plan allows, if there are any."""

    def __init__(self, seed: int) -> None:
        self._normal = bot("normal", seed)

    def choose_among(self, view: View[Any], allowed: Iterable[Move]) -> Move:
        return self._normal.choose(replace(view, moves=tuple(allowed) or view.moves))


class Thing(NamedTuple):
    """A card or an action that should be neither ignored nor automatic."""

    name: str
    by_game: bool = False
    """Count the games in which a seat is offered it, not the turns: right for what is used up."""


class Band(NamedTuple):
    least: float
    most: float
    percent: bool = True


class Study(ABC, Generic[P]):
    bands: Mapping[str, Band]
    """Where the mean of each of `measure`'s figures should lie."""
    plans: Mapping[str, Callable[[int], Player]]
    """Each makes, from a seed, a player with one fixed plan for one game."""

    def plans_at(self, seats: int) -> Iterable[str]:
        """The plans that can be played at this seat count."""
        return self.plans

    def on_offer(self, position: P, moves: Iterable[Move]) -> set[Thing]:
        return {thing for move in moves for thing in self.things(position, move)}

    @abstractmethod
    def things(self, position: P, move: Move) -> Iterable[Thing]:
        """What this move would choose."""

    @abstractmethod
    def measure(self, ending: P, seen: Iterable[P]) -> Mapping[str, float]:
        """A game's figures, from its last position and the position at each decision.

        A figure that this game says nothing of is left out.
        """
