"""A screen update as escape sequences, with only the colours that differ from the last run's."""

from functools import lru_cache

from rich.console import Console, RenderableType
from rich.style import Style

_EFFECTS = {"bold": 1, "dim": 2, "italic": 3, "underline": 4, "reverse": 7, "strike": 9}
_UNSET = ("39", "49")
_RESET = "0"
_NO_PEN = ("", "", "")
_WEIGHTS = {_RESET: "22", f"{_RESET};1": "1"}
"""Plain and bold, with the code that turns the other into it and leaves the colours as they are."""

Pen = tuple[str, str, str]
"""The codes of a style's effects, which begin with a reset, and of its two colours."""


def frame(update: RenderableType, console: Console) -> str:
    pieces, pen = [], _NO_PEN
    for text, style, control in console.render(update):
        wanted = _pen(style)
        if text.isspace() and wanted[0] in _WEIGHTS and pen[0] in _WEIGHTS:
            wanted = (pen[0], pen[1], wanted[2])  # a blank shows neither weight nor ink
        if not control and text != "\n" and wanted != pen:
            pieces.append(_change(pen, wanted))
            pen = wanted
        pieces.append(text)
    return "".join(pieces) + f"\x1b[{_RESET}m"


def _change(pen: Pen, wanted: Pen) -> str:
    if wanted[0] != pen[0]:
        if wanted[0] in _WEIGHTS and pen[0] in _WEIGHTS:
            wanted = (_WEIGHTS[wanted[0]], wanted[1], wanted[2])
        else:
            pen = ("", *_UNSET)
    codes = (new for new, old in zip(wanted, pen, strict=True) if new != old)
    return f"\x1b[{';'.join(codes)}m"


@lru_cache(maxsize=4096)
def _pen(style: Style | None) -> Pen:
    style = style or Style()
    effects = "".join(f";{code}" for name, code in _EFFECTS.items() if getattr(style, name))
    fore = style.color.get_ansi_codes() if style.color else _UNSET[:1]
    back = style.bgcolor.get_ansi_codes(foreground=False) if style.bgcolor else _UNSET[1:]
    return _RESET + effects, ";".join(fore), ";".join(back)
