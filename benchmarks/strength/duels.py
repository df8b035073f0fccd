"""One seeded game between `hard` and its rivals."""

from collections import Counter
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple, Protocol
from unittest.mock import patch

from spytui import Match
from spytui.bots import search, simulation
from spytui.bots.levels import LEVELS, Bot
from spytui.games.catalog import CATALOG
from spytui.match.seeds import derive
from spytui.match.view import View
from spytui.rules.options import OptionValue, Setup
from spytui.rules.seats import Seat, all_seats
from spytui.table.simulation import ask_next

OUTSIDERS = {
    "0.1.0-normal": "benchmarks.strength.released:normal",
    "0.1.0-hard": "benchmarks.strength.released:hard",
    "policy": "benchmarks.strength.policy:Policy",
    "trained": "benchmarks.exploitability.rival:TrainedRival",
    "ismcts-time": "benchmarks.open_spiel.rivals:at_equal_time",
    "ismcts-simulations": "benchmarks.open_spiel.rivals:at_equal_simulations",
}
"""Players that are not levels of this release. Each is a `Maker`."""
PACED = ("ismcts-time", "ismcts-simulations")
"""The rivals that are given as much as hard uses."""


class Player(Protocol):
    def choose(self, view: View[Any]) -> str: ...


class Pairing(NamedTuple):
    """One side of `subject` against `rival` in every other seat."""

    game: str
    seats: int = 2
    rival: str = "normal"
    effort: float = 1
    """The share of its budget that each search is given."""
    seed: int = 1
    options: tuple[tuple[str, OptionValue], ...] = ()
    subject: str = "hard"
    """The player that is measured."""
    weights: Path | None = None
    """The trained rival's."""

    @property
    def edition(self) -> int:
        """The latest that both players know."""
        released = any(name.startswith("0.1.0") for name in (self.subject, self.rival))
        return 1 if released else CATALOG.by_id(self.game).rules().version

    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        return CATALOG.by_id(self.game).rules().sides(self.seats)

    def our_side(self, number: int) -> tuple[Seat, ...]:
        """The subject takes each side of a deal in turn."""
        return self.sides()[number % len(self.sides())]


class Briefing(NamedTuple):
    """What an outsider is told before a game."""

    seconds: float = 0
    simulations: float = 0
    """Both are the subject's averages for a decision."""
    effort: float = 1
    weights: Path | None = None
    match: Match | None = None
    """For a bot in another process, which needs the record to make its own view."""


Maker = Callable[[Briefing, int], Player]
"""Makes a player for one game, from a seed."""


class Duel(NamedTuple):
    share: float
    """The subject's share of the win."""
    decided: bool
    """Just one side won."""
    decisions: int
    """The subject's, leaving out the forced ones."""
    seconds: float
    rival_decisions: int
    rival_seconds: float
    simulations: int = 0
    rival_simulations: int = 0


def brief(pairing: Pairing, earlier: Sequence[Duel]) -> Briefing:
    """Hard's pace is its average so far; before the first game, that of one against normal."""
    if pairing.rival not in PACED:
        return Briefing()
    duels = earlier or [play(pairing._replace(rival="normal"), 0)]
    decisions = sum(duel.decisions for duel in duels)
    seconds, simulations = sum(d.seconds for d in duels), sum(d.simulations for d in duels)
    return Briefing(seconds / decisions, simulations / decisions)


def play(pairing: Pairing, number: int, briefing: Briefing | None = None) -> Duel:
    return play_out(pairing, number, briefing or brief(pairing, []))[0]


def play_out(pairing: Pairing, number: int, briefing: Briefing) -> tuple[Duel, Match]:
    sides, ours = pairing.sides(), pairing.our_side(number)
    seed = derive(pairing.seed, "deal", number // len(sides))
    match = dealt(pairing.game, Setup(pairing.seats, dict(pairing.options), pairing.edition), seed)
    briefing = briefing._replace(effort=pairing.effort, weights=pairing.weights, match=match)
    players = {seat: _player(pairing, briefing, number, seat) for seat in all_seats(pairing.seats)}
    decisions, seconds, simulations = [0, 0], [0.0, 0.0], [0, 0]
    asked: Counter[tuple[Seat, ...]] = Counter()

    def counted(*arguments: Any) -> object:
        simulations[seat not in ours] += 1
        return simulation.simulate(*arguments)

    with patch.object(search, "simulate", counted):
        while (outcome := match.outcome) is None:
            seat = ask_next(match.to_act(), sides, asked)
            view, began = match.view(seat), process_time()
            move = players[seat].choose(view)
            decisions[seat not in ours] += len(view.moves) > 1
            seconds[seat not in ours] += process_time() - began
            match.play(seat, move)
    # An outsider may keep its own counts.
    for seat, player in players.items():
        simulations[seat not in ours] += getattr(player, "simulations", 0)
        seconds[seat not in ours] += getattr(player, "seconds", 0)
    winning = [side for side in sides if side[0] in outcome.winners]
    share = 1 / len(winning) if ours in winning else 0.0
    own, rivals = (round(each, 3) for each in seconds)
    duel = Duel(share, len(winning) == 1, decisions[0], own, decisions[1], rivals, *simulations)
    return duel, match


def dealt(game: str, setup: Setup, seed: int) -> Match:
    latest = Match.new(game, setup.seats, setup.options, seed).record()
    return Match.from_record(latest | {"rules": setup.edition, "steps": []})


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
