"""What a player at a cardboard table of Infiltration gets to see."""

from collections import Counter

from spytui.rules.infiltration.editions import EDITIONS
from tests.conformance.witness import SECRET, Witness

OPERATIVES = ("hugo", "marilyn", "gabriel", "monica", "john", "white")
SECRET_ROOM = 13


class InfiltrationWitness(Witness):
    @property
    def items(self):
        return EDITIONS[self.edition].items

    def seat_of(self, thief):
        return OPERATIVES.index(thief) % self.seats + 1

    def masked(self, step, viewer):
        match step.split():
            case [_, "item" | "data" | "select", thief, _] if self.seat_of(thief) != viewer:
                pass
            case ["*", "room", _, _]:
                pass
            case _:
                return step
        return f"{step.rpartition(' ')[0]} {SECRET}"

    def shown(self, beat, viewer):
        state = beat.after
        face_up = {number: room.id for number, room in state.rooms.items()}
        peeked = [peek.id for peek in state.peeks if viewer in peek.seen_by]
        played = [event.public["card"] for event in beat.events if event.kind == "played"]
        counted = state.outcome() and [
            state.tokens[thief] for thief, each in state.operatives.items() if each.room == 0
        ]
        stolen = [
            event.secret["secret"]
            for event in beat.events
            if event.kind == "stole" and self.seat_of(event.public["thief"]) == viewer
        ]
        return face_up, peeked, played, counted, stolen

    def pieces(self):
        return Counter([*self.items, *[1, 2, 3] * 39])

    def census(self, state):
        lying = [fixture.card for room in state.rooms.values() for fixture in room.fixtures]
        played = [
            card
            for each in state.operatives.values()
            for card in each.played
            if card in self.items and self.items[card].trigger is None
        ]
        return Counter(
            [
                *(*state.deck, *state.discards, *state.removed, *played),
                *(card for card in lying if card != "sludge"),
                *(item for hand in state.items.values() for item in hand),
                *state.values,
                *(value for tokens in state.tokens.values() for value in tokens),
            ]
        )

    def check(self, state):
        assert -1 <= state.alarm <= 8
        assert 0 <= state.proximity <= 99
        crew = state.operatives.values()
        inside = [each for each in crew if each.room]
        assert (state.outcome() is not None) == (state.proximity == 99 or not inside)
        assert len(crew) == (4 if self.seats == 2 else self.seats)
        assert sum(each.prototypes for each in crew) + (11 in state.markers) <= 4
        assert sum(each.blackmail for each in crew) <= 1

        line = sorted(set(state.rooms) - {SECRET_ROOM})
        assert line == list(range(1, len(line) + 1))
        laid = [*(room.id for room in state.rooms.values()), *(peek.id for peek in state.peeks)]
        assert len(laid) == len(set(laid))
        assert len(line) + len(state.peeks) <= 12
        assert all(piece.room in state.rooms for piece in (*inside, *state.npcs.values()))

        # Tokens that Tyrone Kent erases are in neither a room nor the pool.
        available = [room.data for room in state.rooms.values()]
        assert min(state.pool, *available) >= 0
        assert state.pool + sum(available) <= len(state.values)
        for thief, each in state.operatives.items():
            assert set(each.shown) <= set(state.items[thief])
        for thief, card in state.chosen.items():
            assert card not in self.items or card in state.items[thief]


WITNESS = InfiltrationWitness
