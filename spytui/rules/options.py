"""A game's options, and the choices that start it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from spytui.rules.errors import BadInput
from spytui.rules.text import listed, quoted

OptionValue: TypeAlias = str | bool

_TRUTH_WORDS = {True: ("true", "yes", "on", "1"), False: ("false", "no", "off", "0")}


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    values: Mapping[OptionValue, str]
    """Each allowed value with a line on what it means, the default first."""

    @property
    def default(self) -> OptionValue:
        return next(iter(self.values))

    def read(self, given: object) -> OptionValue:
        word = str(given).strip().lower()
        for value in self.values:
            if word in (_TRUTH_WORDS[value] if isinstance(value, bool) else (value,)):
                return value
        allowed = listed((str(value).lower() for value in self.values), "or")
        raise BadInput(f"option {self.name} cannot be {quoted(given)}; it is {allowed}")


@dataclass(frozen=True, slots=True)
class Setup:
    seats: int
    options: Mapping[str, OptionValue]
    """Every option of the game. One that a record lacks has its default."""
    edition: int
    """Which table of cards, numbers and switches to play by: a record's `rules`, from 1."""


def settle(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, OptionValue]:
    """Every option's value: the one given, checked, or else its default."""
    known = {option.name: option for option in options}
    values = {option.name: option.default for option in options}
    for name, value in given.items():
        option = known.get(str(name).strip().lower())
        if option is None:
            offer = f"this game has {listed(known)}" if known else "this game has none"
            raise BadInput(f"there is no option {quoted(name)}; {offer}")
        values[option.name] = option.read(value)
    return values
