"""What the levels and the search ask of a game. `learned` answers it, but has to load numpy."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move, P, State
from spytui.rules.names import Names
from spytui.rules.seats import Seat

S = TypeVar("S", bound=State[Any])
"""A game's state. In a bot it is always a sampled world, never the true one."""

Chances: TypeAlias = Sequence[float]
"""Each seat's chance of winning, in seat order."""


class Reason(NamedTuple):
    what: str
    """The move as an order, in at most 50 characters: 'Take the face-up Enforcer'."""
    why: str
    """One sentence of at most 90 characters, from the seat's own knowledge."""


class Habit(NamedTuple):
    """A choice that can go two ways, each as a sentence that a count can follow."""

    one_way: str
    other_way: str


class Estimate(NamedTuple):
    move: Move
    chance: float
    """Of winning, for the searching seat."""
    share: float = 0
    """How often to make it."""


class SearchModel(ABC, Generic[P, S]):
    """How the search models one decision. It lasts for that decision, so it may keep caches.

    The numbers may be set for each decision, in `__init__`.
    """

    budget: int
    """Of work, set so that a decision averages about a fifth of a second."""
    work = 0
    """Done so far. A simulation counts as 1, and the model may add to that."""
    worlds: int
    """How many worlds to sample at the start and weigh by `likelihoods`; 0 for no weighing."""
    doubt = 0.02
    """How far out the shortlist's gaps may be, besides half of each gap itself."""

    def __init__(self, view: View[P]) -> None:
        assert view.seat
        self.view, self.seat = view, view.seat
        self.game, self.sides = view.rules, view.rules.sides(view.seats)

    def solve(self, rng: Rng, effort: float) -> Sequence[Estimate]:
        """Every legal move, if the decision can be solved outright. Otherwise it is simulated."""
        return ()

    @abstractmethod
    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        """The moves worth searching, each with a first guess at its chance. Only gaps count."""

    def sample_world(self, rng: Rng) -> S:
        return cast(S, self.game.sample(self.view.position, rng))

    @abstractmethod
    def likelihoods(self, worlds: Sequence[S]) -> Sequence[float]:
        """How well each world explains what rivals chose to do. Above 0."""

    @abstractmethod
    def playout_move(self, world: S, seat: Seat, rng: Rng) -> Move:
        """A quick, sensible move, from what the seat would know in this world."""

    @abstractmethod
    def far_enough(self, world: S, moves_made: int) -> bool:
        """Can the playout stop, and `evaluate` take over?"""

    @abstractmethod
    def evaluate(self, world: S) -> Chances:
        """For a game that is not over. Hints show these chances, so they must be calibrated."""

    @abstractmethod
    def mix(self, estimates: Sequence[Estimate]) -> Sequence[float]:
        """The odds of making each move, from the search's estimates, which come best first."""


class Tactics(ABC, Generic[P]):
    slip_rate: float
    """How often `easy` overlooks the best move."""
    slips_anywhere = False
    """For a game whose second-best move is as good as the best."""
    has_tells = False

    @abstractmethod
    def rate(self, view: View[P], rng: Rng) -> Mapping[Move, float]:
        """How good each legal move looks, higher being better. Hopeless ones may be left out."""

    @abstractmethod
    def search_model(self, view: View[P]) -> SearchModel[P, Any]:
        """For `hard`, hints and the debrief."""

    @abstractmethod
    def explain(self, view: View[P], move: Move, names: Names) -> Reason:
        """Any legal move in words, with what speaks for it."""

    def follow_up(self, view: View[P], move: Move) -> Sequence[Move]:
        """The seat's next moves that `explain` counts on, which a puzzle then plays out."""
        return ()

    def habits_shown(self, view: View[P], move: Move) -> Mapping[Habit, bool]:
        """Where a rival could learn from a move: for each habit, did it go the one way?"""
        return {}
