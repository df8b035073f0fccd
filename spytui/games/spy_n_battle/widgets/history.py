"""What the log says about the table: the battle on show, and what has changed lately."""

from typing import NamedTuple

from spytui.rules.events import Report
from spytui.rules.seats import Seat
from spytui.rules.spy_n_battle.battles import Battle
from spytui.rules.spy_n_battle.cards import Card, Loss
from spytui.rules.spy_n_battle.grid import Square, Squares, each, only
from spytui.rules.spy_n_battle.view import Position
from spytui.ui.game.state import TableState


class Fight(NamedTuple):
    kind: Battle
    squares: Squares
    cards: dict[Square, Card]
    winners: tuple[Seat, ...]
    """Empty until it has been fought."""


def staged_fight(state: TableState[Position]) -> Fight | None:
    event = state.event
    if not event or event.kind not in ("battle", "fought") or state.prompt or state.view.outcome:
        return None
    facts = next(report.facts for report in reversed(state.view.log) if report.kind == "battle")
    cards = dict(zip(each(facts["squares"]), facts["cards"], strict=True))
    return Fight(facts["battle"], facts["squares"], cards, event.facts.get("winners", ()))


def staggered(progress: float, place: int, count: int) -> float:
    """How far along one of several things is, when each starts a little after the last."""
    return max(0, min(progress * (count + 1) / 2 - place / 2, 1))


def last_round(state: TableState[Position]) -> list[Report]:
    """Since the viewer last placed a card, or for an onlooker, since anyone did."""
    log = state.view.log
    placings = (
        at
        for at in reversed(range(len(log)))
        if log[at].kind == "placed" and state.seat in (None, log[at].seat)
    )
    return list(log[next(placings, 0) :])


def changed_squares(state: TableState[Position]) -> tuple[Squares, Squares]:
    """Where the pieces that others last laid or moved are now, and where cards were lost."""
    changed = emptied = 0
    for report in last_round(state):
        facts, own = report.facts, report.seat == state.seat and report.seat is not None
        if report.kind in ("placed", "dummy") and not own:
            changed |= facts["squares"]
        elif report.kind in ("moved", "shifted", "switched"):
            # A slide into a gap is nobody's move, so it only carries a mark along.
            marked = changed & facts["squares"] if report.kind == "shifted" else not own
            changed &= ~facts["squares"]
            if marked:
                changed |= facts["squares"] if report.kind == "switched" else only(facts["end"])
        elif report.kind == "fought":
            emptied |= facts["squares"]
    pieces = state.position.board.pieces
    return changed & pieces, emptied & ~pieces


def latest_captures(state: TableState[Position], seat: Seat) -> list[Loss]:
    fought = (report for report in last_round(state) if report.kind == "fought")
    return [loss for report in fought for loss in report.facts["lost"] if loss.captor == seat]
