"""A widget that draws on a canvas, and repaints only the cells that change."""

from textual import getters
from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from spytui.ui.base_app import BaseApp
from spytui.ui.drawing.canvas import Area, Canvas
from spytui.ui.widgets.too_small import is_large_enough


class Picture(Widget):
    app = getters.app(BaseApp)
    ground = "paper"

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}
        self._stale = False

    def draw(self, area: Area) -> None:
        """Draw everything, at whatever size the stylesheet gives."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Soon, and once however often it is asked."""
        if self._canvas and not self._stale:
            self._stale = True
            self.call_next(self._draw_now)

    def _draw_now(self) -> Canvas:
        """A method, since Textual would inspect each new lambda's signature."""
        return self.canvas

    @property
    def canvas(self) -> Canvas:
        """Brought up to date."""
        # In a window that is too small a notice covers it, so no drawing need cope with one.
        size = self.size if is_large_enough(self.screen.outer_size) else Size(0, 0)
        old, palette = self._canvas, self.app.palette
        comparable = old is not None and (old.size, old.palette) == (size, palette)
        if old and comparable and not self._stale:
            return old
        self._canvas = new = Canvas(size, palette, self.ground)
        self._stale = False
        if size:
            self.draw(new.area)
        if not (old and comparable):
            self._strips.clear()
        elif regions := list(new.differences(old)):
            for region in regions:
                self._strips.pop(region.y, None)
            self.refresh(*regions)
        return new

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks for every line at every frame, so skip its styling where there is none."""
        # Drawing half way through would mark lines as changed that Textual has already passed.
        canvas = self.canvas
        if canvas.size != self.outer_size:
            return super().render_lines(crop)
        strips = [self._strip(canvas, y) for y in crop.line_range]
        for each in self.app.own_filters:  # Textual's own have nothing to do on a canvas
            strips = [strip.apply_filter(each, TRANSPARENT) for strip in strips]
        if crop.width < canvas.size.width:
            return [strip.crop(*crop.column_span) for strip in strips]
        return strips

    def render_line(self, y: int) -> Strip:
        return self._strip(self.canvas, y)

    def _strip(self, canvas: Canvas, y: int) -> Strip:
        if y not in self._strips:
            fits = y < canvas.size.height
            self._strips[y] = canvas.strip(y) if fits else Strip.blank(self.size.width)
        return self._strips[y]
