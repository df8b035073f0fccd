"""The nation, the players, and one player's own affairs."""

from collections import Counter
from math import ceil

from spytui.games.crisis_spies.widgets import labels
from spytui.games.crisis_spies.wording.forecast import Forecast, after_exports
from spytui.games.crisis_spies.wording.labels import crew as crew_named
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.cards import EventColour, event_colour
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.ending import final_score
from spytui.rules.crisis_spies.production import at_work
from spytui.rules.crisis_spies.view import Board, Phase, Position
from spytui.rules.crisis_spies.wealth import GOODS
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Line, joined, plain, shortened, width_of
from spytui.ui.widgets.buttons import list_row
from spytui.ui.widgets.cards import Face, card, hand
from spytui.ui.widgets.marks import Mark

_COLOUR_INKS = {EventColour.GREEN: "good", EventColour.YELLOW: "amber", EventColour.RED: "bad"}
_TRACK = 9
_TILE = 13
_MENU_ROWS = 9


def nation(area: Area, board: Board, seat: Seat | None, ahead: Forecast | None) -> None:
    goal: Line = [("Goal ", "dim"), (f"{board.goal} VP", "bold")]
    if seat:
        vp = (ahead.end if ahead else after_exports(board, seat)).vp
        settled = not ahead and vp == board.player(seat).wealth.vp
        stand = f" · {'you have' if settled else 'on course for'} {vp}: "
        goal = [*goal, stand, labels.against(vp, board.goal)]
    area.put(0, 0, goal)
    seats = len(board.players)
    colour = event_colour(board.finances, seats)
    ink, filled = _COLOUR_INKS[colour], ceil(_TRACK * board.finances / economy.TOP_A_SEAT / seats)
    track = [("█" * filled, ink), ("░" * (_TRACK - filled), "line")]
    state = colour if board.finances else "bankrupt"
    area.right(0, [("Finances ", "dim"), *track, (f" {board.finances} {state}", ink)])
    news = board.news
    event: Line = [(f"{news.name}: ", _COLOUR_INKS[news.colour]), news.text]
    area.put(0, 1, labels.fitting(area.width, [[("Event ", "dim"), *event], event]))


def players(area: Area, look: Look[Position]) -> None:
    """In turn order, with the managers that each has yet to place."""
    board = look.position.board
    width = min((area.width + 2) // len(board.order), 26)
    for place, seat in enumerate(board.order):
        player, cell = board.player(seat), area.part(place * width, 0)
        mark, ink = seat_mark(seat)
        left = mark * player.managers if player.managers <= 3 else f"{mark}×{player.managers}"
        name = labels.who(look.names, seat, width - 8)
        if seat == board.decider:
            name = [(plain(name), "accent bold reverse")]
        cell.put(0, 0, [*name, (f" {left}", ink)])
        cell.put(0, 1, labels.fitting(width - 2, _standing(board, seat)))


def _standing(board: Board, seat: Seat) -> list[Line]:
    """The fullest wording first. At the end, VP alone might show the winner behind."""
    player = board.player(seat)
    vp, money = player.wealth.vp, f" ${player.wealth.credits}"
    if board.phase is Phase.OVER:
        score = (f"Score {final_score(player)}", "bold")
        return [[score, (f" · {vp} VP{money}", "dim")], [score]]
    ink, spy = "good" if vp >= board.goal else "bad", labels.spies_held(board, seat)
    return [[(f"{vp}{gap}VP", ink), money, (spy and f" {spy}", "accent bold")] for gap in (" ", "")]


def affairs(area: Area, look: Look[Position], seat: Seat, ahead: Forecast | None) -> int:
    """Goods, staff, what the companies will make, and the hand. Returns the rows used."""
    player = look.position.board.player(seat)
    staff, lead = at_work(player), ("You have ", "accent")
    extra = [(f" ({len(player.striking)} on strike)", "bad")] * bool(player.striking)
    extra += [(f" · {counted(player.loans, 'loan')}", "warn")] * bool(player.loans)
    counts = " ".join(f"{n}{labels.initials([each])}" for each, n in Counter(staff).items())
    lines: list[Line] = [
        [
            lead,
            *joined([labels.amount(good, getattr(player.wealth, good), clip)] for good in GOODS),
            (" · ", "dim"),
            crew,
            *more,
        ]
        for clip, crew, more in (
            (False, crew_named(staff), extra),
            (True, crew_named(staff), extra),
            (False, f"staff {counts}", extra),
            (True, f"staff {counts}", extra),
            (True, f"staff {counts}", extra[:1]),
        )
    ]
    area.put(0, 0, labels.fitting(area.width, lines))
    y = 1
    if ahead and look.position.board.phase in (Phase.PLANNING, Phase.OPERATIONS):
        y = _production(area, ahead)
    if held := Counter(look.position.hands[seat - 1] or ()):
        x = area.put(0, y, "Cards   ", "accent")
        for influence, count in held.items():
            mark = look.mark(influence)
            words = influence.title() + f"×{count}" * (count > 1)
            key = f"{mark.key} " if mark.key and len(held) < 5 else ""
            ink = "accent bold reverse" if mark.cursor else "dim" * mark.barred
            end = area.put(
                x, y, [("▶" if mark.cursor else " ", ink), (key, "accent"), (words, ink)]
            )
            mark.claim(area.part(x, y, end - x, 1))
            x = end + (len(held) < 6)
        y += 1
    return y


def _production(area: Area, ahead: Forecast) -> int:
    area.put(0, 1, "You make", "accent")
    room = area.part(9, 1)
    trouble: Line = [(f" ! {counted(len(ahead.failed), 'manager')} will fail", "warn bold")]
    trouble = trouble if ahead.failed else []
    if not ahead.player.companies:
        room.put(0, 0, [("nothing until you buy a company", "dim"), *trouble])
        return 2
    owned = joined(
        (
            [COMPANIES[each].name, (" idle" * (each not in ahead.running), "warn")]
            for each in ahead.player.companies
        ),
        ", ",
    )
    made = [[*labels.amounts(ahead.made, clip, sign=True), *trouble] for clip in (False, True)]
    whole = [*made[0], (" · ", "dim"), *owned]
    if width_of(whole) <= room.width:
        room.put(0, 0, whole)
        return 2
    room.put(0, 0, labels.fitting(room.width, made))
    room.put(0, 1, labels.fitting(room.width, [owned, shortened(plain(owned), room.width)]))
    return 3


def company_cards(area: Area, board: Board, seat: Seat, ahead: Forecast | None) -> None:
    player = ahead.player if ahead else board.player(seat)
    running = ahead.running if ahead else dict.fromkeys(player.activated, 0)
    faces = []
    for each in player.companies:
        company = COMPANIES[each]
        uses = [[labels.amount(r, -n, clip=True)] for r, n in company.inputs.parts()]
        makes = [[labels.amount(r, n)] for r, n in company.output().parts()]
        lines: list[Line] = [labels.slots(company), *uses, *makes]
        tag = "runs" if each in running else "idle"
        faces.append((Face(company.name, "accent" * (each in running), lines, tag=tag), Mark()))
    hand(area, faces, 18)


def industry(area: Area, look: Look[Position]) -> None:
    """Everyone's companies, while they are run and spied on."""
    board = look.position.board
    labels.heading(area, 0, "Companies", "✓ ran this round")
    step = 2 if 2 * len(board.order) <= area.height else 1
    for place, seat in enumerate(board.order):
        player, y = board.player(seat), 1 + place * step
        area.put(0, y, labels.who(look.names, seat, 8))
        owned: list[Line] = [
            [(f"✓{COMPANIES[c].name}", "good") if c in player.activated else COMPANIES[c].name]
            for c in player.companies
        ]
        lines = [joined(owned, gap) or [("none", "dim")] for gap in (", ", " ")]
        area.put(11, y, labels.fitting(area.width - 11, lines))


def menu(area: Area, look: Look[Position], title: str, aside: str, tile: Face | None) -> None:
    """The choices in columns, beside a tile if there is room."""
    labels.heading(area, 0, title, aside)
    columns = ceil(len(look.choices) / _MENU_ROWS)
    area = area.part(0, 1)
    if tile and columns <= 2:
        card(area.part(0, 0, _TILE, 8), tile)
        area = area.part(_TILE + 1, 0)
    width = area.width // max(columns, 1)
    for place, choice in enumerate(look.choices):
        column, y = divmod(place, _MENU_ROWS)
        mark = look.mark(choice.target)
        row = list_row(area.part(column * width, y, width, 1), mark)
        key = f"{mark.key:<2}" if columns <= 2 else ""
        label = (
            choice.label if len(choice.label) <= row.width - 2 else " ".join(choice.label.split())
        )
        ink = "accent bold reverse" * mark.cursor
        row.put(0, 0, [(key, "accent bold"), (shortened(label, row.width - len(key)), ink)])
