"""Research tokens: a coin on the board, and a count in a player's stock."""

from collections.abc import Sequence

from spytui.games.zoologistics.art.icons import COIN, LABS
from spytui.games.zoologistics.widgets.base import INK
from spytui.games.zoologistics.wording.notes import tokens_named
from spytui.rules.text import counted
from spytui.rules.zoologistics.pieces import Lab
from spytui.rules.zoologistics.view import Keeper
from spytui.ui.drawing.canvas import HEAVY, THIN, Area

_COUNTS_WIDTH = 3 * len(Lab)


def coin(area: Area, lab: Lab, lit: bool = False) -> None:
    """As large as fits, with its name at the foot."""
    look, name = LABS[lab], lab.title()
    area.explain(f"A research token from the {name} lab.")
    disc = area.part(0, 0, height=area.height - 1)
    if area.canvas.palette.flat:
        face = disc.centred(7, 3).frame(look.tone, signs=HEAVY if lit else THIN)
        face.centre(0, look.sign, f"{look.tone} strong")
    else:
        rim = area.mix(look.colour, INK, 0.35)
        large = disc.width > COIN[1].width and 2 * disc.height >= COIN[1].height
        for sprite in (COIN[large], look.emblems[large]):
            x, py = (disc.width - 1) // 2 - sprite.width // 2, disc.height - sprite.height // 2
            disc.sprite(sprite, x, py, c=look.colour, r=rim)
    label = f"{look.sign} {name}" if area.width > 10 else name
    margins = 2 if len(label) + 2 < area.width else 0
    tag = area.part(0, area.height - 1).centred(len(label) + margins, 1)
    if lit:
        tag.highlight("strong")
    tag.centre(0, label, "paper strong" if lit else look.tone)


def stock(area: Area, keeper: Keeper, fresh: Sequence[Lab]) -> None:
    """One row: how many tokens of each lab, with the fresh ones lit, and the spy points."""
    flat = area.canvas.palette.flat
    forms = f"{counted(keeper.spy_points, 'spy point')} ", f"spy {keeper.spy_points} ", ""
    points = next(form for form in forms if not form or len(form) + _COUNTS_WIDTH < area.width)
    area.right(0, points, "dim")
    area.explain(spy_points_tip(keeper))
    area = area.part(0, 0, area.width - len(points))
    area.explain(f"Research: {tokens_named(keeper.tokens)}. {spy_points_tip(keeper)}")
    if not keeper.tokens:
        area.text(1, 0, "no tokens", "dim")
        return
    step = 4 if area.width > 4 * len(Lab) else 3
    for n, lab in enumerate(Lab):
        look, count = LABS[lab], keeper.tokens.count(lab)
        words, x = f"{look.sign}{count}", 1 + n * step
        tone = f"{look.tone if flat else look.colour} strong" if count else "dim"
        if lab in fresh:
            area.part(x - (step > 3), 0, 4 if step > 3 else len(words)).highlight(look.colour)
            tone = f"{'paper' if flat else INK} strong"
        area.text(x, 0, words, tone)


def spy_points_tip(keeper: Keeper) -> str:
    return f"{counted(keeper.spy_points, 'spy point')}. Each nudges a die by 1, and is never spent."
