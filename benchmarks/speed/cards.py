"""The yardstick: a minimal Textual app in which the right arrow moves a cursor over 12 cards."""

from textual.app import App, ComposeResult
from textual.widgets import Static

_CARDS = 12


class StaticCards(App[None]):
    """A `Static` a card, toggling a CSS class."""

    CSS = """
    Screen { layout: grid; grid-size: 6; grid-columns: 12; grid-rows: 7; }
    Static { height: 7; border: round white; content-align: center middle; }
    .cursor { border: double yellow; text-style: bold; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._cards, self._at = [Static(f"Card {number}") for number in range(_CARDS)], 0

    def compose(self) -> ComposeResult:
        yield from self._cards

    def key_right(self) -> None:
        self._cards[self._at].remove_class("cursor")
        self._at = (self._at + 1) % _CARDS
        self._cards[self._at].add_class("cursor")
