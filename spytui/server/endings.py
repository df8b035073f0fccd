"""Games that end without being played out."""

from dataclasses import replace

from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.server.lobby import Lobby
from spytui.server.online_table import OnlineTable, Stage


async def call_off(lobby: Lobby, table: OnlineTable, reason: str) -> None:
    """A game that has begun counts for nothing, but its record stays."""
    if not table.game:
        raise BadInput("that table is being dealt; try again")
    await table.game.close()
    if table.is_over:
        raise BadInput("that game is over")
    table.stage, table.closed_because, table.waiting_since = Stage.CLOSED, reason, {}
    lobby.save_soon(table)
    lobby.changed(table, listed=True)


async def forfeit(lobby: Lobby, table: OnlineTable, seat: Seat) -> None:
    """As if they had resigned, unless their move comes first."""
    game, user = table.game, table.holders[seat - 1].user
    assert game and user
    await game.resign(seat, game.moves_made(seat))
    if table.is_over:
        table.config = replace(table.config, timed_out=seat)
        lobby.save_soon(table)
    lobby.announce(table, f"{user.name} ran out of time, and has lost.")
    if user not in table.present:
        lobby.presence.tell(user, f"You ran out of time at {table.spec.title}, and have lost.")
