"""Production: the staffing proposed, and changing it company by company."""

from collections.abc import Hashable
from typing import NamedTuple

from spytui.games.crisis_spies.widgets import labels
from spytui.games.crisis_spies.widgets.forecast import (
    Forecast,
    errands,
    forecast,
    want_of,
    with_plan,
)
from spytui.rules.crisis_spies.companies import COMPANIES, CONTRACTS
from spytui.rules.crisis_spies.production import Plan, at_work, plans, without
from spytui.rules.crisis_spies.view import Board, Office, Position
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.ui.display import Choice, Draft, Look, Prompt, numbered, refused
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, joined
from spytui.ui.widgets.buttons import buttons, list_row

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
    now = drafted(board, seat, draft)
    accept = Choice(ACCEPT, "Produce", now.plan.move, detail=f"Produce: {labels.change(now.made)}.")
    choices = [accept, *numbered([_company(now, each) for each in now.player.companies])]
    cursor: Hashable = ACCEPT
    if isinstance(draft, Restaffed):
        question, cursor = "Choose Produce when the staffing suits you.", draft.company
    elif len(plans(now.player)) == 1:
        question = "None of your companies can run. Enter goes on."
    else:
        question = "Choose Produce for the best staffing, or a company to change it."
    return Prompt(question, choices, cursor=cursor)


def _extras(plan: Plan, company: str) -> int:
    return next((extras for name, extras in plan.shifts if name == company), _IDLE)


def _company(now: Forecast, company: str) -> Choice:
    """Steps to its next staffing, and upsets the other companies as little as it can."""
    player, card = now.player, COMPANIES[company]
    if want := want_of(player, company):
        return refused(company, card.name, f"the {card.name} cannot run: {want} short", company)
    legal = plans(player)
    wanted = _extras(now.plan, company) + 1
    if all(_extras(plan, company) != wanted for plan in legal):
        wanted = _IDLE

    def upset(plan: Plan) -> int:
        return sum(abs(_extras(plan, c) - _extras(now.plan, c)) for c in player.companies)

    plan = min((plan for plan in legal if _extras(plan, company) == wanted), key=upset)
    step = "Enter leaves it idle" if wanted == _IDLE else "Enter runs it"
    if wanted > 0:
        step += f" with {counted(wanted, f'extra {card.optional[0].title()}')}"
    others = [c for c in player.companies if _extras(plan, c) != _extras(now.plan, c)]
    others.remove(company)
    step += f", restaffing the {labels.company_names(others)}" if others else ""
    detail = f"{step}: {labels.change(plan.after.less(now.plan.after))}."
    return Choice(company, card.name, then=Restaffed(plan, company), detail=detail, topic=company)


def _idle(now: Forecast, company: str) -> str:
    if want := want_of(now.player, company):
        return f"idle: {want} short"
    busy = [
        employee
        for name, extras in now.plan.shifts
        for employee in COMPANIES[name].required + COMPANIES[name].optional[:extras]
    ]
    free = without(at_work(now.player), [*busy, *COMPANIES[company].required])
    return "idle: its staff work elsewhere" if free is None else "idle"


def paint(area: Area, look: Look[Position], seat: Seat) -> None:
    board = look.position.board
    now = drafted(board, seat, look.draft)
    labels.heading(area, 0, "Production", "staff, and what each company uses and makes")
    for y, company in enumerate(now.player.companies, 1):
        mark, card = look.mark(company), COMPANIES[company]
        row = list_row(area.part(0, y, height=1), mark)
        row.put(0, 0, [(f"{mark.key} ", "accent bold"), (card.name, "bold" * mark.legal or "dim")])
        if (extras := now.running.get(company)) is None:
            row.put(16, 0, _idle(now, company), "warn")
            continue
        staff = " + ".join(each.title() for each in card.required + card.optional[:extras])
        overtime = now.player.overtime.count(company)
        made = card.output(extras + overtime)
        x = max(row.put(16, 0, staff) + 2, 42)
        trades = [labels.trade(card.inputs, made, clip) for clip in (False, True)]
        noted = [[*each, (" overtime" * bool(overtime), "dim")] for each in trades]
        row.put(x, 0, labels.fitting(row.width - x, [*noted, *trades]))
    y = area.height - 3
    area.put(2, y, [("Result  ", "dim"), *labels.amounts(now.made, sign=True)])
    exports: list[Line] = [
        [(f"✗ {CONTRACTS[space.what].name}", "bad")]
        if space in now.failed
        else [(f"✓ {CONTRACTS[space.what].name}", "good")]
        for space in errands(board, seat)
        if space.office is Office.EXPORT
    ]
    if exports:
        area.put(2, y + 1, [("Exports ", "dim"), *joined(exports, "  ")])
    buttons(area.part(0, y + 2), [("Produce", look.mark(ACCEPT))])
