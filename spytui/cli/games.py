"""`spytui games`."""

import click

from spytui.cli.command import Command
from spytui.cli.formats import say_json, say_table
from spytui.cli.output import OK, say
from spytui.games import catalog
from spytui.spec import GameSpec


@click.command(cls=Command)
@click.option("--json", "in_json", is_flag=True, help="Print JSON.")
def games(in_json: bool) -> int:
    """List the games, with their seat counts and options."""
    if in_json:
        say_json([_as_json(listing) for listing in catalog.GAMES])
        return OK
    for number, listing in enumerate(catalog.GAMES):
        if number:
            say("")
        _describe(listing)
    return OK


def _as_json(listing: GameSpec) -> dict[str, object]:
    return {
        "id": listing.id,
        "title": listing.title,
        "seats": [listing.seats[0], listing.seats[-1]],
        "options": {option.name: list(option.values) for option in listing.rules().options},
    }


def _describe(listing: GameSpec) -> None:
    facts = f"{listing.seat_range} seats, about {listing.minutes} minutes"
    say(f"{listing.title} ({listing.id}): {facts}", f"  {listing.pitch}")
    say_table(
        *(
            (
                f"  {option.name}={str(value).lower()}",
                f"{meaning} (default)" if value == option.default else meaning,
            )
            for option in listing.rules().options
            for value, meaning in option.values.items()
        )
    )
