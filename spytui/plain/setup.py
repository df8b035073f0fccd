"""A set-up's fields, asked as questions."""

from functools import partial

from spytui.bots.cast import opponent_at
from spytui.plain.dialogue import Command, Dialogue
from spytui.plain.reading import Choice
from spytui.plain.rulebook import rules_command
from spytui.rules.text import counted
from spytui.table.online_setup import OnlineSetup
from spytui.table.seating import STAND_IN
from spytui.table.setup import OPEN, PERSON, YOU, Field, Kind, Setup

_COUNTS = {2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six"}
"""In words, so that a count is not taken for a choice's number."""
_MATCH = " For a best of three, first type match 3."
_PEOPLE = {PERSON: "A person at this keyboard", OPEN: "A friend, who joins with a code"}


async def fill_in(dialogue: Dialogue, setup: Setup, seats: bool = True) -> None:
    """The seats after the first, unless they are settled, and the options. Raises `Back`."""

    def set_match(words: str) -> None:
        setup.set_match(int(words) if words.isdecimal() and len(words) < 6 else 0)
        dialogue.say(f"It will be the best of {counted(setup.best_of, 'game')}.")

    match = Command("play the best of so many games", set_match, "N")
    commands, asked = {**rules_command(dialogue, setup.spec), "match": match}, {"Seat 1"}
    if isinstance(setup, OnlineSetup):
        commands["clock"] = Command(
            "set a move's time", partial(_set_clock, dialogue, setup), "TIME"
        )
    if not seats:
        asked |= {each.label for each in setup.fields() if each.kind is not Kind.OPTION}
    while field := next((each for each in setup.fields() if each.label not in asked), None):
        asked.add(field.label)
        text, choices = _question(setup, field)
        if len(choices) > 1:
            setup.choose(field.label, await dialogue.choose_or_go_back(text, choices, commands))


def _set_clock(dialogue: Dialogue, setup: OnlineSetup, words: str) -> None:
    setup.set_clock(words)
    dialogue.say("The clock is set.")


def _question(setup: Setup, field: Field) -> tuple[str, list[tuple[Choice, object]]]:
    match field.kind:
        case Kind.SEAT_COUNT:
            return f"{setup.spec.title}: how many players, counting you?", [
                (Choice(f"{_COUNTS[count]} players"), count) for count, _, _ in field.values
            ]
        case Kind.SEAT:
            values = sorted(field.values, key=lambda v: (v.value != STAND_IN, v.value in _PEOPLE))
            return f"You have seat 1. Who takes seat {field.seat}?{_MATCH * (field.seat == 2)}", [
                (_occupant(value, label), value) for value, label, _ in values if value != YOU
            ]
        case Kind.OPTION:
            return f"Choose the option called {field.option}.", [
                (Choice(label.title(), about), value) for value, label, about in field.values
            ]
    return "", []


def _occupant(value: str, label: str) -> Choice:
    if opponent := opponent_at(value):
        return Choice(f"{label.capitalize()}, {opponent.name}", opponent.character)
    return Choice(_PEOPLE.get(value) or label.capitalize())
