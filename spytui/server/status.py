"""`ssh HOST status`: a player's tables, for a prompt or a cron job."""

import json
from typing import Any

from rich.cells import set_cell_size

from spytui.server.lobby import Lobby
from spytui.server.online_table import OnlineTable
from spytui.server.users import User
from spytui.server.wording import occupants, span, standing

_COLUMNS = (8, 18, 22)


def status(lobby: Lobby, user: User, as_json: bool) -> str:
    """Those that wait on them come first."""
    own, offers = lobby.tables_of(user), lobby.offers_to(user)
    turns = [table for table in own if table.is_waiting_for(user)]
    tables = dict.fromkeys([*turns, *offers, *own, *lobby.idle_tables(user)])
    if as_json:
        return json.dumps([_facts(table, user) for table in tables]) + "\n"
    return "".join(f"{_line(table, user)}\n" for table in tables) or "You have no tables.\n"


def _line(table: OnlineTable, user: User) -> str:
    cells = (table.code, standing(table, user)[0].lower(), table.spec.title)
    left = _seconds_left(table, user)
    clock = "" if left is None else f"; {span(left)} left" if left else "; time is up"
    return "".join(map(set_cell_size, cells, _COLUMNS)) + occupants(table, user) + clock


def _facts(table: OnlineTable, user: User) -> dict[str, Any]:
    is_offer = bool(table.seat_kept_for(user))
    return {
        "code": table.code,
        "game": table.spec.id,
        "state": table.offer if is_offer else table.state,
        "waits_on_you": is_offer or table.is_waiting_for(user),
        "players": [each.name for each in (*table.people, *table.invited)],
        "seconds_left": _seconds_left(table, user),
    }


def _seconds_left(table: OnlineTable, user: User) -> int | None:
    left = table.seconds_left(table.seat_of(user) if table.is_waiting_for(user) else None)
    return None if left is None else max(0, int(left))
