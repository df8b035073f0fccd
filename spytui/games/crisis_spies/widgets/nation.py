"""The nation's finances with their forecast, the round's goal, and its event."""

from functools import partial

from spytui.games.crisis_spies.widgets.phrases import EVENT_COLOURS, fitting, toned
from spytui.games.crisis_spies.wording import explaining, labels
from spytui.games.crisis_spies.wording.forecast import finances_ahead
from spytui.games.crisis_spies.wording.previews import previewed
from spytui.rules.crisis_spies.view import Phase, Position
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.text import figure
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import joined
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Line, Span

_EVENT_NAME, _GOAL = 15, 32


class Nation(BoardWidget[Position]):
    previews = animated = True

    def paint(self, area: Area) -> None:
        state, board = self.state, self.state.position.board
        own = previewed(board, state.seat, state.draft, self.pointed) if state.seat else None
        self.keep(area, partial(self._panels, area, own), own and own.vp)

    def _panels(self, area: Area, own: Wealth | None) -> None:
        if area.height == 1:
            event, goal = max(_EVENT_NAME, area.width - 80), _GOAL
        else:
            event, goal = area.width // 3, max(area.width // 4, _GOAL + 9)
        left = area.width - goal - event - 2
        self._finances(self._panel(area.part(0, 0, left), explaining.FINANCES), own)
        self._goal(self._panel(area.part(left + 1, 0, goal), explaining.GOAL), own)
        self._event(self._panel(area.part(left + goal + 2, 0), explaining.EVENT))

    def _panel(self, area: Area, target: str) -> Area:
        area.fill("felt")
        if self.mark(area, target).cursor:
            area.fill(area.mix("felt", "amber", 0.3))
            area.text(0, 0, "▶", "amber")
        return area.part(1, 0)

    def _finances(self, area: Area, own: Wealth | None) -> None:
        state, board = self.state, self.state.position.board
        now, seat = board.finances, state.seat
        if state.event and state.event.kind == "evaluated" and state.before:
            was = state.before.board.finances
            now = round(was + (now - was) * self.progress)
        ahead = finances_ahead(board, {seat: own.vp} if seat and own else {})
        figures = toned(str(now), f"{self._colour(now)} strong")
        if moves := ahead is not None and ahead != now:
            figures = joined(figures, toned(f"→{ahead}", f"{self._colour(ahead or 0)} strong"))
        x = area.text(0, 0, "Finances ", "strong")
        area.explain(explaining.finances(board))
        if area.height == 1:
            widest = f" {board.top_finances}→{board.top_finances} "
            track = area.part(x, 0, area.width - x - len(widest))
            area.text(x + track.width + 1, 0, figures)
            self._track(track, now, ahead)
            return
        area.text(x, 0, joined(figures, toned(" as things stand" if moves else "")))
        self._track(area.part(0, 1, area.width - 1, 1), now, ahead)
        if area.height > 2:
            marks = board.edition.track
            for each, events in (
                (0, "harsh events"),
                (marks.yellow, "mixed"),
                (marks.green, "kind"),
            ):
                start = each * len(board.players)
                x = -((1 - area.width) * each // marks.top)
                area.text(x, 2, f"│{events}", self._colour(start))

    def _colour(self, finances: int) -> str:
        marks = self.state.position.board.edition.track
        return EVENT_COLOURS[marks.colour(finances, self.state.view.seats)]

    def _track(self, area: Area, now: int, ahead: int | None) -> None:
        """Solid as far as is sure, and dashed over what the round would win or lose."""
        top = self.state.position.board.top_finances
        low, high = sorted((now, now if ahead is None else ahead))
        sure, reach = (-(-area.width * each // top) for each in (low, high))
        area.trim(0, 0, "─" * area.width, "line")
        area.trim(0, 0, "╌" * reach, "bad" if low < now else "good")
        area.trim(0, 0, "━" * sure, self._colour(now))
        if not low:
            words = " bankrupt? " if now else " bankrupt! "
            area.part(0, 0, len(words)).highlight("bad")
            area.text(0, 0, words, "paper strong")

    def _goal(self, area: Area, own: Wealth | None) -> None:
        board, seat = self.state.position.board, self.state.seat
        goal = Span(f"Goal {board.goal} VP", "strong")
        lines: list[Line] = [[goal]]
        if seat and own and board.phase is not Phase.OVER:
            now, stand = board.player(seat).wealth.vp, labels.against(own.vp, board.goal)
            you = f" · you {figure(now)}" + (f"→{figure(own.vp)}" if own.vp != now else "")
            lines = [[goal, you, ", ", stand], [goal, you[2:], " ", stand], [goal, you]]
        area.text(0, 0, fitting(area.width, lines))
        area.explain(explaining.goal(board))
        if area.height == 1:
            return
        goals = board.goals
        x = area.text(0, 1, "goals", "dim")
        for number, place in enumerate(area.part(x, 1, height=1).columns(len(goals)), 1):
            current = number == board.round
            figures = str(goals[number - 1])
            place.centre(0, f"[{figures}]" if current else figures, "strong" if current else "dim")

    def _event(self, area: Area) -> None:
        board = self.state.position.board
        name = Span(board.news.name, f"{EVENT_COLOURS[board.news.colour]} strong")
        text = Span(board.news.text, "dim")
        area.explain(f"{explaining.event(board)}\n{explaining.HOUSE_CARD}")
        if area.height == 1:
            area.text(0, 0, fitting(area.width, [[name, " ", text], ["Event: ", name], [name]]))
        else:
            area.paragraph(0, [name, " ", text])
