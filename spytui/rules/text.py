"""Keeping people's text harmless, and the small grammar that messages share."""

from collections import Counter
from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_DIRECTION_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def harmless(text: str) -> str:
    """The text on one line, less anything that a terminal would obey rather than show."""
    if text.isprintable():
        return text
    return "".join(" " if char.isspace() else char for char in text if not _is_control(char))


def _is_control(char: str) -> bool:
    if char in "\t\n\r":
        return False
    return (
        char < " "
        or "\x7f" <= char <= "\x9f"
        or "\ud800" <= char <= "\udfff"
        or char in _DIRECTION_CONTROLS
    )


def quoted(value: object, limit: int = 60) -> str:
    """Someone's input, made safe and short enough to repeat in a message."""
    text = harmless(str(value)[: limit + 1])
    return f"'{text[:limit]}...'" if len(text) > limit else f"'{text}'"


def listed(words: Iterable[object], joiner: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *first, last = [str(word) for word in words] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 card', '2 cards'."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def tallied(labels: Iterable[str], nothing: str = "nothing") -> str:
    """'2 Enforcers and 1 Mole'."""
    return listed(counted(count, label) for label, count in Counter(labels).items()) or nothing


def spelled(number: int) -> str:
    """'three', '16'."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else figure(number)


def ordinal(number: int) -> str:
    """'first' to 'sixth'."""
    return _ORDINALS[number - 1]


def figure(number: float) -> str:
    """'2', '0', '−1'. A fraction that was rounded to nothing has no sign."""
    return str(number or 0).replace("-", "−")


def signed(number: float) -> str:
    """'+2', '0', '−1'."""
    return f"+{number}" if number > 0 else figure(number)


def with_article(noun: str) -> str:
    """'a Mole', 'an Enforcer'."""
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def as_sentence(clause: str) -> str:
    """An error's message, as a screen shows it."""
    return f"{clause[:1].upper()}{clause[1:]}{'' if clause.endswith(('.', '?')) else '.'}"
