"""Spy 'n Battle's bots."""

from collections.abc import Sequence
from dataclasses import replace

from spytui.bots.contract import Reason
from spytui.bots.learned import LearnedTactics
from spytui.games.spy_n_battle.bot import reasons
from spytui.games.spy_n_battle.bot.features import BattleFeatures
from spytui.games.spy_n_battle.bot.search_model import BattleSearchModel
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.spy_n_battle.view import Position


class BattleTactics(LearnedTactics[Position]):
    features = BattleFeatures
    model = BattleSearchModel
    training_decisions = (1_500_000,)
    slip_rate = 0.14
    looseness = 0.4
    mixing = 0.025

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view.position, move, self.follow_up(view, move))

    def follow_up(self, view: View[Position], move: Move) -> Sequence[Move]:
        """The policy's way on from a placing or a lift. Neither shows a card, so any world does."""
        if not move.startswith(("place", "lift")) or view.position.turn == 1:
            return ()
        seat, rng = view.position.active, Rng(0)
        world = view.rules.sample(view.position, rng)
        world.apply(seat, move, rng, None)
        view = replace(view, position=world.view(seat), moves=tuple(world.moves(seat)))
        scores = self.policy(view)
        best = max(scores, key=scores.__getitem__)
        return (best, *self.follow_up(view, best))


TACTICS = BattleTactics()
