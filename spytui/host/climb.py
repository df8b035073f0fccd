"""Where a game has left its player on the ladder."""

from typing import NamedTuple

from spytui.bots.cast import Opponent


class Climb(NamedTuple):
    news: str = ""
    """What the game did to the rating, if anything."""
    rung: Opponent | None = None

    @property
    def in_words(self) -> str:
        rung = f" Next on the ladder is {self.rung.name}." if self.rung else ""
        return (self.news + rung).strip()
