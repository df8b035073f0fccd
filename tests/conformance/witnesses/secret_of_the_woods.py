"""What a player at a cardboard table of Secret of the Woods gets to see."""

from collections import Counter

from tests.conformance.witness import SECRET, Witness

CARDS = Counter(dict.fromkeys(("bird", "bug", "fox", "hare", "mice", "plant"), 8))


class WoodsWitness(Witness):
    def masked(self, step, viewer):
        match step.split():
            case ["*", "draw" | "secret", owner, _] | [owner, "swap", "hand", _]:
                if int(owner) == viewer:
                    return step
            case ["*", "top" | "night", _]:
                pass
            case _:
                return step
        return f"{step.rpartition(' ')[0]} {SECRET}"

    def shown(self, beat, viewer):
        if beat.after.phase == "over":
            return [lying.card for lying in beat.after.hidden.secrets.values()]
        match beat.move:
            case ["use", "mice"]:
                return beat.steps[1]
            case ["use", "bug" | "bird", owner] if beat.seat == viewer:
                return beat.before.hidden.secrets[int(owner)].card
        return None

    def pieces(self):
        return CARDS

    def census(self, state):
        hidden = state.hidden
        groups = (hidden.pile, hidden.put_away, *hidden.hands.values(), *state.areas.values())
        singles = (lying.card for lying in (hidden.top, *hidden.secrets.values()) if lying)
        cards = [*(card for group in groups for card in group), *singles, state.turned_up]
        return Counter(filter(None, cards))

    def check(self, state):
        hidden = state.hidden
        assert len(hidden.secrets) == self.seats
        assert (state.phase == "over") == (not hidden.deck and not state.turned_up)
        truth = {("night", 0): hidden.put_away, ("top", 0): (hidden.top or ())[:1]}
        for seat, hand in hidden.hands.items():
            truth |= {("hand", seat): hand, ("secret", seat): (hidden.secrets[seat].card,)}
        # Whatever anyone believes of cards out of sight is true.
        for traces in (*hidden.traces.values(), *hidden.exposed.values()):
            for trace in traces:
                claims = sum(t.card == trace.card and t.places <= trace.places for t in traces)
                assert claims <= sum(truth[place].count(trace.card) for place in trace.places)


WITNESS = WoodsWitness
