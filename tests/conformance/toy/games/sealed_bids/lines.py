"""Sealed Bids in sentences."""

from spytui.plain.voice import Part, Voice
from spytui.rules.text import listed
from tests.conformance.toy.games.sealed_bids.screen import DISPLAY


class BidsVoice(Voice):
    def table(self, view, names):
        yield f"It is {DISPLAY.status(view.position)}."
        yield from DISPLAY.ending(view, names)
        if view.seat and (hand := view.position.hands[view.seat - 1]):
            yield f"Your hand: {listed(hand)}."

    def notes(self, view, names):
        yield from DISPLAY.notes(view, names)

    def ending(self, view, names):
        yield from DISPLAY.ending(view, names)

    def parts(self, view, names, move):
        yield Part("Which card do you bid?")


VOICE = BidsVoice()
