"""Every trait, by spot and by the labs that it takes, crossed off as rivals cannot have it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from spytui.games.zoologistics.art.icons import LABS, TRAIT_ICONS
from spytui.games.zoologistics.widgets.base import ZooWidget
from spytui.games.zoologistics.widgets.cards import SPOT_COLOURS
from spytui.games.zoologistics.widgets.tokens import INK
from spytui.games.zoologistics.wording import arithmetic
from spytui.games.zoologistics.wording.copying import Building, Picking
from spytui.games.zoologistics.wording.notes import explained
from spytui.rules.names import sentence
from spytui.rules.seats import Seat, all_seats
from spytui.rules.text import listed
from spytui.rules.zoologistics.pieces import DECKS, LABS_FOR, Lab, Spot, Trait
from spytui.rules.zoologistics.view import Copy, Phase, Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import UNMARKED, Mark
from spytui.ui.drawing.text import shortened
from spytui.wording.sections import Span

_WIDTHS = [max(map(len, deck)) + 1 for deck in DECKS.values()]
"""A sign and the longest name."""
_ICON = 7
_ROWS = list(zip(*DECKS.values(), strict=True))
"""The traits of a row take the same labs."""


class TraitGrid(ZooWidget):
    """While a copy is chosen from a shortlist, the rows are those recipes."""

    def paint(self, area: Area) -> None:
        position = self.position
        heading, rows = area.part(0, 0, height=1), area.part(0, 1).rows(len(_ROWS))
        # Taller rows have a mark for every rival. One row has room for the cursor's rival.
        self.previews = rows[0].height == 1 and position.phase in (Phase.SPY, Phase.COPY)
        subject = self._subject()
        area.fill("felt")
        corner, *columns = _cells(heading, rows[0].height)
        for spot, cell in zip(Spot, columns, strict=True):
            cell.fill(SPOT_COLOURS[spot])
            cell.text(1, 0, spot.title(), "strong" if area.canvas.palette.flat else f"{INK} strong")
        if subject:
            corner.centre(0, [self.state.side(subject).sign])
            corner.explain(f"What {self.state.names(subject)} may still have.")
        if isinstance(self.state.draft, Picking):
            self._shortlist(rows)
            return
        for n, (row, traits) in enumerate(zip(rows, _ROWS, strict=True)):
            labs, *cells = _cells(row, row.height)
            labs.fill(labs.mix("felt", "plain", 0.06 * (n % 2)))
            self._labs(labs.part(0, labs.height > 3), LABS_FOR[traits[0]], subject)
            for place, (cell, trait) in enumerate(zip(cells, traits, strict=True)):
                self._trait(cell, place, trait, subject, odd=(n + place) % 2 == 1)

    def _subject(self) -> Seat | None:
        """The one rival that the grid is crossed off for, if any."""
        pointed = self.pointed.target if self.pointed and self.previews else None
        for about in (self.state.draft, pointed):
            if isinstance(about, Picking | Building):
                return about.rival
        if self.previews and self.pointed_card:
            return self.pointed_card[0]
        return self.others[0] if len(self.others) == 1 and self.state.seat else None

    def _labs(self, area: Area, labs: Sequence[Lab], subject: Seat | None) -> None:
        """Dim, if the rival in question holds none."""
        held = self.position.keeper(subject).tokens if subject else tuple(Lab)
        width = 3 if area.width >= 6 or area.height > 1 else 1
        for n, lab in enumerate(labs):
            x, y = (0, n) if area.height > 1 else (n * width, 0)
            look = LABS[lab]
            named = area.width >= 11 and area.height > 1
            words = f"{look.sign} {lab.title()}" if named else look.sign.center(width)
            area.text(x, y, words, look.tone if lab in held else "dim")
        area.explain(f"Each trait in this row takes {listed(lab.title() for lab in labs)}.")

    def _trait(self, area: Area, place: int, trait: Trait, subject: Seat | None, odd: bool) -> None:
        state, mark = self.state, self._mark(area, place, trait)
        may, owner = _holders_of(self.position)[trait]
        is_open = subject in may if subject else bool(may) and not owner
        ground = area.mix("felt", "plain", 0.05 * odd + 0.08 * is_open)
        sign, tone = Span(" "), "strong" if is_open else "dim"
        if owner:
            side = state.side(owner)
            sign, tone = side.sign, tone if subject or self.position.phase is not Phase.OVER else ""
            ground = area.mix("felt", side.colour, 0.45 if owner == subject else 0.2)
        elif not is_open:
            sign = Span("✗", "bad")
        if mark.legal:
            sign = Span(mark.key, "amber strong")
        if mark.cursor:
            area.highlight("amber")
            sign, tone = Span("▶", "paper strong"), "paper strong"
        else:
            area.fill(ground)
        whose = f"{state.names.do(owner, 'have', 'has')} it." if owner else ""
        maybe = f"{state.names(*may)} may have it." if may else "No rival can have it."
        area.explain(sentence(f"{explained(trait)} {whose or maybe}"))
        area = _with_icon(area, place, trait, dimmed=not (is_open or owner or mark.cursor))
        roomy = area.width > _WIDTHS[place] + 1
        end = area.text(0, 0, [sign, " " * roomy, trait.capitalize()], tone)
        if mark.legal and not is_open:
            area.trim(end, 0, "✗", "paper" if mark.cursor else "bad")
        if area.height > 1 and not mark.cursor:
            self._holders(area.part(1 + roomy, 1), may, owner)

    def _holders(self, area: Area, may: Sequence[Seat], owner: Seat | None) -> None:
        """Each rival's shape stays in its place until it is crossed off."""
        state = self.state
        if owner:
            words = (
                "yours" if owner == state.seat else shortened(state.names(owner), area.width - 1)
            )
            area.text(0, 0, words, state.side(owner).colour)
            return
        seats = self.others if state.seat else all_seats(self.position.seats)
        if len(seats) > 1:
            step = 2 if area.width >= 2 * len(seats) else 1
            for n, seat in enumerate(seats):
                area.text(n * step, 0, [state.side(seat).sign if seat in may else Span("✗", "dim")])

    def _mark(self, area: Area, place: int, trait: Trait) -> Mark:
        draft = self.state.draft
        if isinstance(draft, Building) and len(draft.traits) == place:
            return self.mark(area, Building(draft.rival, (*draft.traits, trait)))
        return UNMARKED

    def _shortlist(self, rows: Sequence[Area]) -> None:
        choices = self.state.prompt.choices if self.state.prompt else ()
        copies = [choice.target for choice in choices if isinstance(choice.target, Copy)]
        for n, (row, copy) in enumerate(zip(rows, copies, strict=False)):
            mark, known = self.mark(row, copy), self.position.traits(copy.rival)
            if mark.cursor:
                row.highlight("amber")
            else:
                row.fill(row.mix("felt", "plain", 0.04 + 0.06 * (n % 2)))
            key, *cells = _cells(row, row.height)
            y, lit = (row.height - 1) // 2, "paper strong" if mark.cursor else ""
            key.text(0, y, f"{'▶' if mark.cursor else ' '}{mark.key}", lit or "amber strong")
            for place, (cell, trait) in enumerate(zip(cells, copy.recipe, strict=True)):
                cell.explain(explained(trait))
                sign, tone = ("✓", "dim") if known[place] else (" ", "strong")
                words = _with_icon(cell, place, trait)
                words.text(
                    0, y - (cell.height - words.height), sign + trait.capitalize(), lit or tone
                )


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


def _cells(row: Area, height: int) -> list[Area]:
    """The labs, then a cell for each spot, which share what room is spare."""
    spare = row.width - sum(_WIDTHS)
    icons = len(Spot) * (_ICON + 1) if height >= 3 and spare >= len(Spot) * (_ICON + 1) + 4 else 0
    if height > 1:
        first = 11 if spare - icons >= 20 else 4
    else:
        first = 7 if spare >= 15 else min(spare - len(Spot), 3)
    cells, x = [row.part(0, 0, first)], first
    for n, width in enumerate(_WIDTHS):
        cells.append(row.part(x, 0, width + (spare - first + n) // len(Spot)))
        x += cells[-1].width
    return cells


def _with_icon(area: Area, place: int, trait: Trait, dimmed: bool = False) -> Area:
    """Returns the room that is left for words."""
    if area.height < 3 or area.width < _WIDTHS[place] + _ICON + 1 or area.canvas.palette.flat:
        return area
    icon = area.part(0, 0, _ICON)
    icon.picture(TRAIT_ICONS[trait], fade=0.65 * dimmed)
    return area.part(_ICON + 1, area.height > 3)
