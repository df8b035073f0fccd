"""A set-up on a server, where seats may be left open for friends, and a table has a clock."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from spytui.bots.levels import LEVELS
from spytui.match.record import Player
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed
from spytui.spec import GameSpec
from spytui.table.seating import STAND_IN, with_bots_named
from spytui.table.setup import OPEN, YOU, Field, Kind, Setup, Value, choice_field, seat_field

MINUTE, DAY = 60, 86_400
_PRIVACY = (
    Value(False, "by invitation", "Only those whom you give its code can join or watch."),
    Value(True, "public", "Listed in the lobby, for anyone to join or watch."),
)
_TIMED = "For each move. When it runs out, the others may claim the win, or call in a bot."
_CLOCKS = (
    Value(0, "none", "Nobody can lose on time. A bot may stand in for someone who is away."),
    *(Value(count * MINUTE, counted(count, "minute"), _TIMED) for count in (2, 10, 30)),
    *(Value(count * DAY, counted(count, "day"), _TIMED) for count in (1, 3, 7)),
)


class OnlineSetup(Setup):
    """You have just one seat, and an open one has no name."""

    public = starts_when_full = False
    clock = 10 * MINUTE
    clocks: Sequence[Value] = _CLOCKS
    rival = ""
    """The name of whoever is challenged. The first open seat is kept for them."""

    @classmethod
    def from_dict(cls, spec: GameSpec, own_name: str, stored: Mapping[str, Any]) -> Self:
        """What no longer fits the game is left at its default."""
        setup, seats = cls(spec, own_name), stored.get("seats", [])
        if len(seats) in spec.seats and seats.count(YOU) == 1 and {YOU, OPEN, *LEVELS} >= {*seats}:
            setup._seat_all(seats)
        for option in spec.rules().options:
            if (value := stored.get("options", {}).get(option.name)) in option.values:
                setup.options[option.name] = value
        setup.public = stored.get("public", False)
        setup.clock = stored.get("clock", 3 * DAY if stored.get("slow") else setup.clock)
        setup.best_of = stored.get("best_of", 1)
        return setup

    def to_dict(self) -> dict[str, Any]:
        seats, options = self.occupants, dict(self.options)
        terms = {"public": self.public, "clock": self.clock, "best_of": self.best_of}
        return {"seats": seats, "options": options, **terms}

    @property
    def occupants(self) -> list[str]:
        return [player.bot or (YOU if player.name else OPEN) for player in self.players]

    @property
    def start_label(self) -> str:
        if self.rival:
            return "Send the challenge"
        return "Open the table" if OPEN in self.occupants else super().start_label

    def invite_friends(self) -> None:
        """Open every other seat, unless one is open already."""
        if OPEN not in self.occupants:
            self._seat_all([YOU if each == YOU else OPEN for each in self.occupants])

    def open_seat_name(self, seat: Seat) -> str:
        is_kept = self.rival and seat == self.occupants.index(OPEN) + 1
        return self.rival if is_kept else super().open_seat_name(seat)

    def seat_two(self) -> None:
        self._seat_all([YOU, OPEN])

    def set_clock(self, words: str) -> None:
        labels = {each.label: each.value for each in self.clocks}
        if (label := " ".join(words.lower().split())) not in labels:
            raise BadInput(f"the clock can be {listed(labels, 'or')}")
        self.clock = labels[label]

    def _seat_field(self, seat: Seat) -> Field:
        """You leave your seat by taking another, whose occupant gets yours."""
        occupant = self.occupants[seat - 1]
        return seat_field(seat, [YOU] if occupant == YOU else [OPEN, *LEVELS, YOU], occupant)

    def _last_fields(self) -> list[Field]:
        """Whoever chose the seed would know their friends' cards."""
        privacy = choice_field(Kind.PRIVACY, "Table", _PRIVACY, self.public)
        if OPEN in self.occupants:
            return [privacy, choice_field(Kind.CLOCK, "Clock", self.clocks, self.clock)]
        return [privacy, *super()._last_fields()]

    def _change(self, field: Field, value: Any) -> None:
        occupants = self.occupants
        match field.kind:
            case Kind.PRIVACY:
                self.public = value
            case Kind.CLOCK:
                self.clock = value
            case Kind.SEAT_COUNT:
                occupants = [*occupants, *[OPEN if OPEN in occupants else STAND_IN] * value][:value]
                if YOU not in occupants:
                    occupants[-1] = YOU
            case Kind.SEAT:
                if value == YOU:
                    occupants[occupants.index(YOU)] = field.current.value
                occupants[field.seat - 1] = value
            case _:
                super()._change(field, value)
        self._seat_all(occupants)

    def _seat_all(self, occupants: Sequence[str]) -> None:
        people = {YOU: Player(self.own_name), OPEN: Player("")}
        self.players = with_bots_named([people.get(each) or Player("", each) for each in occupants])
        if OPEN in occupants:
            self.seed = None


class TournamentSetup(OnlineSetup):
    """What every table of a round robin shares."""

    clock, clocks = DAY, _CLOCKS[1:]

    @property
    def start_label(self) -> str:
        return "Open the tournament"

    def fields(self) -> list[Field]:
        return [field for field in super().fields() if field.kind in (Kind.OPTION, Kind.CLOCK)]
