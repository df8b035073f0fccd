"""What a record says beside its steps. Anyone may have edited it, so nothing is taken on trust."""

from dataclasses import replace
from typing import Any

from spytui.match.record import Record
from spytui.rules.seats import Seat, all_seats
from spytui.rules.text import harmless

GUIDED = "guided"
"""The mark of a lesson, whose moves were not its player's own."""


def assisted_seats(record: Record) -> tuple[Seat, ...]:
    """Those that had a hint, took a move back from bots, or had seen the secrets."""
    marked = record.extra.get("assisted")
    seats = all_seats(len(record.players))
    if isinstance(marked, list):
        return tuple(seat for seat in seats if seat in marked)
    return tuple(seats) if marked else ()


def with_assistance(record: Record, seat: Seat) -> Record:
    seats = sorted({seat, *assisted_seats(record)})
    return replace(record, extra={**record.extra, "assisted": seats})


def takeovers(record: Record) -> list[dict[str, Any]]:
    entries = record.extra.get("takeovers")
    return [e for e in entries if isinstance(e, dict)] if isinstance(entries, list) else []


def holds(takeover: dict[str, Any], seat: Seat) -> bool:
    return takeover.get("seat") == seat and "until" not in takeover


def is_taken_over(record: Record, seat: Seat) -> bool:
    return any(holds(takeover, seat) for takeover in takeovers(record))


def daily_date(record: Record) -> str:
    """The day, if this is someone's first attempt at a daily assignment."""
    day = record.extra.get("daily")
    return harmless(day[:10]) if isinstance(day, str) else ""
