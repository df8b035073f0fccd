"""Any of our games as an OpenSpiel game.

An action is a place in the list of legal moves, or in the list that a draw picks from. A return is
the seat's share of the win.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Self, TypeVar

import pyspiel

from spytui.games.catalog import CATALOG
from spytui.rules.chance import Rng
from spytui.rules.contract import Move, State
from spytui.rules.options import Setup, settle
from spytui.rules.seats import ALL_SEEING, Seat, all_seats

T = TypeVar("T")

_MOST_ACTIONS = 8192
_LONGEST_GAME = 100_000
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class SpielGame(pyspiel.Game):
    def __init__(
        self, game: str, seats: int, options: Mapping[str, object], rng: Rng | None = None
    ) -> None:
        """Each draw is a chance node, unless `rng` makes it within its move, which is faster."""
        self.rules, self.rng = CATALOG.by_id(game).rules(), rng
        self.setup = Setup(seats, settle(self.rules.options, options), self.rules.version)
        self.sides = self.rules.sides(seats)
        self._known_text = lru_cache(maxsize=4096)(repr)
        kinds = pyspiel.GameType
        modes = kinds.ChanceMode
        kind = kinds(
            short_name=game.replace("-", "_"),
            long_name=CATALOG.by_id(game).title,
            dynamics=kinds.Dynamics.SEQUENTIAL,
            chance_mode=modes.SAMPLED_STOCHASTIC if rng else modes.EXPLICIT_STOCHASTIC,
            information=kinds.Information.IMPERFECT_INFORMATION,
            utility=kinds.Utility.GENERAL_SUM,
            reward_model=kinds.RewardModel.TERMINAL,
            max_num_players=seats,
            min_num_players=seats,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=_MOST_ACTIONS,
            max_chance_outcomes=_MOST_ACTIONS,
            num_players=seats,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=_LONGEST_GAME,
        )
        super().__init__(kind, info, {})

    def new_initial_state(self) -> "SpielState":
        course = _Progress(self, None)
        course.go_on()
        return SpielState(course)

    def sample_world(self, position: object, seat: Seat, rng: Rng) -> "SpielState":
        """A random world that fits a position, with this seat to act."""
        course = _Progress(self, self.rules.sample(position, rng))
        course.arrive(seat)
        return SpielState(course)

    def text_of(self, position: object) -> str:
        """A search meets the same positions again and again, and writing one out is slow."""
        try:
            return self._known_text(position)
        except TypeError:  # it cannot be hashed
            return repr(position)

    def make_py_observer(self, *_: object) -> "_Observer":
        return _Observer()


class _Observer:
    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, object] = {}

    def set_from(self, state: "SpielState", player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: "SpielState", player: int) -> str:
        return state.information_state_string(player)


class _DrawDue(Exception):
    """The rules asked for a draw that OpenSpiel has yet to make."""


class _Script:
    def __init__(self, picks: Sequence[int]) -> None:
        self._picks = iter(picks)

    def pick(self, label: str, among: Sequence[T], bag: str = "deck") -> T:
        for place in self._picks:
            return among[place]
        raise _DrawDue(label, tuple(among))


class _Progress:
    """A game under way.

    Our rules draw in the middle of a move. To stop there, the move is tried on a copy, and tried
    again with each draw that OpenSpiel makes until it goes through.
    """

    __slots__ = ("among", "game", "label", "move", "moves", "picks", "player", "seen", "world")

    def __init__(self, game: SpielGame, world: State[Any] | None) -> None:
        self.game, self.world, self.player = game, world, _CHANCE
        self.moves: Sequence[Move] = ()
        self.move: tuple[Seat, Move] = (0, "")
        self.picks: tuple[int, ...] = ()
        self.label = ""
        self.among: Sequence[object] = ()
        self.seen: dict[int, tuple[object, str]] = {}

    def __deepcopy__(self, _: object) -> Self:
        twin = type(self)(self.game, self.world and self.world.copy())
        twin.player, twin.moves, twin.move = self.player, self.moves, self.move
        twin.picks, twin.label, twin.among = self.picks, self.label, self.among
        return twin

    def act(self, action: int) -> None:
        if self.player == _CHANCE:
            self.picks += (action,)
        else:
            self.move, self.picks = (self.player + 1, self.moves[action]), ()
        self.go_on()

    def go_on(self) -> None:
        game, world = self.game, self.world
        chance = game.rng or _Script(self.picks)
        try:
            if world is None:
                world = game.rules.start(game.setup, chance, None)
            else:
                world = world if game.rng else world.copy()
                world.apply(*self.move, chance, None)
        except _DrawDue as due:
            self.player, self.moves, (self.label, self.among) = _CHANCE, (), due.args
        else:
            self.world, self.seen = world, {}
            self.arrive()

    def arrive(self, seat: Seat | None = None) -> None:
        assert self.world
        if to_act := self.world.to_act():
            seat = seat or to_act[0]
            self.player, self.moves = seat - 1, self.world.moves(seat)
        else:
            self.player, self.moves = _TERMINAL, ()

    def known_to(self, seat: Seat) -> tuple[object, str]:
        if seat not in self.seen:
            position = self.world and self.world.view(seat)
            self.seen[seat] = position, self.game.text_of(position)
        return self.seen[seat]


class SpielState(pyspiel.State):
    """Where it can, it answers Python callers itself, to save them a trip through C++."""

    def __init__(self, course: _Progress) -> None:
        super().__init__(course.game)
        self._course = course

    def clone(self) -> "SpielState":
        """Without the history, unlike the clone that C++ makes, which must first start a game."""
        return SpielState(self._course.__deepcopy__(None))

    def current_player(self) -> int:
        return self._course.player

    def is_terminal(self) -> bool:
        return self._course.player == _TERMINAL

    def is_chance_node(self) -> bool:
        return self._course.player == _CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        course = self._course
        if player is not None and player != course.player:
            return []
        if course.player == _CHANCE:
            return [action for action, _ in self.chance_outcomes()]
        return list(range(len(course.moves)))

    _legal_actions = legal_actions

    def chance_outcomes(self) -> list[tuple[int, float]]:
        among = self._course.among
        return [
            (place, among.count(entry) / len(among))
            for place, entry in enumerate(among)
            if among.index(entry) == place
        ]

    def _apply_action(self, action: int) -> None:
        self._course.act(action)

    def _action_to_string(self, player: int, action: int) -> str:
        course = self._course
        if player == _CHANCE:
            return f"{course.label} {course.among[action]}"
        return course.moves[action]

    def returns(self) -> list[float]:
        game, world = self._course.game, self._course.world
        outcome = world.outcome() if world else None
        winners = outcome.winners if outcome else ()
        winning = sum(side[0] in winners for side in game.sides)
        return [1 / winning if seat in winners else 0.0 for seat in all_seats(game.setup.seats)]

    def information_state_string(self, player: int | None = None) -> str:
        course = self._course
        return course.known_to((course.player if player is None else player) + 1)[1]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        course = self._course
        rng = course.game.rng or Rng(int(sampler() * 2**53))
        return course.game.sample_world(course.known_to(player + 1)[0], course.player + 1, rng)

    def __str__(self) -> str:
        course = self._course
        under_way = f" {course.move} {course.picks}" if course.player == _CHANCE else ""
        return course.known_to(ALL_SEEING)[1] + under_way
