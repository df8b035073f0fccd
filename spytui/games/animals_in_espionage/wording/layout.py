"""A split while it is being arranged."""

from typing import NamedTuple

from spytui.rules.animals_in_espionage.rounds import Pile, Split
from spytui.wording.prompts import Draft


class Layout(NamedTuple):
    """Always a legal split: a card crosses between the piles, or swaps with one kept back."""

    piles: tuple[Pile | None, ...]
    """Where each card of the hand lies; `None` if it is kept back."""
    last: int = 0
    """The card just moved, which the cursor follows."""
    swapping: bool = False
    """That card is kept back, and waits to change places with one in a pile."""

    def places(self, pile: Pile | None) -> tuple[int, ...]:
        return tuple(at for at, each in enumerate(self.piles) if each is pile)

    @property
    def split(self) -> Split:
        return Split(self.places(Pile.LEFT), self.places(Pile.RIGHT), self.places(None))

    def moved(self, at: int, pile: Pile | None) -> "Layout":
        return Layout((*self.piles[:at], pile, *self.piles[at + 1 :]), at)

    def swapped(self, at: int) -> "Layout":
        return self.moved(at, None).moved(self.last, self.piles[at])


def layout_of(draft: Draft, hand_size: int) -> Layout:
    if isinstance(draft, Layout):
        return draft
    return Layout((Pile.LEFT, Pile.LEFT, Pile.RIGHT, Pile.RIGHT, None, None)[:hand_size])
