"""The top row of a screen."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from spytui.ui.drawing.text import content, width_of
from spytui.wording.sections import Line


class TitleBar(Widget):
    status: reactive[Line] = reactive("")
    corner: reactive[Line] = reactive("")

    def __init__(
        self, title: str, status: Line = "", corner: Line = "", hue: str = "amber"
    ) -> None:
        super().__init__()
        self._title = Content.styled(f"{title}  ", f"${hue} bold")
        self.status, self.corner = status, corner

    def render(self) -> Content:
        """The corner says whether the game is saved, so the status gives way to it."""
        spare = self.size.width - self._title.cell_length - width_of(self.corner)
        status = self.status if width_of(self.status) < spare else ""
        gap = " " * (spare - width_of(status))
        return Content.assemble(self._title, content(status), gap, content(self.corner))
