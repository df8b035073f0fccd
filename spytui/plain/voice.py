"""What a game gives line mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, NamedTuple

from spytui.bots.contract import Reason, tactics_for
from spytui.games import catalog
from spytui.match.view import View
from spytui.rules.contract import Move, P
from spytui.rules.names import Names


class Part(NamedTuple):
    """One question on the way to a move, and the answer that leads to it."""

    question: str
    answer: str = ""
    """Moves with the same answer share a choice. With none, the move itself is the choice."""
    detail: Callable[[], str] = str
    """Called only if the choice is offered."""


class Voice(ABC, Generic[P]):
    """Stateless. Every line is whole sentences, for a seat or for a spectator."""

    @abstractmethod
    def table(self, view: View[P], names: Names) -> Iterator[str]:
        """What the board shows. The first line says where the game has got to."""

    @abstractmethod
    def notes(self, view: View[P], names: Names) -> Iterator[str]:
        """What the viewer has seen, and what is unseen."""

    @abstractmethod
    def ending(self, view: View[P], names: Names) -> Iterator[str]:
        """The score broken down and every secret turned up, from an all-seeing view."""

    @abstractmethod
    def parts(self, view: View[P], names: Names, move: Move) -> Iterator[Part]:
        """The way to a legal move. The last part has no answer."""

    def ordered(self, view: View[P]) -> Sequence[Move]:
        """The legal moves as they are offered. Always taking the first must end the game."""
        return view.moves

    def described(self, view: View[P], names: Names, moves: Sequence[Move]) -> list[Reason]:
        """Each move in words, with what it would do."""
        return [tactics_for(view.game).explain(view, move, names) for move in moves]


def last(moves: Sequence[Move], *verbs: str) -> list[Move]:
    """The moves, with those of these verbs at the end."""
    return sorted(moves, key=lambda move: move.partition(" ")[0] in verbs)


def voice_of(game: str) -> Voice[Any]:
    voice: Voice[Any] = catalog.by_id(game).lines()
    return voice
