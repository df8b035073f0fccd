"""What a player at a cardboard table of Animals in Espionage gets to see."""

from collections import Counter

from tests.conformance.witness import SECRET, Witness

ANIMALS = ("chameleon", "fox", "lion", "monkey", "octopus", "owl")


class AnimalsWitness(Witness):
    def masked(self, step, viewer):
        match step.split():
            case ["*", "spy" | "identity" | "draw" as verb, owner, _] if int(owner) != viewer:
                return f"* {verb} {owner} {SECRET}"
            case ["*", "double", _] if self.options["walrus"]:
                return f"* double {SECRET}"
            case [owner, "hide", _, pile] if int(owner) != viewer:
                return f"{owner} hide {SECRET} {pile}"
            case [owner, "guess", _, _] if int(owner) != viewer:
                return f"{owner} guess {SECRET} {SECRET}"
        return step

    def shown(self, beat, viewer):
        state = beat.after
        match beat.move:
            case ["split" | "hide", *_] if viewer and len(state.hand) == 1:
                return state.hand
            case ["add", _]:
                return beat.before.hand
            case ["take", pile]:
                table = beat.before.rounds[-1]
                found = table.hidden if viewer == beat.seat and table.hidden_in == pile else None
                lookers = [seat for seat in (1, 2) if _walruses(state, seat) >= 3]
                sees_double = viewer in lookers or len(lookers) == 2
                return found, lookers, state.double if sees_double else None
            case ["guess", *_] if all(state.guesses):
                return state.identities, state.spies, state.double, state.rounds, state.guesses
        return None

    def pieces(self):
        box = Counter()
        for animal in ANIMALS:
            single = f"{animal}-walrus" if self.options["walrus"] else f"{animal}1"
            box.update([single, f"{animal}1", f"{animal}2", f"{animal}2", f"{animal}3"])
        if self.options["mole"]:
            box.update(mole1=3, mole2=2, mole3=1)
        return box

    def census(self, state):
        laid = [c for r in state.rounds for c in (*r.left, *r.right, r.hidden, r.added) if c]
        return Counter([*state.deck, *state.hand, *laid])

    def check(self, state):
        agents = {*state.identities, *state.spies, state.double}
        assert len(agents) == 5
        assert agents < set(ANIMALS)
        for seat in (1, 2):
            assert bool(state.looked[seat - 1]) == (_walruses(state, seat) >= 3)


def _walruses(state, seat):
    count = 0
    for table in (table for table in state.rounds if table.taken):
        places = [(card, "left") for card in table.left] + [(card, "right") for card in table.right]
        places += [(table.hidden, table.hidden_in), (table.added, table.added_to)]
        for card, pile in places:
            if card and "walrus" in card and (pile == table.taken) != (seat == table.splitter):
                count += 1
    return count


WITNESS = AnimalsWitness
