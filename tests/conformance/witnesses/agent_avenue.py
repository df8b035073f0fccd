"""What a player at a cardboard table of Agent Avenue gets to see."""

from collections import Counter

from tests.conformance.witness import SECRET, Witness

SIX_COPIES = ("double-agent", "enforcer", "codebreaker", "saboteur", "daredevil", "sentinel")
AGENTS = Counter(dict.fromkeys(SIX_COPIES, 6), sidekick=1, mole=1)


class AvenueWitness(Witness):
    def masked(self, step, viewer):
        match step.split():
            case ["*", "draw", owner, _] | [owner, "discard" | "down", _] | [owner, "offer", _, _]:
                if int(owner) != viewer:
                    return f"{step.rpartition(' ')[0]} {SECRET}"
        return step

    def shown(self, beat, viewer):
        match beat.move:
            case ["take", _]:
                return beat.before.face_down
            case ["buy", card]:
                return _can_carry_out(card, beat.before, beat.seat)
        return None

    def pieces(self):
        return AGENTS

    def census(self, state):
        return Counter(
            [
                *state.deck,
                *(card for hand in state.hands.values() for card in (*hand.cards, *hand.discards)),
                *(card for side in state.sides for card in side.agents),
                *filter(None, (state.face_up, state.face_down)),
            ]
        )

    def check(self, state):
        # Instant market cards leave the game, so these can only be held to "none twice".
        owned = [card for side in state.sides for card in side.gear]
        market = [*state.market_deck, *state.supply, *owned]
        assert len(market) == len(set(market)) <= (15 if self.options["mode"] == "advanced" else 0)
        assert len(state.supply) == 3 or (len(state.supply) < 3 and not state.market_deck)
        for side in state.sides:
            for seat in side.seats:
                hand = state.hands[seat]
                assert hand.discards_left >= 0
                assert hand.discards_left + len(hand.discards) == 4 // len(side.seats)
                half_laid = state.face_up and not state.face_down
                assert len(hand.cards) >= 4 or half_laid or not state.deck


def _can_carry_out(card, state, buyer):
    """For the market cards that depend on the buyer's hand."""
    hand = state.hands[buyer].cards
    in_play = next(side.agents for side in state.sides if buyer in side.seats)
    return {
        "outpost": "sentinel" in hand,
        "secret-recruit": any(agent not in in_play for agent in hand),
        "double-trouble": len(set(hand)) < len(hand),
    }.get(card)


WITNESS = AvenueWitness
