"""Rating a side's plays and discards, given what each offer is worth."""

from collections.abc import Mapping, Sequence
from math import fsum

from spytui.games.agent_avenue.bot.search_evaluation import weights
from spytui.games.agent_avenue.bot.search_evaluation.offer_game import (
    OfferGame,
    beside,
    best_of_a_hand,
    other_than,
    pairs,
    without,
)
from spytui.games.agent_avenue.bot.search_evaluation.public_table import (
    EACH,
    PLACE,
    Cards,
    Splits,
    places,
)
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Phase
from spytui.rules.contract import Move
from spytui.rules.seats import Seat

_DELAY = 0.001
"""So that a sure win is taken at once, without a discard first."""


class Plan:
    def __init__(self, values: Splits, offer_game: OfferGame, unseen: Sequence[int]) -> None:
        self._values, self._offer_game, self._unseen = values, offer_game, unseen
        self._leading = [
            best_of_a_hand(row, row, other_than(up, unseen)) for up, row in enumerate(values)
        ]
        self._best: dict[tuple[Cards, Phase, int], float] = {}

    def rate(self, world: Avenue, seat: Seat) -> Mapping[Move, float]:
        """It reads no hand but the seat's own."""
        return {move: self._rate(world, seat, move) for move in world.moves(seat)}

    def _rate(self, world: Avenue, seat: Seat, move: Move) -> float:
        hand, shown = places(world.hands[seat].cards), PLACE.get(world.face_up or "", 0)
        match move.split():
            case ["offer", up, down]:
                return self._offering(hand, PLACE[up], PLACE[down])
            case ["up", up]:
                return self._showing(hand, PLACE[up])
            case ["down", down]:
                return self._hiding(hand, shown, PLACE[down])
            case ["discard", card]:
                left = sum(world.hands[s].discards_left for s in world.sides[world.active].seats)
                return self._discarding(without(hand, PLACE[card]), world.phase, shown, left)
            case ["lead", leader] if int(leader) == seat:
                return self._best_play(hand, Phase.UP, shown)
        following = [self._best_play(hand, Phase.DOWN, up) for up in EACH]
        return best_of_a_hand(self._leading, following, self._unseen)

    def _offering(self, hand: Cards, up: int, down: int) -> float:
        return self._keeping(self._values[up][down], without(hand, up, down))

    def _showing(self, hand: Cards, up: int) -> float:
        return self._keeping(self._leading[up], without(hand, up))

    def _hiding(self, hand: Cards, up: int, down: int) -> float:
        return self._keeping(self._values[up][down], without(hand, down))

    def _keeping(self, chance: float, kept: Cards) -> float:
        return _nudged(chance, weights.CARDS_KEPT * self._offer_game.promise(kept))

    def _discarding(self, kept: Cards, phase: Phase, shown: int, left: int) -> float:
        total = fsum(
            count * self._best_play(tuple(sorted((*kept, new))), phase, shown)
            for new, count in enumerate(self._unseen)
            if count
        )
        cost = weights.DISCARDS * (left**0.5 - (left - 1) ** 0.5)
        return _nudged(total / sum(self._unseen), -cost) - _DELAY

    def _best_play(self, hand: Cards, phase: Phase, shown: int) -> float:
        if (key := (hand, phase, shown)) not in self._best:
            if phase is Phase.OFFER:
                best = max(self._offering(hand, *pair) for pair in pairs(hand))
            elif phase is Phase.UP:
                best = max(self._showing(hand, up) for up in hand)
            else:
                best = max(self._hiding(hand, shown, down) for down in beside(shown, hand))
            self._best[key] = best
        return self._best[key]


def _nudged(chance: float, log_odds: float) -> float:
    return chance + chance * (1 - chance) * min(log_odds, 1.0)
