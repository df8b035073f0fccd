"""The screen of CRISIS: Spies."""

from spytui.games.crisis_spies.widgets import market, notes, panels, planning, spying, staffing
from spytui.games.crisis_spies.widgets.forecast import Forecast
from spytui.match.view import View
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.view import Board, Phase, Position
from spytui.rules.events import Report
from spytui.rules.names import Names
from spytui.rules.seats import Seat, all_seats
from spytui.ui.display import Display, Draft, Look, Prompt
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.talk import talk

_ROOMY = 34
_CARDS = 7
_BEATS = {"placed": 0.5, "operated": 0.2, "drew": 0.2, "interest": 0.2, "produced": 0.5}
_TOPICS = {Phase.SPYING: "using-a-spy", Phase.OVER: "winning"}


class CrisisDisplay(Display[Position]):
    goal = "The most VP wins. The economy is a house design, not the full CRISIS."
    brief = (
        "The two Spy tiles play as published. The economy around them is a house design, not the "
        f"full CRISIS. Have the most VP after {economy.ROUNDS} rounds. {notes.SCORING}",
        f"Each round, take turns placing {economy.MANAGERS} managers on free spaces (○). Then all "
        "act: money, imports, hiring, buying, Production, exports. $ is credits. A ! by a space "
        "warns that you could not yet pay, staff or deliver. A company marked “Fw” needs a Farmer, "
        "and makes more with a Worker.",
        "A Spy copies a little of a rival company's output, then goes to that rival. The finances "
        "move by everyone's VP above or below the goal; at 0 the game ends, and only those who met "
        "the goal can win.",
    )
    ending = staticmethod(notes.ending)
    notes = staticmethod(notes.notes)

    def status(self, position: Position) -> str:
        board = position.board
        stage = "event" if _is_opening(board) else board.phase
        return f"round {board.round} of {economy.ROUNDS} · {stage}"

    def prompt(self, view: View[Position], names: Names, draft: Draft) -> Prompt:
        board = view.position.board
        assert board.decider
        if board.phase is Phase.PRODUCTION:
            return staffing.prompt(board, board.decider, draft)
        if board.phase is Phase.SPYING:
            return spying.prompt(board, board.decider, names)
        if isinstance(draft, Influence):
            return planning.targeting(board, board.decider, names, draft)
        return planning.placing(view.position, board.decider)

    def topic(self, position: Position, draft: Draft) -> str:
        if isinstance(draft, Influence):
            return draft.value
        return _TOPICS.get(position.board.phase, position.board.phase.value)

    def pause(self, report: Report) -> float:
        return _BEATS.get(report.kind, 1)

    def paint(self, area: Area, look: Look[Position]) -> None:
        area, board = area.inset(1), look.position.board
        seat = next((s for s in all_seats(len(board.players)) if s == look.position.viewer), None)
        ahead = _ahead(board, seat, look.draft) if seat else None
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


def _is_opening(board: Board) -> bool:
    """The round's event is being played out, and its market may not be dealt yet."""
    return board.phase is Phase.PLANNING and not board.decider


def _ahead(board: Board, seat: Seat, draft: Draft) -> Forecast | None:
    """The forecast, for as long as this seat has yet to produce."""
    if board.phase is Phase.PRODUCTION and board.decider:
        waiting = board.order.index(seat) >= board.order.index(board.decider)
    else:
        waiting = board.phase is Phase.PLANNING or (
            board.phase is Phase.OPERATIONS and not any(p.activated for p in board.players)
        )
    return (
        staffing.drafted(board, seat, draft)
        if waiting and not board.player(seat).activated
        else None
    )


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
    elif board.phase in (Phase.PLANNING, Phase.OPERATIONS) and not _is_opening(board):
        market.paint(area, look)
    else:
        panels.industry(area, look)


DISPLAY = CrisisDisplay()
