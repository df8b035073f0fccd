"""The rows under the table: what just happened, what to do, and what that would do."""

from collections.abc import Sequence
from typing import Any

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import joined, width_of, wrapped
from spytui.ui.game import story
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.state import OPINION_BADGE, Advice
from spytui.wording.prompts import Choice
from spytui.wording.sections import Line, Span, spans

Row = tuple[Line, str]
"""A line that fits, and its tone."""


class CaptionPanel(BoardWidget[Any]):
    """The question and the buttons always show. The detail comes next, and then the news."""

    previews = True

    def paint(self, area: Area) -> None:
        caption = self.state.caption
        question = self._question(area.width)
        buttons = self._button_rows(area.width, width_of(question[-1][0]))
        guide = _rows(caption.guide, area.width - 2, "strong")
        room = area.height - len(question) - len(buttons) + 1 - len(guide)
        below = self._below(area.width, room)
        if len(below) > room:  # a notice, which the next key clears, may take the guide's place
            guide, room = [], room + len(guide)
        if len(below) > room and caption.advice and not (caption.asking or caption.notice):
            question, below = self._crowded_review(area, question)
            room = area.height - len(question)
        # Last, or the cursor's detail would read as its reason. With no room, its badge must do.
        if caption.opinion and len(below) < room:
            below.append((caption.opinion, ""))
        spare = max(room - len(below), 0)
        news = [] if guide else self._news(area.width, min((area.height - 1) // 2, spare), spare)
        y = -1
        if guide:
            band = area.part(0, 0, height=len(guide))
            band.fill(area.mix("felt", "teal", 0.2))
            for y, (line, tone) in enumerate(guide):
                band.trim(0, y, "▌", "teal")
                band.text(2, y, line, tone)
        # The question keeps to one row of the panel, so that the eye need not look for it.
        top = len(guide) or max(len(news), min((area.height - 1) // 2, spare))
        for y, (line, tone) in enumerate([*news, *question], top - len(news)):
            area.text(0, y, line, tone)
        if width := width_of(caption.banner):
            banner = area.part(0, top, width + 2, 1)
            banner.highlight(spans(caption.banner)[0].tone)
            banner.centre(0, spans(caption.banner)[0].text, "paper strong")
        for down, row in enumerate(buttons):
            x = 2 if down else area.width - sum(self._width(choice) + 1 for choice in row) + 1
            if row and not down:  # the last button's badge goes after it, if there is room
                expected = OPINION_BADGE if caption.opinion else ""
                badge = self.state.badges.get(row[-1].target, expected)
                x = max(x - len(badge), width_of(question[-1][0]) + 1)
            for choice in row:
                x += self._button(area.part(x, y + down, self._width(choice), 1), choice) + 1
        for down, (line, tone) in enumerate(below, y + len(buttons)):
            area.text(2, down, line, tone)

    def _question(self, width: int) -> list[Row]:
        caption = self.state.caption
        lead: Line = [Span("▶ ", "amber")] if caption.asking else "  "
        if caption.banner:
            lead = "\N{NO-BREAK SPACE}" * (width_of(caption.banner) + 3)
        tone = "strong" if caption.asking or caption.banner else ""
        return _rows(joined(lead, caption.question), width, tone) or [("", "")]

    def _below(self, width: int, room: int) -> list[Row]:
        caption, choice = self.state.caption, self.pointed
        if caption.notice:
            rows = _rows(caption.notice, width - 2, "warn")
        elif caption.advice and not caption.detail:
            rows = _advice_rows(caption.advice, width - 2)
            if caption.asking and len(rows) > room:
                rows = _advice_rows(_without_reasons(caption.advice), width - 2)
        elif choice and choice.refusal and not caption.detail:
            rows = _rows(choice.refusal, width - 2, "dim" if choice.only_explains else "warn")
        else:
            rows = _rows(caption.detail or (choice.detail if choice else ""), width - 2, "dim")
        # The guide says what matters, so a detail that has no room beside it is left out whole.
        return [] if caption.guide and not caption.notice and len(rows) > room else rows

    def _crowded_review(self, area: Area, step: list[Row]) -> tuple[list[Row], list[Row]]:
        """A replay's step count gives way first, and then the reason, which the debrief has too."""
        advice = self.state.caption.advice
        rows = _advice_rows(advice, area.width - 2)
        if len(rows) > area.height:
            rows = _advice_rows(_without_reasons(advice), area.width - 2)
        return step if len(step) + len(rows) <= area.height else [], rows

    def _news(self, width: int, room: int, most: int) -> list[Row]:
        """Whole sentences in so much room. The newest alone may take more."""
        rows: list[Row] = []
        for line in story.latest(self.state):
            more: list[Row] = [(["  ", *spans(row)], "dim") for row in wrapped(line, width - 2)]
            if len(rows) + len(more) > (room if rows else most):
                break
            rows[:0] = more
        return rows

    def _button_rows(self, width: int, used: int) -> list[list[Choice]]:
        """The first row is what fits beside the question: all of them, or none."""
        buttons: Sequence[Choice] = self.state.prompt.choices if self.state.prompt else ()
        buttons = [choice for choice in buttons if choice.button]
        if used + sum(self._width(choice) + 1 for choice in buttons) <= width:
            return [buttons]
        rows: list[list[Choice]] = [[]]
        x = width
        for choice in buttons:
            if x + self._width(choice) > width:
                rows.append([])
                x = 2
            rows[-1].append(choice)
            x += self._width(choice) + 1
        return rows

    def _width(self, choice: Choice) -> int:
        return width_of(_label(choice)) + 2

    def _button(self, area: Area, choice: Choice) -> int:
        mark = self.mark(area, choice.target)
        if mark.cursor:
            area.highlight("amber")
            area.text(0, 0, ["▶", *spans(_label(choice))], "paper strong")
        else:
            area.fill("bar")
            area.text(
                1,
                0,
                _label(choice, "dim" if mark.refused else "amber strong"),
                "dim" if mark.refused else "",
            )
            if area.canvas.palette.flat:
                area.trim(0, 0, "[", "line")
                area.trim(area.width - 1, 0, "]", "line")
        return area.width


def _label(choice: Choice, key_tone: str = "") -> Line:
    return [Span(f"{choice.key} " if choice.key else "", key_tone), choice.label]


def _without_reasons(advice: Sequence[Advice]) -> list[Advice]:
    return [each._replace(why="") for each in advice]


def _advice_rows(advice: Sequence[Advice], width: int) -> list[Row]:
    """Only the last is given with its reason."""
    *others, (label, what, chance, why) = advice
    lines: list[Line] = [f"{each.label} {each.what}, {each.chance}." for each in others]
    lines.append([Span(f"{label} {what}", "good strong"), f", {chance}. ", Span(why, "dim")])
    return [row for line in lines for row in _rows(line, width, "")]


def _rows(line: Line, width: int, tone: str) -> list[Row]:
    return [(row, tone) for row in wrapped(line, width)] if width_of(line) else []
