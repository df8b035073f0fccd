"""What a game gives the bots. docs/bots.md says how the search uses it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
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


class Estimate(NamedTuple):
    move: Move
    chance: float
    """Of winning, for the searching seat."""


class SearchModel(ABC, Generic[P, S]):
    """How the search models one decision. It lasts for that decision, so it may keep caches.

    The numbers may be set for each decision, in `__init__`.
    """

    simulations: int
    """The budget, set so that a decision averages about half a second."""
    worlds = 0
    """How many worlds to sample at the start and weigh by `likelihoods`; 0 for no weighing."""
    doubt = 0.05
    """How far out the shortlist's gaps may be. The smaller, the more it takes to overrule them."""
    near_equal = 0.01
    """Moves this close to the best are mixed in, in an even game."""
    tree_depth = 2
    """For how many moves after the first the seats' trees may overrule the playout policy."""
    spread_draws = False
    """Whether a playout's first choices are spread evenly over the worlds, to cancel their luck."""

    def __init__(self, view: View[P]) -> None:
        assert view.seat
        self.view, self.seat = view, view.seat
        self.game = view.rules

    @abstractmethod
    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        """The moves worth searching, each with a first guess at its chance. Only gaps count."""

    def sample_world(self, rng: Rng) -> S:
        return cast(S, self.game.sample(self.view.position, rng))

    def likelihoods(self, worlds: Sequence[S]) -> Sequence[float]:
        """How well each world explains what rivals chose to do. Above 0."""
        return [1.0] * len(worlds)

    @abstractmethod
    def playout_move(self, world: S, seat: Seat, rng: Rng) -> Move:
        """A quick, sensible move, from what the seat would know in this world."""

    def alternatives(self, world: S, seat: Seat) -> Sequence[Move]:
        """The moves that a seat's tree may try in place of the playout's."""
        return world.moves(seat)

    def seen_as(self, world: S, seat: Seat, move: Move) -> Hashable:
        """What the other seats would see of a move that is about to be made."""
        return move

    def situation(self, world: S, seat: Seat) -> Hashable:
        """What the seat's tree tells apart besides the moves seen, such as its hand, coarsely."""
        return None

    @abstractmethod
    def far_enough(self, world: S, moves_made: int) -> bool:
        """Can the playout stop, and `evaluate` take over?"""

    @abstractmethod
    def evaluate(self, world: S) -> Chances:
        """For a game that is not over. Hints show these chances, so they must be calibrated."""

    def pick(self, estimates: Sequence[Estimate], rng: Rng) -> Move:
        """One of the best, the closer the likelier. A sure win is never bluffed away."""
        best = estimates[0].chance
        margin = self.near_equal * 4 * best * (1 - best)
        near = [each for each in estimates if best - each.chance < margin] or estimates[:1]
        return rng.weighted(near, [margin - (best - each.chance) for each in near]).move


class Tactics(ABC, Generic[P]):
    slip_rate: float
    """How often `easy` overlooks the best move."""

    @abstractmethod
    def rate(self, view: View[P], rng: Rng) -> Mapping[Move, float]:
        """How good each legal move looks, higher being better. Hopeless ones may be left out."""

    @abstractmethod
    def search_model(self, view: View[P]) -> SearchModel[P, Any]:
        """For `hard`, hints and the debrief."""

    @abstractmethod
    def explain(self, view: View[P], move: Move, names: Names) -> Reason:
        """Any legal move in words, with what speaks for it."""
