"""Seeded games on every core."""

from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from benchmarks.balance.study import Player, Study, Thing
from spytui import Match, bot
from spytui.match.seeds import derive
from spytui.rules.options import OptionValue
from spytui.rules.seats import Seat, all_seats

_BATCH = 10


@dataclass(frozen=True, slots=True)
class Table:
    game: str
    seats: int
    options: Mapping[str, OptionValue]
    seed: int
    guest: str | None = None
    """A fixed plan or a bot's level. It moves on a seat with every game; the rest are normal."""


@dataclass(slots=True)
class Usage:
    offered: Counter[Thing] = field(default_factory=Counter)
    chosen: Counter[Thing] = field(default_factory=Counter)


class Result(NamedTuple):
    shares: Mapping[Seat, float]
    """A shared win is divided among its winners."""
    guest_seat: Seat
    usage: Usage
    figures: Mapping[str, float]


def study_of(game: str) -> Study[Any]:
    study: Study[Any] = import_module(f"benchmarks.balance.{game.replace('-', '_')}").STUDY
    return study


def run(table: Table, games: int, pool: Executor) -> list[Result]:
    return list(pool.map(partial(play, table), range(games), chunksize=_BATCH))


def play(table: Table, number: int) -> Result:
    study, guest_seat = study_of(table.game), number % table.seats + 1
    players = {
        seat: _player(
            study,
            table.guest if seat == guest_seat else None,
            derive(table.seed, "bot", number, seat),
        )
        for seat in all_seats(table.seats)
    }
    seed = derive(table.seed, "deal", table.seats, number)
    match = Match.new(table.game, table.seats, table.options, seed)
    usage, seen = Usage(), []
    offered_once: set[tuple[Seat, Thing]] = set()
    chosen_once: set[tuple[Seat, Thing]] = set()
    while (outcome := match.outcome) is None:
        view = match.view(seat := match.to_act()[0])
        position, moves, move = view.position, view.moves, players[seat].choose(view)
        if table.guest is None:
            seen.append(position)
            _note(seat, study.on_offer(position, moves), usage.offered, offered_once)
            _note(seat, set(study.things(position, move)), usage.chosen, chosen_once)
        match.play(seat, move)
    shares = {seat: 1 / len(outcome.winners) for seat in outcome.winners}
    figures = study.measure(match.view(None).position, seen) if table.guest is None else {}
    return Result(shares, guest_seat, usage, figures)


def _player(study: Study[Any], name: str | None, seed: int) -> Player:
    name = name or "normal"
    return study.plans[name](seed) if name in study.plans else bot(name, seed)


def _note(
    seat: Seat, things: set[Thing], counts: Counter[Thing], once: set[tuple[Seat, Thing]]
) -> None:
    counts.update(thing for thing in things if (seat, thing) not in once)
    once.update((seat, thing) for thing in things if thing.by_game)
