"""Zoologistics' bots."""

from collections.abc import Mapping
from itertools import islice

from spytui.bots.contract import Reason
from spytui.bots.learned import LearnedTactics
from spytui.games.zoologistics.bot import reasons
from spytui.games.zoologistics.bot.features import ZooFeatures
from spytui.games.zoologistics.bot.inference import best_copies
from spytui.games.zoologistics.bot.search_model import ZooSearchModel
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.zoologistics.view import Phase, Position

_COPIES_CONSIDERED, _DECISIVE = 3, 100.0


class ZooTactics(LearnedTactics[Position]):
    features = ZooFeatures
    model = ZooSearchModel
    training_decisions = (1_600_000, 500_000)
    slip_rate = 0.3
    looseness = 5.0
    mixing = 0.03

    def looseness_in(self, view: View[Position]) -> float:
        """The value foretells the policy's own games, so a loose `normal` would belie the hints."""
        return 1.0 if view.position.edition.breeding else self.looseness

    def policy(self, view: View[Position]) -> Mapping[Move, float]:
        """Copies need no learning: the likeliest is the best."""
        if view.position.phase is not Phase.COPY:
            return super().policy(view)
        copies = islice(best_copies(view), _COPIES_CONSIDERED)
        return {copy.move: -_DECISIVE * place for place, copy in enumerate(copies)} or {"done": 0.0}

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        return reasons.explain(view, move, names)


TACTICS = ZooTactics()
