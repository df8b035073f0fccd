"""Production: the staffing proposed, and changing it company by company."""

from collections.abc import Hashable
from typing import NamedTuple

from spytui.games.crisis_spies.wording import explaining, labels
from spytui.games.crisis_spies.wording.forecast import (
    Forecast,
    forecast,
    has_yet_to_produce,
    want_of,
    with_plan,
)
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.production import Plan, at_work, plans, without
from spytui.rules.crisis_spies.view import Board, Phase
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.wording.prompts import Choice, Draft, Prompt, numbered, refused

ACCEPT = "accept"


_IDLE = -1
"""In place of a company's number of extra staff."""


class Restaffed(NamedTuple):
    plan: Plan
    company: str
    """The one just changed, where the cursor stays."""


def drafted(board: Board, seat: Seat, draft: Draft) -> Forecast:
    if isinstance(draft, Restaffed):
        return with_plan(board, seat, draft.plan)
    return forecast(board, seat)


def prompt(board: Board, seat: Seat, draft: Draft) -> Prompt:
    edition, now = board.edition, drafted(board, seat, draft)
    detail = f"Produce: {labels.change(now.made)}. {labels.spoiling(edition, now.end)}".strip()
    accept = Choice(ACCEPT, "Produce", now.plan.move, detail=detail, button=True)
    choices = [accept, *numbered([_company(edition, now, each) for each in now.player.companies])]
    choices += explaining.choices(board, now.player, companies=False)
    cursor: Hashable = ACCEPT
    if isinstance(draft, Restaffed):
        question, cursor = "Choose Produce when the staffing suits you.", draft.company
    elif len(plans(edition, now.player)) == 1:
        question = "None of your companies can run."
    else:
        question = "Choose Produce for the best staffing, or a company to change it."
    return Prompt(question, choices, cursor=cursor)


def _extras(plan: Plan, company: str) -> int:
    return next((extras for name, extras in plan.shifts if name == company), _IDLE)


def _company(edition: Edition, now: Forecast, company: str) -> Choice:
    """Steps to its next staffing, and upsets the other companies as little as it can."""
    player, card = now.player, edition.companies[company]
    if want := want_of(edition, player, company):
        return refused(company, card.name, f"the {card.name} cannot run: {want} short", company)
    legal = plans(edition, player)
    wanted = _extras(now.plan, company) + 1
    if all(_extras(plan, company) != wanted for plan in legal):
        wanted = _IDLE

    def upset(plan: Plan) -> int:
        return sum(abs(_extras(plan, c) - _extras(now.plan, c)) for c in player.companies)

    plan = min((plan for plan in legal if _extras(plan, company) == wanted), key=upset)
    step = "Leave it idle" if wanted == _IDLE else "Run it"
    if wanted > 0:
        step += f" with {counted(wanted, f'extra {card.optional[0].title()}')}"
    others = [c for c in player.companies if _extras(plan, c) != _extras(now.plan, c)]
    others.remove(company)
    step += f", restaffing the {labels.company_names(others)}" if others else ""
    detail = f"{step}: {labels.change(plan.after.less(now.plan.after))}."
    return Choice(company, card.name, then=Restaffed(plan, company), detail=detail, topic=company)


def why_idle(edition: Edition, now: Forecast, company: str) -> str:
    if want := want_of(edition, now.player, company):
        return f"idle: {want} short"
    busy = [
        employee
        for name, extras in now.plan.shifts
        for employee in edition.companies[name].required + edition.companies[name].optional[:extras]
    ]
    free = without(at_work(now.player), [*busy, *edition.companies[company].required])
    return "idle: staff are elsewhere" if free is None else "idle"


def is_opening(board: Board) -> bool:
    """The round's event is being played out, and its market may not be dealt yet."""
    return board.phase is Phase.PLANNING and not board.decider


def ahead_of(board: Board, seat: Seat, draft: Draft) -> Forecast | None:
    """The forecast, for as long as this seat has yet to produce."""
    return drafted(board, seat, draft) if has_yet_to_produce(board, seat) else None
