"""What a player of the toy game gets to see."""

from collections import Counter

from tests.conformance.witness import SECRET, Witness


class BidsWitness(Witness):
    def masked(self, step, viewer):
        *words, _ = step.split()
        owner = words[2] if words[0] == "*" else words[0]
        return step if int(owner) == viewer else " ".join((*words, SECRET))

    def shown(self, beat, viewer):
        return beat.after.rounds

    def pieces(self):
        return Counter(range(1, 16 if self.edition == 1 else 13))

    def census(self, state):
        piles = (state.deck, state.bids.values(), *state.hands.values(), *state.rounds)
        return Counter(card for pile in piles for card in pile)


WITNESS = BidsWitness
