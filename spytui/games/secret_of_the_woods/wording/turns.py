"""The turns in a log, and what it would take to repeat one's last."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.events import Report
from spytui.rules.seats import Seat
from spytui.rules.secret_of_the_woods.cards import ACTIONS_A_TURN, LOOKERS, Card, less, plus
from spytui.rules.secret_of_the_woods.view import Position
from spytui.rules.text import counted

OUTSIDE_TURNS = ("dealt", "secret", "night", "revealed")


class Step(NamedTuple):
    move: Move
    brief: str
    """In at most 12 cells."""
    words: str


class Repeat(NamedTuple):
    steps: Sequence[Step] = ()
    """They stop after one that asks a question or ends the game."""
    obstacle: str = ""
    """Why there are none."""
    asks: bool = False
    """The last step leaves a choice to be made."""
    ends_the_game: bool = False


def latest_turns(log: Sequence[Report]) -> Iterator[tuple[Seat, list[Report]]]:
    """The newest first, which may be under way."""
    acts = (report for report in reversed(log) if report.kind not in OUTSIDE_TURNS)
    for seat, reports in groupby(acts, key=lambda report: report.seat):
        if seat:
            yield seat, list(reports)[::-1]


def repeat(view: View[Position]) -> Repeat | None:
    """What is left to do of the mover's last turn. `None` if this turn has gone another way."""
    position = view.position
    own = (_actions(turn) for seat, turn in latest_turns(view.log) if seat == position.active)
    done = next(own, []) if position.actions < ACTIONS_A_TURN else []
    last = next(own, [])
    if len(last) <= len(done) or last[: len(done)] != done:
        return None
    steps = []
    for move in last[len(done) :]:
        if obstacle := _obstacle(position, move):
            return Repeat(obstacle=obstacle)
        step, after = _step(position, move)
        steps.append(step)
        if not after or not after.deck:
            return Repeat(steps, asks=after is None, ends_the_game=after is not None)
        position = after
    return Repeat(steps)


def _actions(turn: Sequence[Report]) -> list[Move]:
    """The move that began each action."""
    moves = []
    for report in turn:
        match report.kind, report.facts:
            case "drew", {"by": None}:
                moves.append("draw")
            case "drew" | "scored", {"by": card}:
                moves.append(f"use {card}")
            case "looked", {"by": card, "owner": owner}:
                moves.append(f"use {card} {owner}")
            case "turned-up", _:
                moves.append(f"use {Card.MICE}")
            case "played", {"card": card}:
                moves.append(f"play {card}")
    return moves


def _obstacle(position: Position, move: Move) -> str:
    player = position.player(position.active)
    match move.split():
        case ["play", name] if name not in (player.hand or ()):
            return f"your hand is {Card(name).one} short"
        case ["use", name, *_] if name not in player.area:
            return f"your area has no {Card(name).label} now"
    return ""


def _step(position: Position, move: Move) -> tuple[Step, Position | None]:
    """With the position as far as the next step needs it, unless a question comes between."""
    if move == "draw":
        return Step(move, "draw 1", "draw a card"), replace(position, deck=position.deck - 1)
    verb, name, *_ = move.split()
    card, seat = Card(name), position.active
    if verb == "play":
        players = list(position.players)
        mover = players[seat - 1]
        players[seat - 1] = mover._replace(
            area=plus(mover.area, card), hand=less(mover.hand or (), card)
        )
        after = replace(position, players=tuple(players))
        return Step(move, f"play {card.label}", f"play {card.one}"), after
    if card in LOOKERS:
        words = f"look at the same secret with {card.one}"
        return Step(move, f"{card.label}: peek", words), None
    if card is Card.MICE:
        return Step(move, "use Mice", "turn up a card with Mice"), None
    count = position.yield_of(card)
    if card is Card.PLANT:
        step = Step(move, f"draw {count}", f"draw {counted(count, 'card')} with a Plant")
        return step, replace(position, deck=position.deck - count)
    return Step(move, f"{card.label} +{count}", f"score {count} with {card.one}"), position
