"""Games of Animals in Espionage with the deal written out."""

from spytui.games.catalog import CATALOG
from spytui.match.record import Player, Record
from spytui.match.referee import Referee

DEAL = ("spy 1 owl", "spy 2 monkey", "identity 1 fox", "identity 2 lion", "double octopus")
FIRST_HAND = "fox3 lion2 monkey1 octopus2 owl1"


def scene(*steps, mole=False, walrus=False):
    """Seat 1 is the Fox with an Owl spy, seat 2 the Lion with a Monkey; the Octopus is double."""
    players, options = [Player("Ada"), Player("Bo")], {"mole": mole, "walrus": walrus}
    record = Record.new(CATALOG.find("animals-in-espionage"), players, options, 1).to_dict()
    script = [*(f"* {step}" for step in DEAL), *steps]
    return Referee.replay(Record.from_dict({**record, "steps": script}, CATALOG.by_id))


def draws(seat, cards):
    return [f"* draw {seat} {card}" for card in cards.split()]


def whole_round(seat, kept, given, added, hidden=""):
    """The chooser adds a card to `given` and takes it. A hidden card stays with the splitter."""
    return [
        *draws(seat, f"{kept} {given} {added} {hidden}"),
        f"{seat} split {kept} / {given}",
        *([f"{seat} hide {hidden} left"] if hidden else []),
        f"{3 - seat} add right",
        f"{3 - seat} take right",
    ]


def at_the_guess():
    """Seat 1 has 7 Fox and 3 Octopus, and gave 4 Owl; seat 2 has 8 Lion, 6 Octopus, gave 2."""
    return scene(
        *whole_round(1, "fox2 fox3", "lion2 lion3", "owl3"),
        *whole_round(2, "lion1 lion2", "fox1 fox1", "octopus3"),
        *whole_round(1, "lion1 monkey2", "octopus2 octopus2", "owl1"),
        *whole_round(2, "fox2 octopus1", "owl1 owl2", "owl2"),
        *whole_round(1, "chameleon1 chameleon1", "monkey1 monkey1", "octopus1"),
        *whole_round(2, "monkey2 monkey3", "chameleon2 chameleon2", "chameleon3"),
    )
