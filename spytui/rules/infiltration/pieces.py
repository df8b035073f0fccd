"""The facility's shape, the dials, and the names of those inside."""

from collections.abc import Iterable, Mapping
from enum import StrEnum

from spytui.rules.seats import Seat

ENTRY = 1
ROOMS_A_FLOOR = 6
DEEPEST = 2 * ROOMS_A_FLOOR
SECRET = DEEPEST + 1
"""The secret room's number. It is adjacent to nothing."""
OUTSIDE = 0

CAPTURE = 99
ALARM_RANGE = (-1, 8)
DIE = (1, 2, 3, 4, 5, 6)

TOKENS: Mapping[int, int] = {1: 39, 2: 39, 3: 39}
"""Data files by value. A token's value is drawn only when it is taken, as none is seen before."""
STARTING_ITEMS = 4
FIRST_DOWNLOAD, LATER_DOWNLOAD = 2, 1
LONE_EXTRACT, SHARED_EXTRACT = 4, 2
PROTOTYPES = 4
PROTOTYPE_DATA = 10


class Thief(StrEnum):
    """The operatives, in seating order. They differ only in name."""

    HUGO = "hugo"
    MARILYN = "marilyn"
    GABRIEL = "gabriel"
    MONICA = "monica"
    JOHN = "john"
    WHITE = "white"

    @property
    def label(self) -> str:
        return "Mr. White" if self is Thief.WHITE else self.title()


FULL_NAMES: Mapping[Thief, str] = {
    Thief.HUGO: "Hugo Cash",
    Thief.MARILYN: '"Marilyn" 7Y3T9D',
    Thief.GABRIEL: "Gabriel Correa Santiago",
    Thief.MONICA: "Monica Singh",
    Thief.JOHN: "John McEvoy",
    Thief.WHITE: "Mr. White",
}


class Npc(StrEnum):
    HARRIS = "james-harris"
    CSX = "csx-13"
    KENT = "tyrone-kent"
    BAILEY = "leah-bailey"
    NELSON = "officer-nelson"

    @property
    def label(self) -> str:
        return self.upper() if self is Npc.CSX else self.replace("-", " ").title()


class Guard(StrEnum):
    """What secures some of a room's data files."""

    WORKER = "lab worker"
    LOCK = "tech lock"


class Special(StrEnum):
    PROTOTYPE = "prototype"
    BLACKMAIL_FILE = "blackmail-file"
    SLUDGE = "sludge"


class Marker(StrEnum):
    """It is put on a face-down room at set-up, and acts on the first to enter (H)."""

    PROTOTYPE = "prototype"
    TRAP = "booby-trap"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


def crew(seats: int) -> dict[Thief, Seat]:
    """With two seats, each runs two operatives, seated alternately."""
    count = 4 if seats == 2 else seats
    return {thief: place % seats + 1 for place, thief in enumerate(list(Thief)[:count])}


def turn_order(seated: Iterable[Thief], first: Thief) -> list[Thief]:
    order = list(seated)
    start = order.index(first)
    return order[start:] + order[:start]


def alarm_after(alarm: int, change: int) -> int:
    least, most = ALARM_RANGE
    return max(least, min(alarm + change, most))


def proximity_after(proximity: int, change: int) -> int:
    return max(0, min(proximity + change, CAPTURE))


def adjacent(room: int, revealed: int) -> tuple[int, ...]:
    """Effects on adjacent rooms reach only revealed ones."""
    if room in (SECRET, OUTSIDE):
        return ()
    return tuple(other for other in (room - 1, room + 1) if ENTRY <= other <= revealed)
