"""CRISIS: Spies in sentences."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spytui.games.crisis_spies.wording import WORDING, labels
from spytui.games.crisis_spies.wording.forecast import forecast, want_of
from spytui.match.view import View
from spytui.plain.contract import LineText
from spytui.rules.crisis_spies import economy, spaces
from spytui.rules.crisis_spies.companies import name_of
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.production import Plan, plans
from spytui.rules.crisis_spies.view import Board, Office, Phase, Player, Position, Space
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed
from spytui.wording.prompts import Choice, Draft, Prompt
from spytui.wording.sections import Section

_FEW_PLANS = 6
_MARKET = {Office.IMPORT: "Imports", Office.BUY: "For sale", Office.EXPORT: "Contracts"}


class _Staffing(NamedTuple):
    """The draft of a plan. A screen changes any company at will; speech asks for each in turn."""

    extras: tuple[int | None, ...] = ()
    """The extra staff of the first few companies; `None` for one that is idle."""


class CrisisLines(LineText[Position]):
    def table(self, view: View[Position], names: Names) -> Iterator[str]:
        board = view.position.board
        nation = f"The goal is {board.goal} VP, and the nation's finances are {board.finances}"
        yield f"Round {board.round} of {economy.ROUNDS}. {nation}."
        scores = (f"{names(seat)} {board.player(seat).wealth.vp}" for seat in board.order)
        yield f"VP, in turn order: {listed(scores)}."
        if board.phase is Phase.PLANNING:
            yield from _market(board)
        if seat := view.seat:
            yield _affairs(board, seat, names)
            if hand := view.position.hands[seat - 1]:
                yield f"Your cards: {listed(card.title() for card in hand)}."
            if board.phase is Phase.PLANNING:
                if sent := [
                    labels.errand(board, space) for owner, space in board.placed if owner == seat
                ]:
                    yield f"Your managers will {listed(sent)}."
                end = forecast(board, seat).end
                yield f"You are on course for {end.vp} VP this round."
                if spoiling := labels.spoiling(board.edition, end):
                    yield spoiling

    def notes(self, view: View[Position], names: Names) -> Sequence[Section]:
        """A screen has the market in sight, with what each company makes."""
        board = view.position.board
        companies = (board.edition.companies[each] for each in board.for_sale)
        recipes = (f"{company.name}: {labels.recipe(company)}" for company in companies)
        return [Section("The market", [*_market(board), *recipes]), *super().notes(view, names)]

    def prompt(self, view: View[Position], names: Names, draft: Draft) -> Prompt:
        board, seat = view.position.board, view.seat or 1
        if board.phase is not Phase.PRODUCTION:
            return super().prompt(view, names, draft)
        edition, player = board.edition, board.player(seat)
        if isinstance(draft, _Staffing):
            return _next_company(edition, player, draft)
        best = forecast(board, seat).plan
        others = [plan for plan in plans(edition, player) if plan != best]
        if not others:
            lacks = (
                f"the {name_of(c)} is {want_of(edition, player, c)} short" for c in player.companies
            )
            return Prompt(
                f"None of your companies can run: {listed(lacks)}.", [_plan(edition, player, best)]
            )
        rest = [Choice(_Staffing(), "Staff them another way, one at a time", then=_Staffing())]
        if len(others) < _FEW_PLANS:
            rest = [_plan(edition, player, plan) for plan in others]
        question = "How do you staff your companies? The first way is the best for now."
        return Prompt(question, [_plan(edition, player, best), *rest])


def _market(board: Board) -> Iterator[str]:
    """The questions group these spaces under one number each, which hides their terms."""
    for office, heading in _MARKET.items():
        offers = [_offer(board, space) for space in spaces.spaces(board) if space.office is office]
        if offers:
            yield f"{heading}: {'; '.join(offers)}."


def _offer(board: Board, space: Space) -> str:
    cost, gain = (each.in_words() for each in spaces.terms(board, space))
    match space.office:
        case Office.IMPORT:
            return f"{gain} for {cost}"
        case Office.BUY:
            return f"the {name_of(space.what)} for {cost}"
    return f"{name_of(space.what)} pays {gain} for {cost}"


def _affairs(board: Board, seat: Seat, names: Names) -> str:
    companies = labels.company_names(board.player(seat).companies) or "none"
    has = f"{names.do(seat, 'have', 'has')} {labels.holdings(board, seat)}."
    return f"{has} {labels.staff_of(board, seat)} Companies: {companies}."


def _with(edition: Edition, company: str, extras: int) -> str:
    slots = edition.companies[company].optional
    return f" with {counted(extras, f'extra {slots[0].title()}')}" if extras else ""


def _plan(edition: Edition, player: Player, plan: Plan) -> Choice:
    running = listed(f"the {name_of(c)}{_with(edition, c, extras)}" for c, extras in plan.shifts)
    detail = f"The result is {labels.change(plan.after.less(player.wealth))}."
    return Choice(plan, f"Run {running or 'nothing'}", plan.move, detail=detail)


def _next_company(edition: Edition, player: Player, draft: _Staffing) -> Prompt:
    done = len(draft.extras)
    ways = {
        tuple(map(dict(plan.shifts).get, player.companies)): plan for plan in plans(edition, player)
    }
    if done == len(player.companies):
        return Prompt("Do you produce so?", [_plan(edition, player, ways[draft.extras])])
    company = player.companies[done]
    choices = [
        Choice(
            n,
            "Leave it idle" if n is None else f"Run it{_with(edition, company, n)}",
            then=_Staffing((*draft.extras, n)),
        )
        for n in dict.fromkeys(way[done] for way in ways if way[:done] == draft.extras)
    ]
    return Prompt(f"How do you staff the {name_of(company)}?", choices)


LINES = CrisisLines(WORDING)
