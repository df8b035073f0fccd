"""What a player at a cardboard table of Spy 'n Battle gets to see."""

from collections import Counter

from tests.conformance.witness import SECRET, Witness

COPIES = {10: 2, 6: 6, 3: 6, 1: 2}


def laid_out(state):
    """Each piece, by its column and row."""
    pieces = {(square % 10, square // 10): state.board.at(square) for square in range(100)}
    return {place: piece for place, piece in pieces.items() if piece}


class BattleWitness(Witness):
    def masked(self, step, viewer):
        owner, verb, *_ = step.split()
        if verb == "place" and int(owner) != viewer:
            return f"{step.rpartition(' ')[0]} {SECRET}"
        return step

    def shown(self, beat, viewer):
        shown = [event.public["cards"] for event in beat.events if event.kind == "battle"]
        match beat.move:
            case ["peek", square] if beat.seat == viewer:
                shown.append(laid_out(beat.before)[ord(square[0]) - ord("a"), int(square[1:]) - 1])
            case ["spy"] if beat.seat == viewer:
                shown.append(_spied(beat.before, viewer))
        if beat.after.outcome():
            shown.append(laid_out(beat.before))
        return shown

    def pieces(self):
        seats = range(1, self.seats + 1)
        cards = {(seat, strength): n for seat in seats for strength, n in COPIES.items()}
        return Counter({**cards, (None, None): 4 * self.seats})

    def census(self, state):
        return Counter(
            [
                *map(tuple, laid_out(state).values()),
                *((seat, strength) for seat, hand in state.hands.items() for strength in hand),
                *((loss.owner, loss.strength) for loss in state.losses),
                *[(None, None)] * sum(state.dummies.values()),
            ]
        )

    def check(self, state):
        assert all(loss.captor != loss.owner for loss in state.losses)
        if state.outcome():
            assert not any(state.hands.values())
            return
        apart = set(laid_out(state))
        reached = [apart.pop()] if apart else []
        for x, y in reached:
            joined = apart & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            apart -= joined
            reached += joined
        assert not apart, "there is a gap"


def _spied(state, seat):
    pieces, seen = laid_out(state), []
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        passed = []
        for far in range(1, 10):
            piece = pieces.get((state.focus % 10 + dx * far, state.focus // 10 + dy * far))
            if piece and not piece.owner:
                break
            if piece and piece.owner == seat:
                seen += passed
            elif piece:
                passed.append(piece)
    return seen


WITNESS = BattleWitness
