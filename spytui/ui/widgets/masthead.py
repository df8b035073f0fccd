"""The menu's title: the name in two tones, over a city at night."""

from itertools import cycle
from math import sqrt

from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.sprites import Art, Sprite
from spytui.ui.drawing.text import shortened
from spytui.ui.widgets.picture import Picture

_TAGLINE = "Spy board games for the terminal"
_WIDEST = 200
"""That of the menu beneath, with which the title is lined up."""
_SKY, _GLOW, _ROOFS, _STREET = "#0d1128", "#4b3a6e", "#1a1936", "#0b0b16"
_MOON, _LAMP, _HAZE = "#ffe9b0", "#e8b04a", "#9ba0b0"
_NAME = Sprite("""
    .aaaaa.aaaaa..aa..aa..cccccc.cc..cc.cc
    aa.....aa..aa.aa..aa....cc...cc..cc.cc
    aa.....aa..aa.aa..aa....cc...cc..cc.cc
    .bbbb..bbbbb...bbbb.....dd...dd..dd.dd
    ....bb.bb.......bb......dd...dd..dd.dd
    ....bb.bb.......bb......dd...dd..dd.dd
    bbbbb..bb.......bb......dd....dddd..dd
""")
_FIRST_WORD = 21
_LARGE_NAME = Sprite("""
    ..aaaaaaaa..aaaaaaaa...aaa.....aaa..ccccccccccc.ccc....ccc..ccc
    .aaaaaaaaa..aaaaaaaaa..aaa.....aaa..ccccccccccc.ccc....ccc..ccc
    aaaa........aaa...aaaa.aaaa...aaaa......ccc.....ccc....ccc..ccc
    aaa.........aaa....aaa..aaaa.aaaa.......ccc.....ccc....ccc..ccc
    aaaa........aaa...aaaa...aaaaaaa........ccc.....ccc....ccc..ccc
    .aaaaaaa....aaaaaaaaa.....aaaaa.........ccc.....ccc....ccc..ccc
    ..bbbbbbb...bbbbbbbb.......bbb..........ddd.....ddd....ddd..ddd
    ......bbbb..bbb............bbb..........ddd.....ddd....ddd..ddd
    .......bbb..bbb............bbb..........ddd.....ddd....ddd..ddd
    ......bbbb..bbb............bbb..........ddd.....dddd..dddd..ddd
    bbbbbbbbb...bbb............bbb..........ddd......dddddddd...ddd
    bbbbbbbb....bbb............bbb..........ddd.......dddddd....ddd
""")
_LIT = {"a": "#ffd878", "b": "#f0a830", "c": "#ffffff", "d": "#c9d3ee"}
_LOOKOUT = Art(
    Sprite("""
        ....kkkkk.... ...kkkkkkk... ...rrrrrrr... kkkkkkkkkkkkk ...kwwkwwk... ...kkkkkkk...
        ..kkkkkkkkk.. .kkkkkkkkkkk.
    """),
    Sprite("""
        .......kkk.kkk....... ......kkkkkkkkk...... .....kkkkkkkkkkk..... .....rrrrrrrrrrr.....
        .kkkkkkkkkkkkkkkkkkk. ...kkkkkkkkkkkkkkk... ......kkkkkkkkk...... ......kwwwkwwwk......
        ....k.kkwkkkwkk.k.... ....kkkkkkkkkkkkk.... .....kkkkkkkkkkk..... ..kkkkkkkkkkkkkkkkk..
        .kkkkkkkkkkkkkkkkkkk. kkkkkkkkkkkkkkkkkkkkk
    """),
)
_BUILDINGS = ((5, 4), (3, 7), (7, 3), (5, 6), (3, 2), (5, 5), (7, 4), (3, 8), (5, 3))
"""Each one's width, and its height in tenths of the sky's."""
_IN_ASCII = (
    (" ##### #####  ##  ##  ", "###### ##  ## ##"),
    ("##     ##  ##  ####   ", "  ##   ##  ## ##"),
    (" ####  #####    ##    ", "  ##   ##  ## ##"),
    ("    ## ##       ##    ", "  ##   ##  ## ##"),
    ("#####  ##       ##    ", "  ##    ####  ##"),
)


class Masthead(Picture):
    def __init__(self, greeting: str) -> None:
        super().__init__()
        self.greeting = greeting

    def draw(self, area: Area) -> None:
        sky, street = area.part(0, 0, height=area.height - 1), area.part(0, area.height - 1)
        margin = 2 + max(area.width - _WIDEST, 0) // 2
        if flat := area.canvas.palette.flat:
            self._draw_flat(sky.inset(margin))
        else:
            _draw_night(sky, margin)
        street.fill(_STREET)
        words = street.inset(margin)
        used = words.text(0, 0, _TAGLINE, "strong" if flat else f"{_MOON} strong")
        words.right(0, shortened(self.greeting, words.width - used - 2), "dim" if flat else _HAZE)

    def _draw_flat(self, area: Area) -> None:
        rows = _IN_ASCII if self.app.in_ascii else _in_half_blocks()
        for y, (first, second) in enumerate(rows, (area.height - len(rows)) // 2):
            area.trim(0, y, first, "amber")
            area.trim(len(first), y, second, "strong")
        stamp = area.part(area.width - 16, 0).centred(16, 3)
        stamp.frame("red").centre(0, "CLASSIFIED", "red strong")


def _in_half_blocks() -> list[tuple[str, str]]:
    rows, lines = ["." * _NAME.width, *_NAME.rows], []
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        line = "".join(
            " ▄▀█"[2 * (a != ".") + (b != ".")] for a, b in zip(upper, lower, strict=True)
        )
        lines.append((line[:_FIRST_WORD], line[_FIRST_WORD:]))
    return lines


def _draw_night(sky: Area, margin: int) -> None:
    high = 2 * sky.height
    name = _LARGE_NAME if high > _LARGE_NAME.height else _NAME
    sky.gradient(_SKY, _GLOW)
    start, moon = margin + name.width + 3, sky.width - margin - high
    for x in (*range(start, sky.width, 7), *range(1, margin - 2, 7)):
        sky.block(x, x * x % (high // 2), 1, 1, sky.mix(_SKY, _MOON, 0.3 + x % 3 / 6))
    _draw_disc(sky, moon, high * 0.75, high * 0.88)
    _draw_city(sky.part(0, 0, margin - 2))
    _draw_city(sky.part(start, 0, moon - start - high + 2))
    _draw_city(sky.part(moon + high - 1, 0))
    figure = sky.part(moon - high, 0, 2 * high + 1)
    figure.picture(_LOOKOUT, anchor="bottom", k=_STREET, r="#c8433c", w="#ffffff")
    top = (high - name.height) // 2
    if name is _LARGE_NAME:
        sky.sprite(name, margin + 1, top + 1, 1, 0, **dict.fromkeys(_LIT, _STREET))
    sky.sprite(name, margin, top, 1, 0, **_LIT)


def _draw_disc(sky: Area, x: int, py: float, radius: float) -> None:
    for row in range(2 * sky.height):
        half = round(sqrt(max(radius**2 - (row - py) ** 2, 0)))
        sky.block(x - half, row, 2 * half + 1, 1, sky.mix(_MOON, _LAMP, row / sky.height / 2))


def _draw_city(sky: Area) -> None:
    high, x, buildings = 2 * sky.height, 0, cycle(_BUILDINGS)
    while x < sky.width:
        width, tenths = next(buildings)
        roof = high - high * tenths // 10
        sky.block(x, roof, width, high - roof, _ROOFS if tenths > 4 else _STREET)
        for py in range(roof + 1, high, 2):
            for across in range(x + 1, x + width - 1, 2):
                if (across * 7 + py * py * 3) % 5 < 2:
                    sky.block(across, py, 1, 1, _LAMP)
        x += width
