"""Sealed Bids in words."""

from spytui.rules.seats import all_seats
from spytui.rules.text import counted, listed
from spytui.wording.contract import Wording
from spytui.wording.prompts import Choice, Prompt, numbered
from spytui.wording.sections import Ending, Grid, Section
from tests.conformance.toy.rules.sealed_bids import card_of, points


class BidsWording(Wording):
    goal = "Win the most rounds."
    brief = (goal, "Everyone bids a card in secret, and the highest takes the round.")

    def status(self, position):
        last = position.edition.rounds
        return (f"round {min(len(position.rounds) + 1, last)} of {last}",)

    def standing(self, position, seat):
        return counted(points(position.rounds, seat), "point")

    def prompt(self, view, names, draft):
        bids = [
            Choice(card_of(move), move.capitalize(), move, topic="cards") for move in view.moves
        ]
        return Prompt("Which card do you bid?", numbered(bids))

    def notes(self, view, names):
        unseen = listed(view.position.unseen()) or "no card"
        return [Section("Unseen", [f"You have not seen {unseen}."])]

    def ending(self, view, names):
        position, seats = view.position, all_seats(view.seats)
        rows = [(names.title(seat), str(points(position.rounds, seat))) for seat in seats]
        bids = [f"Round {n}: {listed(bids)}." for n, bids in enumerate(position.rounds, 1)]
        return Ending(Grid(("", "points"), rows), [Section("Bids", bids or ["No bid was opened."])])

    def turns(self, log):
        starts = [0, *(at + 1 for at, report in enumerate(log) if report.kind == "opened")]
        return {at: f"Round {n}" for n, at in enumerate(starts, 1) if at < len(log)}

    def topic(self, position, draft):
        return "bidding" if len(position.rounds) < position.edition.rounds else "winning"


WORDING = BidsWording()
