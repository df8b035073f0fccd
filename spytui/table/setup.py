"""A game being set up: who sits where, the options and the seed, as fields for any front end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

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
    CLOCK = auto()
    SEED = auto()


class Value(NamedTuple):
    value: Any
    label: str
    about: str


_USUAL_MATCHES = (1, 3, 5, 7, 9)
_ABOUT_MATCH = (
    "Games follow one another, with the first seat alternating, until one side cannot be caught."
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

    def open_seat_name(self, seat: Seat) -> str:
        return "a friend"

    def fields(self) -> list[Field]:
        spec, fields = self.spec, []
        if len(spec.seats) > 1:
            about = f"This game takes {spec.seat_range} seats. Seat 1 begins."
            counts = [Value(count, str(count), about) for count in spec.seats]
            fields.append(choice_field(Kind.SEAT_COUNT, "Seats", counts, len(self.players)))
        fields += [self._seat_field(seat) for seat in range(1, len(self.players) + 1)]
        for option in spec.rules().options:
            name = option.name
            values = [Value(each, _word(each), about) for each, about in option.values.items()]
            fields.append(
                choice_field(Kind.OPTION, name.title(), values, self.options[name], option=name)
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
        return seat_field(seat, [PERSON, *LEVELS], bot or PERSON, None if bot else name)

    def _match_field(self) -> Field:
        values = [
            Value(games, f"best of {games}" if games > 1 else "one game", _ABOUT_MATCH)
            for games in sorted({*_USUAL_MATCHES, self.best_of})
        ]
        return choice_field(Kind.MATCH, "Match", values, self.best_of)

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


def choice_field(
    kind: Kind, label: str, values: Sequence[Value], value: object, **rest: Any
) -> Field:
    return Field(kind, label, next(each for each in values if each.value == value), values, **rest)


def seat_field(seat: Seat, allowed: Sequence[str], occupant: str, name: str | None = None) -> Field:
    values = [
        Value(each, f"{each} bot" if each in LEVELS else each, _ABOUT_OCCUPANTS[each])
        for each in allowed
    ]
    return choice_field(Kind.SEAT, f"Seat {seat}", values, occupant, text=name, seat=seat)


def _word(value: OptionValue) -> str:
    return value if isinstance(value, str) else "on" if value else "off"
