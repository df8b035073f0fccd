"""How `hard` models Secret of the Woods: a few quick turns, then the evaluation."""

from collections.abc import Hashable, Mapping, Sequence

from spytui.bots.contract import Chances, SearchModel
from spytui.games.secret_of_the_woods.bot.inference import Clues
from spytui.games.secret_of_the_woods.bot.playout import PlayoutPolicy
from spytui.games.secret_of_the_woods.bot.search_evaluation import win_chances
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.secret_of_the_woods.hidden import Untraced
from spytui.rules.secret_of_the_woods.state import Woods
from spytui.rules.secret_of_the_woods.view import Position

_WIDTH = 8
_CHANCE_A_POINT = 0.004
_WIDEST_GAP = 15.0
_SECOND_OPINION = 0.5
"""The quick player's choice starts no more than this many points behind normal's."""
_TURNS_AHEAD = 3
_ENDGAME = 6
"""With no more cards than this in the deck, games are played to the end."""


class WoodsSearchModel(SearchModel[Position, Woods]):
    simulations = 2050
    worlds = 200
    doubt = 0.04

    def __init__(self, view: View[Position], gains: Mapping[Move, float]) -> None:
        super().__init__(view)
        self._gains, self._player = gains, PlayoutPolicy()
        self._clues = Clues(view.log, view.seats, self.seat)
        self._last_turn = view.position.turn + _TURNS_AHEAD
        self._to_the_end = view.position.deck <= _ENDGAME

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        gains = self._gains
        moves = sorted(rng.shuffled(gains), key=gains.__getitem__, reverse=True)[:_WIDTH]
        gaps = {move: min(gains[moves[0]] - gains[move], _WIDEST_GAP) for move in moves}
        quick = self._player.move(self.sample_world(rng), self.seat, rng)
        gaps[quick] = min(gaps.get(quick, _SECOND_OPINION), _SECOND_OPINION)
        return {move: -_CHANCE_A_POINT * gap for move, gap in gaps.items()}

    def sample_world(self, rng: Rng) -> Woods:
        world = super().sample_world(rng)
        world.hidden = Untraced(world.hidden)
        return world

    def likelihoods(self, worlds: Sequence[Woods]) -> Sequence[float]:
        return [self._clues.likelihood(world) for world in worlds]

    def playout_move(self, world: Woods, seat: Seat, rng: Rng) -> Move:
        return self._player.move(world, seat, rng)

    def seen_as(self, world: Woods, seat: Seat, move: Move) -> Hashable:
        return "swap hand" if move.startswith("swap hand") else move

    def far_enough(self, world: Woods, moves_made: int) -> bool:
        return world.turn >= self._last_turn and not self._to_the_end

    def evaluate(self, world: Woods) -> Chances:
        return win_chances(world)
