"""How a move may turn out, played in worlds that fit the view. The true one would tell secrets."""

from typing import NamedTuple

from spytui.bots.contract import Chances
from spytui.match.referee import Referee
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.table.puzzle import Puzzle

_WORLDS = 10
_LONGEST = 40


class Sequel(NamedTuple):
    world: int
    """The seed of `imagined`."""
    moves: tuple[tuple[Seat, Move], ...]
    chance: float


def imagined(position: Referee, seat: Seat, world: int) -> Referee:
    """Its steps no longer explain it, so its record must never be used."""
    twin = position.copy()
    twin.state = position.game.sample(position.state.view(seat), Rng(world))
    return twin


def sequel(puzzle: Puzzle, move: Move, is_right: bool) -> Sequel:
    """One of the better for a right answer, and one of the worse for a wrong one."""
    position = puzzle.referee()
    sequels = [_played_out(puzzle, position, move, world) for world in range(_WORLDS)]
    sequels.sort(key=lambda each: each.chance)
    return sequels[-2 if is_right else 1]


def _played_out(puzzle: Puzzle, position: Referee, move: Move, world: int) -> Sequel:
    """Until the others have answered, and the seat has a choice again."""
    own, tactics, rng = puzzle.seat, puzzle.spec.bot(), Rng(world)
    model = tactics.search_model(position.view(own))
    promised = list(tactics.follow_up(position.view(own), move))
    referee, seat, moves = imagined(position, own, world), own, []
    while True:
        referee.play(seat, move)
        moves.append((seat, move))
        if outcome := referee.outcome:
            return Sequel(world, tuple(moves), float(own in outcome.winners))
        if promised:
            move = promised.pop(0)
            continue
        seat = referee.to_act()[0]
        answered = seat == own and any(mover != own for mover, _ in moves)
        if (answered or len(moves) >= _LONGEST) and model.far_enough(referee.state, len(moves)):
            chances: Chances = model.evaluate(referee.state)
            return Sequel(world, tuple(moves), chances[own - 1])
        view = referee.view(seat)
        ratings = tactics.rate(view, rng) if len(view.moves) > 1 else {view.moves[0]: 0.0}
        move = max(ratings, key=ratings.__getitem__)
