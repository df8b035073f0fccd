"""What rivals' choices say about the cards that they hide."""

from collections.abc import Sequence
from math import exp

from spytui.games.secret_of_the_woods.bot.playout import WANTED, secret_worth
from spytui.rules.events import Report
from spytui.rules.seats import Seat, all_seats
from spytui.rules.secret_of_the_woods.cards import Card, Cards, placed
from spytui.rules.secret_of_the_woods.state import Woods

_HELD_BACK = 0.25
"""How likely a player is to draw while holding a wanted kind that their area lacks."""
_CHOOSINESS = 0.2
"""Log-odds for each point that a chosen secret was worth."""


class Clues:
    def __init__(self, log: Sequence[Report], seats: int, viewer: Seat) -> None:
        self._viewer = viewer
        self._areas: dict[Seat, Cards] = dict.fromkeys(all_seats(seats), ())
        self._unlikely: dict[Seat, dict[Card, int]] = {seat: {} for seat in self._areas}
        """Kinds that a seat seemed not to hold, and how many cards it has taken since."""
        self._chosen: dict[Seat, tuple[float, Cards]] = {}
        """Which way a rival wanted each secret to go, and the area as it was then."""
        for report in log:
            if report.seat:
                self._note(report, report.seat)

    def _note(self, report: Report, seat: Seat) -> None:
        facts, owner = report.facts, report.facts.get("owner", seat)
        match report.kind:
            case "played" | "placed":
                area, old = self._areas[owner], facts.get("replaced")
                self._areas[owner] = placed(area, facts["card"], old)
            case "drew" if seat != self._viewer:
                unlikely = self._unlikely[seat]
                unlikely.update({card: 0 for card in WANTED if card not in self._areas[seat]})
                for card in unlikely:
                    unlikely[card] += facts["count"]
                unlikely.pop(facts["known"], None)
            case "kept" | "swapped-hand" if seat != self._viewer:
                self._chosen[owner] = (1 if owner == seat else -1), self._areas[owner]
            case "swapped-mine" if seat != self._viewer:
                self._chosen[seat] = 1, self._areas[seat]
                self._chosen.pop(owner, None)
            case "swapped-mine":
                self._chosen.pop(seat, None)
                self._chosen.pop(owner, None)
            case "swapped-hand" | "swapped-deck":
                self._chosen.pop(owner, None)

    def likelihood(self, world: Woods) -> float:
        weight = 1.0
        for seat, unlikely in self._unlikely.items():
            hand = world.hidden.hands[seat]
            for card, since in unlikely.items():
                if card in hand:
                    weight *= _HELD_BACK + (1 - _HELD_BACK) * min(since / len(hand), 1)
        for owner, (wish, area) in self._chosen.items():
            worth = secret_worth(world.hidden.secrets[owner].card, area)
            weight *= exp(_CHOOSINESS * wish * worth)
        return weight
