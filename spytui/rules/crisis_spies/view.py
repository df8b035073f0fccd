"""CRISIS as one viewer knows it. Only the influence cards in hand are secret."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.cards import NEWS, Influence, News
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import EDITIONS, Edition
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.promised import promised
from spytui.rules.seats import Seat, Viewer


class Phase(StrEnum):
    PLANNING = "planning"
    OPERATIONS = "operations"
    PRODUCTION = "production"
    SPYING = "spying"
    EVALUATION = "evaluation"
    OVER = "over"


class Office(StrEnum):
    """The kinds of space, in the order that they resolve. Production comes just before Export."""

    TURN_ORDER = "turn-order"
    SUBSIDY = "subsidy"
    LOAN = "loan"
    INFLUENCE = "influence"
    IMPORT = "import"
    HIRE = "hire"
    BUY = "buy"
    EXPORT = "export"


class Space(NamedTuple):
    office: Office
    what: str = ""
    """The good, the employee, the company or the contract."""

    def __str__(self) -> str:
        return f"{self.office} {self.what}".strip()


class Manager(NamedTuple):
    seat: Seat
    space: Space


class Player(NamedTuple):
    wealth: Wealth
    staff: tuple[Employee, ...] = economy.STARTING_STAFF
    companies: tuple[str, ...] = ()
    """In the order that they run."""
    loans: int = 0
    managers: int = 0
    """Still to be placed."""
    hand_size: int = 0
    striking: tuple[Employee, ...] = ()
    overtime: tuple[str, ...] = ()
    activated: tuple[str, ...] = ()


class Spy(NamedTuple):
    holder: Seat
    ready: bool = False
    """It was held when this Production began, and has not been used or passed over."""
    unused: bool = False


class Board(NamedTuple):
    """All that is public. It is immutable, so the state and its views share it."""

    rules: int
    """The edition's number, which is cheaper to hash, copy and send than its table."""
    austerity: str
    with_spies: bool
    round: int
    phase: Phase
    decider: Seat | None
    finances: int
    order: tuple[Seat, ...]
    players: tuple[Player, ...]
    spies: tuple[Spy, ...]
    """Those out of the bag."""
    bag: tuple[str, ...]
    applicants: tuple[Employee, ...] = ()
    for_sale: tuple[str, ...] = ()
    contracts: tuple[str, ...] = ()
    placed: tuple[Manager, ...] = ()
    next_first: Seat | None = None
    events: tuple[str, ...] = ()
    """Those drawn so far, this round's last."""
    played: tuple[Influence, ...] = ()

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    @property
    def edition(self) -> Edition:
        return EDITIONS[self.rules]

    @property
    def news(self) -> News:
        return NEWS[self.events[-1]]

    @property
    def goals(self) -> tuple[int, ...]:
        return self.edition.goals(self.austerity, len(self.players), self.with_spies)

    @property
    def top_finances(self) -> int:
        return self.edition.track.top * len(self.players)

    @property
    @promised
    def goal(self) -> int:
        return self.goals[self.round - 1]

    @property
    def level(self) -> int:
        return economy.LEVEL_OF_ROUND[self.round - 1]


@dataclass(frozen=True, slots=True)
class Position:
    viewer: Viewer
    board: Board
    hands: tuple[tuple[Influence, ...] | None, ...]
    """By seat; `None` where the viewer may not know it."""
