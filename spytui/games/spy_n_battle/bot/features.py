"""Spy 'n Battle in numbers. A step is told by what the rest of its turn does to the stretches."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache

import numpy as np

from spytui.bots.encoding import at_least, flags, numbers, one_hots, table
from spytui.bots.features import Features
from spytui.games.spy_n_battle.bot.evaluation import (
    PROSPECT_BITS,
    PROSPECT_ONE,
    Layout,
    Prospect,
    Prospects,
)
from spytui.games.spy_n_battle.bot.shortlist import Plan, TurnPlanner
from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle import reach
from spytui.rules.spy_n_battle.cards import STRENGTHS, TURNS, VALUES, Strength
from spytui.rules.spy_n_battle.grid import ACTIONS, NAMED, SQUARES, Action, only
from spytui.rules.spy_n_battle.state import Campaign
from spytui.rules.spy_n_battle.view import Phase, Position

_MOST_SEATS = 4
_VERB = one_hots(("place", "dummy", "pass", "spy", "attack", "peek", "lift", "drop", "switch"))
_ENDING = one_hots(("pass", "spy", "attack", *Action))
_STRENGTH, _PHASE, _ACTION = one_hots(STRENGTHS), one_hots(Phase), one_hots(Action)
_FIELDS = len(Prospect._fields)
_HALF = 1 << PROSPECT_BITS - 1
_BIAS = sum(_HALF << PROSPECT_BITS * field for field in range(_FIELDS))
_OFFERING = [sum(only(e) for e in SQUARES if ACTIONS[e] is action) for action in Action]


class BattleFeatures(Features[Position, Campaign]):
    clear_lead = 40

    def __init__(self, position: Position, seat: Seat) -> None:
        super().__init__(position, seat)
        self._planner = TurnPlanner(position)
        self._standing = self._planner.layout.prospects()

    @staticmethod
    def is_settled(world: Campaign) -> bool:
        return world.phase is Phase.PLACE

    @cached_property
    def _plans(self) -> list[Plan]:
        return self._planner.plans()

    def view(self) -> bytes:
        position, planner, board = self.position, self._planner, self.position.board
        seats, left = planner.seats, TURNS - position.turn
        parts: list[bytes] = []
        taken = [[0] * len(seats) for _ in seats]
        for loss in position.losses:
            if loss.captor:
                taken[seats.index(loss.captor)][seats.index(loss.owner)] += VALUES[loss.strength]
        least = [min(each[:place] + each[place + 1 :]) for place, each in enumerate(taken)]
        scores = [sum(each) + bonus for each, bonus in zip(taken, least, strict=True)]
        scale = 1 / (12 + 3 * left)
        for place, seat in enumerate(seats):
            hand, cards = position.hand(seat), board.own(seat)
            hidden = cards & ~board.known_to(seats[not place])
            parts += (
                _cards(hand.cards or planner.unseen[place], hand.size, hand.dummies),
                _presence(cards.bit_count(), hidden.bit_count(), seat > self.seat),
                numbers(
                    (scores[place] - scores[0]) * scale,
                    (taken[0][place] - least[0]) / 10 * bool(place),
                ),
            )
        parts.append(bytes(len(b"".join(parts[:3])) * (_MOST_SEATS - len(seats))))
        best, lead = max(self._plans), scores[0] - max(scores[1:])
        gains = dict.fromkeys(STRENGTHS, 0.0)
        for plan in sorted(self._plans) if position.phase is Phase.PLACE else ():
            if strength := _parsed(plan.move)[1]:
                gains[strength] = plan.gain / 10
        theirs = reach.places(board, seats[1])
        return b"".join(
            (
                *parts,
                *_rows([self._standing, best.whole], 10),
                _time(position.turn, position.phase, position.dummy_laid),
                numbers(lead * scale, lead / 40, (lead + best.gain * 2) * scale, *gains.values()),
                flags(theirs & squares for squares in _OFFERING),
            )
        )

    def moves(self, legal: Sequence[Move]) -> Mapping[Move, bytes]:
        plans = self._plans
        best = max(plans).gain
        changes = _rows([plan.whole for plan in plans], 6)
        return {
            plan.move: _kind(plan.move, plan.ending, plan.sight)
            + change
            + _gain(round(2 * plan.gain), round(2 * (best - plan.gain)))
            for plan, change in zip(plans, changes, strict=True)
        }

    def secrets(self, world: Campaign) -> bytes:
        truth = Layout(world.board, self.seat, ()).prospects() - self._standing
        hands = [_cards(world.hands[seat], 0, 0) for seat in self._planner.seats[1:]]
        hands.append(bytes(len(hands[0]) * (_MOST_SEATS - 1 - len(hands))))
        return b"".join(hands + _rows([truth], 6))


def _rows(all_prospects: Sequence[Prospects], scale: int) -> list[bytes]:
    packed = b"".join([(each + _BIAS).to_bytes(2 * _FIELDS, "little") for each in all_prospects])
    fields = np.frombuffer(packed, "<u2").reshape(-1, _FIELDS)
    return table((fields - float(_HALF)) / (PROSPECT_ONE * scale))


@cache
def _parsed(move: Move) -> tuple[str, Strength | None, Action | None]:
    match move.split():
        case ["place", square, strength]:
            return "place", int(strength), ACTIONS[NAMED[square]]
    return move.split()[0], None, None


@lru_cache(maxsize=8192)
def _kind(move: Move, ending: str, sight: int) -> bytes:
    verb, strength, action = _parsed(move)
    return (
        _VERB[verb] + _STRENGTH[strength] + _ACTION[action] + _ENDING[ending] + numbers(sight / 2)
    )


@lru_cache(maxsize=8192)
def _gain(halves: int, behind: int) -> bytes:
    return numbers(halves / 16, behind / 8)


@lru_cache(maxsize=8192)
def _cards(cards: tuple[Strength, ...], in_hand: int, dummies: int) -> bytes:
    """Those in hand, or for a rival those unseen."""
    mean = sum(cards) / len(cards) if cards else 0
    tens = at_least(cards.count(STRENGTHS[0]), 2)
    counts = (cards.count(strength) / 3 for strength in STRENGTHS[1:])
    return tens + numbers(1, *counts, mean / 2 - 2, (mean - 5) * in_hand / 10, dummies / 3)


@cache
def _presence(cards: int, hidden: int, moves_later: bool) -> bytes:
    return numbers(cards / 5, hidden / 3, moves_later)


@cache
def _time(turn: int, phase: Phase, dummy_laid: bool) -> bytes:
    ends = at_least(turn - 1, 3) + at_least(TURNS - turn, 4)
    return _PHASE[phase] + ends + numbers(turn / 8, dummy_laid)
