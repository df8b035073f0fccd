"""Creatures in plain characters, for terminals that show no pixels."""

from collections.abc import Mapping

from spytui.games.zoologistics.art.creature import Traits

FLAT_HEIGHT = 6
TONES: Mapping[str | None, str] = {
    "blue": "blue",
    "golden": "amber",
    "crimson": "red",
    "emerald": "green",
    "violet": "violet",
    "silver": "strong",
    None: "dim",
}
_COATS: Mapping[str | None, str] = {
    "scaly": "x",
    "grizzly": "%",
    "furry": '"',
    "spiny": "^",
    "woolly": "@",
    "feathered": "v",
    None: "?",
}
_BODIES: Mapping[str | None, tuple[str, str, str, str]] = {
    "sloth": (".---.", "(=-.-=)", "//###\\\\", "w(m m)w"),
    "octopus": (".-~-.", "( O O )", "(#####)", "(/(/|\\)\\)"),
    "zebra": ("/\\|||/\\", "\\=o=o=/", '|#(")#|', "|=| |=|"),
    "duck": (".-.", ">=o )", "(####\\/", "_| _|"),
    "owl": ("/\\_/\\", "((OvO))", "(#####)", "--m-m--"),
    "frog": ("(o)_(o)", "(\\___/)", "/(###)\\", "^^^ ^^^"),
    None: (".---.", "( o o )", "(#####)", "'-----'"),
}
"""Crown, face, trunk and feet. The coat goes where # is."""


def flat_creature(traits: Traits) -> list[str]:
    """Rows to be centred: at most six, of at most eleven characters."""
    _, coat, feature, body = traits
    return [row.replace("#", _COATS[coat]) for row in _with_feature(feature, *_BODIES[body])]


def _with_feature(feature: str | None, crown: str, face: str, trunk: str, feet: str) -> list[str]:
    match feature:
        case "horned":
            return ["(\\ /)", crown, face, trunk, feet]
        case "winged":
            return [crown, f"\\\\{face}//", f"\\={trunk}=/", feet]
        case "giant":
            broad = trunk.replace("#", "#" * 5, 1)
            return [crown, face, broad, broad, feet]
        case "glowing":
            return ["\\  |  /", f"- {crown} -", f"- {face} -", f"- {trunk} -", feet]
        case "tusked":
            return [crown, face, "\\_/ \\_/", trunk, feet]
        case "long-necked":
            return [crown, face, "| |", "| |", trunk, feet]
    return [crown, face, trunk, feet]
