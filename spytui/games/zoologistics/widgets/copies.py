"""The slips that copies are written on, and at the end which were right."""

from spytui.games.zoologistics.widgets.base import ZooWidget
from spytui.games.zoologistics.widgets.cards import NAME_WIDTH
from spytui.games.zoologistics.widgets.tokens import INK
from spytui.rules.zoologistics.pieces import Spot, species
from spytui.rules.zoologistics.view import Copy, Phase, Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import slot, token
from spytui.ui.drawing.text import shortened
from spytui.wording.sections import Span

_SLIP_HEIGHT = len(Spot) + 1


def draw_copies(widget: ZooWidget, area: Area) -> None:
    position, seat = widget.position, widget.home
    keeper, written = position.keeper(seat), position.copies[seat - 1]
    slips: list[Copy | None] = [*(written or ())]
    if written is not None and not keeper.done:
        slips += [None] * position.copies_left(seat)
    if not slips:
        why = "Copies are written in secret" if written is None else "No copies were written"
        words = why if keeper.created else "No species, so no copies"
        area.centre((area.height - 1) // 2, words, "dim")
    elif area.height >= _SLIP_HEIGHT and len(slips) * (NAME_WIDTH + 2) <= area.width + 1:
        places = area.centred(area.width, _SLIP_HEIGHT + 1).columns(len(slips), 1, 16)
        for place, copy in zip(places, slips, strict=True):
            if copy:
                _slip(widget, place, copy)
            else:
                slot(place, "a copy")
    else:
        _stubs(widget, area.centred(60, 5), slips)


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
    name = f"{side.shape} {shortened(state.names.title(copy.rival), area.width - 4)}"
    area.text(0, 0, name, f"{side.colour if flat else INK} strong")
    area.right(0, verdict.text, verdict.tone if flat else f"{INK} strong")
    truth = widget.position.traits(copy.rival)
    for y, (trait, true) in enumerate(zip(copy.recipe, truth, strict=True), 1):
        wrong = bool(verdict.text) and trait != true
        tone = "bad" if wrong else "" if flat else INK
        area.text(0, y, f"{'✗' if wrong else ' '}{trait.capitalize()}", tone)
    area.explain(_tip(widget, copy))


def _stubs(widget: ZooWidget, area: Area, slips: list[Copy | None]) -> None:
    """A chip for each, and under them as many of the latest as fit, in words."""
    x, y = area.text(0, 0, "Copies ", "strong"), 0
    for copy in slips:
        if x + 4 > area.width:
            x, y = 7, y + 1
        if copy:
            side = widget.state.side(copy.rival)
            area.part(x, y, 4, 1).explain(_tip(widget, copy))
            x = token(area, x, y, side.shape + _verdict(widget.position, copy).text, side.colour)
        else:
            x = area.text(x, y, "[ ]", "dim")
    written = [copy for copy in slips if copy]
    written.sort(key=lambda copy: _verdict(widget.position, copy).text == "✓")
    for row, copy in zip(range(y + 1, area.height), reversed(written), strict=False):
        sign, verdict = widget.state.side(copy.rival).sign, _verdict(widget.position, copy)
        area.text(0, row, [sign, verdict, " ", species(copy.recipe)])
