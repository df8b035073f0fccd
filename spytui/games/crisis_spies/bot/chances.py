"""Each seat's chance of winning once a round's managers are placed, bankruptcy included."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.bots.odds import logistic, softmax
from spytui.games.crisis_spies.bot.evaluation import Forecast
from spytui.games.crisis_spies.bot.prospects import A_PLACE_EARLIER, A_SPY, CARD_IN_HAND, Holding
from spytui.games.crisis_spies.bot.staffing import roster, usual_worth
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.view import Board, Phase
from spytui.rules.crisis_spies.wealth import NOTHING
from spytui.rules.seats import all_seats

# Fitted to self-play by maximum likelihood. The tuples go by the rounds to come.
_SPREAD_OF_TWO = (0.8, 4.6, 5.8, 6.2, 7.0, 7.2, 7.2)
_SPREAD_OF_MORE = (0.6, 3.2, 4.8, 5.2, 5.4, 5.4, 6.2)
"""The lead in VP that makes a win e times as likely."""
_RISK = (0.0, -5.8, -4.5, -2.0, -1.2, -0.0, 0.2)
"""The log-odds of a later bankruptcy, before the two terms below."""
_RISK_A_RESERVE, _RISK_A_VP_AHEAD = -0.23, -0.33
_NOBODY_OF_TWO, _NOBODY_OF_MORE = 0.74, 0.32
"""The share of later bankruptcies in which no player meets the goal."""
_SPREAD_IN_A_FALL = 4.0
_FORECAST_ERROR = 0.5
"""In VP, for a Production that is still to be played."""


class RoundEnd(NamedTuple):
    later: int
    holdings: list[Holding]
    worths: list[float]
    finances: int


def chances(board: Board) -> list[float]:
    end = round_end(board)
    going_on = _going_on(board, end)
    if board.phase is Phase.PLANNING:
        return going_on
    falls = logistic((0.5 - end.finances) / _FORECAST_ERROR / 2)
    return _blend(going_on, _in_a_fall(end.holdings, board.goal), falls)


def round_end(board: Board) -> RoundEnd:
    """The round played out; or if Planning has just opened, the one before it."""
    seats, opening = all_seats(len(board.players)), board.phase is Phase.PLANNING
    later, finances = economy.ROUNDS - board.round + opening, board.finances
    if opening:
        holdings = [Holding(p.wealth, p.companies, p.staff, p.loans) for p in board.players]
        order = list(board.order)
    else:
        holdings = _played_out(board)
        finances += sum(holding.wealth.vp - board.goal for holding in holdings)
        finances = min(finances, economy.TOP_A_SEAT * len(seats))
        order = sorted(
            board.order, key=lambda s: (s != board.next_first, holdings[s - 1].wealth.vp)
        )
    worths = [
        holding.worth(later, len(seats))
        + CARD_IN_HAND[later] * player.hand_size
        - A_PLACE_EARLIER[later] * order.index(seat)
        + A_SPY[later] * sum(spy.holder == seat for spy in board.spies) * opening
        for seat, player, holding in zip(seats, board.players, holdings, strict=True)
    ]
    return RoundEnd(later, holdings, worths, finances)


def _played_out(board: Board) -> list[Holding]:
    """A Spy is taken to go for the richest loot."""
    assert board.decider
    producing = board.phase is Phase.PRODUCTION
    to_produce = board.order[board.order.index(board.decider) :] if producing else ()
    running = {
        seat: roster(p.companies, p.staff).running if seat in to_produce else p.activated
        for seat, p in enumerate(board.players, 1)
    }
    holdings = []
    for seat, player in enumerate(board.players, 1):
        forecast = Forecast(board, seat)
        business = forecast.operate(forecast.now)
        wealth = forecast.produced(player, business) if seat in to_produce else player.wealth
        for spy in board.spies:
            if spy.ready and spy.holder == seat:
                targets = (c for owner, ran in running.items() if owner != seat for c in ran)
                loot = (COMPANIES[company].one_of_each_line for company in targets)
                wealth = wealth.plus(max(loot, key=usual_worth, default=NOTHING))
        wealth = forecast.exported(wealth, business)
        holdings.append(Holding(wealth, player.companies, player.staff, player.loans))
    return holdings


def _going_on(board: Board, end: RoundEnd) -> list[float]:
    """If the nation survives this round. A later fall favours those with VP in hand."""
    later, seats = end.later, len(end.holdings)
    spread = (_SPREAD_OF_TWO if seats == 2 else _SPREAD_OF_MORE)[later]
    on_points = softmax([worth / spread for worth in end.worths])
    if not later:
        return on_points
    vp = [each.wealth.vp + roster(each.companies, each.staff).net.vp for each in end.holdings]
    ahead = sum(vp) / seats - economy.goals(board.austerity, seats)[-later]
    risk = logistic(
        _RISK[later] + _RISK_A_RESERVE * end.finances / seats + _RISK_A_VP_AHEAD * ahead
    )
    leads = [(own + worth) / 2 for own, worth in zip(vp, end.worths, strict=True)]
    early = softmax([lead / _SPREAD_IN_A_FALL for lead in leads])
    nobody = _NOBODY_OF_TWO if seats == 2 else _NOBODY_OF_MORE
    return _blend(on_points, [(1 - nobody) * share for share in early], risk)


def _in_a_fall(holdings: Sequence[Holding], goal: int) -> list[float]:
    """The best score among those who met the goal wins."""
    shares, unclaimed = [0.0] * len(holdings), 1.0
    for place in sorted(range(len(holdings)), key=lambda each: -holdings[each].score()):
        met = logistic((holdings[place].wealth.vp - goal + 0.5) / _FORECAST_ERROR * 2)
        shares[place] = unclaimed * met
        unclaimed -= shares[place]
    return shares


def _blend(usual: Sequence[float], other: Sequence[float], share: float) -> list[float]:
    return [(1 - share) * a + share * b for a, b in zip(usual, other, strict=True)]
