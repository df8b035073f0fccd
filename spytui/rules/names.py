"""What to call each seat, for one viewer."""

import re
from dataclasses import dataclass

from spytui.rules.seats import Seat, Viewer
from spytui.rules.text import listed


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


def sentence(text: str) -> str:
    """Give "you" and "your" a capital where they open a sentence. Names stay as typed."""
    return re.sub(r"(^|[.!?] )you(?=r?\b)", r"\1You", text)
