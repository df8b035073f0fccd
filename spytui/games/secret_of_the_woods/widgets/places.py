"""Where everything lies. Each kind of card has one column, from the sky down to the hand."""

from textual.geometry import Region

from spytui.rules.seats import Seat, all_seats
from spytui.rules.secret_of_the_woods.cards import Card
from spytui.ui.drawing.canvas import Area

_COLUMN = {card: column for column, card in enumerate(Card)}


def at(table: Area, place: Region) -> Area:
    return table.part(*place)


class Places:
    """Regions of the whole table, which the widgets share so that a card can cross them."""

    def __init__(self, width: int, heights: list[int], seats: int, near: Seat | None) -> None:
        sky, clearings, hand = heights
        self.sky = Region(0, 0, width, sky)
        self.clearings = Region(0, sky, width, clearings)
        self.hand = Region(0, sky + clearings, width, hand)
        self.near = near
        """The viewer, whose clearing is the largest and lies next to the hand."""
        self.secret_width = max(14, width * 16 // 100)
        self.pitch = (width - self.secret_width - max(12, width * 13 // 100)) // len(Card)
        self.left = width - self.secret_width - self.pitch * len(Card)
        self.bands = self._bands(seats)

    def _bands(self, seats: int) -> dict[Seat, Region]:
        _, top, width, height = self.clearings
        far = height // seats
        if self.near:
            far = max(2, min(far, (height - max(5, height * 45 // 100)) // (seats - 1)))
        order = sorted(all_seats(seats), key=lambda seat: (seat - 1 - (self.near or 0)) % seats)
        bands = {seat: Region(0, top + row * far, width, far) for row, seat in enumerate(order)}
        bands[order[-1]] = bands[order[-1]].grow((0, 0, height - seats * far, 0))
        return bands

    def column(self, card: Card, row: Region) -> Region:
        return Region(self.left + _COLUMN[card] * self.pitch, row.y, self.pitch - 1, row.height)

    def card_row(self, seat: Seat) -> Region:
        """A tall clearing keeps its top rows for the hedge."""
        band = self.bands[seat]
        if seat != self.near and band.height == 5 and self.pitch < 16:
            # A fifth row would add nothing to so narrow a picture, so it parts the clearings.
            return band.grow((0, 0, -1, 0))
        height = min(band.height - (band.height > 7) - (band.height > 11), self.pitch * 4 // 9 + 1)
        return Region(0, band.bottom - height - (band.height - height > 2), band.width, height)

    def cell(self, seat: Seat, card: Card) -> Region:
        return self._card(card, self.card_row(seat))

    def held(self, card: Card) -> Region:
        return self._card(card, self._hand_row)

    def plate(self, seat: Seat) -> Region:
        band = self.bands[seat]
        return Region(0, band.y, self.left - (self.left > 12), band.height)

    def secret(self, seat: Seat) -> Region:
        return self._last_column(self.card_row(seat))

    @property
    def deck(self) -> Region:
        return self._last_column(self._hand_row)

    @property
    def stage(self) -> Region:
        """Where a secret is held up, with a row above it for its owner's name."""
        x, y, width, height = self.clearings
        across, down = (44, 17) if height > 20 else (28, min(height - 1, 10))
        return Region(x + (width - across) // 2, y + (height - down + 1) // 2, across, down)

    @property
    def _hand_row(self) -> Region:
        height = min(
            self.hand.height - (self.hand.height not in (4, 6, 8)), self.pitch * 4 // 9 + 1
        )
        return Region(0, self.hand.bottom - height, self.hand.width, height)

    def _card(self, card: Card, row: Region) -> Region:
        x, y, room, height = self.column(card, row)
        width = min(room - room % 2, max(8, 2 * height + 6), 20)
        return Region(x + (room - width) // 2, y, width, height)

    def _last_column(self, row: Region) -> Region:
        width = self.secret_width
        return Region(row.right - width, row.y, width - (width > 14), row.height)
