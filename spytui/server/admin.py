"""What the host's commands do. A running server obeys them, or else the command itself does."""

import asyncio
import logging
import re
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from spytui.rules.errors import BadInput
from spytui.rules.text import counted, quoted
from spytui.server import bans, codes, database, endings, orders
from spytui.server.chat import ChatMessage, checked_line
from spytui.server.limits import Limits
from spytui.server.online_table import OnlineTable, Stage
from spytui.server.state import ServerState
from spytui.spec import Catalog


def command(catalog: Catalog, folder: Path, *words: object) -> Any:
    """Raises `BadInput`."""
    with closing(database.connect(folder, create=False)) as connection:
        try:
            with FileLock(folder / orders.LOCK, timeout=0):
                return asyncio.run(_obey_while_stopped(catalog, folder, words))
        except Timeout:
            return orders.send(connection, words)


async def _obey_while_stopped(catalog: Catalog, folder: Path, words: Sequence[Any]) -> Any:
    state = ServerState(catalog, folder, Limits())
    with closing(state.database):
        try:
            await state.lobby.open()
            return await obey(state, words)
        finally:
            await state.lobby.close()


async def obey(state: ServerState, words: Sequence[Any]) -> Any:
    """The answer is fit for JSON."""
    match words:
        case ["players"]:
            return _players(state)
        case ["tables"]:
            playing = [each for each in state.lobby.tables.values() if not each.is_over]
            playing.sort(key=lambda each: -each.touched)
            return [_table(each) for each in (*playing, *state.lobby.idle_tables())]
        case ["motd"]:
            return state.club.motd
        case ["store", name]:
            return state.users.save(state.users.named(name))
    logging.getLogger(__name__).info("The host's order: %s", words[0])
    match words:
        case ["motd", text]:
            state.club.set_motd(text)
            return "The message of the day is set." if state.club.motd else "It is cleared."
        case ["announce", text]:
            return _announce(state, text)
        case ["close", code]:
            return await _close(state, code)
        case ["kick", name]:
            return _kick(state, name)
        case ["link", name, fingerprints, merge]:
            return _link(state, name, fingerprints, merge)
    raise BadInput("the running server is from another version of spytui; restart it")


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _players(state: ServerState) -> list[dict[str, Any]]:
    online, banned = state.lobby.presence.online, bans.banned(state.database)
    query = "SELECT player, count(*) FROM seats WHERE rival IS NOT NULL GROUP BY player"
    games = dict(state.database.execute(query).fetchall())
    everyone = sorted({*online, *state.users.stored()}, key=lambda u: (u not in online, -u.seen))
    return [
        {
            "name": user.name,
            "guest": user.is_guest,
            "online": user in online,
            "banned": not banned.isdisjoint({*user.keys, bans.GUEST + user.id}),
            "seen": _moment(user.seen),
            "games": games.get(user.id, 0),
            "keys": sorted(user.keys),
        }
        for user in everyone
    ]


def _table(table: OnlineTable) -> dict[str, Any]:
    return {
        "code": table.code,
        "game": table.spec.id,
        "state": table.state,
        "public": table.config.public,
        "players": [user.name for user in (*table.people, *table.invited)],
        "waiting_on": [user.name for user in table.people if table.is_waiting_for(user)],
        "changed": _moment(table.touched),
        "tournament": table.config.tournament and f"T{table.config.tournament}",
    }


def _announce(state: ServerState, text: str) -> str:
    if not (text := checked_line(text, state.limits.chat_length, "an announcement")):
        raise BadInput("the announcement is empty")
    state.club.post(ChatMessage(None, "", news := f"The host says: {text}"))
    for user in (online := state.lobby.presence.online):
        state.lobby.presence.tell(user, news)
    return f"It is in the club's chat, and {counted(len(online), 'player')} online had it at once."


async def _close(state: ServerState, typed: str) -> str:
    code = codes.normalise(typed)
    if re.fullmatch(r"T\d{1,9}", code) and not state.lobby.store.has(code):
        tournament = state.tournaments.get(int(code[1:]))
        if tournament.stage in (Stage.FINISHED, Stage.CLOSED):
            raise BadInput("that tournament is over")
        state.tournaments.close(tournament)
        return f"Tournament {code} is closed. Any games under way go on."
    if not (table := state.lobby.find(code)):
        raise BadInput(f"there is no table {quoted(typed)}; 'spytui club tables' lists them")
    if table.is_over:
        raise BadInput("that game is over")
    if table.stage is Stage.WAITING:
        state.lobby.discard(table, "the host closed the table")
        return f"Table {code} is closed."
    await endings.call_off(state.lobby, table, "the host called the game off")
    return f"The game at {code} is called off, unrated. Its record is kept."


def _kick(state: ServerState, name: str) -> str:
    user = state.users.named(name)
    if not any(login.user is user for login in state.logins):
        raise BadInput(f"{user.name} is not connected")
    state.hang_up(user, "The host has disconnected you.")
    return f"{user.name} is disconnected. To keep them out, use 'spytui ban'."


def _link(state: ServerState, name: str, fingerprints: Sequence[str], merge: bool) -> str:
    owner = state.users.named(name)
    holders = dict.fromkeys(state.users.with_key(each, "") for each in fingerprints)
    if not (others := [each for each in holders if each is not owner]):
        return f"{owner.name} has that key already."
    for other in others:
        if state.lobby.store.has_a_seat(other) and not merge:
            raise BadInput(
                f"that key is {other.name}'s, who has games; "
                f"--merge gives {owner.name} all their keys and games, for good"
            )
    old = " Their old keys work until they remove them in Account." * bool(owner.keys)
    for other in others:
        state.merge(other, owner)
    reminder = " It must be in the --authorized-keys file too." * state.has_key_list
    return f"{owner.name} can now connect with that key.{reminder}{old}"
