"""Research tokens, from a chip of two cells to a coin."""

from collections.abc import Sequence

from spytui.games.zoologistics.art.icons import COIN, LABS
from spytui.games.zoologistics.wording.notes import tokens_named
from spytui.rules.text import counted
from spytui.rules.zoologistics.pieces import Lab
from spytui.rules.zoologistics.view import Keeper
from spytui.ui.drawing.canvas import HEAVY, THIN, Area

INK = "#14141e"
HOLDINGS_WIDTH = 3 * len(Lab)


def chip(area: Area, x: int, y: int, lab: Lab, words: str, lit: bool = True) -> int:
    """Returns where it ends. One that is not lit is the socket for a token."""
    look = LABS[lab]
    if area.canvas.palette.flat:
        return area.text(x, y, words, f"{look.tone} strong" if lit else "dim")
    area.part(x, y, len(words), 1).fill(look.colour if lit else area.mix(look.colour, INK, 0.8))
    return area.text(x, y, words, f"{INK} strong" if lit else look.colour)


def coin(area: Area, lab: Lab, lit: bool = False) -> None:
    """As large as fits, with its name at the foot."""
    look, name, flat = LABS[lab], lab.title(), area.canvas.palette.flat
    area.explain(f"A research token from the {name} lab.")
    if flat:
        inside = area.frame(look.tone, signs=HEAVY if lit else THIN) if area.height > 3 else area
        face = inside.centred(inside.width, 2)
        face.centre(0, f"{'▼' if lit else ' '}({look.sign}) ", f"{look.tone} strong")
        face.centre(1, name, look.tone)
    elif area.height < 5:
        face = area.centred(area.width, 2)
        if lit:
            face.part((face.width - 7) // 2, 0, 7, 1).fill("strong")
        chip(face, (face.width - 5) // 2, 0, lab, look.sign.center(5))
        face.centre(1, name, "strong" if lit else look.tone)
    else:
        disc = area.part(0, 0, height=area.height - 1)
        rim = "#ffffff" if lit else area.mix(look.colour, INK, 0.35)
        large = disc.width >= COIN[1].width and 2 * disc.height >= COIN[1].height
        for sprite in (COIN[large], look.emblems[large]):
            x, py = (disc.width - 1) // 2 - sprite.width // 2, disc.height - sprite.height // 2
            disc.sprite(sprite, x, py, c=look.colour, r=rim)
        area.centre(area.height - 1, name, "strong" if lit else look.tone)


def holdings(area: Area, keeper: Keeper, fresh: Sequence[Lab] = ()) -> None:
    """One row: a chip for each token if there is room, else a count for each lab."""
    area.explain(f"Research: {tokens_named(keeper.tokens)}.")
    if not keeper.tokens:
        area.centre(0, "no tokens", "dim")
        return
    spread = [
        (lab, f"{LABS[lab].sign * keeper.tokens.count(lab)}") for lab in Lab if lab in keeper.tokens
    ]
    chips = [(lab, f" {' '.join(signs)}{'+' * (lab in fresh)} ") for lab, signs in spread]
    if sum(len(words) + 1 for _, words in chips) > area.width:
        size = 4 if area.width >= 4 * len(Lab) else 3
        counts = ((lab, f"{LABS[lab].sign}{keeper.tokens.count(lab)}") for lab in Lab)
        chips = [
            (lab, f"{count}{'+' * (lab in fresh)}"[:size].rjust(size - 1).ljust(size))
            for lab, count in counts
        ]
    x = (area.width - sum(len(words) for _, words in chips)) // 2
    for lab, words in chips:
        x = chip(area, x, 0, lab, words, lab in keeper.tokens)


def spy_points_tip(keeper: Keeper) -> str:
    return f"{counted(keeper.spy_points, 'spy point')}. Each nudges a die by 1, and is never spent."
