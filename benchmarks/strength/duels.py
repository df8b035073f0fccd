"""One seeded game between `hard` and its rivals."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from importlib import import_module
from time import process_time
from typing import Any, NamedTuple, Protocol
from unittest.mock import patch

from spytui import Match
from spytui.bots.levels import LEVELS, Bot
from spytui.bots.trees import Trees
from spytui.games.catalog import CATALOG
from spytui.match.seeds import derive
from spytui.match.view import View
from spytui.rules.options import OptionValue
from spytui.rules.seats import Seat, all_seats
from spytui.table.simulation import ask_next

OUTSIDERS = {
    "studied": "benchmarks.strength.studied:rival",
    "ismcts-time": "benchmarks.open_spiel.rivals:at_equal_time",
    "ismcts-simulations": "benchmarks.open_spiel.rivals:at_equal_simulations",
}
"""Rivals that are not our own bots. Each is a `Maker`."""
PACED = ("ismcts-time", "ismcts-simulations")
"""The rivals that are given as much as hard uses."""


class Player(Protocol):
    def choose(self, view: View[Any]) -> str: ...


class Pairing(NamedTuple):
    """One side of `hard` against `rival` in every other seat."""

    game: str
    seats: int = 2
    rival: str = "normal"
    effort: float = 1
    """The share of its budget that `hard` is given."""
    seed: int = 1
    options: tuple[tuple[str, OptionValue], ...] = ()
    subject: str = "hard"
    """The level that is measured."""

    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        return CATALOG.by_id(self.game).rules().sides(self.seats)

    def our_side(self, number: int) -> tuple[Seat, ...]:
        """Hard takes each side of a deal in turn."""
        return self.sides()[number % len(self.sides())]


class Briefing(NamedTuple):
    """What a rival is told of hard before a game."""

    seconds: float = 0
    simulations: float = 0
    """Both are averages for a decision."""
    habits: Mapping[Hashable, float] = {}


Maker = Callable[[Briefing, int], Player]
"""Makes a player for one game, from a seed."""


class Duel(NamedTuple):
    share: float
    """Hard's side's share of the win."""
    decided: bool
    """Just one side won."""
    decisions: int
    """Hard's, leaving out the forced ones."""
    seconds: float
    rival_decisions: int
    rival_seconds: float
    simulations: int = 0
    rival_simulations: int = 0


def brief(
    pairing: Pairing, earlier: Sequence[Duel], habits: Mapping[Hashable, float] | None = None
) -> Briefing:
    """Hard's pace is its average so far; before the first game, that of one against normal."""
    if pairing.rival not in PACED:
        return Briefing(habits=habits or {})
    duels = earlier or [play(pairing._replace(rival="normal"), 0)]
    decisions = sum(duel.decisions for duel in duels)
    seconds, simulations = sum(d.seconds for d in duels), sum(d.simulations for d in duels)
    return Briefing(seconds / decisions, simulations / decisions)


def play(pairing: Pairing, number: int, briefing: Briefing | None = None) -> Duel:
    return play_out(pairing, number, briefing or brief(pairing, []))[0]


def play_out(pairing: Pairing, number: int, briefing: Briefing) -> tuple[Duel, Match]:
    sides, ours = pairing.sides(), pairing.our_side(number)
    players = {seat: _player(pairing, briefing, number, seat) for seat in all_seats(pairing.seats)}
    seed = derive(pairing.seed, "deal", number // len(sides))
    match = Match.new(pairing.game, pairing.seats, dict(pairing.options), seed)
    decisions, seconds, simulations = [0, 0], [0.0, 0.0], [0, 0]
    asked: Counter[tuple[Seat, ...]] = Counter()
    simulate = Trees.simulate

    def counted(*arguments: Any) -> object:
        simulations[seat not in ours] += 1
        return simulate(*arguments)

    with patch.object(Trees, "simulate", counted):
        while (outcome := match.outcome) is None:
            seat = ask_next(match.to_act(), sides, asked)
            view, began = match.view(seat), process_time()
            move = players[seat].choose(view)
            decisions[seat not in ours] += len(view.moves) > 1
            seconds[seat not in ours] += process_time() - began
            match.play(seat, move)
    # An outsider that searches keeps its own count.
    simulations[1] += sum(getattr(player, "simulations", 0) for player in players.values())
    winning = [side for side in sides if side[0] in outcome.winners]
    share = 1 / len(winning) if ours in winning else 0.0
    own, rivals = (round(each, 3) for each in seconds)
    duel = Duel(share, len(winning) == 1, decisions[0], own, decisions[1], rivals, *simulations)
    return duel, match


def maker(outsider: str) -> Maker:
    module, _, function = OUTSIDERS[outsider].partition(":")
    make: Maker = getattr(import_module(module), function)
    return make


def _player(pairing: Pairing, briefing: Briefing, number: int, seat: Seat) -> Player:
    name = pairing.subject if seat in pairing.our_side(number) else pairing.rival
    seed = derive(pairing.seed, "bot", number, seat)
    return (
        Bot(CATALOG, name, seed, pairing.effort) if name in LEVELS else maker(name)(briefing, seed)
    )
