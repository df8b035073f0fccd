"""Each edition's cards and house rules. A record's `rules` number picks one."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from spytui.rules.frozen import FrozenMap
from spytui.rules.infiltration import items, rooms
from spytui.rules.infiltration.cards import COMMON_CARDS, WIRETAP, Card, RoomCard
from spytui.rules.infiltration.pieces import SECRET, Marker
from spytui.rules.infiltration.rooms import ELEVATOR, FLOORS, floor_of

C = TypeVar("C", Card, RoomCard)
_NO_MARKERS: FrozenMap[int, Marker] = FrozenMap({})


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Edition:
    """There is one of each, so it is hashed and compared by identity, and pickled by number."""

    number: int
    rooms: Mapping[str, RoomCard]
    items: Mapping[str, Card]
    cards: Mapping[str, Card]
    """Everything that can be played, or lie in a room."""
    wiretaps: bool = False
    """Every operative has a Wiretap of their own, besides the items dealt (H)."""
    markers: FrozenMap[int, Marker] = _NO_MARKERS
    """By the number of the room that each is put on."""
    elevator_rooms: tuple[int, ...] = ()
    """If there are any, every layout has the Executive Elevator in one of them (H)."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _numbered, (self.number,)

    def __repr__(self) -> str:
        return f"<edition {self.number}>"

    def candidates(self, number: int, laid: Sequence[str]) -> list[str]:
        """What a face-down room may be, each entry equally likely, given the rooms before it."""
        left = [room for room in FLOORS[floor_of(number)] if room not in laid]
        if number not in self.elevator_rooms or ELEVATOR in laid:
            return left
        # The Elevator is as likely to be here as in each of its other places still to come.
        left.remove(ELEVATOR)
        return [ELEVATOR] * len(left) + left * (self.elevator_rooms[-1] - number)


def _by_id(cards: Iterable[C]) -> Mapping[str, C]:
    return {card.id: card for card in cards}


def _numbered(number: int) -> Edition:
    return EDITIONS[number]


FIRST = Edition(
    1,
    _by_id(rooms.FIRST_EDITION),
    _by_id(items.FIRST_EDITION),
    _by_id((*COMMON_CARDS, *items.FIRST_EDITION)),
    elevator_rooms=(7, 8, 9),
)
LATEST = Edition(
    2,
    _by_id(rooms.SECOND_EDITION),
    _by_id(items.SECOND_EDITION),
    _by_id((*COMMON_CARDS, *items.SECOND_EDITION, WIRETAP)),
    wiretaps=True,
    markers=FrozenMap({7: Marker.TRAP, 11: Marker.PROTOTYPE, SECRET: Marker.TRAP}),
)
EDITIONS: Mapping[int, Edition] = {edition.number: edition for edition in (FIRST, LATEST)}
