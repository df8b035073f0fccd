"""Bayesian inference both ways: who the rival is, and who they take us for."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from spytui.bots.encoding import Array
from spytui.games.animals_in_espionage.bot.evaluation import (
    COLUMN,
    Covers,
    choice_icons,
    covers_with,
    icons,
    rounded,
    split_evidence,
    summable,
    suspects_of,
)
from spytui.rules.animals_in_espionage.cards import Animal, Cards, full_deck
from spytui.rules.animals_in_espionage.rounds import Round, rival_of
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.seats import Seat


class History(NamedTuple):
    """What finished rounds add up to. Each array has a row for each seat."""

    choices: Array
    splits: Array
    """Both are the odds of the seat's play under each cover."""
    icons: Array
    """Rows of icons: collected, preferred in a pile, kept when added, and handed over."""


@lru_cache(maxsize=2048)
def _history(covers: Covers, rounds: tuple[Round, ...], knew: tuple[int, ...]) -> History:
    """`knew` is the round from which each seat knew the double agent."""
    if not rounds:
        even = np.ones((2, len(covers.all)))
        return History(even, even, np.zeros((2, 4, len(Animal))))
    table, number = rounds[-1], len(rounds)
    assert table.taken and table.added
    choices, splits, seen = (each.copy() for each in _history(covers, rounds[:-1], knew))
    splitter, chooser = table.splitter - 1, table.chooser - 1
    pile, added = choice_icons(table)
    choices[chooser] *= covers.choice_odds(pile, added, knew[chooser] <= number)
    splits[splitter] *= split_evidence(
        covers, table.left, table.right, table.added, knew[splitter] <= number
    )
    seen[chooser, :3] += icons(table.cards(table.taken)), pile, added
    seen[splitter, ::3] += icons(table.cards(table.taken.other)), np.abs(added)
    return History(choices, splits, seen)


@lru_cache(maxsize=4)
def _all_icons(mole: bool) -> Array:
    return icons(full_deck(mole, walrus=False))


class Inference:
    """All from one seat's position."""

    def __init__(self, position: Position, seat: Seat) -> None:
        self.position, self.seat, self.rival = position, seat, rival_of(seat)
        self.own = position.cover(seat)
        self.covers = covers = covers_with(None if position.walrus else position.double)
        knew = tuple(0 if not position.walrus else (n or 98) + 1 for n in position.looked)
        finished = position.round - (position.phase is not Phase.GUESS)
        self.we_know, self.they_know = (knew[s - 1] <= position.round for s in (seat, self.rival))
        history = _history(covers, position.rounds[:finished], knew)
        us, them = seat - 1, self.rival - 1
        self.our_icons, self.their_icons = history.icons[us], history.icons[them]
        self.suspects = suspects = suspects_of(covers, self.own)
        splits = history.splits[them]
        self.table = table = position.table if position.phase is not Phase.GUESS else None
        if table and table.splitter == self.rival:
            handed = table.added or (position.hand or ())[0]
            splits = splits * split_evidence(
                covers, table.left, table.right, handed, self.they_know
            )
        choices = history.choices[them]
        odds = summable(np.array([choices * splits, choices, splits])[:, suspects.rows])
        self.beliefs = rounded(odds / odds.sum(1, keepdims=True))
        """Each suspect's chance: by all their play, by their choices, and by their splits."""
        self.chances: Array = self.beliefs[0]
        self._shown = summable(history.choices[us] * history.splits[us])
        in_sight: Cards = position.hand or ()
        if table:
            in_sight += table.left + table.right + tuple(filter(None, (table.added, table.hidden)))
        collected = self.our_icons[0] + self.their_icons[0]
        self.unseen = _all_icons(position.mole) - collected - icons(in_sight)
        missed = position.unseen_in_pile(self.rival) if position.mole else 0
        blind = position.deck + missed + bool(table and table.conceals(table.hidden_in))
        self.blind_card = np.rint(self.unseen * (16 / max(blind, 1))) / 16
        ahead = self.our_icons[0] - self.their_icons[0] - missed * self.blind_card
        self.leads: Array = suspects.truth @ ahead / 2
        """What the rounds so far add to our lead, under each. A card counts half its stake."""

    def chance_of(self, identity: Animal) -> float:
        """That it is the rival's."""
        return float(self.chances @ self.suspects.identity[:, COLUMN[identity]])

    def suspicions(self, odds: Array | float = 1) -> Array:
        """Each suspect's chance for our true identity, after each move with these odds."""
        shown = summable(self._shown[:, None] * odds)
        return rounded((self.suspects.facing_us @ shown) / (self.suspects.facing @ shown))

    def suspected(self, odds: Array | None = None) -> Array:
        """How likely the rival is to take us for each animal, after any move with these odds."""
        shown = self._shown if odds is None else summable(self._shown * odds)
        named = (self.suspects.facing * shown) @ self.covers.identity
        suspected: Array = self.chances @ rounded(named / named.sum(1, keepdims=True))
        return suspected
