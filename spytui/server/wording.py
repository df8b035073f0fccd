"""What the screens and line mode both say of a user and their tables."""

from collections.abc import Mapping
from math import ceil
from time import time

from spytui.rules.options import OptionValue
from spytui.rules.text import counted, listed
from spytui.server.club import Member
from spytui.server.online_table import OnlineTable, Stage
from spytui.server.round_robin import Tournament, rounds
from spytui.server.users import User
from spytui.spec import Catalog
from spytui.table.online_setup import DAY, MINUTE
from spytui.wording.sections import Span

_UNITS = ((DAY, "day"), (60 * MINUTE, "hour"), (MINUTE, "minute"))
_SHORT_UNITS = ((DAY, "days"), (60 * MINUTE, "h"), (MINUTE, "min"))
_LAST_STEPS = 10


def introduction(user: User) -> str:
    return f"You are {user.name}, a guest." if user.is_guest else f"You are {user.name}."


def notices_in_words(user: User) -> str:
    if user.handle is None:
        return "You get no notices."
    return f"Notices go to the club's channel{f', for @{user.handle}' * bool(user.handle)}."


def been_here(guest: User) -> str:
    return (
        f"A guest, {guest.name}, has a seat at this table. If that is you, you were shown a code."
    )


def span(seconds: float) -> str:
    for size, unit in _UNITS:
        if seconds >= 1.5 * size or seconds == size:
            return counted(round(seconds / size), unit)
    return counted(int(seconds) + 1, "second")


def ago(moment: float) -> str:
    return "just now" if (since := time() - moment) < 2 * MINUTE else f"{span(since)} ago"


def pace(clock: int) -> str:
    return f"{span(clock)} a move" if clock else "no clock"


def options_in_words(options: Mapping[str, OptionValue]) -> list[str]:
    return [
        name if value is True else f"{name} {value}" for name, value in options.items() if value
    ]


def clock_face(table: OnlineTable) -> str:
    """In coarse steps, since every change redraws the table for all who are at it."""
    if (left := table.seconds_left()) is None:
        return ""
    for size, unit in _SHORT_UNITS:
        if left > size:
            return f"{ceil(left / size)} {unit}"
    return f"{ceil(left / _LAST_STEPS) * _LAST_STEPS} s" if left > 0 else "time up"


def describe(table: OnlineTable, user: User) -> str:
    return f"{table.spec.title} · {standing(table, user)[0]} · {occupants(table, user)}"


def standing(table: OnlineTable, user: User) -> Span:
    if table.seat_kept_for(user):
        return Span(f"A {table.offer.upper()}", "amber strong")
    if table.state == "idle":
        return Span("idle", "dim")
    if table.is_waiting_for(user):
        return Span("YOUR TURN" if table.game else "READY TO START", "good strong")
    if free := table.seats_open_to(user):
        return Span(f"{counted(len(free), 'seat')} open", "amber")
    if table.stage is Stage.WAITING:
        return Span(f"{table.offer} sent" if table.invited else "about to start", "")
    if not (seat := table.seat_of(user)):
        return Span("to watch", "dim")
    if table.game and table.game.has_stand_in(seat):
        return Span("a bot stands in", "warn")
    if table.game and seat not in table.game.people:
        return Span("resigned", "dim")
    return Span("their time is up", "warn") if table.out_of_time else Span("their turn", "dim")


def occupants(table: OnlineTable, user: User | None) -> str:
    names = ["you" if each is user else each.name for each in (*table.people, *table.invited)]
    bots = sum(bool(holder.bot) for holder in table.holders)
    return listed([*names, *([counted(bots, "bot")] if bots else [])])


def whereabouts(member: Member) -> str:
    if member.seen is None:
        return "at a table" if member.is_playing else "online"
    return ago(member.seen)


def head_to_head(member: Member, catalog: Catalog) -> str:
    if not member.scores:
        return f"You have no score against {member.name} yet."
    scores = ((spec.title, member.scores.get(spec.id)) for spec in catalog)
    by_game = listed(f"{title} {score.won}–{score.lost}" for title, score in scores if score)
    return f"You against {member.name}: {by_game}."


def progress(tournament: Tournament) -> str:
    match tournament.stage:
        case Stage.WAITING:
            return "open to enter"
        case Stage.PLAYING:
            return f"round {tournament.round} of {len(rounds(tournament.entrants))}"
        case Stage.FINISHED:
            return f"won by {listed(each.name for each in tournament.winners) or 'nobody'}"
    return "closed by the host"


def part_in_round(tournament: Tournament, entrant: User) -> str:
    if fixture := tournament.table_of(entrant):
        return f"You play {listed(e.name for e in fixture.players if e is not entrant)} this round."
    own = "You sit this round out" if tournament.sits_out(entrant) else "Your game is over"
    return f"{own}. The round ends when the others have finished."


def terms_of(tournament: Tournament) -> str:
    terms = ", ".join([*options_in_words(tournament.options), pace(tournament.clock)])
    return f"Opened by {tournament.maker.name}: {terms}."
