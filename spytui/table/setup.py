"""A game being set up: who sits where, the options and the seed, as fields for any front end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple, Self

from spytui.bots.cast import CAST
from spytui.bots.levels import LEVELS
from spytui.match.record import Player, Record
from spytui.match.series import LONGEST_MATCH, Series, series_of, with_series
from spytui.rules.errors import BadInput
from spytui.rules.names import name_key
from spytui.rules.options import OptionValue, settle
from spytui.rules.seats import Seat
from spytui.rules.text import listed, quoted
from spytui.spec import GameSpec
from spytui.storage.player_names import checked_new_name
from spytui.table.seating import STAND_IN, default_players, with_bots_named

PERSON, YOU, OPEN = "person", "you", "open"
"""Who may have a seat, beside a bot's level. A server stores the last two as they are spelt."""

_ABOUT_OCCUPANTS = {
    PERSON: "Someone at this keyboard. Between two people, a curtain hides each one's secrets.",
    YOU: "Your own seat.",
    OPEN: "For a friend, who joins from their own terminal.",
    "random": "A bot that plays any legal move.",
    **{
        each.level: f"{each.name}, rated {each.rating}: {each.character} No bot can peek."
        for each in CAST
    },
}
_ABOUT_SEED = "The same seed gives the same deal. Left to chance, it is shown after the game."


class Kind(Enum):
    SEAT_COUNT = auto()
    SEAT = auto()
    OPTION = auto()
    MATCH = auto()
    PRIVACY = auto()
    PACE = auto()
    SEED = auto()


class Value(NamedTuple):
    value: Any
    label: str
    about: str


_USUAL_MATCHES = (1, 3, 5, 7, 9)
_ABOUT_MATCH = (
    "Games follow one another, with the first seat alternating, until one side cannot be caught."
)
_PRIVACY = (
    Value(False, "by invitation", "Only those whom you give its code can join or watch."),
    Value(True, "public", "Listed in the lobby, for anyone to join or watch."),
)
_PACE = (
    Value(False, "live", "The others may call in a bot for someone who is away for minutes."),
    Value(True, "a move a day", "A bot may stand in for an absent player only after days."),
)


@dataclass(frozen=True, slots=True)
class Field:
    kind: Kind
    label: str
    """No two of a set-up's fields have the same."""
    current: Value
    values: Sequence[Value] = ()
    """What `Setup.choose` takes."""
    text: str | None = None
    """A person's name or the seed, which `Setup.enter` changes. `None` if nothing can be typed."""
    seat: Seat = 0
    option: str = ""


class Setup:
    """At one keyboard. A change may add, remove or alter any field, so read them again."""

    def __init__(
        self,
        spec: GameSpec,
        own_name: str,
        players: Sequence[Player] = (),
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
        best_of: int = 1,
    ) -> None:
        self.spec, self.own_name, self.seed, self.best_of = spec, own_name, seed, best_of
        self.players = with_bots_named(players) or default_players(spec, own_name)
        self.options = dict(settle(spec.rules().options, options or {}))

    @property
    def start_label(self) -> str:
        return "Start the game"

    def fields(self) -> list[Field]:
        spec, fields = self.spec, []
        if len(spec.seats) > 1:
            about = f"This game takes {spec.seat_range} seats. Seat 1 begins."
            counts = [Value(count, str(count), about) for count in spec.seats]
            fields.append(_field(Kind.SEAT_COUNT, "Seats", counts, len(self.players)))
        fields += [self._seat_field(seat) for seat in range(1, len(self.players) + 1)]
        for option in spec.rules().options:
            name = option.name
            values = [Value(each, _word(each), about) for each, about in option.values.items()]
            fields.append(
                _field(Kind.OPTION, name.title(), values, self.options[name], option=name)
            )
        return [*fields, self._match_field(), *self._last_fields()]

    @property
    def series(self) -> Series:
        return Series.new(len(self.players), self.best_of)

    def deal(self) -> Record:
        record = Record.new(self.spec, self.players, self.options, self.seed)
        return with_series(record, self.series)

    def face(self, level: str, like: Record | None = None) -> None:
        """You against bots of this level, with the seats and options of an earlier game."""
        rivals = len(like.players if like else self.players) - 1
        self.players = with_bots_named([Player(self.own_name), *[Player("", level)] * rivals])
        if like:
            self.options, self.best_of = dict(like.options), series_of(like).best_of or 1

    def set_match(self, games: int) -> None:
        if not 1 <= games <= LONGEST_MATCH:
            raise BadInput(f"a match is the best of 1 to {LONGEST_MATCH} games")
        self.best_of = games

    def field(self, label: str) -> Field:
        for field in self.fields():
            if field.label == label:
                return field
        raise BadInput(f"this set-up has no field {quoted(label)}")

    def choose(self, label: str, value: object) -> None:
        """Give a field one of its `values`. Raises `BadInput`."""
        field = self.field(label)
        chosen = next((each for each in field.values if each.value == value), None)
        if not field.values:
            raise BadInput(f"{label} is typed, not chosen")
        if not chosen:
            allowed = listed((each.label for each in field.values), "or")
            raise BadInput(f"{label} can be {allowed}, not {quoted(value)}")
        if chosen != field.current:
            self._change(field, chosen.value)

    def enter(self, label: str, text: str) -> None:
        """Change a field's `text`. Raises `BadInput`, and then nothing has changed."""
        field = self.field(label)
        if field.text is None:
            raise BadInput(f"{label} is chosen, not typed")
        if field.kind is Kind.SEAT:
            return self._seat(field.seat, Player(checked_new_name(text)))
        try:
            self.seed = int(text) if text.strip() else None
        except ValueError:
            raise BadInput(f"a seed is a whole number, not {quoted(text)}") from None

    def _seat_field(self, seat: Seat) -> Field:
        name, bot = self.players[seat - 1].name, self.players[seat - 1].bot
        return _seat_field(seat, [PERSON, *LEVELS], bot or PERSON, None if bot else name)

    def _match_field(self) -> Field:
        values = [
            Value(games, f"best of {games}" if games > 1 else "one game", _ABOUT_MATCH)
            for games in sorted({*_USUAL_MATCHES, self.best_of})
        ]
        return _field(Kind.MATCH, "Match", values, self.best_of)

    def _last_fields(self) -> list[Field]:
        text = "" if self.seed is None else str(self.seed)
        current = Value(self.seed, text or "left to chance", _ABOUT_SEED)
        return [Field(Kind.SEED, "Seed", current, text=text)]

    def _change(self, field: Field, value: Any) -> None:
        if field.kind is Kind.OPTION:
            self.options[field.option] = value
        elif field.kind is Kind.MATCH:
            self.set_match(value)
        elif field.kind is Kind.SEAT_COUNT:
            self.players = with_bots_named([*self.players, *[Player("", STAND_IN)] * value][:value])
        elif value == PERSON:
            taken = {name_key(player.name) for player in self.players if not player.bot}
            names = (self.own_name, *(f"Player {field.seat + n}" for n in range(len(taken) + 1)))
            self._seat(field.seat, Player(next(n for n in names if name_key(n) not in taken)))
        else:
            self._seat(field.seat, Player("", value))

    def _seat(self, seat: Seat, player: Player) -> None:
        self.players = with_bots_named([*self.players[: seat - 1], player, *self.players[seat:]])


class OnlineSetup(Setup):
    """On a server, where you have just one seat and others may be left open, with no name."""

    public = slow = starts_when_full = False

    @classmethod
    def from_dict(cls, spec: GameSpec, own_name: str, stored: Mapping[str, Any]) -> Self:
        """What no longer fits the game is left at its default."""
        setup, seats = cls(spec, own_name), stored.get("seats", [])
        if len(seats) in spec.seats and seats.count(YOU) == 1 and {YOU, OPEN, *LEVELS} >= {*seats}:
            setup._seat_all(seats)
        for option in spec.rules().options:
            if (value := stored.get("options", {}).get(option.name)) in option.values:
                setup.options[option.name] = value
        setup.public, setup.slow = stored.get("public", False), stored.get("slow", False)
        setup.best_of = stored.get("best_of", 1)
        return setup

    def to_dict(self) -> dict[str, Any]:
        seats, options = self.occupants, dict(self.options)
        terms = {"public": self.public, "slow": self.slow, "best_of": self.best_of}
        return {"seats": seats, "options": options, **terms}

    @property
    def occupants(self) -> list[str]:
        return [player.bot or (YOU if player.name else OPEN) for player in self.players]

    @property
    def start_label(self) -> str:
        return "Open the table" if OPEN in self.occupants else super().start_label

    def invite_friends(self) -> None:
        """Open every other seat, unless one is open already."""
        if OPEN not in self.occupants:
            self._seat_all([YOU if each == YOU else OPEN for each in self.occupants])

    def _seat_field(self, seat: Seat) -> Field:
        """You leave your seat by taking another, whose occupant gets yours."""
        occupant = self.occupants[seat - 1]
        return _seat_field(seat, [YOU] if occupant == YOU else [OPEN, *LEVELS, YOU], occupant)

    def _last_fields(self) -> list[Field]:
        """Whoever chose the seed would know their friends' cards."""
        privacy = _field(Kind.PRIVACY, "Table", _PRIVACY, self.public)
        if OPEN in self.occupants:
            return [privacy, _field(Kind.PACE, "Pace", _PACE, self.slow)]
        return [privacy, *super()._last_fields()]

    def _change(self, field: Field, value: Any) -> None:
        occupants = self.occupants
        match field.kind:
            case Kind.PRIVACY:
                self.public = value
            case Kind.PACE:
                self.slow = value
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


def _field(kind: Kind, label: str, values: Sequence[Value], value: object, **rest: Any) -> Field:
    return Field(kind, label, next(each for each in values if each.value == value), values, **rest)


def _seat_field(
    seat: Seat, allowed: Sequence[str], occupant: str, name: str | None = None
) -> Field:
    values = [
        Value(each, f"{each} bot" if each in LEVELS else each, _ABOUT_OCCUPANTS[each])
        for each in allowed
    ]
    return _field(Kind.SEAT, f"Seat {seat}", values, occupant, text=name, seat=seat)


def _word(value: OptionValue) -> str:
    return value if isinstance(value, str) else "on" if value else "off"
