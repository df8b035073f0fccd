"""An influence card being played, with what it may be played for."""

from itertools import groupby

from spytui.games.crisis_spies.art.people import STAFF
from spytui.games.crisis_spies.art.things import CARDS, RESOURCES
from spytui.games.crisis_spies.widgets import figures
from spytui.games.crisis_spies.widgets.phrases import (
    RESOURCE_COLOURS,
    STAFF_COLOURS,
    amount,
    output,
    who,
)
from spytui.games.crisis_spies.wording import explaining
from spytui.rules.contract import Move
from spytui.rules.crisis_spies import cards, influence
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.view import Position
from spytui.rules.crisis_spies.wealth import Resource
from spytui.rules.seats import Seat
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import UNMARKED, Mark
from spytui.ui.drawing.placards import Placard, Words
from spytui.ui.game.board import BoardWidget


def influence_card(area: Area, card: Influence, mark: Mark = UNMARKED, count: int = 1) -> None:
    wordings: list[Words] = [[card.text.split()], [["influence"]]]
    copies = f"×{count}" if count > 1 else ""
    foot = int(area.height < 7)
    face = Placard(card.title(), "violet", wordings, copies, "", True, (7, 3), foot)
    figures.pictured(area, face, CARDS[card], mark)
    area.explain(explanation(card))


def explanation(card: Influence) -> str:
    borrowed = "(H) Its name is from the published CRISIS; what it does is ours."
    origin = borrowed if card is Influence.STRIKE else explaining.HOUSE_CARD
    return f"{card.title()}. {card.text} Play it in Planning, before a manager.\n{origin}"


def paint(table: BoardWidget[Position], area: Area, seat: Seat, card: Influence) -> None:
    uses = influence.uses(table.state.position.board, seat, card)
    area.fill("felt")
    if card is not Influence.OVERTIME or area.width >= 19 * (len(uses) + 1):
        wide = max(17, area.width // 7)
        influence_card(area.part(0, 0, wide).centred(wide, wide), card)
        area = area.part(wide + 2, 0)
    if card is not Influence.STRIKE:
        row = area.centred(area.width, max(10, area.height * 2 // 3))
        for move, place in zip(uses, row.columns(len(uses), 1, 2 * row.height), strict=True):
            _use(table, place, seat, card, move)
        return
    rivals = {int(rival): list(moves) for rival, moves in groupby(uses, lambda m: m.split()[2])}
    for (rival, moves), row in zip(rivals.items(), area.rows(len(rivals), 0, 10), strict=True):
        row.text(0, row.height // 2, who(table.state, rival, 10))
        places = row.part(11, 0).columns(len(Employee), 1, 22)
        for move, place in zip(moves, places, strict=False):
            _use(table, place, rival, card, move)


def _use(table: BoardWidget[Position], area: Area, seat: Seat, card: Influence, move: Move) -> None:
    edition = table.state.position.board.edition
    what, mark = move.split()[-1], table.mark(area, move)
    if card is Influence.OVERTIME:
        company = edition.companies[what]
        figures.company_card(area, company, [[output(company, 1)]], mark, foot=2)
    elif card is Influence.SMUGGLER:
        good = Resource(what)
        face = Placard(good.label, RESOURCE_COLOURS[good], [[[amount(good, cards.SMUGGLED, "+")]]])
        figures.pictured(area, face, RESOURCES[what], mark)
        area.explain(explaining.resource(edition, good))
    else:
        kind = Employee(what)
        count = table.state.position.board.player(seat).staff.count(kind)
        held = f"has {count}" if card is Influence.STRIKE else f"you have {count}"
        face = Placard(kind.title(), STAFF_COLOURS[kind], [[[held]]])
        figures.pictured(area, face, STAFF[what], mark)
        area.explain(explaining.employee(kind))
