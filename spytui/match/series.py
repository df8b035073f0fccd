"""The running score of games between the same players: a match, or a run of rematches."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Self

from spytui.match.annotations import is_taken_over
from spytui.match.record import Record
from spytui.rules.contract import Outcome
from spytui.rules.names import Names, sentence
from spytui.rules.seats import Seat
from spytui.rules.text import listed

LONGEST_MATCH = 99
_MOST_GAMES = 9999

Sides = Sequence[tuple[Seat, ...]]


class Series(NamedTuple):
    best_of: int
    """0 for rematches, which have no end."""
    played: int
    wins: tuple[int, ...]
    """In seat order."""

    @classmethod
    def new(cls, seats: int, best_of: int = 0) -> Self:
        """A best of one is just a game."""
        return cls(best_of if best_of > 1 else 0, 0, (0,) * seats)

    @classmethod
    def read(cls, stored: object, seats: int) -> Self:
        """Anyone may have edited it. One that makes no sense is no series."""
        match stored:
            case {"best_of": best_of, "played": played, "wins": [*wins]} if len(wins) == seats:
                figures = (best_of, played, *wins)
                if all(type(each) is int and 0 <= each <= _MOST_GAMES for each in figures):
                    return cls(best_of, played, tuple(wins))
        return cls.new(seats)

    def to_dict(self) -> Mapping[str, Any]:
        return {**self._asdict(), "wins": list(self.wins)}

    @property
    def exists(self) -> bool:
        return bool(self.best_of or self.played)

    def ranked(self, sides: Sides) -> list[tuple[int, tuple[Seat, ...]]]:
        """Each side's wins, the leader's first."""
        scores = [(max(self.wins[seat - 1] for seat in side), side) for side in sides]
        return sorted(scores, key=lambda score: -score[0])

    def is_decided(self, sides: Sides) -> bool:
        """The leader cannot be caught. A match that ends level goes on until someone leads."""
        (first, _), (second, _), *_ = self.ranked(sides)
        return bool(self.best_of) and first - second > max(self.best_of - self.played, 0)

    def place(self) -> str:
        """Of the game that is being played."""
        number = self.played + 1
        return f"game {number} of {self.best_of}" if number <= self.best_of else f"game {number}"

    def in_words(self, sides: Sides, names: Names) -> str:
        (first, leaders), (second, _), *_ = ranked = self.ranked(sides)
        scores = [wins for wins, _ in ranked]
        score = f"{first}–{second}" if len(scores) == 2 else f"with wins of {listed(scores)}"
        if self.is_decided(sides):
            return sentence(f"{names.do(leaders, 'win')} the match, {score}.")
        whole = f"the best of {self.best_of}" if self.best_of else "the series"
        if first == second:
            return f"{whole.capitalize()} is level, {score}."
        return sentence(f"{names.do(leaders, 'lead')} {whole}, {score}.")


def series_of(record: Record) -> Series:
    """As it stood before this game."""
    return Series.read(record.extra.get("match"), len(record.players))


def series_after(record: Record, outcome: Outcome | None) -> Series:
    """A shared win counts for each sharer. A seat that was left to a bot has lost."""
    series = series_of(record)
    if not outcome:
        return series
    wins = (
        wins + (seat in outcome.winners and not is_taken_over(record, seat))
        for seat, wins in enumerate(series.wins, 1)
    )
    return Series(series.best_of, series.played + 1, tuple(wins))


def with_series(record: Record, series: Series) -> Record:
    extra = {**record.extra, "match": series.to_dict()} if series.exists else record.extra
    return replace(record, extra=extra)
