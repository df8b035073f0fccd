"""Animals in Espionage's tactics: work out the rival's cover, and play the odds on it."""

from collections.abc import Mapping

from spytui.bots.contract import Reason, Tactics
from spytui.games.animals_in_espionage.bot.heuristic import rate_moves
from spytui.games.animals_in_espionage.bot.reasons import explain
from spytui.games.animals_in_espionage.bot.search_model import AnimalsSearchModel
from spytui.match.view import View
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.names import Names


class AnimalsTactics(Tactics[Position]):
    slip_rate = 0.45

    def rate(self, view: View[Position], rng: Rng) -> Mapping[Move, float]:
        return rate_moves(view)

    def search_model(self, view: View[Position]) -> AnimalsSearchModel:
        return AnimalsSearchModel(view)

    def explain(self, view: View[Position], move: Move, names: Names) -> Reason:
        assert view.seat
        return explain(view.position, view.seat, move)


TACTICS = AnimalsTactics()
