"""The board of spaces in Planning: what is on offer, and where each thing goes."""

from functools import partial

from spytui.games.crisis_spies.art.inks import NIGHT
from spytui.games.crisis_spies.art.people import STAFF
from spytui.games.crisis_spies.art.things import OFFICES, RESOURCES
from spytui.games.crisis_spies.widgets import figures, sites
from spytui.games.crisis_spies.widgets.columns import spread
from spytui.games.crisis_spies.widgets.phrases import amounts, employee, fitting, output, toned
from spytui.games.crisis_spies.widgets.sites import Crowd, Site
from spytui.games.crisis_spies.wording import explaining, planning
from spytui.rules.crisis_spies import economy, spaces
from spytui.rules.crisis_spies.companies import name_of
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.view import Board, Office, Position, Space
from spytui.rules.crisis_spies.wealth import GOODS, Resource
from spytui.rules.text import listed
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import Mark
from spytui.ui.drawing.placards import Words
from spytui.ui.drawing.text import joined, width_of
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Line

_MINISTRY = {
    Office.TURN_ORDER: "Go first",
    Office.SUBSIDY: "Subsidy",
    Office.LOAN: "Loan",
    Office.INFLUENCE: "Influence",
}
_GROUPS = (
    [Space(office) for office in _MINISTRY],
    [Space(Office.IMPORT, each) for each in GOODS],
    [Space(Office.HIRE, each) for each in Employee],
)
_LIST_WIDTHS = (24, 32, 22)
"""In proportion, where each space is one row."""
_PICTURES_FROM = (119, 15)
_BESIDE_FROM = 19
"""In a narrower picture, a manager stands in front of the building, and a ghost would blur it."""
_CROWD = 4


def paint(table: BoardWidget[Position], area: Area) -> None:
    """In three bands. Rows to spare go first to their headings, and then to their pictures."""
    board = table.state.position.board
    pictured = area.width >= _PICTURES_FROM[0] and area.height >= _PICTURES_FROM[1]
    if pictured:
        spare = area.height - 15
        top, foot = 6 + spare // 3, 3 + (spare > 0) + (spare > 7)
        groups = spread(area.part(0, 0, height=top), [1] * len(_GROUPS))
        imports = f"Import {board.edition.import_lot} goods, for −{economy.IMPORT_VP} VP"
        titles = ("Ministry", imports, "Hire, for free")
        for title, group, part in zip(titles, _GROUPS, groups, strict=True):
            for space, place in zip(
                group, spread(_headed(part, title), [1] * len(group), 0), strict=True
            ):
                _space(table, place, space)
    else:
        top, foot = 4, 3 + (area.height > 13)
        lists = spread(area.part(0, 0, height=top), _LIST_WIDTHS)
        for group, part in zip(_GROUPS, lists, strict=True):
            for space, place in zip(group, part.rows(top), strict=True):
                _space(table, place, space)
    sale = area.part(0, top, height=area.height - top - foot)
    sale = _headed(sale, "Buy a company") if sale.height > 5 else sale
    exports = _headed(area.part(0, area.height - foot), "Export, after Production")
    for office, offers, band in (
        (Office.BUY, board.for_sale, sale),
        (Office.EXPORT, board.contracts, exports),
    ):
        if not offers:
            band.centre((band.height - 1) // 2, "Sold out", "dim")
        for what, place in zip(offers, spread(band, [1] * max(len(offers), 3)), strict=False):
            _space(table, place, Space(office, what))


def _headed(area: Area, title: str) -> Area:
    x = area.text(1, 0, f"{title} ", "dim")
    area.trim(x, 0, "─" * (area.width - x), "line")
    return area.part(0, 1)


def _space(table: BoardWidget[Position], area: Area, space: Space) -> None:
    table.keep(area, partial(_draw_space, table, area, space))


def _draw_space(table: BoardWidget[Position], area: Area, space: Space) -> None:
    state, board = table.state, table.state.position.board
    if space.office is Office.HIRE and space.what not in board.applicants:
        _no_applicant(area, space.what.title())
        return
    mark = table.mark(area, space)
    crowd = _crowd(table, space, mark)
    lack = planning.lack(board, state.seat, space) if state.seat else ""
    if space.office is Office.BUY:
        _company(area, board, space, mark, crowd, lack).badge_here(space)
        return
    name, terms = _words(board, space, crowd, lack, area.height == 1)
    art = STAFF.get(space.what) or RESOURCES.get(space.what) or OFFICES[space.office]
    site = Site(name, terms, art, crowd, mark)
    if space.office is Office.EXPORT:
        room = sites.wide(area, site, _contract(board, space, lack, area))
    else:
        room = (sites.row if area.height == 1 else sites.upright)(area, site)
    room.badge_here(space)
    area.explain(_explanation(table, space))


def _no_applicant(area: Area, kind: str) -> None:
    area.fill("felt")
    if area.height == 1:
        area.text(1, 0, f"no {kind}", "dim")
    else:
        area.centre(area.height - 2, kind, "dim")
        area.centre(area.height - 1, "none", "dim")
    area.explain(f"No {kind} is looking for work now.")


def _crowd(table: BoardWidget[Position], space: Space, mark: Mark) -> Crowd:
    """A large one is shown as one manager of each player."""
    state, board = table.state, table.state.position.board
    seats = [seat for seat, where in board.placed if where == space]
    most, event = spaces.capacity(board, space), state.event
    last = event and event.kind == "placed" and event.facts["space"] == space
    return Crowd(
        [state.side(seat) for seat in (dict.fromkeys(seats) if len(seats) > _CROWD else seats)],
        1 if most is None else most - len(seats),
        state.side(state.seat) if state.seat and mark.cursor and mark.legal else None,
        table.progress if last else None,
    )


def _words(
    board: Board, space: Space, crowd: Crowd, lack: str, one_row: bool
) -> tuple[Line, list[Line]]:
    """Its name and terms. In one row it has no heading, so it says more."""
    cost, gain = spaces.terms(board, space)
    money = toned(f"+${gain.credits}", "amber")
    match space.office:
        case Office.HIRE if one_row:
            return f"Hire {space.what.title()}", [""]
        case Office.HIRE:
            return space.what.title(), [toned(f"{crowd.free} left" if crowd.free else "hired")]
        case Office.IMPORT:
            good, price = Resource(space.what), toned(f"${cost.credits}", "amber")
            if one_row:
                price = joined(price, toned(f" −{cost.vp} VP"))
            name = f"Import {good.counted(board.edition.import_lot)}" if one_row else good.label
            return name, [toned(lack, "warn"), toned("short", "warn")] if lack else [price]
        case Office.EXPORT:
            return name_of(space.what), []
        case Office.INFLUENCE if gain.credits:
            return _MINISTRY[space.office], [joined(toned("card "), money)]
        case Office.INFLUENCE:
            return _MINISTRY[space.office], [toned("draw a card"), toned("a card")]
        case Office.LOAN:
            debt = toned(f" −{economy.DEBT_VP} VP")
            terms = [joined(money, debt), joined(toned(f"${gain.credits}", "amber"), debt), money]
            return _MINISTRY[space.office], terms
    return _MINISTRY[space.office], [money]


def _contract(board: Board, space: Space, lack: str, area: Area) -> list[Line]:
    cost, gain = spaces.terms(board, space)
    name = toned(name_of(space.what), "strong")
    goods = joined(*(joined(each, " ") for each in amounts(cost)))[:-1]
    reward = joined(toned(f"+{gain.vp} VP", "pink"), toned(f" +${gain.credits}", "amber"))
    warning = toned(f" ({lack})" if lack else "", "warn")
    send, get = toned("send "), toned("get  ")
    if area.height > 2:
        return [joined(name, warning), joined(send, goods), joined(get, reward)]
    room, paid = area.width - 5, joined(name, " ", reward)
    if lack and width_of(joined(goods, warning)) > room:
        paid, warning = joined(name, warning), ""
    return [paid, fitting(room, [joined(send, goods, warning), joined(goods, warning)])]


def _company(area: Area, board: Board, space: Space, mark: Mark, crowd: Crowd, lack: str) -> Area:
    """Returns room for a badge."""
    card, (price, _) = board.edition.companies[space.what], spaces.terms(board, space)
    needs = [employee(each) for each in card.required]
    extra = [toned("extra"), employee(card.optional[0])] if card.optional else []
    trade = [amounts(card.inputs, "−"), output(card)]
    wordings: list[Words] = [
        [[toned("needs"), *needs], extra, *trade],
        [[toned("needs"), *needs], *trade],
        [needs, *trade],
    ]
    window = figures.company_card(
        area,
        card,
        wordings,
        mark._replace(refused=mark.refused and not crowd.holder),
        corner=f"${price.credits}",
        signs=joined(toned(f"({lack})" * bool(lack), "warn"), crowd.signs if crowd.sides else ""),
        holder=crowd.holder,
        stand=7 if area.height > 7 else 5,
    )
    if not window.width:
        return area.part(area.width - 2, area.height - 1)
    sites.managers(window, crowd._replace(ghost=None) if window.width < _BESIDE_FROM else crowd)
    if lack:
        tag = window.part(0, 0, height=1)
        words = fitting(tag.width - 1, [lack, "short" if lack.endswith("short") else "idle"])
        tag.fill(NIGHT)
        tag.centre(0, words, figures.by_night(tag, "warn"))
    return window.part(0, window.height - 1)


def _explanation(table: BoardWidget[Position], space: Space) -> str:
    state, board = table.state, table.state.position.board
    lines = [planning.terms(board, space)]
    if space.office is Office.HIRE:
        lines.append(explaining.employee(Employee(space.what)))
    elif space.office is Office.IMPORT:
        lines.append(explaining.resource(board.edition, Resource(space.what)))
    elif space.office is Office.EXPORT:
        lines.append(explaining.HOUSE_CARD)
    if here := [state.names(seat) for seat, where in board.placed if where == space]:
        lines.append(f"Managers here: {listed(here)}.")
    return "\n".join(lines)
