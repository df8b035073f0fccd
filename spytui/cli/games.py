"""`spytui games`."""

import click

from spytui.cli.command import Command
from spytui.cli.formats import say_json, say_table
from spytui.cli.output import OK, say
from spytui.games.catalog import CATALOG
from spytui.spec import GameSpec


@click.command(cls=Command)
@click.option("--json", "in_json", is_flag=True, help="Print JSON.")
def games(in_json: bool) -> int:
    """List the games, with their seat counts and options."""
    if in_json:
        say_json([_as_json(spec) for spec in CATALOG])
        return OK
    for number, spec in enumerate(CATALOG):
        if number:
            say("")
        _describe(spec)
    return OK


def _as_json(spec: GameSpec) -> dict[str, object]:
    return {
        "id": spec.id,
        "title": spec.title,
        "seats": [spec.seats[0], spec.seats[-1]],
        "options": {option.name: list(option.values) for option in spec.rules().options},
    }


def _describe(spec: GameSpec) -> None:
    facts = f"{spec.seat_range} seats, about {spec.minutes} minutes"
    say(f"{spec.title} ({spec.id}): {facts}", f"  {spec.pitch}")
    say_table(
        *(
            (
                f"  {option.name}={str(value).lower()}",
                f"{meaning} (default)" if value == option.default else meaning,
            )
            for option in spec.rules().options
            for value, meaning in option.values.items()
        )
    )
