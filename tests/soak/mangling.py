"""Ways to spoil text, bytes and JSON."""

from copy import deepcopy

ODD_TEXT = (
    *("", " ", "\t", "\0", "\x1b[2J", "\x9b1m", "a\nb", "\r", "\u2028", "\u202e", "\ufeff"),
    *("\ud800", "\udc80", "²", "٣", "①", "½", "İ", "ß", "ﷺ", "中", "💥", "e\u0301", "[red]x[/]"),
    *("-1", "0", "1", "2", "99", "1.5", "1e9", "9" * 4400, "*", ".*", "(", "\\", "%s", "{0}"),
    *("'", '"', '"""', "“", "[", "]", "[[", "{", "=", "#", ",", ":", "../x", "true", "null"),
)
_ODD_VALUES = (None, True, False, 0, -1, 1, 2, 7, 10**30, 1.5, float("nan"), float("inf"), [], {})
_ODD_VALUES += (
    [None],
    [[]],
    [{}],
    [1, "a"],
    {"seat": []},
    "9999-12-31T23:59:59-23:59",
    "0001-01-01",
)
_ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-7", "cp1252", "shift_jis", "cp037")


def mangled_text(text, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        end = start + rng.choice((0, 0, 1, 3, 20))
        piece = text[start:end]
        swaps = (rng.choice(ODD_TEXT), rng.choice(ODD_TEXT), "", piece * 2, piece.upper())
        text = text[:start] + rng.choice(swaps) + text[end:]
    return text


def mangled_bytes(text, rng):
    data = text.encode("utf-8", "surrogatepass")
    cut = rng.randint(0, len(data))
    match rng.randrange(12):
        case 0:
            return text.encode(rng.choice(_ENCODINGS), "replace")
        case 1:
            return text.encode(rng.choice(_ENCODINGS), "replace")[:cut]
        case 2:
            return data[:cut] + rng.randbytes(rng.choice((1, 2, 200))) + data[cut:]
    return data


def mangled_json(data, rng):
    """With one value, at any depth, changed, dropped or copied from elsewhere."""
    data = box = deepcopy(data)
    while True:
        key = rng.choice(list(box) if isinstance(box, dict) else range(len(box)))
        value = box[key]
        if not (isinstance(value, dict | list) and value and rng.random() < 0.85):
            break
        box = value
    match rng.randrange(5):
        case 0:
            del box[key]
        case 1:
            box[key] = deepcopy(rng.choice(list(box.values()) if isinstance(box, dict) else box))
        case 2 if isinstance(value, str):
            box[key] = mangled_text(value, rng)
        case _:
            box[key] = rng.choice(rng.choice((_ODD_VALUES, _ODD_VALUES, ODD_TEXT)))
    return data


def swollen(pieces, most, rng):
    """One piece over and over: long, or deep if it opens something. It may pass `most` a little."""
    piece = rng.choice(pieces)
    return piece * (rng.choice((most // 1000, most // 10, most - 999, most + 9)) // len(piece) + 1)
