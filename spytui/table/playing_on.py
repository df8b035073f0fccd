"""A new game from part-way through a finished one."""

from dataclasses import replace

from spytui.match.record import Player, Record
from spytui.rules.seats import Seat
from spytui.table.seating import STAND_IN


def played_on(record: Record, steps: int, seat: Seat, alone: bool) -> Record:
    """With a person in this seat. It is marked as assisted, since its secrets have been seen.

    Bots take the other people's seats if it is to be played `alone`, or the seat was a bot's.
    """
    alone = alone or bool(record.players[seat - 1].bot)
    players = tuple(
        Player(player.name, None if place == seat else player.bot or (STAND_IN if alone else None))
        for place, player in enumerate(record.players, 1)
    )
    people = [place for place, player in enumerate(players, 1) if not player.bot]
    return replace(record, players=players, steps=record.steps[:steps], extra={"assisted": people})
