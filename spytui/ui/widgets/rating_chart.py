"""A rating over the games that made it, against the ladder's rungs."""

from spytui.bots.cast import CAST
from spytui.storage.ladder import Ladder
from spytui.ui.drawing.canvas import Area
from spytui.ui.widgets.picture import Picture

_AXIS = 12
_MARGIN = 50


class RatingChart(Picture):
    ground = "felt"

    def __init__(self) -> None:
        super().__init__()
        self._ladder, self._hue = Ladder(), "amber"

    def show(self, ladder: Ladder, hue: str) -> None:
        self._ladder, self._hue = ladder, hue
        self.redraw()

    def draw(self, area: Area) -> None:
        plot = area.part(_AXIS + 1, 0)
        ratings = self._ladder.ratings[-plot.width :]
        low = min(CAST[0].rating, *ratings) - _MARGIN
        high = max(CAST[-1].rating, *ratings) + _MARGIN

        def pixel(rating: float) -> int:
            return round((high - rating) / (high - low) * (2 * area.height - 1))

        for y, opponent in {pixel(each.rating) // 2: each for each in CAST}.items():
            area.part(0, 0, _AXIS).right(y, f"{opponent.name} {opponent.rating:>4}", "dim")
            plot.trim(0, y, "╌" * plot.width, "line")
        if not self._ladder.is_rated:
            plot.centre(plot.height // 2, " No rated game yet ")
            return
        for x in range(plot.width):
            game, part = divmod(x * (len(ratings) - 1), plot.width - 1)
            onward = ratings[min(game + 1, len(ratings) - 1)] - ratings[game]
            top = pixel(ratings[game] + onward * part / (plot.width - 1))
            if area.canvas.palette.flat:
                plot.trim(x, top // 2, "●", self._hue)
            else:
                plot.block(x, top, 1, 2 * plot.height, plot.mix("felt", self._hue, 0.25))
                plot.block(x, top, 1, 1, self._hue)
