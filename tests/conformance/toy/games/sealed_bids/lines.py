"""Sealed Bids' table in sentences."""

from spytui.plain.contract import LineText
from spytui.rules.seats import all_seats
from spytui.rules.text import listed
from tests.conformance.toy.games.sealed_bids.wording import WORDING


class BidsLines(LineText):
    def table(self, view, names):
        yield f"It is {listed(WORDING.status(view.position))}."
        for seat in all_seats(view.seats):
            yield f"{names.do(seat, 'have', 'has')} {WORDING.standing(view.position, seat)}."
        if view.seat and (hand := view.position.hands[view.seat - 1]):
            yield f"Your hand: {listed(hand)}."


LINES = BidsLines(WORDING)
