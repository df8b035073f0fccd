"""Production: the staffing proposed, and changing it company by company."""

from spytui.games.crisis_spies.widgets import labels
from spytui.games.crisis_spies.wording.forecast import (
    errands,
)
from spytui.games.crisis_spies.wording.staffing import ACCEPT, drafted, why_idle
from spytui.rules.crisis_spies.companies import COMPANIES, CONTRACTS
from spytui.rules.crisis_spies.view import Office, Position
from spytui.rules.seats import Seat
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, joined
from spytui.ui.widgets.buttons import buttons, list_row


def paint(area: Area, look: Look[Position], seat: Seat) -> None:
    board = look.position.board
    now = drafted(board, seat, look.draft)
    labels.heading(area, 0, "Production", "staff, and what each company uses and makes")
    for y, company in enumerate(now.player.companies, 1):
        mark, card = look.mark(company), COMPANIES[company]
        row = list_row(area.part(0, y, height=1), mark)
        row.put(0, 0, [(f"{mark.key} ", "accent bold"), (card.name, "bold" * mark.legal or "dim")])
        if (extras := now.running.get(company)) is None:
            row.put(16, 0, why_idle(now, company), "warn")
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
