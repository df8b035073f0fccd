"""What a player at a table of CRISIS: Spies gets to see: all but the influence cards drawn."""

from collections import Counter

from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.cards import INFLUENCE_COPIES
from spytui.rules.crisis_spies.editions import EDITIONS
from tests.conformance.witness import SECRET, Witness


class CrisisWitness(Witness):
    def masked(self, step, viewer):
        match step.split():
            case ["*", "influence", owner, _] if int(owner) != viewer:
                return f"* influence {owner} {SECRET}"
        return step

    def shown(self, beat, viewer):
        return None

    def pieces(self):
        box = Counter(economy.employees(self.seats))
        box.update(economy.STARTING_STAFF * self.seats)
        box.update(INFLUENCE_COPIES)
        box.update(["spy", "spy"] if self.options["spies"] else [])
        return box

    def census(self, state):
        board = state.board
        waiting = EDITIONS[self.edition].latecomers(self.seats) if board.round < 4 else {}
        return Counter(waiting) + Counter(
            [
                *board.bag,
                *board.applicants,
                *(employee for player in board.players for employee in player.staff),
                *("spy" for _ in board.spies),
                *state.deck,
                *(card for hand in state.hands for card in hand),
                *board.played,
            ]
        )

    def check(self, state):
        board = state.board
        companies = [*board.for_sale, *(c for player in board.players for c in player.companies)]
        assert len(companies) == len(set(companies))
        assert sorted(board.order) == list(range(1, self.seats + 1))
        assert 1 <= board.round <= 7
        assert board.round > 1 or not board.spies
        assert board.finances > 0 or state.outcome().reason == "bankrupt"
        storage = EDITIONS[self.edition].storage
        if storage and state.outcome():
            assert max(max(player.wealth[:4]) for player in board.players) <= storage
        for player, hand in zip(board.players, state.hands, strict=True):
            assert min(player.wealth._replace(vp=0)) >= 0
            assert player.hand_size == len(hand)
            assert len(player.companies) <= economy.MOST_COMPANIES
            assert set(player.activated) <= set(player.companies)
            assert Counter(player.striking) <= Counter(player.staff)


WITNESS = CrisisWitness
