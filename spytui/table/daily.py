"""The daily assignment: one game and deal a day, from the date alone."""

from dataclasses import replace
from datetime import UTC, date, datetime

from spytui.match.annotations import assisted_seats, daily_date
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.match.seeds import derive
from spytui.match.telling import RESIGN
from spytui.rules.text import counted
from spytui.spec import Catalog, GameSpec
from spytui.table.playing_on import played_on
from spytui.table.seating import first_person, with_bots_named

_RIVAL = "normal"
GAMES_IN_ROTATION = 7
"""How many of the catalog's games take turns. One more would change the game of past dates."""


def today() -> date:
    """In UTC, so that everyone has the same assignment at the same time."""
    return datetime.now(UTC).date()


def game_of(catalog: Catalog, day: date) -> GameSpec:
    return catalog[day.toordinal() % GAMES_IN_ROTATION]


def assignment(catalog: Catalog, day: date, name: str) -> Record:
    """The first attempt, which is the one that counts."""
    spec, seed = game_of(catalog, day), derive(0, "daily", day.isoformat())
    players = [Player("", _RIVAL)] * spec.seats[0]
    players[derive(seed, "seat") % len(players)] = Player(name)
    record = Record.new(spec, with_bots_named(players), seed=seed)
    return replace(record, extra={"daily": day.isoformat()})


def practice(catalog: Catalog, day: date, name: str) -> Record:
    """The same deal again. It is marked as assisted, since its cards have been seen."""
    record = assignment(catalog, day, name)
    return played_on(record, 0, first_person(record), alone=True)


def result_line(record: Record) -> str:
    """To share, so in ASCII and with no spoiler. Empty but for a finished first attempt."""
    if not (day := daily_date(record)):
        return ""
    referee, seat = Referee.replay(record), first_person(record)
    if not (outcome := referee.outcome):
        return ""
    result = "resigned" if outcome.reason == RESIGN else "lost"
    if seat in outcome.winners:
        result = "won" if len(outcome.winners) == 1 else "drew"
    if scores := outcome.scores:
        result += f" {scores[seat - 1]} to {max(scores[: seat - 1] + scores[seat:])}"
    moves = counted(
        sum(made.seat == seat and made.move != RESIGN for made in referee.decisions), "move"
    )
    assisted = ", assisted" if assisted_seats(record) else ""
    return f"spytui {day}: {record.info.title}, {result} in {moves}{assisted}"
