"""Sealed Bids' screen: the bids in the middle, and one's hand below."""

from textual.containers import Horizontal, Vertical

from spytui.rules.seats import all_seats
from spytui.ui.drawing.pieces import Face, card, card_back, panel, pawn, slot, turning
from spytui.ui.game.board import BoardWidget
from spytui.ui.game.controls import Timing
from spytui.ui.game.plates import Plates
from spytui.ui.game.screen import GameScreen


class Bids(BoardWidget):
    animated = True

    def paint(self, area):
        state, position = self.state, self.state.position
        sealed = dict(position.bids)
        opening = state.event and state.event.kind == "opened"
        seats = all_seats(state.view.seats)
        for seat, place in zip(seats, panel(area).columns(len(seats), 2, 36), strict=True):
            figure, bid = place.columns(2, 1)
            side = state.side(seat)
            pawn(figure, side)
            turned, face_up = turning(bid, self.progress if opening else 1)
            if seat in sealed or (opening and not face_up):
                card_back(turned, side.colour, label=str(sealed.get(seat) or ""))
            elif opening:
                card(turned, Face("Bid", side.colour, lines=[str(position.rounds[-1][seat - 1])]))
            else:
                slot(bid, "no bid")


class Hand(BoardWidget):
    def paint(self, area):
        if seat := self.state.seat:
            hand = self.state.position.hands[seat - 1]
            for number, place in zip(hand, area.columns(len(hand), 1, 14), strict=True):
                face = Face("Bid", "teal", lines=[str(number)])
                card(place, face, self.mark(place, number), lifts=True)


class BidsScreen(GameScreen):
    CSS_PATH = "screen.tcss"

    def compose_table(self):
        yield Plates()
        with Horizontal():
            with Vertical():
                yield Bids()
                yield self.controls
                yield Hand()
            yield self.side_panel()

    def timing(self, before, scene):
        return Timing(motion=0.6, hold=0.8) if scene.report.kind == "opened" else Timing()
