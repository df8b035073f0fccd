"""A month, with the days whose puzzle was solved."""

from calendar import monthcalendar
from datetime import date

from spytui.storage.puzzle_log import PuzzleLog
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.picture import Picture

_DAY = 4


class Calendar(Picture):
    """Eight rows of 28 columns."""

    ground = "felt"

    def __init__(self, today: date) -> None:
        super().__init__()
        self._today, self._solved = today, PuzzleLog()

    def show(self, log: PuzzleLog) -> None:
        self._solved = log
        self.redraw()

    def draw(self, area: Area) -> None:
        today, page = self._today, area.centred(7 * _DAY, area.height)
        page.centre(0, f"{today:%B %Y}", "strong")
        page.text(0, 1, "".join(f"{name:>3} " for name in "MTWTFSS"), "dim")
        for down, week in enumerate(monthcalendar(today.year, today.month), 2):
            for across, number in enumerate(week):
                if number:
                    self._draw_day(
                        page.part(across * _DAY, down, _DAY, 1), today.replace(day=number)
                    )

    def _draw_day(self, cell: Area, day: date) -> None:
        if self._solved.has_day(day):
            cell.fill(cell.mix("felt", "green", 0.35))
            cell.text(1, 0, f"{day.day:>2}✓", "good strong")
        elif day == self._today:
            cell.text(0, 0, f"[{day.day:>2}]", "amber strong")
        else:
            cell.text(1, 0, f"{day.day:>2}", "dim" if day > self._today else "")
