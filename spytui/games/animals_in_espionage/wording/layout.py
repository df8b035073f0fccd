"""A split while it is being arranged."""

from dataclasses import dataclass, field

from spytui.rules.animals_in_espionage.cards import LAID_FACE_UP
from spytui.rules.animals_in_espionage.rounds import Pile, Split
from spytui.wording.prompts import Draft

PLACES = (Pile.LEFT, None, Pile.RIGHT)
"""From left to right. The cards kept back lie in the middle."""


@dataclass(frozen=True, slots=True)
class Layout:
    """Every card moves in the same way, so on the way to a split it need not be a legal one."""

    piles: tuple[Pile | None, ...]
    """Where each card of the hand lies; `None` if it is kept back."""
    last: int = field(default=0, compare=False)
    """The card just moved, which the cursor follows."""

    def places(self, pile: Pile | None) -> tuple[int, ...]:
        return tuple(at for at, each in enumerate(self.piles) if each is pile)

    @property
    def split(self) -> Split:
        return Split(self.places(Pile.LEFT), self.places(Pile.RIGHT), self.places(None))

    def slid(self, at: int) -> "Layout":
        """With this card one place to the right, or from there round to the left."""
        pile = PLACES[(PLACES.index(self.piles[at]) + 1) % len(PLACES)]
        return Layout((*self.piles[:at], pile, *self.piles[at + 1 :]), at)


def layout_of(draft: Draft, hand_size: int) -> Layout:
    if isinstance(draft, Layout):
        return draft
    left, kept = LAID_FACE_UP // 2, hand_size - LAID_FACE_UP
    return Layout((Pile.LEFT,) * left + (None,) * kept + (Pile.RIGHT,) * (LAID_FACE_UP - left))
