"""Sealed Bids' screen."""

from spytui.rules.seats import all_seats
from spytui.rules.text import counted, listed
from spytui.ui.display import Choice, Display, Prompt, numbered
from spytui.ui.drawing.text import shortened
from spytui.ui.widgets.buttons import buttons
from spytui.ui.widgets.talk import talk
from tests.conformance.toy.rules.sealed_bids import card_of, points


def standing(position, seat):
    """'1 point, with 9 and 4'."""
    bids = listed(bids[seat - 1] for bids in position.rounds) or "no bids opened"
    return f"{counted(points(position.rounds, seat), 'point')}, with {bids}"


class BidsDisplay(Display):
    goal = "Win the most rounds."
    brief = (goal, "Everyone bids a card in secret, and the highest takes the round.")

    def status(self, position):
        last = position.edition.rounds
        return f"round {min(len(position.rounds) + 1, last)} of {last}"

    def prompt(self, view, names, draft):
        bids = [
            Choice(card_of(move), move.capitalize(), move, topic="cards") for move in view.moves
        ]
        return Prompt("Which card do you bid?", numbered(bids), verb="bid")

    def paint(self, area, look):
        area, position = area.inset(1), look.position
        for seat in all_seats(look.view.seats):
            area.put(0, seat, shortened(look.names.title(seat), 16), "bold")
            area.put(18, seat, standing(position, seat))
        talk(area.part(0, 5, height=10), look)
        if look.view.seat:
            hand = position.hands[look.view.seat - 1]
            buttons(area.part(0, 16), [(f"[{card}]", look.mark(card)) for card in hand])

    def notes(self, view, names):
        return [f"Unseen: {listed(view.position.unseen())}."]

    def ending(self, view, names):
        return [f"{names.title(s)}: {standing(view.position, s)}." for s in all_seats(view.seats)]

    def topic(self, position, draft):
        return "bidding" if len(position.rounds) < position.edition.rounds else "winning"


DISPLAY = BidsDisplay()
