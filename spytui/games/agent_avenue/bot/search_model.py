"""How `hard` models a turn of Agent Avenue.

A simulation plays only as far as the cards being laid or the turn ending. The guess that follows is
averaged, and is not left to the taker's tree, which would learn our real hand from our few offers.
"""

from collections.abc import Hashable, Mapping
from functools import cached_property
from itertools import combinations
from statistics import fmean

from spytui.bots.contract import Chances, SearchModel
from spytui.bots.odds import expected
from spytui.games.agent_avenue.bot.evaluation import Evaluator
from spytui.games.agent_avenue.bot.heuristic import might_be_hidden, rate_market
from spytui.games.agent_avenue.bot.inference import RivalModel
from spytui.games.agent_avenue.bot.search_evaluation.lookahead import SearchEvaluator, Turn, turn_of
from spytui.games.agent_avenue.bot.search_evaluation.offer_game import OfferGame, weigh
from spytui.games.agent_avenue.bot.search_evaluation.public_table import (
    EACH,
    KINDS,
    PLACE,
    places,
    stock,
)
from spytui.games.agent_avenue.bot.shortlist import Plan
from spytui.match.view import View
from spytui.rules.agent_avenue.state import Avenue
from spytui.rules.agent_avenue.view import Phase, Position
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, all_seats

_LAYING = (Phase.OFFER, Phase.LEAD, Phase.UP, Phase.DOWN)
_SECRET = ("offer", "down", "discard")
"""The moves whose last word is a card that only its owner sees."""
_READ = 0.2
"""How often the rival is expected to see through our offer."""
_SHORTLIST_WORLDS = 8
"""The worlds that the shortlist is worked out in."""
_SHORTLIST = 6
_HOPELESS = 0.12


class AvenueSearchModel(SearchModel[Position, Avenue]):
    def __init__(self, view: View[Position]) -> None:
        super().__init__(view)
        self._position = position = view.position
        self._evaluator = Evaluator(position)
        self._unseen = [self._evaluator.unseen[kind] for kind in KINDS]
        self._search_evaluator = SearchEvaluator(market=bool(position.supply))
        self._plan: Plan | None = None
        if position.phase in _LAYING:
            self.simulations = 1450 if self._alone else 1050
            self.doubt, self.near_equal = 0.02, 0.03
        elif position.phase is Phase.TAKE:
            self.simulations, self.worlds = 1100 if position.supply else 1800, 800
            self.doubt, self.near_equal = 0.02, 0.05
        else:
            self.simulations, self.doubt, self.near_equal = 1200, 0.1, 0.003

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        if self._position.phase is Phase.TAKE:
            return self._rate_takes(rng)
        if self._position.phase not in _LAYING:
            return rate_market(self._evaluator, self.view.moves)
        rated = self._planned(rng).rate(self.sample_world(rng), self.seat)
        best = sorted(rated, key=rated.__getitem__, reverse=True)[:_SHORTLIST]
        close = [move for move in best if rated[move] > rated[best[0]] - _HOPELESS]
        return {move: rated[move] for move in best[: max(len(close), 3)]}

    def sample_world(self, rng: Rng) -> Avenue:
        world = super().sample_world(rng)
        world.deck = rng.shuffled(world.deck)
        return world

    def likelihood(self, world: Avenue) -> float:
        if not (world.face_up and world.face_down):
            return 1.0
        up, down = PLACE[world.face_up], PLACE[world.face_down]
        hand = places(world.hands[world.laid_by[1]].cards)
        # The hand has been refilled, and any of its cards may be the new ones.
        chance = fmean(
            self._rival.would_offer(up, down, kept, self._alone)
            for kept in combinations(hand, min(self._keeps, len(hand)))
        )
        return chance if up != down else chance / len(KINDS)

    def playout_move(self, world: Avenue, seat: Seat, rng: Rng) -> Move:
        if world.phase is Phase.TAKE:
            assert world.face_up
            lured = rng.random() < self._rival.take_up_rates[PLACE[world.face_up]]
            return "take up" if lured else "take down"
        if world.phase in _LAYING:
            rated = self._planned(rng).rate(world, seat)
        else:
            rated = rate_market(Evaluator(world.view(seat)), world.moves(seat))
        return max(rated, key=rated.__getitem__)

    def seen_as(self, world: Avenue, seat: Seat, move: Move) -> Hashable:
        return move.rpartition(" ")[0] if move.startswith(_SECRET) else move

    def situation(self, world: Avenue, seat: Seat) -> Hashable:
        return tuple(world.hands[seat].cards)

    def far_enough(self, world: Avenue, moves_made: int) -> bool:
        return world.phase is Phase.TAKE or world.turn > self._position.turn

    def evaluate(self, world: Avenue) -> Chances:
        turn, draws = turn_of(world), places(world.deck[-2:])
        if world.face_up and world.face_down:
            up, down, after = (
                PLACE[world.face_up],
                PLACE[world.face_down],
                self._search_evaluator.after,
            )
            taken = after(turn, down, up, draws), after(turn, up, down, draws)
            chance = weigh(self._rival.take_up_rates[up], *taken, _READ)
        else:
            chance = self._search_evaluator.lookahead_value(turn, draws)
        movers = turn.mover.side.seats
        return [chance if seat in movers else 1 - chance for seat in all_seats(self.view.seats)]

    def _planned(self, rng: Rng) -> Plan:
        if not self._plan:
            turns = [_any_hand(world) for world in self._shortlist_turns(rng)]
            after, take_up_rates = self._search_evaluator.after, self._rival.take_up_rates
            splits = [[fmean([after(turn, a, b) for turn in turns]) for b in EACH] for a in EACH]
            values = [
                [
                    weigh(take_up_rates[up], splits[down][up], splits[up][down], _READ)
                    for down in EACH
                ]
                for up in EACH
            ]
            self._plan = Plan(values, self._search_evaluator.offer_game(turns[0]), self._unseen)
        return self._plan

    def _rate_takes(self, rng: Rng) -> Mapping[Move, float]:
        assert self._position.face_up
        up, after = PLACE[self._position.face_up], self._search_evaluator.after
        turns = [turn_of(world) for world in self._shortlist_turns(rng)]
        hidden = self._rival.hidden(up, self._unseen, self._keeps, self._alone)
        downs = places(might_be_hidden(self._evaluator))
        odds = [hidden[down] + 1e-9 for down in downs]
        up_taken = [fmean([after(turn, down, up) for turn in turns]) for down in downs]
        down_taken = [fmean([after(turn, up, down) for turn in turns]) for down in downs]
        return {
            "take up": 1 - expected(up_taken, odds),
            "take down": 1 - expected(down_taken, odds),
        }

    def _shortlist_turns(self, rng: Rng) -> list[Avenue]:
        return [self.sample_world(rng) for _ in range(_SHORTLIST_WORLDS)]

    @cached_property
    def _rival(self) -> RivalModel:
        position, seen = self._position, self._evaluator.splits()
        if position.side_index(self.seat) == position.active:
            rough = [[seen[a, b] for b in KINDS] for a in KINDS]
        else:
            rough = [[1 - seen[b, a] for b in KINDS] for a in KINDS]
        # Any world will do, since the offer game is public.
        shrewd = self._search_evaluator.offer_game(turn_of(self.sample_world(Rng(0))))
        return RivalModel(OfferGame(rough, stock(*position.sides)), shrewd)

    @cached_property
    def _alone(self) -> bool:
        return len(self._position.sides[self._position.active].seats) == 1

    @cached_property
    def _keeps(self) -> int:
        """How many cards the seat that laid face down held back."""
        size = self._position.hand(self._position.laid_by[1]).size
        return min(size, 2 if self._alone else 3)


def _any_hand(world: Avenue) -> Turn:
    """The turn with a random hand for the mover, as a plan adds what is really kept."""
    turn = turn_of(world)
    hand = places(world.deck[:2]) or (0,)
    return turn._replace(mover=turn.mover._replace(hands=(hand,)))
