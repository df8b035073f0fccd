"""What to call each seat, for one viewer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from unicodedata import category, normalize

from spytui.rules.seats import Seat, Viewer
from spytui.rules.text import listed

_BLANK = re.compile("[\u034f\u115f\u1160\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]")
"""Letters and marks that show as nothing, as every format character does."""


@dataclass(frozen=True, slots=True)
class Names:
    """The viewer is "you" in lower case; pass finished text through `sentence`."""

    names: tuple[str, ...]
    viewer: Viewer

    def __call__(self, *seats: Seat | None) -> str:
        """'you', 'Ada', 'you and Ada'."""
        known = sorted(filter(None, seats), key=lambda seat: seat != self.viewer)
        return listed("you" if seat == self.viewer else self.names[seat - 1] for seat in known)

    def title(self, *seats: Seat | None) -> str:
        """The same as a heading: 'You'."""
        return sentence(self(*seats))

    def possessive(self, seat: Seat | None) -> str:
        return "your" if seat == self.viewer else f"{self(seat)}'s"

    def do(self, seats: Seat | tuple[Seat, ...], verb: str, singular: str = "") -> str:
        """'you win', 'Ada wins', 'Ada and Bo win'."""
        group = seats if isinstance(seats, tuple) else (seats,)
        alone = len(group) == 1 and self.viewer not in group
        return f"{self(*group)} {singular or verb + 's' if alone else verb}"


def name_key(name: str) -> str:
    """The same whatever the case, spacing, invisible marks or way of typing accents."""
    letters = _BLANK.sub("", normalize("NFKD", name.casefold()))
    visible = "".join(char for char in letters if category(char) != "Cf")
    return " ".join(normalize("NFKC", visible.casefold()).split())


def distinct_names(names: Sequence[str]) -> tuple[str, ...]:
    """With each repeated name numbered: Sam, Sam 2."""
    keys = [name_key(name) for name in names]
    distinct = list(names)
    for place, name in enumerate(names):
        if keys[place] in keys[:place]:
            numbered = (f"{name} {number}" for number in count(2))
            distinct[place] = next(each for each in numbered if name_key(each) not in keys)
            keys[place] = name_key(distinct[place])
    return tuple(distinct)


def sentence(text: str) -> str:
    """Give "you" and "your" a capital where they open a sentence. Names stay as typed."""
    return re.sub(r"(^|[.!?] )you(?=r?\b)", r"\1You", text)
