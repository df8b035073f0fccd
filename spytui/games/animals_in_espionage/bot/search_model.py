"""How `hard` models Animals in Espionage: to the end of the round, against a rival who may pose."""

from collections.abc import Sequence
from math import fsum

from spytui.bots.learned import LearnedSearchModel
from spytui.games.animals_in_espionage.bot.evaluation import summable
from spytui.games.animals_in_espionage.bot.inference import Inference
from spytui.rules.animals_in_espionage.scoring import Cover
from spytui.rules.animals_in_espionage.state import Espionage
from spytui.rules.animals_in_espionage.view import Phase, Position

_HONEST = 0.5
"""The share of rivals taken never to pose. Self-play has none, so the reader expects none."""


class AnimalsSearchModel(LearnedSearchModel[Position, Espionage]):
    budgets = (2250,)
    option_share = 0.75

    def likelihoods(self, worlds: Sequence[Espionage]) -> Sequence[float]:
        read = Inference(self.view.position, self.seat)
        covers = (
            Cover(w.identities[read.rival - 1], w.spies[read.rival - 1], w.double) for w in worlds
        )
        chances = summable(read.chances)
        plain = [float(chances[read.suspects.row[cover]]) for cover in covers]
        wary = super().likelihoods(worlds)
        if_plain, if_wary = _HONEST / fsum(plain), (1 - _HONEST) / fsum(wary)
        return [if_plain * one + if_wary * other for one, other in zip(plain, wary, strict=True)]

    def far_enough(self, world: Espionage, moves_made: int) -> bool:
        """The guesses are always played out, since the true result is then at hand."""
        return world.phase is Phase.SPLIT and super().far_enough(world, moves_made)
