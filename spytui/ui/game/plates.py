"""Each player's name, level, score and whether the table waits on them."""

from typing import Any

from spytui.rules.seats import Seat, all_seats
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import shortened, width_of
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.state import TableState
from spytui.wording.sections import Span

_ROOMY = 26


def plate(area: Area, state: TableState[Any], seat: Seat, score: bool = True) -> None:
    """In one row, or in two if the area has them. The name is lit while its move is wanted."""
    player, waited_on = state.players[seat - 1], seat in state.waiting
    colour, own = player.side.colour, seat == state.seat
    position = state.before if state.in_motion else state.position
    standing = state.wording.standing(position, seat) if score else ""
    name = "You" if own else player.name
    doing = ("to move" if own else "thinking") if waited_on else ""
    area.fill(area.mix("felt", colour, 0.14))
    beside = width_of(standing) + 1 if area.height == 1 and standing else 0
    wins = f"{player.wins} " if player.wins else ""
    label = f" {player.side.shape} {shortened(name, area.width - beside - 4 - len(wins))} {wins}"
    if waited_on:
        area.part(0, 0, width_of(label), 1).highlight(colour)
    end = area.text(0, 0, label, "paper strong" if waited_on else f"{colour} strong")
    last = min(area.height, 2) - 1
    area.part(0, 0, area.width - 1).right(last, standing, "strong")
    x = 1 if last else end + 1 if waited_on else end
    after = "· " if player.note and doing else ""
    for words in (Span(player.note, "dim"), Span(after + doing, colour)):
        if words.text and x + width_of(words.text) + width_of(standing) + 1 < area.width:
            x = area.text(x, last, [words]) + 1
    area.explain(" · ".join(filter(None, (player.name, player.wins, player.note, standing, doing))))


class Plates(BoardWidget[Any]):
    """Side by side in a strip, or one under another in a column."""

    def paint(self, area: Area) -> None:
        seats = all_seats(self.state.view.seats)
        down = min(area.height, -(-len(seats) // max(area.width // _ROOMY, 1)))
        across = -(-len(seats) // down)
        cells = [
            cell
            for row in area.rows(down, gap=area.height >= 3 * down - 1, tallest=2)
            for cell in row.columns(across, gap=1)
        ]
        for seat, cell in zip(seats, cells, strict=False):
            plate(cell, self.state, seat)
