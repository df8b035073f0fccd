"""Rating the moves of Planning, Production and the Spies by what each adds to a business."""

from collections.abc import Iterator, Sequence

from spytui.bots.tactics.crisis_spies.evaluation import Business, Forecast, Sketch
from spytui.bots.tactics.crisis_spies.staffing import usual_worth
from spytui.rules.contract import Move
from spytui.rules.crisis_spies import cards, spies
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.production import plans
from spytui.rules.crisis_spies.view import Office, Phase, Space
from spytui.rules.crisis_spies.wealth import GOODS, Resource, Wealth
from spytui.rules.seats import Seat

_MANAGER = 1.5
"""What a manager earns on a space that nobody wants."""
_SURE_TO_WAIT = 0.6
"""A space that holds any number of managers can be left until last."""
_CARD_KEPT_A_ROUND, _CARD_KEPT = 1.0, 2.2
_SPY_KEPT, _SPY_GIVEN = 0.5, 0.5
_LOAN, _SUBSIDY = Space(Office.LOAN), Space(Office.SUBSIDY)


def rate_moves(forecast: Forecast, moves: Sequence[Move]) -> dict[Move, float]:
    match forecast.board.phase:
        case Phase.PRODUCTION:
            return _rate_plans(forecast)
        case Phase.SPYING:
            return _rate_spying(forecast, moves)
    base = forecast.evaluate(forecast.now)
    ratings = _rate_spaces(forecast, moves, base)
    gains = sorted(ratings.values(), reverse=True)
    kept = min(_CARD_KEPT, _CARD_KEPT_A_ROUND * forecast.later)
    for move in moves:
        verb, card, *words = move.split()
        if verb == "play":
            margin = _card_gain(forecast, Influence(card), words, base, gains) - kept
            # A card takes no manager, so one that is worth playing comes before any space.
            ratings[move] = gains[0] + margin if margin > 0 else margin
    return ratings


def _rate_spaces(forecast: Forecast, moves: Sequence[Move], base: float) -> dict[Move, float]:
    words = {move: move.split() for move in moves if move.startswith("place")}
    free = {Space(Office(office), *what): move for move, (_, office, *what) in words.items()}
    business = forecast.operate(forecast.now)
    stock = forecast.produced(forecast.player, business)
    for space in business.exports:
        stock = stock.less(forecast.terms(space)[0])
    more_to_place = forecast.player.managers > 1
    ratings = {}
    for space, move in free.items():
        sketch = forecast.now.on(space)
        gain = forecast.evaluate(sketch) - base
        if more_to_place:
            for partner in _partners(forecast, space, business, stock):
                if partner in free:
                    gain = max(gain, forecast.evaluate(sketch.on(partner)) - base - _MANAGER)
            if space in (_LOAN, _SUBSIDY) and gain > 0:
                gain *= _SURE_TO_WAIT
        ratings[move] = gain
    return ratings


def _partners(
    forecast: Forecast, space: Space, business: Business, stock: Wealth
) -> Iterator[Space]:
    """Where a second manager could find the credits, staff or goods that this space needs."""
    if space.office is Office.BUY:
        short = forecast.terms(space)[0].credits - business.wealth.credits
        if short > 0:
            yield _SUBSIDY if short <= forecast.terms(_SUBSIDY)[1].credits else _LOAN
            return
        yield from (Space(Office.HIRE, each) for each in COMPANIES[space.what].required)
        needed = COMPANIES[space.what].inputs
    elif space.office is Office.EXPORT:
        needed = forecast.terms(space)[0]
    else:
        return
    for good, wanted, held in zip(GOODS, needed, stock, strict=False):
        if wanted > max(held, 0):
            yield Space(Office.IMPORT, good)


def _card_gain(
    forecast: Forecast, card: Influence, words: list[str], base: float, gains: list[float]
) -> float:
    player = forecast.player
    match card:
        case Influence.LOBBYIST:
            return sum(gains[player.managers :][: cards.LOBBIED_MANAGERS])
        case Influence.STRIKE:
            return _strike_gain(forecast, int(words[0]), Employee(words[1]))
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
    return forecast.evaluate(Sketch(player, forecast.now.taken)) - base


def _strike_gain(forecast: Forecast, rival: Seat, employee: Employee) -> float:
    theirs = Forecast(forecast.board, rival)
    struck = theirs.player._replace(striking=(*theirs.player.striking, employee))
    loss = theirs.evaluate(theirs.now) - theirs.evaluate(Sketch(struck, theirs.now.taken))
    return loss * _rivalry(forecast, rival)


def _rivalry(forecast: Forecast, rival: Seat) -> float:
    """How much this rival's loss is a gain: wholly, if they are the one to beat."""
    board = forecast.board
    others = [board.player(seat).wealth.vp for seat in board.order if seat != forecast.seat]
    return 1.0 if board.player(rival).wealth.vp == max(others) else 1 / len(others)


def _rate_plans(forecast: Forecast) -> dict[Move, float]:
    business, player = forecast.operate(forecast.now), forecast.player
    return {p.move: forecast.worth(p.after, business, player.staff) for p in plans(player)}


def _rate_spying(forecast: Forecast, moves: Sequence[Move]) -> dict[Move, float]:
    """Using a Spy hands it to a rival. The player with the least VP may do better to keep it."""
    board, player = forecast.board, forecast.player
    business = forecast.operate(forecast.now)
    base = forecast.worth(player.wealth, business, player.staff)

    def next_use(holder: Seat) -> float:
        loot = (usual_worth(COMPANIES[c].one_of_each_line) for c in spies.targets(board, holder))
        best = max(loot, default=0.0) * bool(forecast.later)
        return best * (
            _SPY_KEPT if holder == forecast.seat else -_SPY_GIVEN * _rivalry(forecast, holder)
        )

    ratings = {"pass": next_use(spies.poorest_first(board)[0])}
    for company, owner in spies.targets(board, forecast.seat).items():
        wealth = player.wealth.plus(COMPANIES[company].one_of_each_line)
        gain = forecast.worth(wealth, business, player.staff) - base
        ratings[f"spy {company}"] = gain + next_use(owner)
    return {move: ratings[move] for move in moves}
