"""Dealing unseen cards so that they fit what is known, for `Game.sample`."""

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

from spytui.rules.chance import Rng

Card = TypeVar("Card", bound=Hashable)


def remaining(copies: Mapping[Card, int], *seen: Iterable[Card]) -> list[Card]:
    """A full set of cards less those seen, in the order of `copies`."""
    left = Counter(copies)
    for cards in seen:
        left.subtract(cards)
    return list(left.elements())


def deal_to_fit(
    cards: Sequence[Card], slots: Sequence[Container[Card]], rng: Rng
) -> tuple[list[Card], list[Card]] | None:
    """A random card for each slot, of a kind that it allows, and the cards left over.

    `None` if no such deal exists. This is bipartite matching, so it never has to guess again.
    """
    free = list(range(len(cards)))
    held: dict[int, int] = {}

    def fill(slot: int, tried: set[int]) -> bool:
        allowed = slots[slot]
        if fitting := [index for index in free if cards[index] in allowed]:
            held[slot] = rng.choice(fitting)
            free.remove(held[slot])
            return True
        tried.add(slot)
        for other, index in list(held.items()):
            if other not in tried and cards[index] in allowed and fill(other, tried):
                held[slot] = index
                return True
        return False

    if not all(fill(slot, set()) for slot in range(len(slots))):
        return None
    return [cards[held[slot]] for slot in range(len(slots))], [cards[index] for index in free]
