"""What each stretch promises one seat, kept up as cards come and go. Seats count from that one."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum, sqrt
from typing import NamedTuple, TypeAlias

from spytui.rules.spy_n_battle.board import Board
from spytui.rules.spy_n_battle.cards import BATTLE_SIZE, STRENGTHS, VALUES, Strength
from spytui.rules.spy_n_battle.grid import SIZE, SQUARES, Square, Squares, each

Tally: TypeAlias = int
"""Each seat's count, unknown count, strength and value, packed so that adding pools the cards."""
Prospects: TypeAlias = int
"""A `Prospect` in sixteenths, packed likewise."""

_FIELD, _SEAT = 8, 32
PROSPECT_BITS, PROSPECT_ONE = 16, 16
_USUAL_CARD = 6
_UNKNOWN_SPREAD = 2.7
"""The standard deviation of a full hand's strengths."""


class Prospect(NamedTuple):
    """Mostly in points. A pair is one card from fighting; a trap fights any card that joins it."""

    won: float = 0
    lost: float = 0
    won_from_next: float = 0
    won_from_second: float = 0
    won_by_others: float = 0
    leading: float = 0
    trailing: float = 0
    our_threat: float = 0
    their_threat: float = 0
    our_hope: float = 0
    their_hope: float = 0
    our_pair: float = 0
    their_pair: float = 0
    our_trap: float = 0
    their_trap: float = 0
    our_strength: float = 0
    their_strength: float = 0
    our_value: float = 0
    their_value: float = 0


class _Force(NamedTuple):
    place: int
    cards: int
    unknown: int
    strength: int
    value: int


def tally(place: int, strength: int, value: int, unknown: bool = False) -> Tally:
    return (1 | unknown << _FIELD | strength << 2 * _FIELD | value << 3 * _FIELD) << _SEAT * place


def unknown_tally(place: int, unseen: Sequence[Strength]) -> Tally:
    """It counts as the average of the cards that it may be."""
    strength, value = (
        round(sum(all_) / len(unseen)) for all_ in (unseen, map(VALUES.__getitem__, unseen))
    )
    return tally(place, strength, value, len(set(unseen)) > 1)


def _forces(stretch: Tally) -> list[_Force]:
    fields = stretch.to_bytes(16, "little")
    return [_Force(at // 4, *fields[at : at + 4]) for at in range(0, 16, 4) if fields[at]]


def _chance(force: _Force, forces: list[_Force], extra: int = 0) -> float:
    """Of being the strongest."""
    chance = 1.0
    for other in forces:
        if other is not force:
            lead = force.strength + extra - other.strength - 0.5
            doubt = _UNKNOWN_SPREAD**2 * (force.unknown + other.unknown)
            chance *= 0.5 + 0.5 * lead / sqrt(lead * lead + doubt)
    return chance


def _spoils(forces: list[_Force], short: int | None = None) -> tuple[float, float, float]:
    """Won by us, from us, and among rivals; or only by a force so many cards short, reinforced."""
    won = lost = others = 0.0
    total, ours = sum([each.value for each in forces]), forces[0].value * (not forces[0].place)
    for force in forces:
        if short is None or force.cards + short == BATTLE_SIZE:
            chance = _chance(force, forces, (short or 0) * _USUAL_CARD)
            if force.place:
                lost, others = lost + chance * ours, others + chance * (total - ours - force.value)
            else:
                won = chance * (total - ours)
    return won, lost, others


@lru_cache(maxsize=16384)
def _prospect(stretch: Tally) -> Prospect:
    forces = _forces(stretch)
    fought: Sequence[float] = (0,) * 5
    if len(forces) > 1 and max([each.cards for each in forces]) >= BATTLE_SIZE:
        won, lost, others = _spoils(forces)
        total = sum([each.value for each in forces if each.place])
        shares = [sum([e.value for e in forces if e.place == place]) / total for place in (1, 2)]
        fought = (won, lost, won * shares[0], won * shares[1], others)
        forces = [max(forces, key=lambda each: each.strength)]
    looming: Sequence[float] = (0,) * 6
    if len(forces) > 1:
        looming = (*_spoils(forces)[:2], *_spoils(forces, 1)[:2], *_spoils(forces, 2)[:2])
    held = [0.0] * 8
    for place, cards, _, strength, value in forces:
        theirs = bool(place)
        if cards >= BATTLE_SIZE - 1:
            held[theirs + 2 * (cards >= BATTLE_SIZE)] += min(strength, 24) / 2
        held[4 + theirs] += strength / 2
        held[6 + theirs] += value / 2
    return Prospect(*fought, *looming, *held)


def packed(prospect: Prospect) -> Prospects:
    return sum(
        [round(PROSPECT_ONE * n) << PROSPECT_BITS * at for at, n in enumerate(prospect) if n]
    )


@lru_cache(maxsize=65536)
def prospects(stretch: Tally) -> Prospects:
    return packed(_prospect(stretch))


@lru_cache(maxsize=65536)
def rough_worth(stretch: Tally) -> float:
    """Only to shortlist steps by. The rival moves next, so its threats count more."""
    its = _prospect(stretch)
    ours, theirs = its.our_threat + its.our_pair, its.their_threat + its.their_pair
    return its.won - its.lost + ours / 8 - theirs / 4 + (its.our_trap - its.their_trap) / 4


@lru_cache(maxsize=16384)
def final_worth(stretch: Tally) -> float:
    """Likewise in the last turn, after which every stretch fights."""
    its = _prospect(stretch)
    return fsum((its.won, -its.lost, its.leading, -its.trailing))


@lru_cache(maxsize=256)
def _stretches(dummies: Squares) -> tuple[Sequence[int], Sequence[int]]:
    """For each square, a number for its stretch across and one for its stretch down."""
    across = [square // SIZE for square in SQUARES]
    down = [SIZE + square % SIZE for square in SQUARES]
    for count, square in enumerate(each(dummies)):
        row, column = divmod(square, SIZE)
        across[square : (row + 1) * SIZE] = [2 * (SIZE + count)] * (SIZE - column)
        down[square::SIZE] = [2 * (SIZE + count) + 1] * (SIZE - row)
    return across, down


class Layout:
    """`unknown` has each seat's tally for a card of no known strength."""

    def __init__(self, board: Board, seat: int, unknown: Sequence[Tally]) -> None:
        self.across, self.down = _stretches(board.dummies)
        self.cells = [0] * len(SQUARES)
        self.totals = [0] * 2 * (SIZE + board.dummies.bit_count())
        for place, cards in enumerate(board.colours[seat - 1 :] + board.colours[: seat - 1]):
            for strength, alike in zip(STRENGTHS, board.strengths, strict=True):
                if found := cards & alike:
                    cards ^= found
                    for square in each(found):
                        self.put(square, tally(place, strength, VALUES[strength]))
            for square in each(cards):
                self.put(square, unknown[place])

    def put(self, square: Square, card: Tally) -> None:
        change, self.cells[square] = card - self.cells[square], card
        self.totals[self.across[square]] += change
        self.totals[self.down[square]] += change

    def prospects(self) -> Prospects:
        return sum(map(prospects, filter(None, self.totals)))

    def change(self, *puts: tuple[Square, Tally]) -> Prospects:
        """What it would add to put these cards on these squares, in turn."""
        totals = self.totals
        cells: dict[Square, Tally] = {}
        after: dict[int, Tally] = {}
        for square, card in puts:
            change, cells[square] = card - cells.get(square, self.cells[square]), card
            for stretch in (self.across[square], self.down[square]):
                after[stretch] = after.get(stretch, totals[stretch]) + change
        return sum([prospects(new) - prospects(totals[at]) for at, new in after.items()])
