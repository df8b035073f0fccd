"""The colours that all of this game's sprites share."""

from spytui.ui.drawing.sprites import Art, Sprite

INKS = {
    "k": "#16161f",
    "w": "#f7f4ea",
    "t": "#e3cfa0",
    "s": "#f0c39b",
    "e": "#b4bcc8",
    "E": "#596273",
    "n": "#a86f3c",
    "N": "#5f3b20",
    "r": "#e0524a",
    "R": "#922f33",
    "o": "#f58f35",
    "y": "#fad856",
    "Y": "#c2952a",
    "g": "#7cc456",
    "G": "#36773c",
    "c": "#9fe8e4",
    "C": "#35ab9f",
    "b": "#4c9be8",
    "B": "#24488f",
    "i": "#f4a0b8",
    "p": "#b58af0",
    "P": "#643f9e",
}
NIGHT, SKY, HORIZON, GROUND = "#141a30", "#263c66", "#4d7399", "#3d5240"
SLATE = "#262b39"
"""Behind small pictures, which are drawn for a dark ground in every theme."""


def drawn(*sizes: str, flat: str = "") -> Art:
    return Art(*(Sprite(rows, **INKS) for rows in sizes), flat=flat)
