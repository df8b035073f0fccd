"""Your tells: what a rival who had watched your past games could bet on."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from spytui.bots.contract import Habit
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.spec import GameSpec
from spytui.table.debrief import choices_made

GAMES_READ = 50
"""The latest, so that a habit can be shaken off."""
FEWEST_CHOICES = 20
_READABLE = 0.55
_SURENESS = 2.33
"""In standard errors. Several habits are tried, so each must be 99% sure."""


class Tell(NamedTuple):
    habit: str
    times: int
    choices: int

    @property
    def in_words(self) -> str:
        return f"{self.habit} {round(10 * self.times / self.choices)} times in 10."


class Tells(NamedTuple):
    found: Sequence[Tell]
    """The strongest first."""
    games: int
    has_enough: bool

    @property
    def summary(self) -> str:
        games = counted(self.games, "game")
        if self.found:
            return f"From your last {games}:"
        if self.has_enough:
            return f"Your last {games} give nothing away."
        return f"Too soon to say: it takes {FEWEST_CHOICES} choices of a kind, or about five games."


def tells_in(spec: GameSpec, games: Sequence[tuple[Record, Seat]]) -> Tells:
    tactics, one_way, choices = spec.bot(), Counter[Habit](), Counter[Habit]()
    for record, seat in games:
        for view, move, _ in choices_made(Referee(record), seat):
            for habit, went in tactics.habits_shown(view, move).items():
                one_way[habit] += went
                choices[habit] += 1
    both_ways = [
        Tell(words, times, count)
        for habit, count in choices.items()
        if count >= FEWEST_CHOICES
        for words, times in zip(habit, (one_way[habit], count - one_way[habit]), strict=True)
    ]
    found = sorted((tell for tell in both_ways if _at_least(tell) > _READABLE), key=_at_least)
    return Tells(found[::-1], len(games), bool(both_ways))


def _at_least(tell: Tell) -> float:
    """The low end of Wilson's interval."""
    share, pull = tell.times / tell.choices, _SURENESS**2 / tell.choices
    return (share + pull / 2 - sqrt(pull * share * (1 - share) + pull**2 / 4)) / (1 + pull)
