"""The slips that copies are written on, and at the end which were right."""

from collections.abc import Sequence

from spytui.games.zoologistics.widgets.base import INK, ZooWidget
from spytui.games.zoologistics.widgets.cards import NAME_WIDTH
from spytui.rules.zoologistics.pieces import Spot, species
from spytui.rules.zoologistics.view import Copy, Phase, Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import slot
from spytui.ui.drawing.text import shortened
from spytui.wording.sections import Span

_SLIP_HEIGHT = len(Spot) + 1
_LINE_WIDTH = 42


def draw_copies(widget: ZooWidget, area: Area) -> None:
    position, seat = widget.position, widget.home
    keeper, written = position.keeper(seat), position.copies[seat - 1]
    slips: list[Copy | None] = [*(written or ())]
    if written is not None and position.phase is Phase.COPY and not keeper.done:
        slips += [None] * position.copies_left(seat)
    if not slips:
        why = "Copies are written in secret" if written is None else "No copies were written"
        if position.edition.breeding and not keeper.bred:
            why = "No copies were bred"
        words = why if keeper.created else "No species, so no copies"
        area.centre((area.height - 1) // 2, words, "dim")
    elif area.height >= _SLIP_HEIGHT and len(slips) * (NAME_WIDTH + 4) <= area.width + 1:
        places = area.centred(area.width, _SLIP_HEIGHT).columns(len(slips), 1, 16)
        for place, copy in zip(places, slips, strict=True):
            if copy:
                _slip(widget, place, copy)
            else:
                slot(place, "blank copy")
    else:
        _list(widget, area.inset(1), written or ())


def _verdict(position: Position, copy: Copy) -> Span:
    recipe = position.traits(copy.rival)
    if position.phase is not Phase.OVER or not all(recipe):
        return Span("")
    return Span("✓", "good strong") if recipe == copy.recipe else Span("✗", "bad")


def _tip(widget: ZooWidget, copy: Copy) -> str:
    return f"A copy of {widget.state.names.possessive(copy.rival)} species: {species(copy.recipe)}."


def _slip(widget: ZooWidget, area: Area, copy: Copy) -> None:
    state, verdict = widget.state, _verdict(widget.position, copy)
    side, flat = state.side(copy.rival), area.canvas.palette.flat
    area.fill("card")
    area.part(0, 0, height=1).fill(side.colour)
    name = f" {side.shape} {shortened(state.names.title(copy.rival), area.width - 6)}"
    area.text(0, 0, name, f"{side.colour if flat else INK} strong")
    area.right(0, f"{verdict.text} ", verdict.tone if flat else f"{INK} strong")
    truth = widget.position.traits(copy.rival)
    for y, (trait, true) in enumerate(zip(copy.recipe, truth, strict=True), 1):
        wrong = bool(verdict.text) and trait != true
        tone = "bad" if wrong else "" if flat else INK
        area.text(1, y, trait.capitalize() + " ✗" * wrong, tone)
    area.explain(_tip(widget, copy))


def _list(widget: ZooWidget, area: Area, written: Sequence[Copy]) -> None:
    """As many as fit: the right ones first, and then the latest."""
    if not written:
        area.centre((area.height - 1) // 2, "The copies that you write go here", "dim")
    position = widget.position
    ordered = sorted(written, key=lambda copy: _verdict(position, copy).text == "✓")[::-1]
    columns = area.columns(max(area.width // _LINE_WIDTH, 1))
    lines = [line for column in columns for line in column.rows(area.height)]
    if len(ordered) > len(lines):
        last = lines.pop()
        last.text(2, 0, f"and {len(ordered) - len(lines)} more, in the log", "dim")
    for line, copy in zip(lines, ordered, strict=False):
        sign = widget.state.side(copy.rival).sign
        line.text(0, 0, [sign, " ", species(copy.recipe), " ", _verdict(position, copy)])
        line.explain(_tip(widget, copy))
