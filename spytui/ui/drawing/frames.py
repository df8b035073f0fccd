"""Bringing a terminal from one canvas to the next, in few bytes."""

from spytui.ui.drawing.canvas import Canvas
from spytui.ui.drawing.palette import Codes, Palette

_RESET = "\x1b[0m"
_SWITCHED_OFF_BY = {"1": "22", "2": "22", "3": "23", "4": "24", "7": "27"}
_SEEN_ON_BLANKS = frozenset("47")


class Frames:
    """Remembers what one terminal shows."""

    def __init__(self) -> None:
        self._shown: tuple[Canvas, Palette, tuple[int, int]] | None = None

    def forget(self) -> None:
        """The terminal may show anything, so the next frame is a whole one."""
        self._shown = None

    def next(self, canvas: Canvas, palette: Palette, size: tuple[int, int]) -> str:
        shown, self._shown = self._shown, (canvas, palette, size)
        pen = _Pen()
        if shown and shown[1:] == (palette, size) and shown[0].size == canvas.size:
            for y, start, end in canvas.changes(shown[0]):
                pen.move(start, y)
                for text, ink in canvas.row(y, start, end):
                    pen.write(text, palette.codes(ink))
            return pen.finish()
        width, height = size
        for y in range(height):
            pen.move(0, y)
            painted = y < canvas.height
            for text, ink in canvas.row(y, 0, width) if painted else ():
                pen.write(text, palette.codes(ink))
            if (spare := width - canvas.width * painted) > 0:
                pen.write(" " * spare, palette.codes(""))
        return pen.finish()


class _Pen:
    """Sends a colour or an attribute only when it changes. Each frame starts and ends plain."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._codes = Codes(frozenset(), "", "")

    def move(self, x: int, y: int) -> None:
        self._parts.append(f"\x1b[{y + 1};{x + 1}H")

    def write(self, text: str, codes: Codes) -> None:
        held = self._codes
        looks_the_same = codes == held or (
            codes.back == held.back
            and not text.strip(" ")
            and _SEEN_ON_BLANKS.isdisjoint(codes.attributes | held.attributes)
        )
        if not looks_the_same:
            self._parts.append(f"\x1b[{';'.join(_change(held, codes))}m")
            self._codes = codes
        self._parts.append(text)

    def finish(self) -> str:
        return "".join([*self._parts, _RESET]) if self._parts else ""


def _change(old: Codes, new: Codes) -> list[str]:
    if not new.fore:  # a terminal without colour may not know how to switch one attribute off
        return ["0", *sorted(new.attributes)]
    off = {_SWITCHED_OFF_BY[code] for code in old.attributes - new.attributes}
    on = [c for c in new.attributes if c not in old.attributes or _SWITCHED_OFF_BY[c] in off]
    colours = [now for was, now in ((old.fore, new.fore), (old.back, new.back)) if now != was]
    return [*sorted(off), *sorted(on), *colours]
