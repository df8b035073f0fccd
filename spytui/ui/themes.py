"""The themes. Each names the same colours, for stylesheets (`$teal`) and for drawings ("teal")."""

from collections.abc import Mapping

from textual.theme import Theme

# fmt: off
_NAMES =     ("dark",    "light",   "high-contrast", "dark-16", "light-16")
_COLOURS = {
    "paper":  ("#12141a", "#f3eee0", "#000000", "#000000", "#ffffff"),
    "felt":   ("#1b1f29", "#e8e0cb", "#000000", "#000000", "#ffffff"),
    "bar":    ("#262b39", "#d9cfb4", "#1c1c1c", "#000000", "#ffffff"),
    "line":   ("#4a5165", "#a69c82", "#bcbcbc", "#555555", "#555555"),
    "plain":  ("#e6e0cf", "#26231d", "#ffffff", "#aaaaaa", "#000000"),
    "strong": ("#ffffff", "#000000", "#ffffff", "#ffffff", "#000000"),
    "dim":    ("#9ba0b0", "#5e5849", "#d0d0d0", "#aaaaaa", "#555555"),
    "card":   ("#d8cfb8", "#fffdf6", "#e4e4e4", "#aaaaaa", "#ffffff"),
    "glow":   ("#fffaf0", "#ffe9a8", "#ffffff", "#ffffff", "#ffffff"),
    "amber":  ("#f0b94a", "#875700", "#ffd700", "#ffff55", "#aa00aa"),
    "red":    ("#f47067", "#b3261e", "#ff8787", "#ff5555", "#aa0000"),
    "green":  ("#85c96b", "#2a6a1d", "#5fff5f", "#00aa00", "#0000aa"),
    "blue":   ("#62b0f6", "#1a56a8", "#87d7ff", "#5555ff", "#5555ff"),
    "teal":   ("#4cc7b8", "#0a6762", "#00ffd7", "#00aaaa", "#000000"),
    "violet": ("#b794f4", "#6a3bb5", "#d7afff", "#aa00aa", "#aa00aa"),
    "orange": ("#ff9a52", "#a04408", "#ffaf5f", "#aa5500", "#ff5555"),
    "pink":   ("#f08cc0", "#a62a6c", "#ffafd7", "#ff55ff", "#ff55ff"),
}
# fmt: on
_MEANINGS = {"good": "green", "bad": "red", "warn": "orange"}

COLOURS: Mapping[str, Mapping[str, str]] = {
    theme: {name: _COLOURS[_MEANINGS.get(name, name)][column] for name in (*_COLOURS, *_MEANINGS)}
    for column, theme in enumerate(_NAMES)
}
"""By theme. Those of 16 colours hold just the values that `filters` maps to a terminal's own."""


def _theme(name: str, colours: Mapping[str, str]) -> Theme:
    paper, accent = colours["paper"], colours["amber"]
    return Theme(
        name,
        primary=accent,
        secondary=colours["blue"],
        accent=accent,
        warning=colours["warn"],
        error=colours["bad"],
        success=colours["good"],
        foreground=colours["plain"],
        background=paper,
        surface=colours["felt"],
        panel=colours["bar"],
        dark=not name.startswith("light"),
        variables={
            **colours,
            "text": colours["plain"],
            "text-muted": colours["dim"],
            "foreground-muted": colours["dim"],
            "border": accent,
            "border-blurred": colours["line"],
            "block-cursor-foreground": paper,
            "block-cursor-background": accent,
            "block-cursor-blurred-foreground": colours["strong"],
            "block-cursor-blurred-background": colours["bar"],
            "block-cursor-blurred-text-style": "bold underline",
            "button-focus-text-style": "bold",
            "footer-key-foreground": accent,
            "input-selection-background": colours["line"],
            "scrollbar": colours["line"],
            "scrollbar-hover": accent,
            "scrollbar-active": accent,
            "scrollbar-background": paper,
        },
    )


THEMES = tuple(_theme(name, colours) for name, colours in COLOURS.items())
