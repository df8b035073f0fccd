"""Breeding a copy: the rival's tokens against the traits, and then the verdict."""

from collections.abc import Mapping
from typing import Any

from spytui.games.zoologistics.art.icons import LABS
from spytui.games.zoologistics.widgets.base import INK, ZooWidget
from spytui.games.zoologistics.wording import arithmetic, breeding
from spytui.games.zoologistics.wording.copying import Building, Picking
from spytui.rules.seats import Seat
from spytui.rules.text import signed
from spytui.rules.zoologistics.deduction import known_wrong
from spytui.rules.zoologistics.pieces import Lab, Trait, missing, species
from spytui.rules.zoologistics.view import Result
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import shortened
from spytui.wording.sections import Span

_VERDICTS = {Result.WRONG: "✗ wrong", Result.FIRST: "✓ first match", Result.LATER: "✓ a match"}
_LABEL = 8


def verdict(facts: Mapping[str, Any]) -> Span:
    tone = "bad" if facts["result"] is Result.WRONG else "good"
    return Span(f"{_VERDICTS[facts['result']]} {signed(facts['points'])}", tone)


def draw_ledger(widget: ZooWidget, area: Area) -> None:
    """Their tokens, parted into those that the traits so far would take, and the rest."""
    position, draft = widget.position, widget.state.draft
    match widget.pointed.target if widget.pointed else draft:
        case Building() as pointed:
            rival, traits = pointed.rival, breeding.supposed(position, pointed)
        case Picking(rival):
            traits = position.traits(rival)
        case _:
            return
    area = area.centred(min(area.width - 2, 80), 5 if area.height >= 5 else 3)
    used, spare, wrong = area.rows(3, gap=area.height >= 5)
    _tokens(widget, used, spare, rival, traits)
    if tried := known_wrong(position, rival):
        words = ", ".join(map(species, reversed(tried)))
        wrong.text(0, 0, "Wrong", "dim")
        wrong.text(_LABEL, 0, shortened(words, wrong.width - _LABEL), "bad")
        wrong.explain(f"You have bred in vain: {words}.")


def _tokens(
    widget: ZooWidget, used: Area, spare: Area, rival: Seat, traits: tuple[Trait | None, ...]
) -> None:
    held, whose = widget.position.keeper(rival).tokens, widget.state.names.possessive(rival)
    left = arithmetic.unexplained(widget.position, rival, traits)
    short = missing(tuple(filter(None, traits)), held)
    taken = [lab for lab in Lab for _ in range(held.count(lab) - left.count(lab))]
    step = 4 if _LABEL + 4 * len(held) + 16 <= used.width else 2
    end = _chips(used, "Used", taken, step)
    if short:
        signs = [Span(f" {LABS[lab].sign}", LABS[lab].tone) for lab in short]
        used.text(end + 1, 0, [Span("they lack", "warn"), *signs])
    used.explain(f"Those of {whose} tokens that these traits would take.")
    _chips(spare, "Left", sorted(left), step)
    spare.explain(f"The rest of {whose} tokens: decoys, or for a trait still to choose.")


def _chips(area: Area, label: str, labs: list[Lab], step: int) -> int:
    """Returns where they end."""
    area.text(0, 0, label, "dim")
    for n, lab in enumerate(labs):
        look, chip = LABS[lab], area.part(_LABEL + n * step, 0, step - 1, 1)
        chip.fill(look.colour)
        chip.centre(0, look.sign, f"{look.tone if area.canvas.palette.flat else INK} strong")
    return _LABEL + step * len(labs) if labs else area.text(_LABEL, 0, "none", "dim")


def draw_verdict(widget: ZooWidget, area: Area) -> None:
    """The copy, to those who may see it. The answer comes once the curtains have parted."""
    state, facts = widget.state, widget.just("bred")
    assert state.event
    assert state.event.seat
    area = area.centred(area.width, 3)
    (our_sign, breeder), (their_sign, rival) = (
        (state.side(seat).sign, shortened(state.names.title(seat), (area.width - 10) // 2))
        for seat in (state.event.seat, facts["rival"])
    )
    area.centre(0, [our_sign, f" {breeder}  →  ", their_sign, f" {rival}"], "dim")
    area.centre(1, species(facts["recipe"]) if "recipe" in facts else "a secret copy", "strong")
    if widget.progress >= 1:
        words, tone = verdict(facts)
        stamp = area.part(0, 2, height=1).centred(len(words) + 4, 1)
        stamp.highlight(tone)
        stamp.centre(0, words, "paper strong")
