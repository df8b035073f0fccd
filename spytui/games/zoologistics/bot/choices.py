"""Each kind of decision, rated in the points that it leads to."""

from collections.abc import Sequence

from spytui.games.zoologistics.bot.evaluation import Outlook
from spytui.games.zoologistics.bot.inference import Counts, by_lab, likeliest
from spytui.games.zoologistics.bot.schedule import lacking, schedule, schedule_after_passing
from spytui.rules.contract import Move
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.view import Copy, Phase, Position

_SPOT_INDEX = {spot.value: index for index, spot in enumerate(Spot)}
_TIE_BREAK = 0.001


def rate_moves(position: Position, moves: Sequence[Move]) -> dict[Move, float]:
    outlook = Outlook(position)
    if position.phase is Phase.COPY:
        return _rate_copies(outlook)
    if position.phase is Phase.SPY:
        return _rate_looks(outlook, moves)
    return _rate_turns(outlook, moves)


def _lack(outlook: Outlook) -> Counts:
    recipe = tuple(filter(None, outlook.position.traits(outlook.seat)))
    return lacking(by_lab(pieces.needs(recipe)), by_lab(outlook.keeper.tokens))


def _rate_turns(outlook: Outlook, moves: Sequence[Move]) -> dict[Move, float]:
    lack, tokens, turns = _lack(outlook), outlook.keeper.tokens, outlook.turns
    ladders = list(outlook.ladders().values())
    prospects = outlook.prospects(ladders, turns + 1, outlook.keeper.spy_points)
    rivals, ratings = len(ladders), {}
    for move in moves:
        if move == "spy":
            plan = schedule_after_passing(lack, outlook.position.board, turns, rivals)
            ratings[move] = outlook.evaluate(prospects[1:], plan)
            continue
        taken = tuple(map(Lab, move.split()[1:]))
        plan = schedule(lacking(lack, by_lab(taken)), turns, rivals)
        # Tokens spread evenly over the labs fit the most recipes, so they give the least away.
        lopsided = sum(map((tokens + taken).count, taken))
        worth = outlook.evaluate(prospects[:-1], plan)
        ratings[move] = worth - _TIE_BREAK * (lopsided + 20 * plan.cost())
    return ratings


def _rate_looks(outlook: Outlook, moves: Sequence[Move]) -> dict[Move, float]:
    ladders, points = outlook.ladders(), outlook.keeper.spy_points
    plan = schedule(_lack(outlook), outlook.turns, len(ladders))
    worths: dict[int, float] = {}
    ratings = {"withdraw": 0.0}
    for move in moves:
        if move in ratings:
            continue
        _, seat, spot = move.split()
        rival, index = int(seat), _SPOT_INDEX[spot]
        if outlook.position.traits(rival)[index]:
            continue
        choices = len(outlook.options[rival][index])
        learned = rival if choices > 1 else outlook.seat
        if learned not in worths:
            after = [each[1:] if who == learned else each for who, each in ladders.items()]
            worths[learned] = outlook.evaluate(
                outlook.prospects(after, outlook.turns, points + 1), plan
            )
        ratings[move] = max(1, worths[learned]) + _TIE_BREAK * choices
    return ratings


def _rate_copies(outlook: Outlook) -> dict[Move, float]:
    position = outlook.position
    written = set(position.copies[outlook.seat - 1] or ())
    allowed = pieces.copies_allowed(position.seats, outlook.keeper.tokens)
    ratings = {"done": 0.0}
    for rival, options in outlook.options.items():
        keeper = position.keeper(rival)
        for recipe, chance in likeliest(options, keeper.tokens, keeper.created, allowed):
            if (rival, recipe) not in written:
                ratings[Copy(rival, recipe).move] = chance
                break
    return ratings
