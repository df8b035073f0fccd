"""Animals in Espionage's bots."""

from collections.abc import Mapping

from spytui.bots.contract import Habit, Reason
from spytui.bots.learned import LearnedTactics
from spytui.games.animals_in_espionage.bot import habits, reasons
from spytui.games.animals_in_espionage.bot.features import AnimalsFeatures
from spytui.games.animals_in_espionage.bot.inference import Inference
from spytui.games.animals_in_espionage.bot.search_model import AnimalsSearchModel
from spytui.match.view import View
from spytui.rules.animals_in_espionage.cards import Animal
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.contract import Move
from spytui.rules.names import Names

_CREDULITY = 7.0
"""The log-odds that `normal` adds to a guess that the rival's play, at face value, makes sure."""


class AnimalsTactics(LearnedTactics[Position]):
    features = AnimalsFeatures
    model = AnimalsSearchModel
    training_decisions = (2_200_000,)
    slip_rate = 0.45
    has_tells = True

    def policy(self, view: View[Position]) -> Mapping[Move, float]:
        """Self-play poses so much that it learns to distrust plain evidence. People pose less."""
        scores = super().policy(view)
        if view.position.phase is not Phase.GUESS or not view.seat:
            return scores
        read = Inference(view.position, view.seat)
        return {
            move: score + _CREDULITY * read.chance_of(Animal(move.split()[1]))
            for move, score in scores.items()
        }

    def habits_shown(self, view: View[Position], move: Move) -> Mapping[Habit, bool]:
        assert view.seat
        return habits.habits_shown(view.position, view.seat, move)

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        assert view.seat
        return reasons.explain(view.position, view.seat, move)


TACTICS = AnimalsTactics()
