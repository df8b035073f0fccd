"""The questions that set a game up, here or on a server."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from spytui.bots.levels import LEVELS
from spytui.plain.dialogue import Dialogue
from spytui.plain.reading import Choice
from spytui.plain.rulebook import rules_command
from spytui.rules.options import OptionValue
from spytui.spec import Catalog, GameSpec
from spytui.table import daily
from spytui.table.seating import STAND_IN

T = TypeVar("T")

_COUNTS = {2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six"}
"""In words, so that a count is not taken for a choice's number."""


class Plan(NamedTuple):
    others: Sequence[str | None]
    """For the second seat onwards: a bot's level, or `None` for a person."""
    options: dict[str, OptionValue]


def daily_choice(catalog: Catalog) -> tuple[Choice, date]:
    day = daily.today()
    about = f"Today it is {daily.game_of(catalog, day).title}. Only your first attempt counts."
    return Choice("The daily assignment", about), day


def game_choices(catalog: Catalog) -> list[tuple[Choice, GameSpec]]:
    return [(Choice(game.title, game.pitch), game) for game in catalog]


async def set_up(dialogue: Dialogue, spec: GameSpec, people: str) -> Plan:
    """`people` is what to call the other humans. Raises `Back`."""

    async def choose(text: str, choices: Sequence[tuple[Choice, T]]) -> T:
        if len(choices) == 1:
            return choices[0][1]
        return await dialogue.choose_or_go_back(text, choices, rules_command(dialogue, spec))

    counts = [(Choice(f"{_COUNTS[count]} players"), count) for count in spec.seats]
    seats = await choose(f"{spec.title}: how many players, counting you?", counts)
    levels = sorted(LEVELS, key=lambda level: level != STAND_IN)
    sitters = [
        *((Choice(f"{level.title()} bot"), level) for level in levels),
        (Choice(people), None),
    ]
    others = [
        await choose(f"You have seat 1. Who takes seat {seat}?", sitters)
        for seat in range(2, seats + 1)
    ]
    options = {
        option.name: await choose(
            f"Choose the option called {option.name}.",
            [(Choice(_called(value), about), value) for value, about in option.values.items()],
        )
        for option in spec.rules().options
    }
    return Plan(others, options)


def _called(value: OptionValue) -> str:
    return value.title() if isinstance(value, str) else "On" if value else "Off"
