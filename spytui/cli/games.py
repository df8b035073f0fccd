"""List the games, with their seat counts and options."""

from argparse import ArgumentParser, Namespace

from spytui.cli.output import OK, say, say_json, say_table
from spytui.games import catalog
from spytui.spec import GameSpec


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> int:
    if args.json:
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
