"""The yardsticks: minimal Textual apps in which the right arrow moves a cursor over 12 cards."""

from rich.segment import Segment
from rich.style import Style
from textual.app import App, ComposeResult
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

_CARDS = 12


class _Cards(App[None]):
    CSS = "Screen { layout: grid; grid-size: 6; grid-columns: 12; grid-rows: 7; }"

    def __init__(self, cards: list[Widget]) -> None:
        super().__init__()
        self._cards, self._at = cards, 0

    def compose(self) -> ComposeResult:
        yield from self._cards

    def key_right(self) -> None:
        self.mark(self._cards[self._at], False)
        self._at = (self._at + 1) % _CARDS
        self.mark(self._cards[self._at], True)

    def mark(self, card: Widget, under_cursor: bool) -> None:
        raise NotImplementedError


class _LineCard(Widget):
    under_cursor = False

    def __init__(self, number: int) -> None:
        super().__init__()
        self._inks = Style(color="white"), Style(color="yellow", bold=True)
        self._rows = [
            [ends[0] + across * 10 + ends[1]]
            + [f"{down}{text:^10}{down}" for text in ("", "", f"Card {number}", "", "")]
            + [ends[2] + across * 10 + ends[3]]
            for ends, across, down in (("╭╮╰╯", "─", "│"), ("╔╗╚╝", "═", "║"))
        ]

    def render_line(self, y: int) -> Strip:
        return Strip([Segment(self._rows[self.under_cursor][y], self._inks[self.under_cursor])], 12)


class LineCards(_Cards):
    """A `render_line` widget a card, of which only the two that change are refreshed."""

    def __init__(self) -> None:
        super().__init__([_LineCard(number) for number in range(_CARDS)])

    def mark(self, card: Widget, under_cursor: bool) -> None:
        assert isinstance(card, _LineCard)
        card.under_cursor = under_cursor
        card.refresh()


class StaticCards(_Cards):
    """A `Static` a card, toggling a CSS class."""

    CSS = f"""{_Cards.CSS}
    Static {{ height: 7; border: round white; content-align: center middle; }}
    .cursor {{ border: double yellow; text-style: bold; }}
    """

    def __init__(self) -> None:
        super().__init__([Static(f"Card {number}") for number in range(_CARDS)])

    def mark(self, card: Widget, under_cursor: bool) -> None:
        card.set_class(under_cursor, "cursor")
