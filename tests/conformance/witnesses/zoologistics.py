"""What a player at a cardboard table of Zoologistics gets to see."""

from collections import Counter

from spytui.rules.zoologistics import pieces
from tests.conformance.witness import SECRET, Witness

SPOTS = ("colour", "coat", "feature", "body")


class ZooWitness(Witness):
    @property
    def breeding(self):
        return self.edition > 1

    def masked(self, step, viewer):
        match step.split():
            case ["*", "trait", owner, _] if int(owner) != viewer:
                return f"* trait {owner} {SECRET}"
            case [owner, "copy", rival, *_] if self.breeding:
                if viewer not in (int(owner), int(rival)):
                    return f"{owner} copy {rival} {SECRET}"
            case [owner, "copy", *_] if int(owner) != viewer:
                return f"{owner} copy {SECRET}"
        return step

    def shown(self, beat, viewer):
        after, seen = beat.after, []
        match beat.move:
            case ["look", rival, spot] if beat.seat == viewer:
                seen.append(after.recipes[int(rival) - 1][SPOTS.index(spot)])
            case ["copy", rival, *recipe] if self.breeding:
                seen.append(tuple(recipe) == after.recipes[int(rival) - 1])
        if after.phase in ("copy", "over"):
            seen.append(list(map(_created, after.recipes, after.keepers)))
        if after.phase == "over":
            seen += [after.recipes, tuple(after.copies)]
        return seen

    def pieces(self):
        return Counter(dict.fromkeys(pieces.Lab, pieces.TOKENS_A_LAB))

    def census(self, state):
        held = (token for keeper in state.keepers for token in keeper.tokens)
        return Counter([*state.bag, *state.board, *held])

    def check(self, state):
        assert len(state.board) == pieces.BOARD_TOKENS
        assert (state.phase == "spy") == bool(state.dice)
        for spot, dealt in zip(SPOTS, zip(*state.recipes, strict=True), strict=True):
            assert len(set(dealt) & set(pieces.DECKS[spot])) == self.seats
        time_is_up = state.phase in ("copy", "over")
        rows = zip(state.recipes, state.keepers, state.copies, strict=True)
        for seat, (recipe, keeper, copies) in enumerate(rows, 1):
            told = time_is_up or copies
            assert keeper.created == (_created(recipe, keeper) if told else None)
            assert len(keeper.looked) == len(set(keeper.looked))
            assert seat not in [rival for rival, _ in (*keeper.looked, *copies)]
            assert len(copies) == keeper.copies_made
            assert keeper.created or not copies
            if self.breeding:
                assert len(SPOTS) not in Counter(rival for rival, _ in keeper.looked).values()
            elif copies:
                assert len(copies) <= pieces.copies_allowed(self.seats, keeper.tokens)


def _created(recipe, keeper):
    needed = Counter(lab for trait in recipe for lab in pieces.LABS_FOR[trait])
    return needed <= Counter(keeper.tokens)


WITNESS = ZooWitness
