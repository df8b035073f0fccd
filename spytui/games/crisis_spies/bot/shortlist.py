"""Beam search over all of a player's managers together, and which space to take first."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from spytui.games.crisis_spies.bot.evaluation import Evaluator
from spytui.games.crisis_spies.bot.heuristic import space_of
from spytui.rules.contract import Move
from spytui.rules.crisis_spies import economy, spaces
from spytui.rules.crisis_spies.view import Board, Office

_UNLIMITED = 99


class Agenda(NamedTuple):
    worth: float
    moves: tuple[Move, ...]


def vacancies(board: Board) -> dict[Move, int]:
    """How many more managers each space can take, leaving out those that are full."""
    room = {space: spaces.capacity(board, space) or _UNLIMITED for space in spaces.spaces(board)}
    for manager in board.placed:
        room[manager.space] -= 1
    return {f"place {space}": left for space, left in room.items() if left > 0}


class Planner:
    """For one player in one round. What a set of spaces is worth does not depend on rivals."""

    def __init__(self, evaluator: Evaluator, room: Mapping[Move, int], breadth: int) -> None:
        self._evaluator, self._room, self._breadth = evaluator, room, breadth
        self._worths: dict[tuple[Move, ...], float] = {}
        self._ranked: dict[tuple[tuple[Move, ...], int], list[Agenda]] = {}
        self._buys = {move for move in room if space_of(move).office is Office.BUY}
        owned = len(evaluator.player.companies)
        owned += sum(space.office is Office.BUY for space in evaluator.now.taken)
        self._plots = economy.MOST_COMPANIES - owned

    def agendas(self, made: tuple[Move, ...], managers: int) -> list[Agenda]:
        """Ways to place so many more managers after these moves, best first."""
        if (known := self._ranked.get((made, managers))) is not None:
            return known
        ranked = [Agenda(self._worth(made), ())]
        if managers:
            longer = {
                tuple(sorted((*agenda.moves, move)))
                for agenda in self.agendas(made, managers - 1)[: self._breadth]
                for move in self._open(made + agenda.moves)
            }
            ranked = sorted((Agenda(self._worth(made + m), m) for m in longer), reverse=True)
        self._ranked[made, managers] = ranked
        return ranked

    def most_urgent(self, made: tuple[Move, ...], managers: int, room: Mapping[Move, int]) -> Move:
        """The space of the best agenda still open that it would cost most to lose."""
        possible = (a for a in self.agendas(made, managers) if _fits(a.moves, room))
        if (best := next(possible, None)) is None:
            return f"place {Office.SUBSIDY}"
        needed = [move for move in best.moves if room[move] <= managers] or list(best.moves)
        for other in possible:
            if len(needed) == 1 or not (still := [m for m in needed if m in other.moves]):
                break
            needed = still
        return needed[0]

    def _open(self, made: tuple[Move, ...]) -> list[Move]:
        full = sum(move in self._buys for move in made) >= self._plots
        return [
            move
            for move, room in self._room.items()
            if made.count(move) < room and not (full and move in self._buys)
        ]

    def _worth(self, moves: tuple[Move, ...]) -> float:
        moves = tuple(sorted(moves))
        if (worth := self._worths.get(moves)) is None:
            placement = self._evaluator.now.on(*map(space_of, moves))
            worth = self._worths[moves] = self._evaluator.evaluate(placement)
        return worth


def _fits(moves: Sequence[Move], room: Mapping[Move, int]) -> bool:
    return all(moves.count(move) <= room.get(move, 0) for move in moves)
