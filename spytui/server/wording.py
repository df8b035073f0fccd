"""What the screens and line mode both say of a user and their tables."""

from spytui.rules.text import counted, listed
from spytui.server.online_table import OnlineTable, Stage
from spytui.server.users import User
from spytui.wording.sections import Span


def introduction(user: User) -> str:
    return f"You are {user.name}, a guest." if user.is_guest else f"You are {user.name}."


def describe(table: OnlineTable, user: User) -> str:
    return f"{table.spec.title} · {standing(table, user)[0]} · {occupants(table, user)}"


def standing(table: OnlineTable, user: User) -> Span:
    if table.is_waiting_for(user):
        return Span("YOUR TURN" if table.game else "READY TO START", "good strong")
    if table.open_seats:
        return Span(f"{counted(len(table.open_seats), 'seat')} open", "amber")
    if table.stage is Stage.WAITING:
        return Span("about to start", "")
    if not (seat := table.seat_of(user)):
        return Span("to watch", "dim")
    if table.game and table.game.has_stand_in(seat):
        return Span("a bot stands in", "warn")
    return Span("resigned" if table.game and seat not in table.game.people else "their turn", "dim")


def occupants(table: OnlineTable, user: User) -> str:
    names = ["you" if each is user else each.name for each in table.people]
    bots = sum(bool(holder.bot) for holder in table.holders)
    return listed([*names, *([counted(bots, "bot")] if bots else [])])
