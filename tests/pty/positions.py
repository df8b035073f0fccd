"""Games of Ada against bots, played at random up to a point."""

from dataclasses import replace
from random import Random

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.match.referee import Referee


def game_at(game, condition, rival="random", seats=2, seed=3, edition=None):
    """Where Ada alone is to move, and the condition first holds."""
    players = [Player("Ada"), *(Player(f"Bo{n}", rival) for n in range(1, seats))]
    record = Record.new(CATALOG.find(game), players, {}, seed)
    referee, rng = Referee.replay(replace(record, rules=edition or record.rules)), Random(1)
    while not (referee.to_act() == (1,) and condition(referee)):
        seat = referee.to_act()[-1]
        referee.play(seat, rng.choice(referee.moves(seat)))
    return referee


def has_move(word):
    return lambda referee: any(move.startswith(word) for move in referee.moves(1))
