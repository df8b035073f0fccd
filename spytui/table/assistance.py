"""Which seats have had help: a hint, a move taken back from bots, or a look at the secrets."""

from dataclasses import replace

from spytui.match.record import Player, Record
from spytui.rules.seats import Seat, all_seats
from spytui.table.seating import STAND_IN


def assisted_seats(record: Record) -> tuple[Seat, ...]:
    marked = record.extra.get("assisted")
    seats = all_seats(len(record.players))
    if isinstance(marked, list):
        return tuple(seat for seat in seats if seat in marked)
    return tuple(seats) if marked else ()


def with_assistance(record: Record, seat: Seat) -> Record:
    seats = sorted({seat, *assisted_seats(record)})
    return replace(record, extra={**record.extra, "assisted": seats})


def played_on(record: Record, steps: int, seat: Seat, alone: bool) -> Record:
    """A new game from part-way through an old one, with a person in this seat.

    Bots take the other people's seats if it is to be played `alone`, or the seat was a bot's.
    """
    alone = alone or bool(record.players[seat - 1].bot)
    players = tuple(
        Player(player.name, None if place == seat else player.bot or (STAND_IN if alone else None))
        for place, player in enumerate(record.players, 1)
    )
    people = [place for place, player in enumerate(players, 1) if not player.bot]
    return replace(record, players=players, steps=record.steps[:steps], extra={"assisted": people})
