"""The playout policy. It reads only the cards that its seat has seen."""

from functools import cached_property, lru_cache
from math import fsum

from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.secret_of_the_woods.cards import Card, Cards, in_all, placed, plus, secret_score
from spytui.rules.secret_of_the_woods.hidden import Lying
from spytui.rules.secret_of_the_woods.state import Woods
from spytui.rules.secret_of_the_woods.view import Phase

WANTED = (Card.FOX, Card.HARE, Card.MICE)
_CHAIN = (Card.FOX, Card.HARE, Card.PLANT, Card.MICE)
"""The kinds that score, are scored from, or can take those away."""
_FALLBACK = 0.3
_PROMISE = 0.3
"""More prey than is on the table yet, which a Fox or a Hare can expect."""
_EXPOSED = 0.75
"""What is left of the worth of a lone card, which Mice could take."""
_MICE = 2.8

_SPAN_A_TURN = 1.0
_LONGEST_SPAN = 5.0
"""For how many actions a change to the table pays."""
_BLIND_MICE = 0.3
_RAID = 0.7
_ANY_CARD = 0.1
_MORE_CARDS = 0.2
_SEEKING = 0.12
"""The share of the missing cards' worth that a blind draw earns."""
_FETCH = 0.45
"""The share of a known top card's worth that drawing it earns."""
_SECRET_FADE = 0.3
"""How fast a secret's worth is discounted for each turn still to play."""
_LOOKING_TURNS = 2
"""Secrets are swapped only with fewer turns than this to come."""
_RATING_NOISE = 1.0
"""Points by which a player may misjudge what scoring is worth."""


@lru_cache(maxsize=16384)
def chain(area: Cards) -> tuple[int, ...]:
    """Its Foxes, Hares, Plants and Mice."""
    return tuple(map(area.count, _CHAIN))


@lru_cache(maxsize=16384)
def _worth(own: tuple[int, ...], hares: int, plants: int) -> float:
    fox, hare, _, mice = (min(count, _EXPOSED) if count < 2 else 1 for count in own)
    by_fox, by_hare = fox * (hares + _PROMISE), hare * (plants + _PROMISE)
    return max(by_fox, by_hare) + _FALLBACK * min(by_fox, by_hare) + _MICE * mice


@lru_cache(maxsize=16384)
def _changed(area: Cards, new: Card, old: Card | None) -> tuple[int, ...]:
    return chain(placed(area, new, old))


class TableWorth:
    """The areas as one seat weighs them."""

    def __init__(self, areas: tuple[Cards, ...], seat: Seat) -> None:
        self._areas, self._seat = areas, seat
        self._chains = [chain(area) for area in areas]
        _, self.hares, self.plants, _ = map(sum, zip(*self._chains, strict=True))
        own = self._chains[seat - 1]
        by_fox, by_hare = self.hares if own[0] else 0, self.plants if own[1] else 0
        self.income = max(by_fox, by_hare)
        self.scoring = "use fox" if by_fox > by_hare else "use hare"
        self._now = self._edge(self._chains, self.hares, self.plants)
        self._played: dict[Card, float] = {}
        self._placed: dict[Card, tuple[float, Move]] = {}

    def _edge(self, chains: list[tuple[int, ...]], hares: int, plants: int) -> float:
        worths = [_worth(each, hares, plants) for each in chains]
        own = worths[self._seat - 1]
        return own - (fsum(worths) - own) / (len(worths) - 1)

    def _gain(self, owner: Seat, new: Card, old: Card | None = None) -> float:
        chains = self._chains[:]
        was, now = chains[owner - 1], _changed(self._areas[owner - 1], new, old)
        chains[owner - 1] = now
        hares, plants = self.hares + now[1] - was[1], self.plants + now[2] - was[2]
        return self._edge(chains, hares, plants) - self._now

    def playing(self, card: Card) -> float:
        if card not in self._played:
            self._played[card] = self._gain(self._seat, card) if card in _CHAIN else 0.0
        return self._played[card]

    def lacking(self, hand: Cards) -> float:
        """What the wanted kinds that are not in this hand would add, in all."""
        return fsum([max(self.playing(card), 0) for card in WANTED if card not in hand])

    @cached_property
    def bugs(self) -> int:
        return in_all(self._areas, Card.BUG)

    @cached_property
    def raid(self) -> tuple[float, Seat, Card | None]:
        """The most that taking a card from a rival would gain, whose it is, and which."""
        best: tuple[float, Seat, Card | None] = (0.0, self._seat, None)
        for owner, counts in enumerate(self._chains, 1):
            for old, count in zip(_CHAIN, counts, strict=True):
                if count and owner != self._seat:
                    gain = self._gain(owner, Card.BIRD, old)
                    if gain > best[0]:
                        best = gain, owner, old
        return best

    def placing(self, card: Card) -> tuple[float, Move]:
        """The best that Mice can do with this card."""
        if card not in self._placed:
            best = self.playing(card), f"give {self._seat}"
            _, owner, old = self.raid
            if old:
                best = max(best, (self._gain(owner, card, old), f"replace {owner} {old}"))
            self._placed[card] = best
        return self._placed[card]


@lru_cache(maxsize=16384)
def secret_worth(secret: Card | None, area: Cards) -> float:
    """An unknown card counts as the average of the kinds."""
    kinds = [secret] if secret else list(Card)
    return sum(secret_score(kind, area) for kind in kinds) / len(kinds)


@lru_cache(maxsize=16384)
def _secret_gain(secret: Card | None, area: Cards, card: Card) -> float:
    return secret_worth(secret, plus(area, card)) - secret_worth(secret, area)


def _known(lying: Lying | None, seat: Seat) -> Card | None:
    return lying.card if lying and seat in lying.seen_by else None


class PlayoutPolicy:
    def __init__(self) -> None:
        self._tables: dict[tuple[tuple[Cards, ...], Seat], TableWorth] = {}

    def table(self, world: Woods, seat: Seat) -> TableWorth:
        key = tuple(world.areas.values()), seat
        return self._tables.get(key) or self._tables.setdefault(key, TableWorth(*key))

    def move(self, world: Woods, seat: Seat, rng: Rng) -> Move:
        if world.phase is Phase.ACT:
            return self._action(world, seat, rng)
        if world.turned_up:
            return self.table(world, seat).placing(world.turned_up)[1]
        assert world.looking_at
        return _best_swap(world, seat, Card(world.phase), world.looking_at)[1]

    def _action(self, world: Woods, seat: Seat, rng: Rng) -> Move:
        hidden, area, table = world.hidden, world.areas[seat], self.table(world, seat)
        deck, top = hidden.deck, _known(hidden.top, seat)
        turns = (deck - 1) // len(world.areas)
        span = min(_SPAN_A_TURN * (turns + (world.actions - 1) / 2), _LONGEST_SPAN)
        secret, lasting = _known(hidden.secrets[seat], seat), 1 / (1 + _SECRET_FADE * turns)
        hand = hidden.hands[seat]
        hope = _FETCH * table.playing(top) if top else _SEEKING * table.lacking(hand)
        best, move = span * (_ANY_CARD + hope), "draw"
        if Card.PLANT in area and 1 < table.bugs < deck:
            best, move = best + span * _MORE_CARDS * (table.bugs - 1), "use plant"
        noise = _RATING_NOISE * (rng.random() - 0.5) if turns else 0
        if table.income and table.income + noise > best:
            best, move = table.income + noise, table.scoring
        for card in hand:
            gain = span * table.playing(card) + lasting * _secret_gain(secret, area, card)
            if gain > best:
                best, move = gain, f"play {card}"
        if Card.MICE in area:
            gain = span * (table.placing(top)[0] if top else _BLIND_MICE + _RAID * table.raid[0])
            if gain > best:
                best, move = gain, "use mice"
        if turns < _LOOKING_TURNS:
            for by, owner in _looks(world, seat):
                gain = lasting * _best_swap(world, seat, by, owner)[0]
                if gain > best:
                    best, move = gain, f"use {by} {owner}"
        return move


def _looks(world: Woods, seat: Seat) -> list[tuple[Card, Seat]]:
    """Those worth weighing: at the seat's own secret, and at its leading rival's."""
    lookers = [by for by in (Card.BUG, Card.BIRD) if by in world.areas[seat]]
    if not lookers:
        return []
    leader = max((each for each in world.areas if each != seat), key=world.points.__getitem__)
    return [(by, owner) for by in lookers for owner in (seat, leader)]


def _best_swap(world: Woods, seat: Seat, by: Card, owner: Seat) -> tuple[float, Move]:
    hidden, area = world.hidden, world.areas[owner]
    stake = 1 if owner == seat else -1 / (len(world.areas) - 1)
    theirs = _known(hidden.secrets[owner], seat)
    now = secret_worth(theirs, area)
    best, move = 0.0, "keep"
    if (gain := stake * (secret_worth(_known(hidden.top, seat), area) - now)) > best:
        best, move = gain, "swap deck"
    if by is Card.BUG:
        for card in hidden.hands[seat]:
            if (gain := stake * (secret_worth(card, area) - now)) > best:
                best, move = gain, f"swap hand {card}"
    elif owner != seat:
        mine, own = _known(hidden.secrets[seat], seat), world.areas[seat]
        gain = secret_worth(theirs, own) - secret_worth(mine, own)
        gain += stake * (secret_worth(mine, area) - now)
        if gain > best:
            best, move = gain, "swap mine"
    return best, move
