"""A game's picture over its name."""

from spytui.spec import GameSpec
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.emblems import SPY
from spytui.ui.drawing.lettering import lettering
from spytui.ui.drawing.sprites import Art
from spytui.ui.widgets.picture import Picture

_NIGHT = "#101018"
_FOR_LARGE_TYPE = 19
"""The rows that leave a fine picture its room, beside a title in large capitals."""


def cover_of(spec: GameSpec) -> Art:
    return spec.cover() or SPY


class Cover(Picture):
    ground = "felt"

    def __init__(self, title: str = "", hue: str = "amber", art: Art = SPY) -> None:
        super().__init__()
        self._heading, self._hue, self._art = title, hue, art

    def show(self, title: str, hue: str, art: Art) -> None:
        if (title, hue, art) != (self._heading, self._hue, self._art):
            self._heading, self._hue, self._art = title, hue, art
            self.redraw()

    def draw(self, area: Area) -> None:
        large = area.height >= _FOR_LARGE_TYPE and not area.canvas.palette.flat
        foot = 0 if not self._heading else 4 if large else 2
        scene = area.part(0, 0, height=area.height - foot)
        hang(scene, self._art, self._hue)
        if foot and large:
            lettering(area.part(0, scene.height + 1), self._heading, self._hue, largest=1)
        elif foot:
            area.centre(area.height - 1, self._heading, f"{self._hue} strong")


def hang(scene: Area, art: Art, hue: str) -> None:
    scene.gradient(scene.mix(hue, _NIGHT, 0.92), scene.mix(hue, _NIGHT, 0.7))
    _draw_mount(scene, art, hue)
    scene.picture(art, hue)


def _draw_mount(scene: Area, art: Art, hue: str) -> None:
    """A picture that fills its rectangle hangs on a wall, with a border if there is room."""
    high = 2 * scene.height
    if not (fit := art.fitting(scene.width, high)) or "." in fit[0].rows[-1]:
        return
    scene.gradient(scene.mix("felt", hue, 0.04), scene.mix("felt", hue, 0.24))
    across, down = fit[0].width * fit[1] + 2, fit[0].height * fit[1] + 2
    if across <= scene.width and down <= high:
        x, py = (scene.width - across) // 2, (high - down) // 2
        scene.block(x, py, across, down, scene.mix(hue, _NIGHT, 0.4))
