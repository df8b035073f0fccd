"""The board of spaces, with the managers standing on them."""

from collections.abc import Sequence

from spytui.games.crisis_spies.art.inks import HORIZON, NIGHT
from spytui.games.crisis_spies.art.people import STAFF
from spytui.games.crisis_spies.art.things import OFFICES, RESOURCES
from spytui.games.crisis_spies.widgets import figures
from spytui.games.crisis_spies.widgets.phrases import (
    RESOURCE_COLOURS,
    STAFF_COLOURS,
    amounts,
    employee,
    output,
    toned,
)
from spytui.games.crisis_spies.wording import explaining, planning
from spytui.games.crisis_spies.wording.staffing import ahead_of
from spytui.rules.crisis_spies import economy, spaces
from spytui.rules.crisis_spies.companies import COMPANIES, CONTRACTS
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.view import Board, Office, Position, Space
from spytui.rules.crisis_spies.wealth import GOODS, Resource
from spytui.rules.seats import Seat
from spytui.rules.text import listed
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import Mark, Side
from spytui.ui.drawing.placards import Placard, Words, placard
from spytui.ui.drawing.sprites import Art
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Line, Span

_MINISTRY = {
    Office.TURN_ORDER: "Go first",
    Office.SUBSIDY: "Subsidy",
    Office.LOAN: "Loan",
    Office.INFLUENCE: "Influence",
}
_HIRES = [Space(Office.HIRE, each) for each in Employee]
_IMPORTS = [Space(Office.IMPORT, each) for each in GOODS]
_ONE_BAND = 119
"""From this width, the ministry, the imports and the applicants stand side by side."""
_CROWD = 4
_WARNING = Span("!", "warn strong")


def paint(table: BoardWidget[Position], area: Area) -> None:
    """In bands. Rows to spare go first to their headings, and then to their pictures."""
    board = table.state.position.board
    ministry = [Space(office) for office in _MINISTRY]
    sale = {"Buy a company": [Space(Office.BUY, each) for each in board.for_sale]}
    exports = {"Export, after Production": [Space(Office.EXPORT, c) for c in board.contracts]}
    if area.width >= _ONE_BAND and area.height >= 15:
        bands = [(5, {"Ministry": ministry, "Import": _IMPORTS, "Hire": _HIRES}), (6, sale)]
    else:
        bands = [(3, {"Ministry": ministry, "Hire": _HIRES}), (2, {"Import": _IMPORTS}), (5, sale)]
    bands.append((2, exports))
    least = sum(height for height, _ in bands)
    headed = min(area.height - least, len(bands))
    spare, y = area.height - least - headed, 0
    for place, (height, groups) in enumerate(bands):
        share = spare * height // least
        spare, least = spare - share, least - height
        band = area.part(0, y, height=height + share + (place < headed))
        for (title, row), part in zip(groups.items(), band.columns(len(groups), 1), strict=True):
            if place < headed:
                x = part.text(0, 0, f"{title} ", "strong")
                part.trim(x, 0, "─" * (part.width - x), "line")
            _row(table, part.part(0, int(place < headed)), row)
        y += band.height


def _row(table: BoardWidget[Position], area: Area, row: Sequence[Space]) -> None:
    board = table.state.position.board
    if not row:
        area.centre((area.height - 1) // 2, "Sold out", "dim")
    for space, place in zip(row, area.columns(len(row), 1, area.width // 3), strict=True):
        if space.office is Office.HIRE and space.what not in board.applicants:
            place.fill("bar")
            place.centre((place.height - 1) // 2, "no", "dim")
            place.centre((place.height + 1) // 2, space.what.title(), "dim")
            place.explain(f"No {space.what.title()} is looking for work now.")
        else:
            _space(table, place, space)


def _space(table: BoardWidget[Position], area: Area, space: Space) -> None:
    state, board = table.state, table.state.position.board
    mark, seats = table.mark(area, space), _standing_on(board, space)
    event = state.event
    last = bool(event and event.kind == "placed" and event.facts["space"] == space)
    risky = _is_risky(table, space)
    signs: Line = ["↓" * last, *(state.side(seat).sign for seat in seats), *[_WARNING] * risky]
    holder = state.side(seats[-1]) if len(seats) == spaces.capacity(board, space) else None
    mark = mark._replace(refused=mark.refused and not holder)
    if space.office is Office.BUY:
        window = _company(area, board, space, mark, signs, holder)
    else:
        face, art = _face(board, space, area)
        colour = holder.colour if holder else face.colour
        face = face._replace(colour=colour, signs=signs, is_card=not holder, smallest=(3, 2))
        window = placard(area, face, mark)
        if area.height > 2:
            figures.backdrop(window, colour)
            crowd = len(seats) + (mark.cursor and mark.legal)
            room = window.part(0, 0, window.width - crowd * _stand(window)[0])
            if not crowd or room.width >= _stand(window)[0]:
                room.picture(art, colour)
        area.explain(_explanation(table, space))
    _managers(table, window, seats, mark, last)
    if risky and window.width:
        corner = window.part(0 if area.height > 2 else window.width - 1, 0, 1, 1)
        corner.highlight("warn")
        corner.text(0, 0, _WARNING.text, "paper strong")


def _standing_on(board: Board, space: Space) -> list[Seat]:
    """A crowd is shown as one manager of each player."""
    seats = [seat for seat, where in board.placed if where == space]
    return list(dict.fromkeys(seats)) if len(seats) > _CROWD else seats


def _is_risky(table: BoardWidget[Position], space: Space) -> bool:
    """It would go wrong as things stand, whether or not one's manager is on it yet."""
    state = table.state
    choice = state.choice(space)
    ahead = ahead_of(state.position.board, state.seat, None) if state.seat else None
    return bool((choice and choice.risky) or (ahead and space in ahead.failed))


def _stand(window: Area) -> tuple[int, int]:
    """The room that one manager takes, in cells."""
    if window.height >= 7 or (window.height >= 5 and window.width < 12):
        return 7, 5
    return (5, 3) if window.height >= 3 and window.width >= 9 else (4, 2)


def _managers(
    table: BoardWidget[Position], window: Area, seats: Sequence[Seat], mark: Mark, last: bool
) -> None:
    """The one placed last drops in, and stays lit."""
    state = table.state
    ghost = [state.seat] if state.seat and mark.cursor and mark.legal else []
    crowd = [*seats, *ghost][: max(window.width, len(seats))]
    if not crowd or not window.width:
        return
    wide, high = _stand(window)
    wide = max(min(window.width // len(crowd), wide), 1)
    spare = max(window.width - wide * len(crowd), 0)
    first = window.width - (spare // 2 if spare < wide and high == window.height else 0)
    for place, seat in enumerate(crowd):
        newest = last and place == len(seats) - 1
        drop = round((1 - table.progress) * high) if newest else 0
        row, column = divmod(len(crowd) - 1 - place, window.width // wide)
        stand = window.part(first - (column + 1) * wide, window.height - high, wide, high)
        if not row:
            ground = stand.mix(NIGHT, state.side(seat).colour, 0.2)
            stand.fill(HORIZON if newest else ground)
        figure = stand.part(0, -drop - row, height=high)
        figures.manager(figure, state.side(seat), ghost=place >= len(seats))


def _company(
    area: Area, board: Board, space: Space, mark: Mark, signs: Line, holder: Side | None
) -> Area:
    card, (price, _) = COMPANIES[space.what], spaces.terms(board, space)
    needs = [employee(each) for each in card.required]
    extra = [toned("extra"), employee(card.optional[0])] if card.optional else []
    trade = [amounts(card.inputs, "−"), output(card)]
    wordings: list[Words] = [
        [[toned("needs"), *needs], extra, *trade],
        [[toned("needs"), *needs], *trade],
        [needs, *trade],
    ]
    staff, corner = figures.slots(card, 0), f"${price.credits}"
    stand = 7 if area.height > 7 else 5
    return figures.company_card(
        area,
        card,
        wordings,
        mark,
        staff=staff,
        corner=corner,
        signs=signs,
        holder=holder,
        stand=stand,
    )


def _face(board: Board, space: Space, area: Area) -> tuple[Placard, Art]:
    cost, gain = spaces.terms(board, space)
    pay, get = amounts(cost, "−"), amounts(gain, "+")[::-1]
    wordings: list[Words] = [[get]]
    match space.office:
        case Office.HIRE:
            count = board.applicants.count(Employee(space.what)) - len(_standing_on(board, space))
            wordings = [[["hire", f"×{count}" if count > 1 else ""]]]
            colour = STAFF_COLOURS[Employee(space.what)]
            return Placard(space.what.title(), colour, wordings), STAFF[space.what]
        case Office.IMPORT:
            good = Resource(space.what)
            title = f"Import ${cost.credits} −{cost.vp} VP"
            if area.height > 2:
                lot = f"{economy.IMPORT_LOT} for ${cost.credits}"
                title, wordings = good.label, [[[lot], pay[1:]]]
            return Placard(title, RESOURCE_COLOURS[good], wordings), RESOURCES[good]
        case Office.EXPORT:
            deliver, reward = [toned("export"), *amounts(cost)], ""
            wordings = [[deliver, get], [pay, get]]
            if area.height == 2:
                wordings, reward = [[deliver], [pay]], f"{gain.vp} VP ${gain.credits}"
            face = Placard(CONTRACTS[space.what].name, "teal", wordings, reward)
            return face, OFFICES[space.office]
        case Office.INFLUENCE:
            wordings = [[["draw a card"]], [["a card"]], [["card"]]]
        case Office.LOAN:
            wordings = [[get, [toned(f"−{economy.DEBT_VP} VP")]], [get]]
    return Placard(_MINISTRY[space.office], "violet", wordings), OFFICES[space.office]


def _explanation(table: BoardWidget[Position], space: Space) -> str:
    state, board = table.state, table.state.position.board
    lines = [planning.terms(board, space)]
    if space.office is Office.HIRE:
        lines.append(explaining.employee(Employee(space.what)))
    elif space.office is Office.IMPORT:
        lines.append(explaining.resource(Resource(space.what)))
    elif space.office is Office.EXPORT:
        lines.append(explaining.HOUSE_CARD)
    if here := [state.names(seat) for seat, where in board.placed if where == space]:
        lines.append(f"Managers here: {listed(here)}.")
    return "\n".join(lines)
