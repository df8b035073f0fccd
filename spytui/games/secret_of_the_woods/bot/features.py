"""Secret of the Woods in numbers. Seats are told in playing order, from the mover's."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import sqrt

from spytui.bots.encoding import at_least, flags, numbers, one_hots, one_of, truths
from spytui.bots.features import Features
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, seats_from
from spytui.rules.secret_of_the_woods.cards import (
    ACTIONS_A_TURN,
    CARD_NAMED,
    COPIES,
    Card,
    Cards,
    placed,
    secret_score,
)
from spytui.rules.secret_of_the_woods.state import Woods
from spytui.rules.secret_of_the_woods.traces import Place, Zone
from spytui.rules.secret_of_the_woods.view import Phase, Position

_MOST_SEATS = 4
_CARDS = tuple(Card)
_FOX, _HARE, _PLANT, _BUG = _CARDS[:4]
_CARD, _PHASE = one_hots(Card), one_hots(Phase)
_VERB = one_hots(("draw", "play", "use", "give", "replace", "keep", "hand", "mine", "deck"))
_COUNTED = (2, 4, 4, 3, 2, 2)
"""How many of each kind in an area are told apart."""


class WoodsFeatures(Features[Position, Woods]):
    clear_lead = 15

    def __init__(self, position: Position, seat: Seat) -> None:
        super().__init__(position, seat)
        self._players = players = position.players[seat - 1 :] + position.players[: seat - 1]
        self._areas = areas = tuple([player.area for player in players])
        self._incomes = _incomes(areas)
        self._worths = [_worth(player.secret.card, player.area) for player in players]
        self._actions = _actions(position.deck, position.actions, position.night_is_due, len(areas))
        self._scale = 0.25 / sqrt(1 + self._actions[0])
        """What a point is worth, which grows as the game runs out."""
        self._totals = [each.points + w for each, w in zip(players, self._worths, strict=True)]
        self._lead = self._totals[0] - max(self._totals[1:])

    @staticmethod
    def is_settled(world: Woods) -> bool:
        return world.phase is Phase.ACT

    def view(self) -> bytes:
        position, players, scale = self.position, self._players, self._scale
        me, seats = players[0], len(players)
        parts: list[bytes] = []
        coming = [income * n for income, n in zip(self._incomes, self._actions, strict=True)]
        for place, owner in enumerate(seats_from(self.seat, seats)):
            player = players[place]
            knows = owner in player.secret.seen_by
            parts += (
                _area(player.area, player.secret.card),
                _holding(player.hand_size, knows, self._incomes[place], self._actions[place]),
                numbers((player.points - me.points) * scale, coming[place] * scale / 2),
            )
        parts.append(bytes(len(b"".join(parts[:3])) * (_MOST_SEATS - seats)))
        ahead = [total + more / 2 for total, more in zip(self._totals, coming, strict=True)]
        looked_at = position.looking_at and (position.looking_at - self.seat) % seats
        next_hand = Place(Zone.HAND, self.seat % seats + 1)
        return b"".join(
            (
                *parts,
                _hand(me.hand or ()),
                _counts(tuple(position.surely_in(next_hand))),
                _unseen(self._areas, me.hand or ()),
                _CARD[position.known_top],
                _CARD[position.turned_up],
                _PHASE[position.phase],
                one_of(looked_at, _MOST_SEATS),
                _deck(position.deck, position.actions, position.night_is_due, bool(position.top)),
                numbers(self._lead / 12, self._lead * scale, (ahead[0] - max(ahead[1:])) * scale),
            )
        )

    def moves(self, legal: Sequence[Move]) -> Mapping[Move, bytes]:
        return {move: self._move(*_parsed(move)) for move in legal}

    def secrets(self, world: Woods) -> bytes:
        hidden, seats, parts, totals = world.hidden, len(self._areas), [], []
        for seat, player in zip(seats_from(self.seat, seats), self._players, strict=True):
            secret = hidden.secrets[seat].card
            totals.append(player.points + _worth(secret, player.area))
            parts.append(_hidden(secret, hidden.hands[seat], player.area))
        lead = totals[0] - max(totals[1:])
        parts.append(bytes(len(parts[0]) * (_MOST_SEATS - seats)))
        parts += _CARD[hidden.top.card if hidden.top else None], flags((lead > 0, lead < 0))
        return b"".join(parts) + numbers(lead * self._scale, lead / 12)

    def _move(self, verb: str, card: Card | None, owner: Seat | None) -> bytes:
        """The verb, the cards, whose table it touches, and what it changes."""
        position, players = self.position, self._players
        place = ((owner or position.looking_at or self.seat) - self.seat) % len(players)
        new, old, points, taken = card, None, 0, 0
        own = theirs = earns = they_earn = 0.0
        area, secret = self._areas[place], players[place].secret.card
        if verb in ("play", "give", "replace"):
            if verb != "play":
                new, old = position.turned_up, card
            assert new
            earns, they_earn = _placing(self._areas, place, new, old)
            theirs = _worth(secret, placed(area, new, old)) - self._worths[place]
            taken = -bool(old)
        elif verb == "draw" or (verb == "use" and card is Card.MICE):
            old, taken = position.known_top, 1
        elif verb == "use" and not owner:
            assert card
            count = position.yield_of(card)
            points, taken = (0, count) if card is _PLANT else (count, 0)
        else:
            own, theirs = self._swapping(verb, card, place)
        if not place:
            own, theirs = own + theirs, 0
        leader = place and self._totals[place] == max(self._totals[1:])
        ends = taken >= position.deck
        last = ends or (position.deck == position.actions == 1 and position.night_is_due)
        lead = self._lead + points + own - theirs * leader
        span = self._actions[0] * self._scale
        return b"".join(
            (
                _cards(verb, new, old, place, area.count(new), area.count(old), taken),
                truths(bool(leader), ends, last and lead > 0, last and lead < 0),
                _gains(points, own, theirs, earns, they_earn),
                _stakes(self._scale, span, points + own - theirs, earns - they_earn),
            )
        )

    def _swapping(self, verb: str, card: Card | None, place: int) -> tuple[float, float]:
        """What it adds to our secret by a trade, and to the one looked at. A look has the best."""
        me, area, worths = self._players[0], self._areas[place], self._worths

        def change(new: Card | None) -> tuple[float, float]:
            return 0, _worth(new, area) - worths[place]

        def trade() -> tuple[float, float]:
            theirs = self._players[place].secret.card
            return _worth(theirs, me.area) - worths[0], change(me.secret.card)[1]

        if verb == "use":
            swaps = [(0.0, 0.0), change(self.position.known_top)]
            if card is _BUG:
                swaps += map(change, me.hand or ())
            elif place:
                swaps.append(trade())
            return max(swaps, key=lambda swap: swap[0] + (-swap[1] if place else swap[1]))
        if verb == "mine":
            return trade()
        return (0, 0) if verb == "keep" else change(card or self.position.known_top)


@cache
def _parsed(move: Move) -> tuple[str, Card | None, Seat | None]:
    words = move.removeprefix("swap ").split()
    card = next((CARD_NAMED[word] for word in words if word in CARD_NAMED), None)
    return words[0], card, next((int(word) for word in words if word.isdigit()), None)


@lru_cache(maxsize=16384)
def _worth(secret: Card | None, area: Cards) -> float:
    """An unknown card counts as the average of the kinds."""
    kinds = [secret] if secret else _CARDS
    return sum([secret_score(kind, area) for kind in kinds]) / len(kinds)


def _incomes(areas: Sequence[Cards]) -> list[int]:
    """What each can score with an action."""
    table = sum(areas, ())
    hares, plants = table.count(_HARE), table.count(_PLANT)
    return [max(hares if _FOX in area else 0, plants if _HARE in area else 0) for area in areas]


@lru_cache(maxsize=4096)
def _placing(
    areas: tuple[Cards, ...], place: int, new: Card, old: Card | None
) -> tuple[float, float]:
    """What it adds to our income, and to the average rival's."""
    own, *rivals = _incomes(areas)
    after = _incomes((*areas[:place], placed(areas[place], new, old), *areas[place + 1 :]))
    return after[0] - own, (sum(after[1:]) - sum(rivals)) / len(rivals)


@cache
def _actions(deck: int, actions: int, night_is_due: bool, seats: int) -> tuple[int, ...]:
    """The most that each seat has left, since every turn takes a card from the deck."""
    turns = deck - night_is_due
    later = [len(range(place or seats, turns + 1, seats)) for place in range(seats)]
    return tuple(ACTIONS_A_TURN * n + actions * (not place) for place, n in enumerate(later))


@lru_cache(maxsize=8192)
def _area(area: Cards, secret: Card | None) -> bytes:
    counts = (at_least(area.count(card), most) for card, most in zip(Card, _COUNTED, strict=True))
    amounts = numbers(1, len(set(area)) / 4, len(area) / 6, _worth(secret, area) / 8)
    return b"".join((*counts, _CARD[secret], amounts))


@cache
def _holding(cards: int, knows_secret: bool, income: int, actions: int) -> bytes:
    return numbers(cards / 4, bool(cards), knows_secret, income / 3, min(actions, 8) / 4)


@lru_cache(maxsize=4096)
def _hand(cards: Cards) -> bytes:
    return b"".join(at_least(cards.count(card), 2) for card in Card)


@lru_cache(maxsize=1024)
def _counts(cards: Cards) -> bytes:
    return numbers(*(cards.count(card) / 2 for card in Card))


@lru_cache(maxsize=1024)
def _unseen(areas: tuple[Cards, ...], hand: Cards) -> bytes:
    table = sum(areas, ())
    left = [(COPIES[card] - table.count(card) - hand.count(card)) / 4 for card in _CARDS]
    return numbers(*left, *[table.count(card) / 3 for card in (_HARE, _PLANT, _BUG)])


@cache
def _deck(cards: int, actions: int, night_is_due: bool, has_top: bool) -> bytes:
    turn = numbers(cards / 16, min(cards, 16) / 8, actions - 1, night_is_due, has_top)
    return at_least(cards, 8) + turn


@lru_cache(maxsize=16384)
def _hidden(secret: Card, hand: Cards, area: Cards) -> bytes:
    worth = _worth(secret, area)
    better = max([_worth(card, area) for card in (secret, *hand)]) - worth
    return _CARD[secret] + flags(card in hand for card in Card) + numbers(worth / 8, better / 8)


@lru_cache(maxsize=8192)
def _cards(
    verb: str, new: Card | None, old: Card | None, place: int, news: int, olds: int, taken: int
) -> bytes:
    """`news` and `olds` are how many like them the area has."""
    places = one_of(min(place, 2), 3) + at_least(news, 2) + at_least(olds, 3)
    return _VERB[verb] + _CARD[new] + _CARD[old] + places + numbers(taken / 2)


@lru_cache(maxsize=8192)
def _gains(points: int, own: float, theirs: float, earns: float, they_earn: float) -> bytes:
    return numbers(points / 2, own / 4, theirs / 4, earns / 2, they_earn / 2)


@lru_cache(maxsize=16384)
def _stakes(scale: float, span: float, points: float, income: float) -> bytes:
    return numbers(3 * scale * points, span * income)
