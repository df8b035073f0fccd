"""Each player's plate, with what they have left and what they have captured."""

from spytui.games.spy_n_battle.widgets.history import latest_captures
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.cards import total_value
from spytui.rules.spy_n_battle.view import Position
from spytui.rules.text import counted
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import pawn
from spytui.ui.drawing.text import joined, width_of
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.plates import plate
from spytui.wording.sections import Line, Span

_FIGURE = 9


class Players(BoardWidget[Position]):
    def paint(self, area: Area) -> None:
        state, seats = self.state, all_seats(self.state.view.seats)
        rows = area.rows(len(seats), gap=area.height >= 4 * len(seats) - 1)
        for seat, box in zip(seats, rows, strict=True):
            box.fill(area.mix("felt", state.side(seat).colour, 0.07))
            if box.height >= 4 and box.width >= 28 + _FIGURE:
                pawn(box.part(0, 0, _FIGURE), state.side(seat))
                box = box.part(_FIGURE, 0)
            plate(box.part(0, 0, height=1), state, seat)
            room = box.part(1, 1)
            for y, line in enumerate(self._lines(seat, room)[: room.height]):
                room.text(0, y, line, "dim")
            room.explain(self._account(seat))

    def _lines(self, seat: Seat, room: Area) -> list[Line]:
        """A fresh capture comes first, since it alone says where a missing card went."""
        state, position = self.state, self.state.position
        lines: list[Line] = []
        if not state.view.outcome and (fresh := latest_captures(state, seat)):
            news: Line = [Span("just took", "plain strong")] + [
                Span(f" {state.side(c.owner).shape}{c.strength}", state.side(c.owner).colour)
                for c in fresh
            ]
            brief = [Span(f"just took {counted(len(fresh), 'card')}", "plain strong")]
            lines.append(news if width_of(news) <= room.width else brief)
        lines.append(self._captures(seat, room.width))
        hand, hauls = position.hand(seat), position.takings(seat)
        if hand.size and seat != state.seat:  # one's own are in the tray
            lines.append(counted(hand.dummies, "dummy", "dummies"))
        if len(hauls) > 1 and any(hauls.values()):
            sides = ((state.side(rival), worth) for rival, worth in hauls.items())
            lines.append([Span(f"{n} from {side.shape} ", side.colour) for side, n in sides])
        lines = [line for line in lines if width_of(line) <= room.width]
        packed: list[Line] = []
        for line in lines:
            both = joined(packed[-1], " · ", line) if packed else ""
            if both and len(lines) > room.height and width_of(both) < room.width:
                packed[-1] = both
            else:
                packed.append(line)
        return packed

    def _captures(self, seat: Seat, width: int) -> str:
        """What the plate's points are made of."""
        position = self.state.position
        if not (cards := [loss for loss in position.losses if loss.captor == seat]):
            return "no captures"
        told = f"{len(cards)} captured, worth {total_value(cards)}"
        bonus = min(position.takings(seat).values())
        endings = (f" + {bonus} bonus", f"+{bonus}") if bonus else ()
        return next((told + end for end in endings if len(told + end) <= width), told)

    def _account(self, seat: Seat) -> str:
        position, names = self.state.position, self.state.names
        hand = position.hand(seat)
        lines = [
            f"{counted(hand.size, 'card')} and {counted(hand.dummies, 'dummy', 'dummies')} left."
        ]
        lines += [
            f"Captures from {names(rival)} are worth {worth}."
            for rival, worth in position.takings(seat).items()
        ]
        return "\n".join([*lines, "The smallest haul counts again, as a bonus."])
