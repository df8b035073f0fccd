"""OpenSpiel's own Python ISMCTS with random rollouts, given only its seat's view."""

from math import ceil, inf
from sys import maxsize
from time import process_time
from typing import Any

from numpy.random import RandomState
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from benchmarks.open_spiel.adapter import SpielGame, SpielState
from benchmarks.strength.duels import Briefing
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move

_UCT = 0.7
"""For returns from 0 to 1, as in Cowling, Powley and Whitehouse's paper on ISMCTS."""
_TIME_TO_SPARE = 1.1
"""Hard's average is known only roughly, and the doubt goes to OpenSpiel."""
_FEWEST_SIMULATIONS = 2
"""The first only opens the root."""


class _TimeUp(Exception):
    """ISMCTSBot has no clock of its own."""


class Ismcts:
    def __init__(self, seed: int, most: int = maxsize, seconds: float = inf) -> None:
        self._rng, self._numpy_rng = Rng(seed), RandomState(seed % 2**32)
        self._most, self._seconds = max(most, _FEWEST_SIMULATIONS), seconds
        self.simulations = 0

    def choose(self, view: View[Any]) -> Move:
        assert view.seat
        if len(view.moves) == 1:
            return view.moves[0]
        deadline, least = process_time() + self._seconds, self.simulations + _FEWEST_SIMULATIONS

        def resample(state: SpielState, player: int) -> SpielState:
            if self.simulations >= least and process_time() > deadline:
                raise _TimeUp
            self.simulations += 1
            return state.resample_from_infostate(player, self._rng.random)

        game = SpielGame(view.game, view.seats, view.options, self._rng)
        root = game.sample_world(view.position, view.seat, self._rng)
        # A rollout only needs `choice`, and NumPy's costs more than one of our moves.
        rollouts = RandomRolloutEvaluator(random_state=self._rng)
        bot = ISMCTSBot(game, rollouts, _UCT, self._most, random_state=self._numpy_rng)
        bot.set_resampler(resample)
        try:
            policy = bot.run_search(root)
        except _TimeUp:
            policy = bot.get_final_policy(root, bot.lookup_node(root))
        move: Move = root.action_to_string(self._rng.choice([a for a, odds in policy if odds]))
        return move


def at_equal_time(briefing: Briefing, seed: int) -> Ismcts:
    return Ismcts(seed, seconds=briefing.seconds * _TIME_TO_SPARE)


def at_equal_simulations(briefing: Briefing, seed: int) -> Ismcts:
    return Ismcts(seed, most=ceil(briefing.simulations))
