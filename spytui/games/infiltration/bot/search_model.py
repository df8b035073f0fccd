"""Infiltration for the search: this round by the rules, and the rest as playouts."""

from collections.abc import Hashable, Mapping

from spytui.bots.contract import Chances, SearchModel
from spytui.games.infiltration.bot.evaluation import Evaluator, deciding
from spytui.games.infiltration.bot.heuristic import CardRater, rate_moves
from spytui.games.infiltration.bot.playout.draws import SampledHeist
from spytui.games.infiltration.bot.search_evaluation import win_chances
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.infiltration.choices import playable
from spytui.rules.infiltration.items import CARDS
from spytui.rules.infiltration.pieces import Thief
from spytui.rules.infiltration.preview import CardPreview
from spytui.rules.infiltration.sampling import sample
from spytui.rules.infiltration.view import Phase, Position
from spytui.rules.seats import Seat

_SHORTLIST = 4
_TRUST = 0.3
"""The share of a gap in `normal`'s ratings that is taken at face value."""
_RATING_NOISE = 0.25
"""By how much of its rating a rival may overrate a card."""
_BUDGET = 2750
"""Shared out by the size of the crew, as each operative adds to the cost of a simulation."""


class InfiltrationSearchModel(SearchModel[Position, SampledHeist]):
    doubt = 0.04
    near_equal = 0.004

    def __init__(self, view: View[Position]) -> None:
        super().__init__(view)
        self.simulations = _BUDGET // (len(view.position.operatives) + 2)
        # Cards are rated from the open table, so that no rival answers a sealed one.
        self._table = sample(view.position, Rng(0)).view(None)
        self._raters: dict[Thief, tuple[Evaluator, CardRater]] = {}
        self._ratings: dict[tuple[Thief, str], float] = {}
        self._answers: dict[tuple[object, ...], Move] = {}

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        ratings = rate_moves(Evaluator(self.view.position), self.view.moves)
        ranked = sorted(ratings, key=ratings.__getitem__, reverse=True)
        moves = [ranked[0], *(move for move in ranked[1:] if not self._is_idle(move))]
        return {move: _TRUST * ratings[move] for move in moves[:_SHORTLIST]}

    def _is_idle(self, move: Move) -> bool:
        if not move.startswith(("select", "play")):
            return False
        position, card = self.view.position, move.split()[-1]
        return not CardPreview.of(position, deciding(position), CARDS[card]).deeds

    def sample_world(self, rng: Rng) -> SampledHeist:
        world = SampledHeist.of(sample(self.view.position, rng), rng)
        for thief in world.chosen:
            if world.operatives[thief].seat != self.seat:
                world.chosen[thief] = self._card(world, thief, rng)
        return world

    def playout_move(self, world: SampledHeist, seat: Seat, rng: Rng) -> Move:
        if world.phase is Phase.SELECTION:
            for thief, each in world.operatives.items():
                if each.seat == seat and each.room and thief not in world.chosen:
                    return f"select {thief} {self._card(world, thief, rng)}"
        moves, task = world.moves(seat), world.agenda[-1]
        key = (task, task.thief and world.operatives[task.thief].room, *moves)
        if key not in self._answers:
            ratings = rate_moves(Evaluator(world.view(seat)), moves)
            self._answers[key] = max(ratings, key=ratings.__getitem__)
        return self._answers[key]

    def seen_as(self, world: SampledHeist, seat: Seat, move: Move) -> Hashable:
        return move.rpartition(" ")[0] if move.startswith("select") else move

    def far_enough(self, world: SampledHeist, moves_made: int) -> bool:
        asked = self.view.position
        return world.phase is Phase.SELECTION and (
            world.round > asked.round or asked.phase is not Phase.SELECTION
        )

    def evaluate(self, world: SampledHeist) -> Chances:
        return win_chances(world, self.view.position, self.view.seats)

    def _card(self, world: SampledHeist, thief: Thief, rng: Rng) -> str:
        """A rival weighs one item only: most that were worth playing would be gone by now."""
        operative, items = world.operatives[thief], world.items[thief]
        if world.phase is not Phase.SELECTION:
            operative = operative._replace(delayed=operative.chose_delayed)
        if items and operative.seat != self.seat:
            items = (rng.choice(items),)
        cards = playable(operative, items, world.extract)
        return max(
            cards, key=lambda card: self._rating(thief, card) * (1 + _RATING_NOISE * rng.random())
        )

    def _rating(self, thief: Thief, card: str) -> float:
        if (thief, card) not in self._ratings:
            if thief not in self._raters:
                evaluator = Evaluator(self._table, thief)
                self._raters[thief] = evaluator, CardRater(evaluator)
            evaluator, rater = self._raters[thief]
            self._ratings[thief, card] = rater.play(evaluator.now._replace(delayed=False), card, ())
        return self._ratings[thief, card]
