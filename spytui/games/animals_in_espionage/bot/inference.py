"""Bayesian inference both ways: who the rival is, and who they take us for."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import permutations
from math import exp, fsum, prod, tanh
from typing import NamedTuple, TypeAlias

from spytui.games.animals_in_espionage.bot.evaluation import (
    DECISIVENESS,
    SPLITS_OF_FIVE,
    Chooser,
    Stakes,
    split_values,
    stakes,
    worth_of,
)
from spytui.rules.animals_in_espionage.cards import AGENTS, Animal, Card, Cards
from spytui.rules.animals_in_espionage.rounds import Round, rival_of
from spytui.rules.animals_in_espionage.scoring import Cover
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.seats import Seat

_NOISE_RATE = 0.1
"""The share of decisions put down to a bluff or a slip, so that no one move settles the matter."""
_CARE_IN_SPLITTING = 2.0
_IN_ORDER = {
    len(split.left): index
    for index, split in enumerate(SPLITS_OF_FIVE)
    if split.left + split.right == (0, 1, 2, 3)
}

Beliefs: TypeAlias = Mapping[Cover, float]
Rounds: TypeAlias = tuple[Round, ...]

_SHREWD_CHOOSING = 3.0
_SHREWD_SPLITTING = 6.0
_SHREWD_SLIPS = 0.06


def possible_covers(position: Position) -> list[Cover]:
    unseen = position.unseen_agents()
    return [
        Cover(identity, spy, double)
        for identity, spy in permutations(unseen, 2)
        for double in ([position.double] if position.double else unseen)
        if double not in (identity, spy)
    ]


@cache
def facing(cover: Cover) -> tuple[Cover, ...]:
    """The covers that a player with this one may be facing."""
    pairs = permutations([animal for animal in AGENTS if animal not in cover], 2)
    return tuple(Cover(identity, spy, cover.double) for identity, spy in pairs)


def beliefs(position: Position, seat: Seat) -> dict[Cover, float]:
    """Each cover that the seat's rival may have, with its probability, from the seat's position."""
    rival = rival_of(seat)
    odds = {cover: likelihood(position, rival, cover) for cover in possible_covers(position)}
    total = fsum(odds.values())
    return {cover: each / total for cover, each in odds.items()}


def likelihood(position: Position, seat: Seat, cover: Cover) -> float:
    """How well this cover explains all that the seat has done: a weight for a sampled world."""
    odds = 1.0
    for number, table in enumerate(position.rounds, 1):
        odds *= round_odds(table, seat, as_known(position, seat, cover, number))
    return odds


def round_odds(table: Round, seat: Seat, cover: Cover) -> float:
    """How likely the seat was to play its part in a round as it did, with this cover."""
    if table.splitter != seat:
        return _choice_odds(table, cover)
    if not table.added:
        return 1
    hand, index = as_split(table.left, table.right, table.added)
    return split_odds(hand, cover)[index]


def as_known(position: Position, seat: Seat, cover: Cover, round_number: int) -> Cover:
    """The cover less the double agent, if the seat had not seen it by that round."""
    looked = position.looked[seat - 1]
    if not position.walrus or (looked and looked < round_number):
        return cover
    return cover._replace(double=None)


def choice_gains(table: Round, worth: Stakes) -> tuple[float, float]:
    """Two decisions in effect: which of the piles to have, and whether to have the added card."""
    assert table.taken
    assert table.added
    gap = worth_of(table.laid(table.taken), worth) - worth_of(table.laid(table.taken.other), worth)
    return gap, worth_of([table.added], worth) * (1 if table.added_to is table.taken else -1)


def _choice_odds(table: Round, cover: Cover) -> float:
    if not table.taken:
        return 1
    gap, added = choice_gains(table, stakes(cover))
    return _odds_of_gaining(gap) * _odds_of_gaining(added)


def _odds_of_gaining(gain: float) -> float:
    return (1 + (1 - _NOISE_RATE) * tanh(DECISIVENESS * gain)) / 2


def as_split(left: Cards, right: Cards, handed: Card) -> tuple[Cards, int]:
    """The five cards as a hand, and which of `SPLITS_OF_FIVE` was made of it."""
    return (*left, *right, handed), _IN_ORDER[len(left)]


@lru_cache(maxsize=1024)
def split_odds(hand: Cards, cover: Cover) -> Sequence[float]:
    """For each of `SPLITS_OF_FIVE`; a face-down card is left out of account."""
    rivals = facing(cover)
    choosers = [Chooser(1 / len(rivals), stakes(each), stakes(cover, each)) for each in rivals]
    return odds_by_value(split_values(hand, SPLITS_OF_FIVE, choosers), _CARE_IN_SPLITTING)


def odds_by_value(values: Sequence[float], care: float) -> list[float]:
    odds = [exp(care * value) for value in values]
    total = fsum(odds)
    return [_NOISE_RATE / len(odds) + (1 - _NOISE_RATE) * each / total for each in odds]


class Styles(NamedTuple):
    """The kinds of player that a rival may be, all game long, with a weight for each."""

    shrewd: float
    """Plays with care, against the cover that they suspect as well as for their own."""
    casual: float
    """Plays roughly for their own cover."""
    erratic: float
    """Gives nothing away, by bluffing or by blundering."""


_USUAL = Styles(shrewd=0.5, casual=0.4, erratic=0.1)
_AIMLESS_SPLITTERS = 0.5
"""Splitting is harder than choosing, so this share of casual players split any old how."""


class Suspect(NamedTuple):
    """One cover that the rival may have, and how matters stand if so."""

    cover: Cover
    chance: float
    styles: Styles
    truth: Stakes
    own_stakes: Stakes
    """What intel is worth to them by their own cover alone."""
    read_stakes: Stakes
    """The same, with what they suspect of ours."""
    suspects: Beliefs

    def leaning(self, towards: Cards, against: Cards = ()) -> float:
        """The chance that they would rather have the first cards than the second."""
        own = worth_of(towards, self.own_stakes) - worth_of(against, self.own_stakes)
        read = worth_of(towards, self.read_stakes) - worth_of(against, self.read_stakes)
        shrewd, casual, erratic = self.styles
        return shrewd * shrewdly(read) + casual * (1 + tanh(DECISIVENESS * own)) / 2 + erratic / 2


class Inference:
    """All from one seat's position. Rounds that are passed in may run on into simulated ones."""

    def __init__(self, position: Position, seat: Seat) -> None:
        self.position, self.seat, self.rival = position, seat, rival_of(seat)
        self._odds: dict[tuple[Rounds, Seat, Cover, int], float] = {}
        self._choosers: dict[tuple[Rounds, Seat, Cover], list[Chooser]] = {}
        self._finished = position.round - (position.phase is not Phase.GUESS)
        self.rounds = position.rounds
        if position.phase is Phase.ADD and position.hand:
            self.rounds = (*self.rounds[:-1], self.rounds[-1]._replace(added=position.hand[0]))
        fits = {cover: self._fit(cover) for cover in possible_covers(position)}
        total = fsum(map(fsum, fits.values()))
        self.suspects = [self._suspect(cover, fit, total) for cover, fit in fits.items()]

    def known(self, seat: Seat, cover: Cover) -> Cover:
        return as_known(self.position, seat, cover, self._finished + 1)

    def odds(self, rounds: Rounds, seat: Seat, cover: Cover, since: int = 0) -> float:
        """How well a cover explains the seat's play, taken at face value."""
        if len(rounds) <= since:
            return 1
        key = (rounds, seat, cover, since)
        if key not in self._odds:
            last = round_odds(rounds[-1], seat, as_known(self.position, seat, cover, len(rounds)))
            self._odds[key] = last * self.odds(rounds[:-1], seat, cover, since)
        return self._odds[key]

    def face_value(self, rounds: Rounds, watcher: Seat, cover: Cover) -> Beliefs:
        """What a watcher with this cover makes of the other seat, if they expect no bluff."""
        covers = facing(self.known(watcher, cover))
        return shares({each: self.odds(rounds, rival_of(watcher), each) for each in covers})

    def choosers(self, rounds: Rounds, watcher: Seat, cover: Cover) -> list[Chooser]:
        """The other seat, as the watcher pictures it in the round after these."""
        number = len(rounds) + 1
        own = as_known(self.position, watcher, cover, number)
        key = (rounds, watcher, own)
        if key not in self._choosers:
            other = rival_of(watcher)
            odds = shares({each: self.odds(rounds, other, each) for each in facing(own)})
            self._choosers[key] = [
                Chooser(p, stakes(as_known(self.position, other, each, number)), stakes(own, each))
                for each, p in odds.items()
            ]
        return self._choosers[key]

    def _suspect(self, cover: Cover, fit: Styles, total: float) -> Suspect:
        before = self.rounds[: self._finished]
        return Suspect(
            cover,
            fsum(fit) / total,
            Styles(*(each / fsum(fit) for each in fit)),
            stakes(cover, self.position.cover(self.seat)),
            stakes(self.known(self.rival, cover)),
            expected_stakes(self.choosers(before, self.rival, cover)),
            self.face_value(before, self.rival, cover),
        )

    def _fit(self, cover: Cover) -> Styles:
        shrewd, casual, erratic = _USUAL
        by_plan, by_chance = 1 - _AIMLESS_SPLITTERS, _AIMLESS_SPLITTERS
        for before, table in enumerate(self.rounds):
            known = as_known(self.position, self.rival, cover, before + 1)
            plain = round_odds(table, self.rival, known)
            if table.splitter == self.rival and table.added:
                hand, index = as_split(table.left, table.right, table.added)
                choosers = self.choosers(self.rounds[:before], self.rival, cover)
                values = split_values(hand, SPLITS_OF_FIVE, choosers)
                # A split that was made with a sixth card in mind looks less careful than it was.
                care = _SHREWD_SPLITTING / (3 if self.position.mole else 1)
                shrewd *= odds_by_value(values, care)[index]
                erratic /= len(values)
                by_plan, by_chance = by_plan * plain, by_chance / len(values)
            elif table.chooser == self.rival and table.taken:
                worth = expected_stakes(self.choosers(self.rounds[:before], self.rival, cover))
                shrewd *= prod(map(shrewdly, choice_gains(table, worth)))
                casual, erratic = casual * plain, erratic / 4
        return Styles(shrewd, casual * (by_plan + by_chance), erratic)


def shrewdly(gain: float) -> float:
    """The chance that a shrewd player takes a gain of this size."""
    return (1 + (1 - _SHREWD_SLIPS) * tanh(_SHREWD_CHOOSING * gain)) / 2


def expected_stakes(choosers: Sequence[Chooser]) -> Stakes:
    worth = dict.fromkeys(choosers[0].truth, 0.0)
    for chance, _, truth in choosers:
        for animal, stake in truth.items():
            worth[animal] += chance * stake
    return worth


def shares(weights: Beliefs) -> Beliefs:
    total = fsum(weights.values())
    return {cover: weight / total for cover, weight in weights.items()}


def identities(beliefs: Iterable[tuple[Cover, float]]) -> dict[Animal | None, float]:
    """The weight on each identity, whatever its spy."""
    weights: dict[Animal | None, float] = {}
    for cover, weight in beliefs:
        weights[cover.identity] = weights.get(cover.identity, 0.0) + weight
    return weights
