"""Rating the moves of Planning, Production and the Spies by what each adds to a business."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from math import fsum
from operator import ge

from spytui.games.crisis_spies.bot.evaluation import Business, Evaluator, Placement, usual_worth
from spytui.rules.contract import Move
from spytui.rules.crisis_spies import cards, economy, spies
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.production import plans
from spytui.rules.crisis_spies.view import Office, Phase, Space
from spytui.rules.crisis_spies.wealth import GOODS, NOTHING, Resource, Wealth
from spytui.rules.seats import Seat

_MANAGER = 1.5
"""What a manager earns on a space that nobody wants."""
_SURE_TO_WAIT = 0.6
"""A space that holds any number of managers can be left until last."""
_CARD_KEPT_A_ROUND, _CARD_KEPT = 1.0, 2.2
_LOBBY_EARLY = 0.5
"""Extra managers earn more in later rounds, when the contracts are richer."""
_SPY_KEPT, _SPY_GIVEN = 0.5, 0.5
_SHORTLIST = 4
_LOAN, _SUBSIDY, _TURN_ORDER = map(Space, (Office.LOAN, Office.SUBSIDY, Office.TURN_ORDER))


def rate_moves(evaluator: Evaluator, moves: Sequence[Move]) -> dict[Move, float]:
    match evaluator.board.phase:
        case Phase.PRODUCTION:
            return _rate_plans(evaluator)
        case Phase.SPYING:
            return _rate_spying(evaluator, moves)
    base = evaluator.evaluate(evaluator.now)
    ratings = _rate_spaces(evaluator, moves, base)
    gains = sorted(ratings.values(), reverse=True)
    kept = min(_CARD_KEPT, _CARD_KEPT_A_ROUND * evaluator.later)
    for move in moves:
        if move.startswith("play"):
            _, card, *words = move.split()
            margin = _card_gain(evaluator, Influence(card), words, base, gains) - kept
            # A card takes no manager, so one that is worth playing comes before any space.
            ratings[move] = gains[0] + margin if margin > 0 else margin
    return ratings


@cache
def space_of(move: Move) -> Space:
    _, office, *what = move.split()
    return Space(Office(office), *what)


def _rate_spaces(evaluator: Evaluator, moves: Sequence[Move], base: float) -> dict[Move, float]:
    free = {space_of(move): move for move in moves if move.startswith("place")}
    business = evaluator.operate(evaluator.now)
    stock = evaluator.produced(evaluator.player, business)
    for space in business.exports:
        stock = stock.less(evaluator.terms(space)[0])
    bought = business.companies
    stranded = any(s.office is Office.BUY and s.what not in bought for s in evaluator.now.taken)
    more_to_place = evaluator.player.managers > 1
    ratings = {}
    for space, move in free.items():
        gain = 0.0
        if _within_reach(evaluator, space, business, stock):
            gain = evaluator.appraise(evaluator.player, evaluator.send(business, space)) - base
        if stranded and space in (_LOAN, _SUBSIDY, _TURN_ORDER):
            gain = evaluator.evaluate(evaluator.now.on(space)) - base
        if more_to_place:
            for partner in _partners(evaluator, space, business, stock):
                if partner in free:
                    both = evaluator.send(evaluator.send(business, partner), space)
                    gain = max(gain, evaluator.appraise(evaluator.player, both) - base - _MANAGER)
            if space in (_LOAN, _SUBSIDY) and gain > 0:
                gain *= _SURE_TO_WAIT
        ratings[move] = gain
    return ratings


def _within_reach(evaluator: Evaluator, space: Space, business: Business, stock: Wealth) -> bool:
    cost = evaluator.terms(space)[0]
    if space.office is Office.EXPORT:
        return all(map(ge, stock[: len(GOODS)], cost))
    return business.wealth.credits >= cost.credits


def _partners(
    evaluator: Evaluator, space: Space, business: Business, stock: Wealth
) -> Iterator[Space]:
    """Where a second manager could find the credits, staff or goods that this space needs."""
    if space.office is Office.BUY:
        short = evaluator.terms(space)[0].credits - business.wealth.credits
        if short > 0:
            yield _SUBSIDY if short <= evaluator.terms(_SUBSIDY)[1].credits else _LOAN
            return
        yield from (Space(Office.HIRE, each) for each in COMPANIES[space.what].required)
        needed = COMPANIES[space.what].inputs
    elif space.office is Office.EXPORT:
        needed = evaluator.terms(space)[0]
    else:
        return
    lacking = [(g, n - held) for g, n, held in zip(GOODS, needed, stock, strict=False) if n > held]
    if len(lacking) == 1:
        yield from (Space(Office.IMPORT, g) for g, short in lacking if short <= economy.IMPORT_LOT)


def _card_gain(
    evaluator: Evaluator, card: Influence, words: list[str], base: float, gains: list[float]
) -> float:
    player = evaluator.player
    match card:
        case Influence.LOBBYIST:
            return fsum(gains[player.managers :][: cards.LOBBIED_MANAGERS]) * (
                _LOBBY_EARLY if evaluator.later else 1
            )
        case Influence.STRIKE:
            return strike_gain(evaluator, int(words[0]), Employee(words[1]))
        case Influence.HEADHUNTER:
            player = player._replace(staff=(*player.staff, Employee(words[0])))
        case Influence.OVERTIME:
            player = player._replace(overtime=(*player.overtime, words[0]))
        case Influence.DIVIDEND:
            paid = Wealth(credits=cards.DIVIDEND * len(player.companies))
            player = player._replace(wealth=player.wealth.plus(paid))
        case Influence.SMUGGLER:
            goods = Wealth.of(Resource(words[0]), cards.SMUGGLED)
            player = player._replace(wealth=player.wealth.plus(goods))
    return evaluator.evaluate(Placement(player, evaluator.now.taken)) - base


def strike_gain(evaluator: Evaluator, rival: Seat, employee: Employee) -> float:
    theirs = Evaluator(evaluator.board, rival)
    struck = theirs.player._replace(striking=(*theirs.player.striking, employee))
    loss = theirs.evaluate(theirs.now) - theirs.evaluate(Placement(struck, theirs.now.taken))
    return loss * _rivalry(evaluator, rival)


def _rivalry(evaluator: Evaluator, rival: Seat) -> float:
    """How much this rival's loss is a gain: wholly, if they are the one to beat."""
    board = evaluator.board
    others = [board.player(seat).wealth.vp for seat in board.order if seat != evaluator.seat]
    return 1.0 if board.player(rival).wealth.vp == max(others) else 1 / len(others)


def _rate_plans(evaluator: Evaluator) -> dict[Move, float]:
    business, player = evaluator.operate(evaluator.now), evaluator.player
    promised = NOTHING
    for space in business.exports:
        promised = promised.plus(evaluator.terms(space)[0])
    ranked = sorted(plans(player), key=lambda plan: usual_worth(plan.after), reverse=True)
    delivering = (plan for plan in ranked if all(map(ge, plan.after[: len(GOODS)], promised)))
    shortlist = {*ranked[:_SHORTLIST], *islice(delivering, _SHORTLIST)}
    return {
        plan.move: evaluator.worth(plan.after, business, player.staff) for plan in sorted(shortlist)
    }


def _rate_spying(evaluator: Evaluator, moves: Sequence[Move]) -> dict[Move, float]:
    """Using a Spy hands it to a rival. The player with the least VP may do better to keep it."""
    board, player = evaluator.board, evaluator.player
    business = evaluator.operate(evaluator.now)
    base = evaluator.worth(player.wealth, business, player.staff)

    def next_use(holder: Seat) -> float:
        loot = (usual_worth(COMPANIES[c].one_of_each_line) for c in spies.targets(board, holder))
        best = max(loot, default=0.0) * bool(evaluator.later)
        return best * (
            _SPY_KEPT if holder == evaluator.seat else -_SPY_GIVEN * _rivalry(evaluator, holder)
        )

    ratings = {"pass": next_use(spies.poorest_first(board)[0])}
    for company, owner in spies.targets(board, evaluator.seat).items():
        wealth = player.wealth.plus(COMPANIES[company].one_of_each_line)
        gain = evaluator.worth(wealth, business, player.staff) - base
        ratings[f"spy {company}"] = gain + next_use(owner)
    return {move: ratings[move] for move in moves}
