"""The two piles of intel, and the cards not yet laid."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.animals_in_espionage.art import INKS, portrait
from spytui.games.animals_in_espionage.wording.layout import layout_of
from spytui.games.animals_in_espionage.wording.prompts import OFFER, Held
from spytui.games.animals_in_espionage.wording.worth import role, worth
from spytui.rules.animals_in_espionage.cards import Card
from spytui.rules.animals_in_espionage.rounds import SEATS, Pile, Round
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.text import signed
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import shortened
from spytui.ui.widgets.buttons import buttons
from spytui.ui.widgets.cards import Face, card, card_back, card_places, frame
from spytui.ui.widgets.marks import Mark

_CARD = 11
_NARROWEST = 15
_WORTH_ROWS = 2


class Slot(NamedTuple):
    card: Card | None
    mark: Mark = Mark()
    note: str = ""


class Group(NamedTuple):
    title: str
    slots: Sequence[Slot]
    pile: Pile | None = None

    @property
    def width(self) -> int:
        return max(_CARD * len(self.slots) + 2, _NARROWEST)


def piles(area: Area, look: Look[Position], large: bool) -> None:
    groups = _groups(look)
    spare = area.width - sum(group.width for group in groups)
    gap = min(spare // max(len(groups) - 1, 1), 2)
    x = (spare - gap * (len(groups) - 1)) // 2
    for group in groups:
        place = area.part(x, 0, group.width, area.height - (0 if group.pile else _WORTH_ROWS))
        mark = look.mark(group.pile)
        inside = frame(place, mark, shortened(group.title, group.width - (6 if mark.key else 4)))
        row = inside.part(0, 0, height=area.height - _WORTH_ROWS - 2)
        row = row.centred(_CARD * len(group.slots), row.height)
        for slot, spot in zip(group.slots, card_places(row, len(group.slots), _CARD), strict=True):
            _intel(spot, look.position, slot, large)
        if group.pile:
            _worth(inside.part(0, row.height), look.position, group)
        elif (offer := look.mark(OFFER)).legal:
            buttons(area.part(x + (group.width - 10) // 2, place.height), [("Offer", offer)])
        x += group.width + gap


def _groups(look: Look[Position]) -> list[Group]:
    position = look.position
    hand: Sequence[Card | None] = position.hand or (None,) * position.hand_size
    held = [Slot(each, look.mark(Held(at))) for at, each in enumerate(hand)]
    aside = "hand over" if len(hand) == 1 or not position.mole else "hide or hand over"
    if position.phase is Phase.SPLIT and look.choices:
        layout = layout_of(look.draft, len(hand))
        if layout.swapping:
            held[layout.last] = held[layout.last]._replace(note="swap")
        return [
            *(Group(f"{p} pile", [held[at] for at in layout.places(p)], p) for p in Pile),
            Group(
                "kept back" if position.mole else aside, [held[at] for at in layout.places(None)]
            ),
        ]
    if not (table := position.table):
        return [Group(f"drawn by {look.names(position.splitter)}", held)] if held else []
    if isinstance(look.draft, Held):
        held[look.draft.place] = held[look.draft.place]._replace(note="hide")
    groups = [Group(_title(look, table, pile), _slots(table, pile), pile) for pile in Pile]
    if held:
        groups.append(Group("to add" if position.phase is Phase.ADD else aside, held))
    return groups


def _title(look: Look[Position], table: Round, pile: Pile) -> str:
    owners = [seat for seat in SEATS if table.pile_of(seat) is pile]
    return (
        f"to {look.names(*owners)}" if owners else pile if look.mark(pile).key else f"{pile} pile"
    )


def _slots(table: Round, pile: Pile) -> list[Slot]:
    slots = [Slot(each) for each in table.laid(pile)]
    if table.hidden_in is pile:
        slots.append(Slot(table.hidden, note="hidden"))
    if table.added_to is pile:
        slots.append(Slot(table.added))
    return slots


def _intel(area: Area, position: Position, slot: Slot, large: bool) -> None:
    if not slot.card:
        card_back(area, "?", tag=slot.note)
        return
    animal, icons = slot.card.animal, "★" * slot.card.icons + " Wal" * slot.card.walrus
    card(
        area, Face(animal.upper(), INKS[animal], (), portrait(animal, large), tag=icons), slot.mark
    )
    if slot.note:
        area.centre(area.height - 1, f" {slot.note} ", "warn bold reverse")
    elif position.viewer and (word := role(position.cover(position.viewer), animal)):
        area.centre(area.height - 1, word.value, "accent bold")


def _worth(area: Area, position: Position, group: Group) -> None:
    if not position.viewer:
        return
    cards = [slot.card for slot in group.slots if slot.card]
    unsure = "?" * (len(cards) < len(group.slots))
    roomy = len(group.slots) > 1
    area = area.centred(min(area.width, 24) if roomy else 13, area.height)
    yours, theirs = worth(position.cover(position.viewer), cards)
    you_get = ", you get" * roomy
    rows = [(f"if yours{you_get}", yours), (f"if theirs{you_get}", theirs)]
    if position.table and (owned := position.table.pile_of(position.viewer)):
        rows = [("you get", yours if owned is group.pile else theirs)]
    for y, (words, points) in enumerate(rows):
        area.put(0, y, words, "dim")
        area.right(y, signed(points) + unsure, "good bold" if points else "dim")
