"""Every trait, by spot and by the labs that it takes, crossed off as rivals cannot have it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

from spytui.games.zoologistics.art.icons import LABS, TRAIT_ICONS
from spytui.games.zoologistics.widgets.base import ZooWidget
from spytui.games.zoologistics.widgets.cards import SPOT_COLOURS
from spytui.games.zoologistics.wording import arithmetic
from spytui.games.zoologistics.wording.copying import Building, Picking
from spytui.games.zoologistics.wording.notes import explained
from spytui.rules.names import sentence
from spytui.rules.seats import Seat, all_seats
from spytui.rules.text import listed
from spytui.rules.zoologistics.pieces import DECKS, LABS_FOR, Lab, Spot, Trait
from spytui.rules.zoologistics.view import Copy, Phase, Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import UNMARKED
from spytui.ui.drawing.text import shortened
from spytui.wording.sections import Line, Span

_WIDTHS = [max(map(len, deck)) + 2 for deck in DECKS.values()]
"""The longest name, a sign and a space."""
_ICON = 7
_ROWS = list(zip(*DECKS.values(), strict=True))
"""The traits of a row take the same labs."""
GRID_HEIGHT = len(_ROWS) + 1


class TraitGrid(ZooWidget):
    def paint(self, area: Area) -> None:
        self.previews = _follows_cursor(self, area)
        draw_grid(self, area)


def draw_grid(widget: ZooWidget, area: Area) -> None:
    """While a copy is chosen from a shortlist, the rows are those recipes."""
    state, subject = widget.state, _subject(widget, area)
    heading, rows = area.part(0, 0, height=1), area.part(0, 1).rows(len(_ROWS))
    area.fill("felt")
    heading.fill("bar")
    keyed = len(state.draft.traits) if isinstance(state.draft, Building) else None
    corner, *columns = _cells(heading, rows[0].height, keyed)
    for spot, cell in zip(Spot, columns, strict=True):
        tone = "" if area.canvas.palette.flat else SPOT_COLOURS[spot]
        cell.text(0, 0, spot.title(), f"{tone} strong")
    if subject and corner.width:
        side, name = state.side(subject), shortened(state.names.title(subject), corner.width - 4)
        corner.text(1, 0, f"{side.shape} {name}".strip(), f"{side.colour} strong")
        corner.explain(f"What {state.names(subject)} may still have.")
    if isinstance(state.draft, Picking):
        _shortlist(widget, rows)
        return
    for n, (row, traits) in enumerate(zip(rows, _ROWS, strict=True)):
        row.fill(row.mix("felt", "plain", 0.06 * (n % 2)))
        labs, *cells = _cells(row, row.height, keyed)
        held = widget.position.keeper(subject).tokens if subject else tuple(Lab)
        if labs.width:
            _labs(labs.part(labs.width > 3, labs.height > 3), LABS_FOR[traits[0]], held)
        for place, (cell, trait) in enumerate(zip(cells, traits, strict=True)):
            widget.keep(cell, partial(_trait, widget, cell, place, trait, subject), subject)


def _follows_cursor(widget: ZooWidget, area: Area) -> bool:
    """Taller rows can tell of every rival. One row has room only for the cursor's."""
    aiming = widget.is_breeding or widget.position.phase in (Phase.SPY, Phase.COPY)
    return aiming and area.height < 2 * len(_ROWS) + 1


def _subject(widget: ZooWidget, area: Area) -> Seat | None:
    """The one rival that the grid is crossed off for, if any."""
    if isinstance(widget.state.draft, Picking | Building):
        return widget.state.draft.rival
    if _follows_cursor(widget, area):
        if widget.pointed and isinstance(widget.pointed.target, Picking):
            return widget.pointed.target.rival
        if widget.pointed_card:
            return widget.pointed_card[0]
        if rival := widget.just("looked", widget.home).get("rival"):
            return int(rival)
    return widget.others[0] if len(widget.others) == 1 and widget.state.seat else None


def _labs(area: Area, labs: Sequence[Lab], held: Sequence[Lab]) -> None:
    for n, lab in enumerate(labs):
        x, y = (0, n) if area.height > 1 else (n * (1 + (area.width > 3)), 0)
        look, named = LABS[lab], area.width >= 11 and area.height > 1
        end = area.text(x, y, look.sign, look.tone if lab in held else "dim")
        area.text(end + 1, y, lab.title() * named, "dim")
    area.explain(f"Each trait in this row takes {listed(lab.title() for lab in labs)}.")


def _trait(widget: ZooWidget, area: Area, place: int, trait: Trait, subject: Seat | None) -> None:
    state, draft, mark = widget.state, widget.state.draft, UNMARKED
    if isinstance(draft, Building) and len(draft.traits) == place:
        mark = widget.mark(area, Building(draft.rival, (*draft.traits, trait)))
    may, owner = _holders_of(widget.position)[trait]
    is_open = subject in may if subject else bool(may)
    whose = f"{state.names.do(owner, 'have', 'has')} it." if owner else ""
    maybe = f"{state.names(*may)} may have it." if may else "No rival can have it."
    area.explain(sentence(f"{explained(trait)} {whose or maybe}"))
    sign, tone = ("", "") if is_open else ("✗", "dim")
    if owner:
        sign, tone = state.side(owner).shape, f"{state.side(owner).colour} strong"
    if mark.cursor:
        area.highlight("amber")
        tone = "paper strong"
    area = _with_icon(area, place, trait, fade=0 if owner else 0.45 if is_open else 0.85)
    key = f"{'▶' if mark.cursor else mark.key} " if mark.legal else ""
    end = area.text(
        0, 0, [Span(key, tone if mark.cursor else "amber strong"), trait.capitalize()], tone
    )
    if area.height > 1 and owner:
        who = "yours" if owner == state.seat else shortened(state.names(owner), area.width - 3)
        area.text(0, 1, f"{sign} {who}", tone.removesuffix(" strong"))
    elif sign:
        area.text(end + (end + 2 < area.width), 0, sign, tone)
    elif area.height > 1 and is_open and not subject:
        area.text(0, 1, _narrowed(widget, may), "dim")


def _narrowed(widget: ZooWidget, may: Sequence[Seat]) -> Line:
    """Who is crossed off, or who is left if they are fewer. Nothing while anyone may have it."""
    state = widget.state
    out = [each for each in all_seats(state.view.seats) if each not in (*may, state.seat)]
    words, seats = ("not ", out) if len(out) <= len(may) else ("only ", list(may))
    return [words, *(state.side(seat).sign for seat in seats)] if out else ""


def _shortlist(widget: ZooWidget, rows: Sequence[Area]) -> None:
    choices = widget.state.prompt.choices if widget.state.prompt else ()
    copies = [choice.target for choice in choices if isinstance(choice.target, Copy)]
    for n, (row, copy) in enumerate(zip(rows, copies, strict=False)):
        mark, known = widget.mark(row, copy), widget.position.traits(copy.rival)
        if mark.cursor:
            row.highlight("amber")
        else:
            row.fill(row.mix("felt", "plain", 0.06 * (n % 2)))
        key, *cells = _cells(row, row.height)
        y, lit = (row.height - 1) // 2, "paper strong" if mark.cursor else ""
        key.text(0, y, f"{'▶' if mark.cursor else ' '}{mark.key}", lit or "amber strong")
        for place, (cell, trait) in enumerate(zip(cells, copy.recipe, strict=True)):
            cell.explain(explained(trait))
            words, tone = _with_icon(cell, place, trait), "dim" if known[place] else "strong"
            words.text(0, y - (cell.height - words.height), trait.capitalize(), lit or tone)


@lru_cache(maxsize=16)
def _holders_of(position: Position) -> Mapping[Trait, tuple[list[Seat], Seat | None]]:
    """For each trait, who may have it, and who must."""
    left = {seat: arithmetic.candidates(position, seat) for seat in all_seats(position.seats)}
    return {
        trait: (
            [seat for seat, spots in left.items() if trait in spots[place]],
            next((seat for seat, spots in left.items() if spots[place] == (trait,)), None),
        )
        for place, deck in enumerate(DECKS.values())
        for trait in deck
    }


def _cells(row: Area, height: int, keyed: int | None = None) -> list[Area]:
    """The labs, then a cell for each spot. The `keyed` spot has room for numbers too."""
    widths = [width + 2 * (place == keyed) for place, width in enumerate(_WIDTHS)]
    spare = row.width - sum(widths)
    icons = len(Spot) * (_ICON + 1) if height >= 3 and spare >= len(Spot) * (_ICON + 1) + 3 else 0
    first = 13 if height > 1 and spare - icons >= 13 else 6 if spare - icons >= 10 else 3
    first = first if first <= spare else 0
    cells, x = [row.part(0, 0, first)], first
    for n, width in enumerate(widths):
        cells.append(row.part(x, 0, width + (spare - first + n) // len(Spot)))
        x += cells[-1].width
    return cells


def _with_icon(area: Area, place: int, trait: Trait, fade: float = 0) -> Area:
    """Returns the room that is left for words."""
    if area.height < 3 or area.width < _WIDTHS[place] + _ICON + 1 or area.canvas.palette.flat:
        return area
    icon = area.part(0, 0, _ICON)
    icon.picture(TRAIT_ICONS[trait], fade=fade)
    return area.part(_ICON + 1, area.height > 3)
