"""Creatures drawn from their parts, and the look of dice and labs."""

from collections.abc import Mapping

from spytui.rules.zoologistics.pieces import Lab, Recipe, Trait
from spytui.ui.drawing.text import Ink, Line, Span

CREATURE_WIDTH, CREATURE_HEIGHT = 21, 7

LAB_INKS: Mapping[Lab, Ink] = {
    Lab.ANATOMY: "red",
    Lab.DIET: "amber",
    Lab.GENETICS: "teal",
    Lab.HABITAT: "green",
}
COLOUR_INKS: Mapping[Trait, Ink] = {
    "blue": "blue",
    "golden": "amber",
    "crimson": "red",
    "emerald": "green",
    "violet": "violet",
    "silver": "text",
}
PIPS: Mapping[int, tuple[str, str, str]] = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}

_COATS: Mapping[Trait, str] = {
    "scaly": "◇",
    "grizzly": "▓",
    "furry": "░",
    "spiny": "▲",
    "woolly": "@",
    "feathered": "v",
}
_BODIES: Mapping[Trait, tuple[str, str, str, str, str]] = {
    "sloth": (".---.", "(=-.-=)", r"//#####\\", "w(#####)w", "m   m"),
    "octopus": (".-~-.", "( O O )", "/#####\\", "(#######)", "(_/(/|\\)\\_)"),
    "zebra": ("/\\|||/\\", r"\=o=o=/", '/#(")#\\', "|#####|", "|=| |=|"),
    "duck": (".-.", ">=o  )  ", r" (#####\/|", r" \#######/", "_| _|"),
    "owl": ("/\\_/\\", "((OvO))", "(#####)", r"\###/", "--m-m--"),
    "frog": ("(o)_(o)", r"( \___/ )", "(#####)", "/\\#####/\\", "^^^     ^^^"),
}
"""Crown, face, chest, belly and feet, each centred. The coat goes where # is."""


def creature(recipe: Recipe) -> list[Line]:
    """It stands on a plinth that names its colour, for terminals that have none."""
    colour, coat, feature, body = recipe
    rows = [row.replace("#", _COATS[coat]) for row in _with_feature(body, feature)]
    rows[:0] = [""] * (CREATURE_HEIGHT - 1 - len(rows))
    plinth = f" {colour} ".center(CREATURE_WIDTH - 4, "═")
    return [[(row.center(CREATURE_WIDTH), COLOUR_INKS[colour])] for row in (*rows, plinth)]


def _with_feature(body: Trait, feature: Trait) -> tuple[str, ...]:
    crown, face, chest, belly, feet = _BODIES[body]
    match feature:
        case "horned":
            return r"(\ /)", crown, face, chest, belly, feet
        case "winged":
            return crown, rf"\\\.  {face}  .///", rf"\\\={chest}=///", belly, feet
        case "giant":
            chest, belly = (row.replace("#", "#" * 9, 1) for row in (chest, belly))
            return crown, face, chest, belly, belly, feet
        case "glowing":
            return r"\  *  |  *  /", f"*   {crown}   *", face, f"- * {chest} * -", belly, feet
        case "tusked":
            return crown, rf"\__{face}__/", chest, belly, feet
    return crown, face, "| |", chest, belly, feet


def lab_name(lab: Lab) -> Span:
    return lab.title(), LAB_INKS[lab]


def lab_letter(lab: Lab) -> str:
    return lab[0].upper()
