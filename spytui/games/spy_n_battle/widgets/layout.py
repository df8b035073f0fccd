"""Where the board's squares lie in the room that there is."""

from itertools import accumulate

from textual.geometry import Region, Size

from spytui.rules.spy_n_battle.grid import ROWS, SIZE, Square, Squares, first, last

_LETTERS = 1
_NUMBERS = 3
_TOTALS = 9
"""The least width for a row's totals."""
_LARGEST = 6
_SQUEEZE = 6
"""Up to this many lines are taken from the outer rows, if that makes the others a size larger."""


class Layout:
    def __init__(self, size: Size, seats: int, pieces: Squares) -> None:
        self.total_lines = seats  # every colour may be in one column
        room = size.height - self.total_lines - _LETTERS
        widest = (size.width - _NUMBERS - _TOTALS) // SIZE
        # From three rows up, a tile must be wide enough for its picture.
        tallest = max(min((room + _SQUEEZE) // SIZE, (widest - 1) // 2, _LARGEST), 2)
        self.across = min(widest, 2 * tallest + 1)
        self.heights = _row_heights(room, tallest, pieces)
        spare = size.width - _NUMBERS - SIZE * self.across - _TOTALS
        self.left = _NUMBERS + spare // 4
        self.top = _LETTERS + max(room - sum(self.heights), 0) // 2
        self._tops = list(accumulate(self.heights, initial=self.top))
        self.right, self.bottom = self.left + SIZE * self.across, self._tops[-1]

    def square(self, square: Square) -> Region:
        row, column = divmod(square, SIZE)
        x = self.left + column * self.across
        return Region(x, self._tops[row], self.across, self.heights[row])

    def span(self, squares: Squares) -> Region:
        """Of squares in one line."""
        return self.square(first(squares)).union(self.square(last(squares)))


def _row_heights(room: int, tallest: int, pieces: Squares) -> list[int]:
    """Empty rows give way first, from the outside in, and then those with the fewest pieces."""
    counts = [(pieces & row).bit_count() for row in ROWS]
    played = [row for row in range(SIZE) if counts[row]] or [SIZE // 2 - 1, SIZE // 2]
    heights = [tallest] * SIZE

    def need(row: int) -> tuple[bool, int, int, float]:
        away = max(played[0] - row, row - played[-1], 0)
        return counts[row] > 0, -heights[row], counts[row] - away, -abs(row - (SIZE - 1) / 2)

    for _ in range(SIZE * tallest - max(room, SIZE)):
        heights[min((row for row in range(SIZE) if heights[row] > 1), key=need)] -= 1
    return heights
