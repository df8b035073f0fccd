"""A part of a drawing, lifted off one canvas to be laid on the next."""

from collections.abc import Callable
from itertools import islice

from spytui.ui.drawing.canvas import Area, Canvas


class Cutting:
    def __init__(self, area: Area, draw: Callable[[], None]) -> None:
        """Calls `draw`, which must stay inside the area."""
        canvas = area.canvas
        spots, badges = len(canvas.spots), len(canvas.badge_spots)
        tips, cut = len(canvas.tips), len(canvas.cut)
        draw()
        self._region = x, y, width, height = area.region.intersection(canvas.size.region)
        self._rows = [row[x : x + width] for row in canvas.rows[y : y + height]]
        self.spots = dict(islice(canvas.spots.items(), spots, None))
        self._badge_spots = dict(islice(canvas.badge_spots.items(), badges, None))
        self._tips, self._cut = canvas.tips[tips:], canvas.cut[cut:]

    def lay_on(self, canvas: Canvas) -> None:
        x, y, width, height = self._region
        for row, cells in zip(canvas.rows[y : y + height], self._rows, strict=True):
            row[x : x + width] = cells
        canvas.spots |= self.spots
        canvas.badge_spots |= self._badge_spots
        canvas.tips += self._tips
        canvas.cut += self._cut
