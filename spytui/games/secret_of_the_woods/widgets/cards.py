"""This game's cards. Their pictures run to the edge, so that even a small one has a face."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.secret_of_the_woods.art.animals import ANIMALS
from spytui.games.secret_of_the_woods.art.scenery import PINES
from spytui.games.secret_of_the_woods.wording.cards import counted_by, ladder
from spytui.rules.secret_of_the_woods.cards import Card, Cards, secret_score
from spytui.ui.drawing.canvas import DOUBLE, THIN, Area
from spytui.ui.drawing.colours import Colour
from spytui.ui.drawing.pieces import UNMARKED, Mark, slot
from spytui.ui.drawing.sprites import Art
from spytui.ui.drawing.text import joined, width_of
from spytui.wording.sections import Line

INK, CREAM = "#1c1820", "#f7f0dc"
LIT, PREVIEW = "#ffd23e", "#ffffff"
"""Of the cursor and the keys, and of what the choice under the cursor would count or change."""
_NIGHT, NIGHT_BAND = "#23234a", "#45407e"
_TAB = 3
"""The columns for a count beside a picture."""
_ROOM_FOR_STEPS = 7


class Tag(NamedTuple):
    words: str
    colour: Colour


def sheet(area: Area, title: Line, colours: Sequence[Colour], mark: Mark, foot: Line = "") -> Area:
    """A blank card, given its flat, title and picture colours. Returns the picture's window."""
    line, band, backdrop = colours
    if area.canvas.palette.flat:
        return _flat_sheet(area, title, line, mark, foot)
    window = area.part(0, 1, height=area.height - 1 - bool(foot))
    window.fill(backdrop)
    heading(area, title, band, mark)
    if foot:
        last = area.part(0, area.height - 1)
        last.fill(LIT if mark.cursor else area.mix(band, INK, 0.7))
        last.centre(0, foot, f"{INK} strong" if mark.cursor else CREAM)
    return window


def heading(area: Area, title: Line, ground: Colour, mark: Mark) -> None:
    """The top row. The key is drawn as a key, so that it is not read as a number of cards."""
    top = area.part(0, 0, height=1)
    top.fill(LIT if mark.cursor else ground)
    if mark.key and mark.legal:
        key = f" {mark.key} " if top.width > 10 else mark.key
        top.part(0, 0, len(key)).fill(INK)
        top.text(0, 0, key, f"{LIT} strong")
        top = top.part(len(key), 0)
    top.centre(0, title, f"{CREAM if ground == NIGHT_BAND and not mark.cursor else INK} strong")
    _cursor_edges(area, mark)


def _cursor_edges(area: Area, mark: Mark) -> None:
    """In the gaps beside a card, since its picture's rows cost most to send again."""
    if mark.cursor:
        around = _grown(area, 1, 1)
        for x in (0, around.width - 1):
            around.block(x, 0, 1, 2 * area.height, LIT)
        around.trim(0, 0, "▶", INK)


def _flat_sheet(area: Area, title: Line, colour: Colour, mark: Mark, foot: Line) -> Area:
    area.fill("paper")
    window = area.part(0, 1)
    if area.height > 2:
        window = area.frame("amber" if mark.cursor else colour, "", DOUBLE if mark.cursor else THIN)
    if mark.cursor:
        area.part(0, 0, height=1).highlight("amber")
    lead = ("▶" if mark.cursor else "") + (f"{mark.key}:" if mark.key and mark.legal else "")
    area.centre(0, joined(lead, title), "paper strong" if mark.cursor else f"{colour} strong")
    area.centre(area.height - 1, foot)
    return window


def stack_edges(table: Area, card: Area, kind: Card, count: int, room: int) -> None:
    """The other copies, showing from under the top one."""
    x, y = card.region.offset - table.region.offset
    if not table.canvas.palette.flat:
        for copy in range(min(count - 1, room, card.height - 1)):
            colour = table.mix(ANIMALS[kind].band, CREAM if copy % 2 else INK, 0.25)
            sign = "▌" if copy == room - 1 else "█"
            for row in range(y + copy + 1, y + card.height):
                table.trim(x + card.width + copy, row, sign, colour)


def label(area: Area, y: int, tag: Tag, right: bool = False) -> None:
    """A sticker at one end of a row."""
    width = width_of(tag.words)
    sticker = area.part(area.width - width if right else 0, y, width, 1)
    sticker.fill(tag.colour)
    flat = area.canvas.palette.flat
    sticker.text(0, 0, tag.words, "strong" if flat else f"{INK} strong")


def animal_card(
    area: Area,
    kind: Card,
    mark: Mark = UNMARKED,
    count: Tag | None = None,
    foot: Line = "",
    news: Tag | None = None,
) -> None:
    """With no foot, it gives up its title if that makes room for a better picture."""
    animal, flat = ANIMALS[kind], area.canvas.palette.flat
    sideways = _fit(animal.art, area.width - _TAB, area.height)
    if area.height < 3:
        window = sheet(area, kind.label, animal.colours, mark)
        if count and count.colour == PREVIEW:
            window.fill(PREVIEW)
        words = " ".join(tag.words for tag in (count or Tag("×1", ""), news) if tag)
        window.centre(0, words, "strong" if flat else f"{INK} strong")
        return
    if not (flat or foot or mark.key) and sideways > _fit(animal.art, area.width, area.height - 1):
        _on_its_side(area, kind, mark, count, news)
        return
    area = _with_gap(area)
    window = sheet(area, kind.label, animal.colours, mark, foot)
    portrait(window, kind, animal.backdrop)
    last = area.height - 1 - bool(foot)
    if news:
        label(area.inset(flat), last, news)
    if count:
        label(area.inset(flat), last, count, right=True)


def _on_its_side(area: Area, kind: Card, mark: Mark, count: Tag | None, news: Tag | None) -> None:
    animal, tab = ANIMALS[kind], area.part(area.width - _TAB, 0)
    area.fill(animal.backdrop)
    tab.fill(LIT if mark.cursor else animal.band)
    # A dark lower edge parts it from the same kind in the next clearing.
    area.block(0, 2 * area.height - 1, area.width, 1, area.mix(animal.band, INK, 0.7))
    area.part(0, 0, area.width - _TAB).picture(animal.art, anchor="bottom")
    label(area, 0, count or Tag("×1", animal.band), right=True)
    if news:
        label(area, 1, news, right=True)
    _cursor_edges(area, mark)


def portrait(area: Area, kind: Card, backdrop: Colour) -> None:
    """The animal, with as much of its home behind it as there is room for."""
    animal = ANIMALS[kind]
    area.fill(backdrop)
    ground = 2 * area.height - 2
    if area.height > 3:
        area.block(0, ground, area.width, 2, area.mix(backdrop, "#5a8a3c", 0.35))
    if area.height > 7:
        for x in (-8, area.width - 9):
            area.sprite(PINES[-1], x, ground - 16, 2, t=area.mix(backdrop, "#5a8a3c", 0.16))
    if not area.picture(animal.art, animal.colour, "bottom") and area.canvas.palette.flat:
        area.trim((area.width - len(animal.glyph)) // 2, 0, animal.glyph, animal.colour)


def _with_gap(area: Area) -> Area:
    """A flat card has a frame to part it from the next, so it may take the gap as well."""
    return _grown(area, 0, 1) if area.canvas.palette.flat else area


def _grown(area: Area, left: int, right: int) -> Area:
    return Area(area.canvas, area.region.grow((0, right, 0, left)), area.canvas.size.region)


def secret_card(
    area: Area,
    kind: Card,
    owned: Cards,
    mark: Mark = UNMARKED,
    face_up: bool = False,
    would_own: Cards | None = None,
) -> Area:
    """One that the viewer knows: what it is worth and what for, and if large, every step."""
    animal, worth = ANIMALS[kind], secret_score(kind, owned)
    then = worth if would_own is None else secret_score(kind, would_own)
    title = f"{kind.label} +{worth}" if then == worth else f"{kind.label} {worth}→{then}"
    if area.width > len("▶1 Secret Plant 10→15"):
        title = f"Secret {title}"
    number, things = counted_by(kind, owned)
    colours = (animal.colour, animal.band if face_up else NIGHT_BAND, _NIGHT)
    window = sheet(area, title, colours, mark, f"for {number} {things}")
    if area.height >= _ROOM_FOR_STEPS:
        _steps(window.part(0, window.height - 1), kind, owned)
        window = window.part(0, 0, height=window.height - 1)
    if window.height:
        backdrop = animal.backdrop if face_up else area.mix(animal.backdrop, "#8078d0", 0.55)
        portrait(window, kind, backdrop)
    return window


def _steps(row: Area, kind: Card, owned: Cards) -> None:
    steps, reached = ladder(kind, owned)
    words = " ".join(f"[{step}]" if at == reached else step for at, step in enumerate(steps))
    row.centre(0, words, "dim" if row.canvas.palette.flat else "#b8b4dc")


def back(area: Area, art: Art, title: Line = "", mark: Mark = UNMARKED, foot: Line = "") -> Area:
    window = sheet(area, title, ("violet", NIGHT_BAND, _NIGHT), mark, foot)
    if area.canvas.palette.flat:
        for y in range(window.height):
            window.trim(0, y, "░" * window.width, "violet")
    else:
        window.centred(min(window.width, 48), window.height).picture(art, anchor="bottom")
    return window


def empty_place(area: Area, kind: Card, mark: Mark, ground: Colour) -> None:
    if area.canvas.palette.flat:
        slot(_with_gap(area), "", mark)
        return
    area.fill(area.mix(ground, INK, 0.22))
    if mark.cursor:
        heading(area, f"no {kind.label}", LIT, mark)


def _fit(art: Art, width: int, rows: int) -> int:
    """The height of the most detailed drawing that fits."""
    fitting = (each for each in art.sprites if each.width <= width and each.height <= 2 * rows)
    return max((each.height for each in fitting), default=0)
