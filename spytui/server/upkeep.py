"""What a server does because time has passed: clocks, reminders, handing over and expiry."""

from time import time

from spytui.rules.seats import Seat
from spytui.server import endings
from spytui.server.database import writing
from spytui.server.lobby import Lobby
from spytui.server.online_table import OnlineTable, Stage
from spytui.server.state import ServerState
from spytui.server.wording import clock_face
from spytui.table.online_setup import DAY

_TOURNAMENT_GRACE = DAY
"""After a clock has run out. Otherwise two absent players would hold up everyone's next round."""
_JUST_VISITED = 60


async def watch_tables(lobby: Lobby) -> None:
    for table in list(lobby.tables.values()):
        if table.stage is Stage.WAITING:
            _replace_absent_maker(lobby, table)
        elif table.stage is Stage.PLAYING and table.game:
            _show_clock(lobby, table)
            for seat in table.waiting_since:
                _remind(lobby, table, seat)
            if table.config.tournament:
                await _end_overdue_game(lobby, table)


def _replace_absent_maker(lobby: Lobby, table: OnlineTable) -> None:
    """A table that starts by itself needs nobody to run it, until a seat falls open."""
    if table.maker in table.present or (table.config.starts_when_full and table.invited):
        return
    if time() - table.maker_seen >= lobby.limits.absence_seconds and (heir := table.heir):
        lobby.hand_over(table, heir)


def _show_clock(lobby: Lobby, table: OnlineTable) -> None:
    if (face := clock_face(table)) != table.shown_clock:
        is_news = bool(table.shown_clock and face)
        table.shown_clock = face
        if is_news:
            lobby.changed(table, listed=bool(table.out_of_time))


def _remind(lobby: Lobby, table: OnlineTable, seat: Seat) -> None:
    """Once a turn: not again until both they and someone else have moved."""
    user, wait = table.holders[seat - 1].user, lobby.limits.notice_seconds
    if not (user and lobby.channel.reaches(user) and table.game and len(table.people) > 1):
        return
    if table.absent_for(seat) < min(wait, table.config.clock / 2 or wait):
        return
    decisions, key = table.game.referee.decisions, (table.code, seat)
    query = "SELECT decisions FROM reminders WHERE code = ? AND seat = ?"
    for (told_at,) in lobby.database.execute(query, key).fetchall():
        if {each.seat == seat for each in decisions[told_at:]} != {True, False}:
            return
    with writing(lobby.database) as database:
        database.execute("REPLACE INTO reminders VALUES (?, ?, ?)", (*key, len(decisions)))
    lobby.channel.notify(user, f"It is your turn at {table.spec.title}.")


async def _end_overdue_game(lobby: Lobby, table: OnlineTable) -> None:
    late = [s for s in table.out_of_time if (table.seconds_left(s) or 0) < -_TOURNAMENT_GRACE]
    if len(late) > 1:
        await endings.call_off(lobby, table, "both players ran out of time")
    elif late:
        await endings.forfeit(lobby, table, late[0])


async def expire(state: ServerState) -> None:
    lobby, limits = state.lobby, state.limits
    for table in list(lobby.tables.values()):
        if table.present or time() - table.last_visit < _JUST_VISITED:
            continue
        if table.stage is Stage.WAITING and lobby.days_idle(table.touched) > limits.waiting_days:
            lobby.discard(table)
        elif table.game and lobby.is_idle(table):
            del lobby.tables[table.code]
            lobby.changed(table, listed=True)
            await table.game.close()
    for each in state.tournaments.unfinished():
        if each.stage is Stage.WAITING and lobby.days_idle(each.touched) > limits.waiting_days:
            state.tournaments.delete(each)
    connected = {login.user for login in state.logins}
    if gone := state.users.delete_guests(time() - limits.guest_days * DAY, connected):
        for chat in state.chats:
            for message in [each for each in chat if each.user_id in gone]:
                chat.remove(message)
