"""Each kind of decision, rated in the points that it leads to."""

from collections.abc import Sequence

from spytui.games.zoologistics.bot.evaluation.evaluator import Evaluator
from spytui.games.zoologistics.bot.evaluation.recipe_odds import Counts, by_lab, likeliest
from spytui.games.zoologistics.bot.evaluation.schedule import (
    lacking,
    schedule,
    schedule_after_passing,
)
from spytui.rules.contract import Move
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.view import Copy, Phase, Position

_SPOT_INDEX = {spot.value: index for index, spot in enumerate(Spot)}
_TIE_BREAK = 0.001


def rate_moves(position: Position, moves: Sequence[Move]) -> dict[Move, float]:
    evaluator = Evaluator(position)
    if position.phase is Phase.COPY:
        return _rate_copies(evaluator)
    if position.phase is Phase.SPY:
        return _rate_looks(evaluator, moves)
    return _rate_turns(evaluator, moves)


def _lack(evaluator: Evaluator) -> Counts:
    recipe = tuple(filter(None, evaluator.position.traits(evaluator.seat)))
    return lacking(by_lab(pieces.needs(recipe)), by_lab(evaluator.keeper.tokens))


def _rate_turns(evaluator: Evaluator, moves: Sequence[Move]) -> dict[Move, float]:
    lack, tokens, turns = _lack(evaluator), evaluator.keeper.tokens, evaluator.turns
    ladders = list(evaluator.ladders().values())
    totals = evaluator.points_by_spy_turns(ladders, turns + 1, evaluator.keeper.spy_points)
    rivals, ratings = len(ladders), {}
    for move in moves:
        if move == "spy":
            plan = schedule_after_passing(lack, evaluator.position.board, turns, rivals)
            ratings[move] = evaluator.evaluate(totals[1:], plan)
            continue
        taken = tuple(map(Lab, move.split()[1:]))
        plan = schedule(lacking(lack, by_lab(taken)), turns, rivals)
        # Tokens spread evenly over the labs fit the most recipes, so they give the least away.
        lopsided = sum(map((tokens + taken).count, taken))
        worth = evaluator.evaluate(totals[:-1], plan)
        ratings[move] = worth - _TIE_BREAK * (lopsided + 20 * plan.cost())
    return ratings


def _rate_looks(evaluator: Evaluator, moves: Sequence[Move]) -> dict[Move, float]:
    ladders, points = evaluator.ladders(), evaluator.keeper.spy_points
    plan = schedule(_lack(evaluator), evaluator.turns, len(ladders))
    worths: dict[int, float] = {}
    ratings = {"withdraw": 0.0}
    for move in moves:
        if move in ratings:
            continue
        _, seat, spot = move.split()
        rival, index = int(seat), _SPOT_INDEX[spot]
        if evaluator.position.traits(rival)[index]:
            continue
        choices = len(evaluator.options[rival][index])
        learned = rival if choices > 1 else evaluator.seat
        if learned not in worths:
            after = [each[1:] if who == learned else each for who, each in ladders.items()]
            worths[learned] = evaluator.evaluate(
                evaluator.points_by_spy_turns(after, evaluator.turns, points + 1), plan
            )
        ratings[move] = max(1, worths[learned]) + _TIE_BREAK * choices
    return ratings


def _rate_copies(evaluator: Evaluator) -> dict[Move, float]:
    position = evaluator.position
    written = set(position.copies[evaluator.seat - 1] or ())
    allowed = pieces.copies_allowed(position.seats, evaluator.keeper.tokens)
    ratings = {"done": 0.0}
    for rival, options in evaluator.options.items():
        keeper = position.keeper(rival)
        for recipe, chance in likeliest(options, keeper.tokens, keeper.created, allowed):
            if (rival, recipe) not in written:
                ratings[Copy(rival, recipe).move] = chance
                break
    return ratings
