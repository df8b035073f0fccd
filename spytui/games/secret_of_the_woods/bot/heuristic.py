"""`normal`'s ratings: what each action would gain the active seat, in points."""

from collections import Counter
from functools import cached_property
from math import fsum

from spytui.games.secret_of_the_woods.bot.evaluation import expected_lead, holding, horizon
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, all_seats
from spytui.rules.secret_of_the_woods.cards import SCORERS, Card, Cards, placed, plus
from spytui.rules.secret_of_the_woods.view import Position

_KEEP_BONUS = 0.01
"""A swap that gains nothing is not worth making."""

_LATER = 0.85
"""A gain that needs another action may not last until then."""
_DECISIVE = 50.0
_LAST_ROUNDS = 2
"""Until then a secret card may be swapped again, or its area change."""
_EARLY_SECRET = 0.3


class MoveRater:
    def __init__(self, position: Position) -> None:
        self.position, self.seat = position, position.active
        self.me = position.player(self.seat)
        self.seats = all_seats(len(position.players))
        self.holdings = [holding(player.area, player.secret.card) for player in position.players]
        self.actions = horizon(position)
        self.now = expected_lead(self.holdings, self.seat, self.actions)
        late = position.deck <= _LAST_ROUNDS * len(self.seats)
        self.secret_weight = 1 if late else _EARLY_SECRET
        self._added: dict[tuple[Seat, Card], float] = {}

    @cached_property
    def incomes(self) -> list[int]:
        """What each seat can score with one action."""
        yields = [(card, self.position.yield_of(card)) for card in SCORERS]
        return [max(n * (card in area) for card, n in yields) for area in self.position.areas]

    @property
    def income(self) -> int:
        return self.incomes[self.seat - 1]

    @cached_property
    def odds(self) -> dict[Card, float]:
        unseen = self.position.unseen()
        return {card: count / len(unseen) for card, count in Counter(unseen).items()}

    @property
    def top_odds(self) -> dict[Card, float]:
        return {top: 1} if (top := self.position.known_top) else self.odds

    def _change(self, owner: Seat, area: Cards) -> float:
        holdings = self.holdings[:]
        holdings[owner - 1] = holding(area, self.position.player(owner).secret.card)
        return expected_lead(holdings, self.seat, self.actions) - self.now

    def adding(self, owner: Seat, card: Card) -> float:
        if (owner, card) not in self._added:
            area = plus(self.position.player(owner).area, card)
            self._added[owner, card] = self._change(owner, area)
        return self._added[owner, card]

    def playing(self, card: Card) -> float:
        gain = self.adding(self.seat, card)
        if card is Card.BUG and card not in self.me.area and self.position.deck > len(self.seats):
            gain += max(self.looking(card, self.seat) - self.income, 0) * _LATER
        return gain

    def drawing(self, count: int) -> float:
        if not count:
            return 0
        if count >= self.position.deck:
            return self.ending()
        first, other = self._drawn(self.top_odds), self._drawn(self.odds)
        cards = first + fsum(other * _LATER**n for n in range(1, count))
        return cards + self.hastening(count)

    def _drawn(self, odds: dict[Card, float]) -> float:
        return _LATER * fsum(
            chance * max(self.adding(self.seat, card) - self.income, 0)
            for card, chance in odds.items()
        )

    def hastening(self, cards: int) -> float:
        """A shorter game suits whoever scores slower. Night would take the turn's first card."""
        turns = cards - self.position.night_is_due
        rivals = (sum(self.incomes) - self.income) / (len(self.seats) - 1)
        return turns * (rivals - self.income) / len(self.seats)

    def ending(self) -> float:
        players = zip(self.position.players, self.holdings, strict=True)
        totals = [player.points + each.secret for player, each in players]
        lead = totals.pop(self.seat - 1) - max(totals)
        # With one card left, night ends the game after this turn anyway.
        safe = lead > 0 and not (self.position.deck == 1 and self.position.night_is_due)
        return min(lead, _DECISIVE) if safe else -_DECISIVE

    def replacing(self, owner: Seat, old: Card, new: Card) -> float:
        gain = self._change(owner, placed(self.position.player(owner).area, new, old))
        if self.position.actions > 1 and owner != self.seat:  # Mice can then fetch the old card
            return gain + max(self.adding(self.seat, old) - self.income, 0) * _LATER
        return gain

    def using_mice(self) -> float:
        targets = [
            (owner, old)
            for owner in self.seats
            for old in (Card.FOX, Card.HARE, Card.PLANT, Card.MICE)
            if owner != self.seat and self.position.player(owner).area.count(old) == 1
        ]

        def best(card: Card) -> float:
            gifts = [self.adding(owner, card) for owner in self.seats]
            return max(*gifts, *(self.replacing(owner, old, card) for owner, old in targets))

        return _LATER * fsum(chance * best(card) for card, chance in self.top_odds.items())

    def new_secret(self, owner: Seat, card: Card | None) -> float:
        gain = holding(self.position.player(owner).area, card).secret
        gain -= self.holdings[owner - 1].secret
        return gain if owner == self.seat else -gain / (len(self.seats) - 1)

    def trading_secrets(self, owner: Seat) -> float:
        theirs = self.position.player(owner).secret.card
        return self.new_secret(self.seat, theirs) + self.new_secret(owner, self.me.secret.card)

    def looking(self, by: Card, owner: Seat) -> float:
        swaps = [0, self.new_secret(owner, self.position.known_top)]
        if by is Card.BUG:
            swaps += [self.new_secret(owner, card) for card in self.me.hand or ()]
        elif owner != self.seat:
            swaps.append(self.trading_secrets(owner))
        learning = 0 if self.position.player(owner).secret.card else 1
        return self.secret_weight * (max(swaps) + learning)


def rate_moves(view: View[Position]) -> dict[Move, float]:
    rater = MoveRater(view.position)
    return {move: _gain(rater, move) for move in view.moves}


def _gain(rater: MoveRater, move: Move) -> float:
    position = rater.position
    looked_at, turned_up = position.looking_at, position.turned_up
    match move.split():
        case ["draw"]:
            return rater.drawing(1)
        case ["play", card]:
            return rater.playing(Card(card))
        case ["use", "plant"]:
            return rater.drawing(position.yield_of(Card.PLANT))
        case ["use", "mice"]:
            return rater.using_mice()
        case ["use", card]:
            return position.yield_of(Card(card))
        case ["use", card, owner]:
            return rater.looking(Card(card), int(owner))
        case ["give", owner] if turned_up:
            return rater.adding(int(owner), turned_up) + (0 if position.deck else rater.ending())
        case ["replace", owner, card] if turned_up:
            return rater.replacing(int(owner), Card(card), turned_up)
        case ["swap", "hand", card] if looked_at:
            return rater.new_secret(looked_at, Card(card))
        case ["swap", "mine"] if looked_at:
            return rater.trading_secrets(looked_at)
        case ["swap", "deck"] if looked_at:
            return rater.new_secret(looked_at, position.known_top)
    return _KEEP_BONUS
