"""A screen update as escape sequences, with only the colours that differ from the last run's."""

from functools import lru_cache

from rich.console import Console, RenderableType
from rich.style import Style

_EFFECTS = {"bold": 1, "dim": 2, "italic": 3, "underline": 4, "reverse": 7, "strike": 9}
_UNSET = ("39", "49")
_RESET = "0"
_NO_PEN = ("", "", "")


def frame(update: RenderableType, console: Console) -> str:
    pieces, pen = [], _NO_PEN
    for text, style, control in console.render(update):
        wanted = _pen(style)
        if text.isspace() and wanted[0] == pen[0] == _RESET:  # a blank shows no ink
            wanted = (_RESET, pen[1], wanted[2])
        if not control and text != "\n" and wanted != pen:
            after = pen if wanted[0] == pen[0] else ("", *_UNSET)
            codes = (new for new, old in zip(wanted, after, strict=True) if new != old)
            pieces.append(f"\x1b[{';'.join(codes)}m")
            pen = wanted
        pieces.append(text)
    return "".join(pieces) + f"\x1b[{_RESET}m"


@lru_cache(maxsize=4096)
def _pen(style: Style | None) -> tuple[str, str, str]:
    """The codes of its effects, which begin with a reset, and of its two colours."""
    style = style or Style()
    effects = "".join(f";{code}" for name, code in _EFFECTS.items() if getattr(style, name))
    fore = style.color.get_ansi_codes() if style.color else _UNSET[:1]
    back = style.bgcolor.get_ansi_codes(foreground=False) if style.bgcolor else _UNSET[1:]
    return _RESET + effects, ";".join(fore), ";".join(back)
