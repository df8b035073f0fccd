"""How the rest of a round will go for one seat, with the managers placed and the best staffing."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from spytui.games.crisis_spies.wording.labels import crew
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.production import Plan, at_work, plans, without
from spytui.rules.crisis_spies.spaces import terms
from spytui.rules.crisis_spies.view import Board, Manager, Office, Phase, Player, Space
from spytui.rules.crisis_spies.wealth import GOODS, Wealth
from spytui.rules.seats import Seat


class Forecast(NamedTuple):
    player: Player
    """As Production begins."""
    plan: Plan
    end: Wealth
    """After the exports, and before any goods spoil."""
    failed: dict[Space, Wealth]
    """The errands that fall through, and what each lacks."""

    @property
    def made(self) -> Wealth:
        return self.plan.after.less(self.player.wealth)

    @property
    def running(self) -> dict[str, int]:
        return dict(self.plan.shifts)


def errands(board: Board, seat: Seat) -> list[Space]:
    """In the order that they resolve."""
    own = (space for owner, space in board.placed if owner == seat)
    return sorted(own, key=lambda space: list(Office).index(space.office))


@lru_cache(maxsize=128)
def forecast(board: Board, seat: Seat) -> Forecast:
    edition, player, failed = board.edition, board.player(seat), {}
    for space in errands(board, seat):
        if space.office is Office.EXPORT:
            break
        cost, gain = terms(board, space)
        if not player.wealth.can_pay(cost):
            failed[space] = player.wealth.short_of(cost)
            continue
        player = player._replace(wealth=player.wealth.less(cost).plus(gain))
        if space.office is Office.HIRE:
            player = player._replace(staff=tuple(sorted((*player.staff, Employee(space.what)))))
        elif space.office is Office.BUY:
            owned = (*player.companies, space.what)
            player = player._replace(companies=tuple(c for c in edition.companies if c in owned))
    exports = _exports(board, seat)
    best = max(
        plans(edition, player), key=lambda plan: _worth(board, _deliver(plan.after, exports)[0])
    )
    end, undelivered = _deliver(best.after, exports)
    return Forecast(player, best, end, failed | undelivered)


def with_manager(board: Board, seat: Seat, space: Space) -> Forecast:
    return forecast(board._replace(placed=(*board.placed, Manager(seat, space))), seat)


def with_player(board: Board, seat: Seat, player: Player) -> Forecast:
    players = (*board.players[: seat - 1], player, *board.players[seat:])
    return forecast(board._replace(players=players), seat)


def with_plan(board: Board, seat: Seat, plan: Plan) -> Forecast:
    """In Production, when only the exports are still to come."""
    return Forecast(board.player(seat), plan, *_deliver(plan.after, _exports(board, seat)))


def deliver_exports(board: Board, seat: Seat, wealth: Wealth) -> Wealth:
    """Once the seat has produced."""
    return _deliver(wealth, _exports(board, seat))[0]


def has_yet_to_produce(board: Board, seat: Seat) -> bool:
    if board.player(seat).activated:
        return False
    if board.phase is Phase.PRODUCTION and board.decider:
        return board.order.index(seat) >= board.order.index(board.decider)
    return board.phase is Phase.PLANNING or (
        board.phase is Phase.OPERATIONS and not any(p.activated for p in board.players)
    )


def finances_ahead(board: Board, known: Mapping[Seat, int] | None = None) -> int | None:
    """After this round, if nobody did any more. `known` overrides some seats' closing VP."""
    if board.phase in (Phase.EVALUATION, Phase.OVER):
        return None
    closing = {
        seat: forecast(board, seat).end.vp
        if has_yet_to_produce(board, seat)
        else deliver_exports(board, seat, board.player(seat).wealth).vp
        for seat in board.order
    } | dict(known or {})
    change = sum(vp - board.goal for vp in closing.values())
    return max(0, min(board.finances + change, board.top_finances))


def want_of(edition: Edition, player: Player, company: str) -> str:
    """What keeps a company from running under any plan; empty if it can run."""
    if any(shift.company == company for plan in plans(edition, player) for shift in plan.shifts):
        return ""
    needs, staff = edition.companies[company], at_work(player)
    if missing := [each for each in needs.required if without(staff, [each]) is None]:
        return crew(missing)
    return player.wealth.short_of(needs.inputs).in_words()


def _exports(board: Board, seat: Seat) -> dict[Space, tuple[Wealth, Wealth]]:
    return {s: terms(board, s) for s in errands(board, seat) if s.office is Office.EXPORT}


def _deliver(
    wealth: Wealth, exports: dict[Space, tuple[Wealth, Wealth]]
) -> tuple[Wealth, dict[Space, Wealth]]:
    failed = {}
    for space, (cost, gain) in exports.items():
        if wealth.can_pay(cost):
            wealth = wealth.less(cost).plus(gain)
        else:
            failed[space] = wealth.short_of(cost)
    return wealth, failed


def _worth(board: Board, wealth: Wealth) -> tuple[float, float]:
    """In credits. Goods that keep for another round count at what importing them costs."""
    duty = economy.IMPORT_VP * economy.CREDITS_A_VP
    goods, storable = (
        sum(getattr(each, g) * (economy.IMPORT_PRICES[g] + duty) for g in GOODS)
        for each in (wealth, board.edition.stored(wealth))
    )
    kept = storable / board.edition.import_lot * (board.round < economy.ROUNDS)
    return wealth.vp * economy.CREDITS_A_VP + wealth.credits + kept, goods
