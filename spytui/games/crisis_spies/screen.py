"""The screen of CRISIS: Spies."""

from spytui.games.crisis_spies.widgets import market, panels, spying, staffing
from spytui.games.crisis_spies.wording import WORDING
from spytui.games.crisis_spies.wording.staffing import ahead_of, is_opening
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.view import Phase, Position
from spytui.rules.events import Report
from spytui.rules.seats import Seat, all_seats
from spytui.ui.display import Display, Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_ROOMY = 34
_CARDS = 7
_BEATS = {"placed": 0.5, "operated": 0.2, "drew": 0.2, "interest": 0.2, "produced": 0.5}


class CrisisDisplay(Display[Position]):
    def pause(self, report: Report) -> float:
        return _BEATS.get(report.kind, 1)

    def paint(self, area: Area, look: Look[Position]) -> None:
        area, board = area.inset(1), look.position.board
        seat = next((s for s in all_seats(len(board.players)) if s == look.position.viewer), None)
        ahead = ahead_of(board, seat, look.draft) if seat else None
        gap = int(area.height >= _ROOMY)
        panels.nation(area.part(0, gap), board, seat, ahead)
        panels.players(area.part(0, 2 + 2 * gap), look)
        y = 4 + 3 * gap
        _stage(area.part(0, y, height=market.HEIGHT), look, seat)
        y += market.HEIGHT + gap
        if seat:
            y += panels.affairs(area.part(0, y), look, seat, ahead)
            if gap and (ahead.player if ahead else board.player(seat)).companies:
                panels.company_cards(area.part(0, y, height=_CARDS), board, seat, ahead)
                y += _CARDS
        talk(area.part(0, y, height=min(area.height - y, 12)), look)


def _stage(area: Area, look: Look[Position], seat: Seat | None) -> None:
    """The middle of the screen, which changes with the phase."""
    board = look.position.board
    if seat and look.choices and board.phase is Phase.PRODUCTION:
        staffing.paint(area, look, seat)
    elif seat and look.choices and board.phase is Phase.SPYING:
        tile = spying.tile(board, seat)
        panels.menu(area, look, "Your Spy", "what it would take from each company", tile)
    elif look.choices and isinstance(look.draft, Influence):
        panels.menu(area, look, look.draft.title(), look.draft.text, None)
    elif board.phase in (Phase.PLANNING, Phase.OPERATIONS) and not is_opening(board):
        market.paint(area, look)
    else:
        panels.industry(area, look)


DISPLAY = CrisisDisplay(WORDING)
