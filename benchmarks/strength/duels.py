"""One seeded game between `hard` and its rivals."""

from collections.abc import Callable, Mapping
from importlib import import_module
from time import process_time
from typing import Any, NamedTuple, Protocol

from spytui import Match
from spytui.bots.levels import LEVELS, Bot
from spytui.match.seeds import derive
from spytui.match.view import View
from spytui.rules import catalog
from spytui.rules.options import OptionValue
from spytui.rules.seats import all_seats

OUTSIDERS = {
    "studied": "benchmarks.strength.studied:rival",
    "ismcts-time": "benchmarks.open_spiel.rivals:at_equal_time",
    "ismcts-simulations": "benchmarks.open_spiel.rivals:at_equal_simulations",
}
"""Rivals that are not our own bots. Each is a `Maker`."""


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


Maker = Callable[[Pairing, int], Player]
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


def play(pairing: Pairing, number: int) -> Duel:
    """Hard takes each side of a deal in turn."""
    sides = catalog.by_id(pairing.game).rules().sides(pairing.seats)
    deal, turn = divmod(number, len(sides))
    ours = sides[turn]
    players: Mapping[int, Player] = {
        seat: _player(pairing, "hard" if seat in ours else pairing.rival, number, seat)
        for seat in all_seats(pairing.seats)
    }
    seed = derive(pairing.seed, "deal", deal)
    match = Match.new(pairing.game, pairing.seats, dict(pairing.options), seed)
    decisions, seconds = [0, 0], [0.0, 0.0]
    while (outcome := match.outcome) is None:
        seat = match.to_act()[0]
        view, began = match.view(seat), process_time()
        move = players[seat].choose(view)
        decisions[seat not in ours] += len(view.moves) > 1
        seconds[seat not in ours] += process_time() - began
        match.play(seat, move)
    winning = [side for side in sides if side[0] in outcome.winners]
    share = 1 / len(winning) if ours in winning else 0.0
    spent = [round(each, 2) for each in seconds]
    return Duel(share, len(winning) == 1, decisions[0], spent[0], decisions[1], spent[1])


def _player(pairing: Pairing, name: str, number: int, seat: int) -> Player:
    seed = derive(pairing.seed, "bot", number, seat)
    if name in LEVELS:
        return Bot(name, seed, pairing.effort)
    module, _, function = OUTSIDERS[name].partition(":")
    make: Maker = getattr(import_module(module), function)
    return make(pairing, seed)
