"""Sealed Bids' screen."""

from spytui.rules.seats import all_seats
from spytui.ui.display import Display
from spytui.ui.drawing.text import shortened
from spytui.ui.widgets.buttons import buttons
from spytui.ui.widgets.talk import talk
from tests.conformance.toy.games.sealed_bids.wording import WORDING


class BidsDisplay(Display):
    def paint(self, area, look):
        area, position = area.inset(1), look.position
        for seat in all_seats(look.view.seats):
            area.put(0, seat, shortened(look.names.title(seat), 16), "bold")
            area.put(18, seat, WORDING.standing(position, seat))
        talk(area.part(0, 5, height=10), look)
        if look.view.seat:
            hand = position.hands[look.view.seat - 1]
            buttons(area.part(0, 16), [(f"[{card}]", look.mark(card)) for card in hand])


DISPLAY = BidsDisplay(WORDING)
