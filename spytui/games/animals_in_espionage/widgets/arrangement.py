"""Which intel lies on which of the table's three mats, and where those are."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from spytui.games.animals_in_espionage.widgets.cards import card_sizes
from spytui.games.animals_in_espionage.wording.layout import PLACES, Layout
from spytui.games.animals_in_espionage.wording.prompts import Held
from spytui.rules.animals_in_espionage.cards import Card
from spytui.rules.animals_in_espionage.rounds import Pile
from spytui.rules.animals_in_espionage.view import Position
from spytui.wording.prompts import Draft

_EMPTY_PILE, _EMPTY_MIDDLE, _LEAST_PILE = 7, 9, 18
"""Widths of mats: enough for the words on them."""
_STACK = 11
"""The least room on each side for the deck and the rival's pile."""


class Slot(NamedTuple):
    pile: Pile | None
    """`None` is the middle, where the cards not yet laid are."""
    card: Card | None
    """`None` if the viewer has not seen it."""
    target: Hashable = None
    note: str = ""


class Geometry(NamedTuple):
    mats: Mapping[Pile | None, Region]
    cards: Sequence[Region]
    """In the order of the slots."""
    margin: int
    """The columns left over on each side."""


def slots_of(position: Position, draft: Draft) -> tuple[Slot, ...]:
    hand: Sequence[Card | None] = position.hand or (None,) * position.hand_size
    piles = draft.piles if isinstance(draft, Layout) else (None,) * len(hand)
    slots = [
        Slot(pile, card, Held(at), "hide" if draft == Held(at) else "")
        for at, (card, pile) in enumerate(zip(hand, piles, strict=True))
    ]
    if table := position.table:
        slots += [Slot(pile, card) for pile in Pile for card in table.laid(pile)]
        if table.hidden_in:
            slots.append(Slot(table.hidden_in, table.hidden, note="hidden"))
        if table.added_to:
            slots.append(Slot(table.added_to, table.added, note="added"))
    return tuple(slots)


def geometry(slots: Sequence[Slot], size: Size, footed: bool) -> Geometry:
    """The cards are as large as fits. A mat has a row of words above, and if footed, below."""
    counts = {place: sum(slot.pile is place for slot in slots) for place in PLACES}
    if not counts[None] and not any(slot.target for slot in slots):
        del counts[None]

    def widths(card: int) -> dict[Pile | None, int]:
        return {
            place: max(count * (card + 1) + 1, _LEAST_PILE if place else 0)
            if count
            else _EMPTY_PILE
            if place
            else _EMPTY_MIDDLE
            for place, count in counts.items()
        }

    rows = size.height - 1 - footed
    gap = 1 if size.width < 110 else 2
    room = size.width - gap * (len(counts) - 1)
    sizes = card_sizes(rows)
    width, height = next((s for s in sizes if sum(widths(s.width).values()) <= room), sizes[-1])
    tall = min(size.height, height + 4)
    top = (size.height - tall) // 2
    needed = widths(width)
    spare = room - sum(needed.values())
    # It does not depend on where the cards lie, so that the deck stays still as they slide.
    steady = (size.width - 2 * gap - len(slots) * (width + 1) - len(PLACES) - _EMPTY_MIDDLE) // 2
    margin = min(steady, spare // 2, width + 2)
    if margin < _STACK:
        margin = min(spare // 2, 1)
    x, mats, regions = margin, {}, {}
    for place, count in counts.items():
        mats[place] = Region(
            x, top, needed[place] + ((spare - 2 * margin) // 2 if place else 0), tall
        )
        first = x + (mats[place].width - count * (width + 1) + 1) // 2
        y = top + (tall - height + 1) // 2
        regions[place] = iter(
            [Region(first + n * (width + 1), y, width, height) for n in range(count)]
        )
        x = mats[place].right + gap
    return Geometry(mats, [next(regions[slot.pile]) for slot in slots], margin)


def origins(slots: Sequence[Slot], were: Sequence[tuple[Slot, Offset]]) -> dict[int, Offset]:
    """Where each slot's card was, by the likest of those that were on the table."""

    def unlikeness(pair: tuple[int, int]) -> tuple[bool, ...]:
        now, was = slots[pair[0]], were[pair[1]][0]
        moved = was.target != now.target if now.target and was.target else was.pile is not now.pile
        return was.card is not now.card, moved

    found: dict[int, int] = {}
    pairs = [(now, was) for now in range(len(slots)) for was in range(len(were))]
    for now, was in sorted(pairs, key=unlikeness):
        if now not in found and was not in found.values():
            found[now] = was
    return {now: were[was][1] for now, was in found.items()}
