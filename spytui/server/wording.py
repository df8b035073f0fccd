"""What the screens and line mode both say of a member and their tables."""

from spytui.rules.text import counted, listed
from spytui.server.members import Member
from spytui.server.room import Room, Stage
from spytui.ui.drawing.text import Span


def introduction(member: Member) -> str:
    return f"You are {member.name}{', a guest' * member.is_guest}."


def describe(room: Room, member: Member) -> str:
    return f"{room.listing.title} · {standing(room, member)[0]} · {sitters(room, member)}"


def standing(room: Room, member: Member) -> Span:
    if room.wants(member):
        return "YOUR TURN" if room.table else "READY TO START", "good bold"
    if room.open_seats:
        return f"{counted(len(room.open_seats), 'seat')} open", "accent"
    if room.stage is Stage.GATHERING:
        return "about to start", ""
    if not (seat := room.seat_of(member)):
        return "to watch", "dim"
    if room.table and seat not in room.table.people:
        return ("a bot stands in", "warn") if room.table.has_stand_in(seat) else ("resigned", "dim")
    return "their turn", "dim"


def sitters(room: Room, member: Member) -> str:
    names = ["you" if each is member else each.name for each in room.people]
    bots = sum(bool(place.bot) for place in room.places)
    return listed([*names, *([counted(bots, "bot")] if bots else [])])
