"""Companies at work: one player's as they are staffed, and the rivals' as a Spy sees them."""

from collections.abc import Mapping

from spytui.games.crisis_spies.art.inks import NIGHT
from spytui.games.crisis_spies.art.people import SPY
from spytui.games.crisis_spies.widgets import figures
from spytui.games.crisis_spies.widgets.phrases import amounts, employee, fitting, output, toned, who
from spytui.games.crisis_spies.wording import explaining, labels, staffing
from spytui.rules.crisis_spies import economy, spies
from spytui.rules.crisis_spies.companies import Company
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.production import at_work, without
from spytui.rules.crisis_spies.view import Board, Player, Position
from spytui.rules.seats import Seat
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.placards import Words
from spytui.ui.drawing.text import joined
from spytui.ui.game.board import BoardWidget


def paint_production(table: BoardWidget[Position], area: Area, seat: Seat) -> None:
    """A rival's slots stay empty until they have chosen."""
    state, board = table.state, table.state.position.board
    player, event = board.player(seat), state.event
    running: Mapping[str, int] = {}
    idle: Mapping[str, str] = {}
    done = event is not None and event.kind == "produced" and event.seat == seat
    if event and done:
        running, idle = dict(event.facts["shifts"]), dict.fromkeys(player.companies, "idle")
    elif seat == state.seat:
        now = staffing.drafted(board, seat, state.draft)
        running, idle = (
            now.running,
            {c: staffing.why_idle(board.edition, now, c) for c in player.companies},
        )
    area.fill("felt")
    x = area.text(1, 0, joined(who(state, seat, 18), toned(" · Production")))
    _spare_staff(area.part(x + 1, 0, area.width - x - 2), board.edition, player, running)
    floor = area.part(0, 1)
    widest = int(2.4 * floor.height)
    places = floor.columns(len(player.companies), 1, widest)
    if not player.companies:
        floor.centre(floor.height // 2, "No company to run.", "dim")
    for company, place in zip(player.companies, places, strict=False):
        card, extras = board.edition.companies[company], running.get(company)
        wordings = _staffed(card, extras, player.overtime.count(company), idle.get(company, ""))
        mark = table.mark(place, company)
        staff = figures.slots(card, extras)
        window = figures.company_card(place, card, wordings, mark, staff=staff, foot=5)
        if extras is None:
            window.tint(NIGHT, 0.5)
        elif done and table.progress < 1:
            window.tint("glow", 0.6 * (1 - table.progress))


def _spare_staff(area: Area, edition: Edition, player: Player, running: Mapping[str, int]) -> None:
    slots = (
        s for c, extras in running.items() for s in figures.slots(edition.companies[c], extras)
    )
    free = without(at_work(player), [kind for kind, filled in slots if filled]) or ()
    lines = [f"Not at work: {labels.crew(free)}", f"Not at work: {len(free)}"]
    area.right(0, fitting(area.width, lines), "dim")


def _staffed(card: Company, extras: int | None, overtime: int, idle: str) -> list[Words]:
    """The slots that it can run without are called extra, where there is room."""
    endings: list[Words] = [[amounts(card.inputs, "−"), output(card, (extras or 0) + overtime)]]
    if extras is None and idle:
        endings = [
            [[toned(word, "warn strong") for word in each.split()]] for each in (idle, "idle")
        ]

    def crew(extra: str) -> Words:
        slots = enumerate(figures.slots(card, extras))
        named = [(extra * (place >= len(card.required)), slot) for place, slot in slots]
        return [
            [employee(kind, f"✓ {lead}") if filled else toned(f"□ {lead}{kind.title()}")]
            for lead, (kind, filled) in named
        ]

    return [[*crew(extra), *ending] for ending in endings for extra in ("extra ", "")]


def paint_spying(table: BoardWidget[Position], area: Area, holder: Seat) -> None:
    """A row for each rival, with what the Spy would take from each company that ran."""
    state, board = table.state, table.state.position.board
    rivals = (seat for seat in board.order if seat != holder)
    ran = {seat: companies for seat in rivals if (companies := board.player(seat).activated)}
    area.fill("felt")
    most = max(map(len, ran.values()), default=0)
    headed = area.height >= 5 * len(ran)
    across = min(area.width - (2 if headed else 11) - 20 * most, area.width // 4)
    if across >= 16:
        _waiting_spy(table, area.part(0, 0, across), holder)
        area = area.part(across + 1, 0)
    if not ran:
        area.centre(area.height // 2, "No rival ran a company.", "dim")
    for (seat, companies), row in zip(ran.items(), area.rows(len(ran)), strict=True):
        if headed:
            x = row.text(0, 0, joined(who(state, seat, 20), toned(_heading(board, seat))))
            row.trim(x, 0, "─" * (row.width - x - 1), "line")
        else:
            label = row.part(0, 0, 10)
            label.fill(area.mix("felt", state.side(seat).colour, 0.2))
            label.text(1, (label.height - 1) // 2, who(state, seat, 9))
        cards = row.part(0, 1) if headed else row.part(11, 0)
        wide = min((cards.width + 1) // most - 1, max(30, 2 * cards.height))
        for place, company in enumerate(companies):
            _target(
                table, cards.part(place * (wide + 1), 0, wide), board.edition.companies[company]
            )


def _heading(board: Board, owner: Seat) -> str:
    take = spies.best_take(board, owner) if board.round < economy.ROUNDS else 0
    return f" · could spy next, for about {take} VP " if take else " · what a Spy takes "


def _target(table: BoardWidget[Position], area: Area, card: Company) -> None:
    mark, event = table.mark(area, card.id), table.state.event
    visited = bool(event and event.kind == "spied" and event.facts["company"] == card.id)
    take = amounts(card.one_of_each_line, "+")
    lit = mark._replace(cursor=True) if visited and not table.state.prompt else mark
    foot = 0 if area.width >= 27 and area.height <= 6 else 1 + (area.height > 8)
    window = figures.company_card(area, card, [[take]], lit, foot=foot, stand=7 * lit.cursor)
    if lit.cursor:
        wide, high = (11, 5) if window.width >= 24 and window.height >= 5 else (7, 3)
        stand = window.part(window.width - wide, window.height - high)
        stand.tint("red", 0.8)
        stand.picture(SPY, anchor="bottom")


def _waiting_spy(table: BoardWidget[Position], area: Area, holder: Seat) -> None:
    area.gradient(area.mix(NIGHT, "red", 0.75), area.mix(NIGHT, "red", 0.2))
    area.part(0, 0, height=area.height - 1).picture(SPY, "red", "bottom")
    area.centre(area.height - 1, who(table.state, holder, area.width))
    area.explain(explaining.SPY)
