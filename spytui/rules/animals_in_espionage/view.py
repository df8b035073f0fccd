"""Animals in Espionage as one viewer knows it."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from spytui.rules.animals_in_espionage.cards import AGENTS, Animal, Card, Cards, full_deck
from spytui.rules.animals_in_espionage.rounds import Pile, Round, collected, rival_of, splitter_in
from spytui.rules.animals_in_espionage.scoring import Cover, Guess, Score, score
from spytui.rules.dealing import remaining
from spytui.rules.seats import Seat, Viewer


class Phase(StrEnum):
    SPLIT = "split"
    HIDE = "hide"
    ADD = "add"
    TAKE = "take"
    GUESS = "guess"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Position:
    """Each pair is in seat order. Whatever the viewer has not seen is `None`."""

    viewer: Viewer
    mole: bool
    walrus: bool
    round: int
    phase: Phase
    identities: tuple[Animal | None, ...]
    spies: tuple[Animal | None, ...]
    double: Animal | None
    looked: tuple[int | None, ...]
    """The round in which each seat's third walrus showed it the double agent."""
    hand: Cards | None
    """The cards drawn and not yet laid. The last of them is the one handed over."""
    hand_size: int
    deck: int
    rounds: tuple[Round, ...]
    guessed: tuple[bool, ...]
    guesses: tuple[Guess | None, ...]

    @property
    def splitter(self) -> Seat:
        return splitter_in(self.round)

    @property
    def table(self) -> Round | None:
        """This round's piles, once they are laid."""
        return self.rounds[-1] if len(self.rounds) == self.round else None

    def cover(self, seat: Seat) -> Cover:
        return Cover(self.identities[seat - 1], self.spies[seat - 1], self.double)

    def pile(self, seat: Seat) -> list[Card]:
        """What the viewer saw the seat collect."""
        return collected(self.rounds, seat)

    def unseen_in_pile(self, seat: Seat) -> int:
        return sum(each.conceals(each.pile_of(seat)) for each in self.rounds)

    def score(self, seat: Seat) -> Score:
        """As far as the viewer can count it. A guess counts once it is turned up."""
        rival, guess = rival_of(seat), self.guesses[seat - 1]
        shown = guess and self.phase is Phase.OVER
        wager = guess.points(self.identities[rival - 1]) if guess and shown else 0
        return score(self.cover(seat), self.pile(seat), self.pile(rival), wager)

    def unseen(self) -> list[Card]:
        """The intel in the deck, in the rival's hand or face down."""
        laid = (each.cards(pile) for each in self.rounds for pile in Pile)
        return remaining(Counter(full_deck(self.mole, self.walrus)), self.hand or (), *laid)

    def unseen_agents(self) -> list[Animal]:
        seen = (*self.identities, *self.spies, self.double)
        return [animal for animal in AGENTS if animal not in seen]
