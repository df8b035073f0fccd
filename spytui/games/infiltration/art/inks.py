"""The colours that every picture here is drawn in. It is always night at the facility."""

from spytui.ui.drawing.sprites import Art, Sprite

INKS = {
    "k": "#14161f",
    "d": "#3a4055",
    "g": "#7c859c",
    "l": "#c3cad8",
    "w": "#f7f7f2",
    "r": "#e5484d",
    "o": "#f28c3b",
    "y": "#f7cf4f",
    "e": "#62c462",
    "f": "#2f7d4a",
    "t": "#45e0cb",
    "b": "#5aa9f0",
    "n": "#2b4c8c",
    "v": "#a883f0",
    "p": "#f08cc0",
    "u": "#7a4f32",
    "m": "#c79a62",
    "s": "#f0c39b",
}


def drawn(*sizes: str, flat: str = "") -> Art:
    return Art(*(Sprite(rows, **INKS) for rows in sizes), flat=flat)
