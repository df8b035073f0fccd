"""Every player's plate, in turn order, and the Spies that travel between them."""

from functools import partial

from spytui.games.crisis_spies.art.buildings import BUILDINGS
from spytui.games.crisis_spies.art.inks import GROUND, NIGHT, SKY
from spytui.games.crisis_spies.widgets import figures
from spytui.games.crisis_spies.widgets.columns import spread
from spytui.games.crisis_spies.widgets.phrases import amount, amounts, fitting, toned
from spytui.games.crisis_spies.wording import explaining, labels
from spytui.rules.crisis_spies import spies
from spytui.rules.crisis_spies.view import Phase, Position
from spytui.rules.crisis_spies.wealth import Resource
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.placards import flowed
from spytui.ui.drawing.sprites import Art
from spytui.ui.drawing.text import joined
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.plates import plate
from spytui.wording.sections import Line, Span

_STREET = 3
_STREET_ART = {company: Art(art.sprites[0]) for company, art in BUILDINGS.items()}
_MOST_SIGNS = 3
_ROOMY = 22


class Players(BoardWidget[Position]):
    previews = animated = True

    def paint(self, area: Area) -> None:
        board = self.state.position.board
        mats = dict(zip(board.order, spread(area, [1] * len(board.order)), strict=True))
        start, end = self._journey() if self.progress < 1 else (None, None)
        receiver = self._receiver()
        for seat, mat in mats.items():
            held = sum(spy.holder == seat for spy in board.spies) - (seat == end)
            place = _spy_place(mat, held > 1)
            room = place.width if held or seat in (receiver, end) else 0
            self.keep(mat, partial(self._mat, mat, seat, room), room)
            if held or seat == receiver:
                figures.spy(place, held, ghost=not held)
        if end:
            goal = _spy_place(mats[end])
            source = _spy_place(mats[start]).region.x if start else -goal.width
            x = round(source + (goal.region.x - source) * self.progress)
            figures.spy(area.part(x, goal.region.y, goal.width, goal.height))

    def _journey(self) -> tuple[Seat | None, Seat | None]:
        """From whom and to whom a Spy is moving. A new one comes from nobody."""
        if not (event := self.state.event):
            return None, None
        if event.kind == "spy-drawn":
            return None, event.seat
        return event.seat, event.facts.get("owner" if event.kind == "spied" else "to")

    def _receiver(self) -> Seat | None:
        """Who would get the Spy, after the choice under the cursor."""
        board, choice = self.state.position.board, self.pointed
        if board.phase is not Phase.SPYING or not (board.decider and choice and choice.move):
            return None
        owner = spies.targets(board, board.decider).get(str(choice.target))
        return owner or spies.keeper_if_unused(board, board.decider)

    def _mat(self, area: Area, seat: Seat, spy_width: int) -> None:
        state, board = self.state, self.state.position.board
        player, side = board.player(seat), state.side(seat)
        area.fill(area.mix("felt", side.colour, 0.14))
        managers = f" {counted(player.managers, 'manager')} to place." if player.managers else ""
        area.explain(f"{state.players[seat - 1].name}: {explaining.affairs(board, seat)}{managers}")
        left = side.shape * player.managers
        if player.managers > _MOST_SIGNS:
            left = f"{side.shape}×{player.managers}"
        roomy = area.width >= _ROOMY
        plate(area.part(0, 0, area.width - (0 if roomy else len(left)), 1), state, seat, roomy)
        body = area.part(0, 1, area.width - spy_width * (area.height != 3))
        if self.mark(area, seat).cursor:
            body.fill(area.mix("felt", "amber", 0.3))
            body.text(0, 0, "▶", "amber")
        body = body.part(1, 0)
        facts = [amount(Resource.CREDITS, player.wealth.credits)]
        if not roomy:
            area.right(0, left, side.colour)
            facts.insert(0, toned(state.wording.standing(state.position, seat), "strong"))
        elif left:
            facts.append([Span(left, side.colour), Span(" to place" * (body.width > 17), "dim")])
        if player.loans:
            facts.append(toned(counted(player.loans, "loan"), "warn"))
        if player.hand_size:
            facts.append(toned(counted(player.hand_size, "card")))
        gap = toned(" · " if roomy else " ")
        told = [joined(facts[0], *(joined(gap, each) for each in facts[1:n])) for n in (4, 3, 2, 1)]
        body.text(0, 0, fitting(body.width - roomy, told))
        if body.height > _STREET + 1:
            goods = player.wealth._replace(credits=0, vp=0)
            rows = flowed([amounts(goods)], body.width)
            body.text(0, 1, rows[0] if len(rows) == 1 else counted(sum(goods), "good"), "dim")
            self._street(area.part(0, area.height - _STREET, area.width - spy_width), seat)
        elif body.height > 1:
            body.text(0, 1, self._estate(seat, body.width - spy_width - 1), "dim")

    def _estate(self, seat: Seat, width: int) -> Line:
        owned = self.state.position.board.player(seat).companies
        count = counted(len(owned), "company", "companies")
        lines = [labels.company_names(owned) or "no company", count, f"owns {len(owned)}", ""]
        return fitting(width, lines)

    def _street(self, area: Area, seat: Seat) -> None:
        board = self.state.position.board
        owned = board.player(seat).companies
        area.gradient(NIGHT, SKY)
        area.block(0, 2 * area.height - 1, area.width, 1, GROUND)
        step = min(8, (area.width - 7) // max(len(owned) - 1, 1))
        drawn = False
        for place, company in enumerate(owned):
            if lot := area.part(place * step, 0, 7).picture(_STREET_ART[company], fade=0.35):
                lot.explain(explaining.company(board.edition.companies[company]))
                drawn = True
        if not drawn:
            area.text(1, 1, self._estate(seat, area.width - 1), "dim")


def _spy_place(mat: Area, two: bool = False) -> Area:
    if mat.height > 4 and mat.width >= _ROOMY:
        return mat.part(mat.width - 7, 1)
    wide = 4 + (two or mat.width >= _ROOMY)
    return mat.part(mat.width - wide, mat.height - 1)
