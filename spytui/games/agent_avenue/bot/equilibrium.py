"""One turn at two seats as a small game of its own, solved so that the answer is safe to know.

The offerer may hold any hand, and picks two cards; the taker sees one of them, and picks. Every sum
is of whole numbers, so that all machines agree.
"""

from collections import Counter

import numpy as np

from spytui.bots.contract import Estimate
from spytui.bots.encoding import Array
from spytui.bots.network import Network, logistic, whole_odds
from spytui.games.agent_avenue.bot import hand_tables
from spytui.games.agent_avenue.bot.hand_tables import AGENTS, HANDS, LAID, SHORT, without
from spytui.games.agent_avenue.bot.payoffs import payoffs
from spytui.rules.agent_avenue.cards import HAND_SIZE, Agent
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.chance import Rng

_ROUNDS = 16
_LONGEST_STEP = 0.25
_GRAIN = 2.0**20
_LEAST_STAKE = 0.25
_DISCARD_PRICE = 0.022
"""In an even game. The value thinks too little of a discard in hand, and would spend all four."""


def is_solvable(position: Position) -> bool:
    """A market card can leave a hand with more cards than usual."""
    is_usual = position.hand(position.active + 1).size == HAND_SIZE and position.deck > LAID
    return len(position.hands) == 2 and is_usual and position.phase in (Phase.OFFER, Phase.TAKE)


def solve(
    position: Position, network: Network, rng: Rng, worlds: int, temperature: float
) -> list[Estimate]:
    """Every legal move. In an even game, the offerer errs by about `temperature` of a win."""
    hand = position.hand(position.active + 1)
    counts = Counter([*position.unseen(), *(hand.cards or ()), *filter(None, [position.face_up])])
    pool = np.array([counts[agent] for agent in AGENTS])
    ends = payoffs(position, np.flatnonzero(pool).tolist(), network, rng, worlds)
    turn = _Turn(ends, pool, hand.discards_left, temperature)
    return turn.takes(position.face_up) if position.face_up else turn.plays(hand.cards or ())


class _Turn:
    """A quantal-response equilibrium: the offerer's softened best reply to the safest takes."""

    def __init__(self, ends: Array, pool: Array, discards: int, temperature: float) -> None:
        self._offers = offers = hand_tables.offers()
        self._pool, self._discards = pool, discards
        self._if_down = ends[offers.up, offers.down, offers.kept]
        self._gain_if_up = ends[offers.down, offers.up, offers.kept] - self._if_down
        self._takes_up = np.full(len(AGENTS), 0.5)
        self._range = hand_tables.ways(pool) * _GRAIN
        """How likely the offerer is to offer from each hand."""
        usual = float(np.median(self._best()[self._range > 0]))
        self._temperature = temperature * max(4 * usual * (1 - usual), _LEAST_STAKE)
        self._settle()
        if discards:
            self._range *= self._stays()
            self._settle()

    def takes(self, face_up: Agent) -> list[Estimate]:
        index, offers = AGENTS.index(face_up), self._offers
        weights = np.ceil(self._range[offers.hand] * self._shares()) * (offers.up == index)
        up, down = (
            1 - float(np.rint(weights * values).sum() / weights.sum())
            for values in (self._if_down + self._gain_if_up, self._if_down)
        )
        share = float(self._takes_up[index])
        return [Estimate("take up", up, share), Estimate("take down", down, 1 - share)]

    def plays(self, cards: tuple[Agent, ...]) -> list[Estimate]:
        offers, values, shares = self._offers, self._values(), self._shares()
        stays = float(self._stays()[HANDS[cards]]) if self._discards else 1
        found = [
            Estimate(
                f"offer {AGENTS[offers.up[row]]} {AGENTS[offers.down[row]]}",
                float(values[row]),
                float(shares[row]) * stays,
            )
            for row in np.flatnonzero(offers.hand == HANDS[cards])
        ]
        if self._discards:
            kinds = list(dict.fromkeys(cards))
            after = self._after_discarding()[[SHORT[without(cards, card)] for card in kinds]]
            odds = whole_odds((after.max() - after) / self._temperature)
            found += [
                Estimate(f"discard {card}", float(chance), float(share) * (1 - stays))
                for card, chance, share in zip(kinds, after, odds / odds.sum(), strict=True)
            ]
        return found

    def _settle(self) -> None:
        """Each take's odds step against the sign of the offerer's gain from them (Rprop)."""
        offers = self._offers
        stakes = self._range[offers.hand] * self._gain_if_up
        step, last = np.full(len(AGENTS), _LONGEST_STEP), np.zeros(len(AGENTS))
        for _ in range(_ROUNDS):
            slope = np.sign(np.bincount(offers.up, np.rint(stakes * self._shares()), len(AGENTS)))
            step = np.where(slope * last < 0, step / 2, np.minimum(step * 1.125, _LONGEST_STEP))
            self._takes_up, last = (self._takes_up - slope * step).clip(0, 1), slope

    def _values(self) -> Array:
        values: Array = self._if_down + self._takes_up[self._offers.up] * self._gain_if_up
        return values

    def _best(self) -> Array:
        best: Array = np.maximum.reduceat(self._values(), self._offers.starts)
        return best

    def _shares(self) -> Array:
        """Each offer's, of its hand's offers."""
        offers = self._offers
        odds = whole_odds((self._best()[offers.hand] - self._values()) / self._temperature)
        shares: Array = odds / np.add.reduceat(odds, offers.starts)[offers.hand]
        return shares

    def _after_discarding(self) -> Array:
        """What each short hand is worth before its draw, if the best is made of the rest."""
        swaps, offering = hand_tables.swaps(), self._best()
        draws, worth = (self._pool - swaps.short_counts).clip(0), offering
        for _ in range(self._discards):
            drawn = np.rint(worth[swaps.refilled] * _GRAIN) * draws
            short: Array = drawn.sum(axis=1) / draws.sum(axis=1) / _GRAIN
            short -= _DISCARD_PRICE * 4 * short * (1 - short)
            worth = np.maximum(offering, short[swaps.left].max(axis=1))
        return short

    def _stays(self) -> Array:
        """How often each hand is offered from as it is."""
        discarding = self._after_discarding()[hand_tables.swaps().left].max(axis=1)
        return logistic((self._best() - discarding) / self._temperature)
