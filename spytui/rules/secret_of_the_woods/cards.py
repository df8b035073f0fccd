"""The six kinds of card: what each counts in play, and what it scores as a secret."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TypeAlias

from spytui.rules.text import with_article

HAND_SIZE = 4
ACTIONS_A_TURN = 2


class Card(StrEnum):
    FOX = "fox"
    HARE = "hare"
    PLANT = "plant"
    BUG = "bug"
    BIRD = "bird"
    MICE = "mice"

    @property
    def label(self) -> str:
        return self.title()

    @property
    def one(self) -> str:
        return "a Mice card" if self is Card.MICE else with_article(self.label)

    def counted(self, number: int) -> str:
        plural = {Card.FOX: "Foxes", Card.MICE: "Mice"}.get(self, f"{self.label}s")
        return f"{number} {self.label if number == 1 else plural}"


Cards: TypeAlias = tuple[Card, ...]
"""A hand or an area, sorted."""

COPIES: Mapping[Card, int] = dict.fromkeys(Card, 8)
CARD_NAMED: Mapping[str, Card] = {card.value: card for card in Card}
COUNTS: Mapping[Card, Card] = {Card.FOX: Card.HARE, Card.HARE: Card.PLANT, Card.PLANT: Card.BUG}
"""What each card counts: in all areas when used, and in its owner's as a secret."""
SCORERS = (Card.FOX, Card.HARE)
LOOKERS = (Card.BUG, Card.BIRD)

BY_COUNT: tuple[int, ...] = (0, 1, 3, 6, 10, 15)
BY_KINDS: Mapping[Card, tuple[int, ...]] = {
    Card.BUG: (0, 0, 3, 6, 9, 12, 15),
    Card.BIRD: (0, 15, 12, 9, 6, 3, 0),
}
MICE_POINTS = 2


def secret_score(secret: Card, area: Cards) -> int:
    if secret in COUNTS:
        return BY_COUNT[min(area.count(COUNTS[secret]), len(BY_COUNT) - 1)]
    if secret in BY_KINDS:
        return BY_KINDS[secret][len(set(area))]
    return MICE_POINTS * len(area)


def in_all(areas: Iterable[Cards], card: Card) -> int:
    return sum(area.count(card) for area in areas)


def plus(cards: Cards, card: Card) -> Cards:
    return tuple(sorted((*cards, card)))


def less(cards: Cards, card: Card) -> Cards:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def placed(area: Cards, new: Card, old: Card | None) -> Cards:
    """The area with a card added, in place of `old` if one is named."""
    return plus(less(area, old) if old else area, new)
