"""Animals in Espionage for the search, which checks the shortlist by playing a round further."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from heapq import nlargest
from math import fsum

from spytui.bots.contract import Chances, SearchModel
from spytui.games.animals_in_espionage.bot.evaluation import (
    distinct_splits,
    offer_value,
    split_values,
    stakes,
    worth_of,
)
from spytui.games.animals_in_espionage.bot.inference import (
    Inference,
    expected_stakes,
    identities,
    shrewdly,
)
from spytui.games.animals_in_espionage.bot.search_evaluation import (
    gained,
    likely_guesses,
    unmasking,
    win_chance,
)
from spytui.games.animals_in_espionage.bot.shortlist import MoveRater
from spytui.match.view import View
from spytui.rules.animals_in_espionage.cards import ROUNDS
from spytui.rules.animals_in_espionage.rounds import Pile, split_move
from spytui.rules.animals_in_espionage.sampling import sample
from spytui.rules.animals_in_espionage.scoring import Cover, Guess
from spytui.rules.animals_in_espionage.state import Espionage
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.chance import Rng
from spytui.rules.contract import Move
from spytui.rules.seats import Seat

_SHORTLIST = 4
_SIMULATIONS = {(False, False): 450, (True, False): 200, (False, True): 120, (True, True): 60}
"""By whether the Mole and the Walrus are in play, since each makes a simulation dearer."""


class AnimalsSearchModel(SearchModel[Position, Espionage]):
    doubt = 0.006
    near_equal = 0.005

    def __init__(self, view: View[Position]) -> None:
        super().__init__(view)
        self._inference = Inference(view.position, self.seat)
        self.simulations = _SIMULATIONS[view.position.mole, view.position.walrus]
        self._horizon = view.position.round + 1

    def shortlist(self, rng: Rng) -> Mapping[Move, float]:
        chances = MoveRater(self._inference).chances()
        if self.view.position.phase is Phase.SPLIT:
            chances = _either_way_round(chances, rng)
        return {move: chances[move] for move in nlargest(_SHORTLIST, chances, chances.__getitem__)}

    def sample_world(self, rng: Rng) -> Espionage:
        position, suspects, rival = (
            self.view.position,
            self._inference.suspects,
            self._inference.rival,
        )
        cover = rng.weighted(suspects, [suspect.chance for suspect in suspects]).cover
        world = sample(
            replace(
                position,
                identities=tuple(animal or cover.identity for animal in position.identities),
                spies=tuple(animal or cover.spy for animal in position.spies),
                double=cover.double,
            ),
            rng,
        )
        if position.guessed[rival - 1]:
            world.guesses[rival - 1] = self._guess(world, rival, rng)
        return world

    def playout_move(self, world: Espionage, seat: Seat, rng: Rng) -> Move:
        if world.phase is Phase.GUESS:
            animal, wager = self._guess(world, seat, rng)
            return f"guess {animal} {wager}"
        rivals = self._inference.choosers(
            world.rounds[: world.round - 1], seat, _cover(world, seat)
        )
        hand = world.hand
        if world.phase is Phase.SPLIT:
            splits = distinct_splits(len(hand))
            values = split_values(hand, splits, rivals)
            return split_move(hand, splits[values.index(max(values))])
        table = world.rounds[-1]
        if world.phase is Phase.HIDE:
            hides = {
                f"hide {card} {pile}": offer_value(
                    table.laid(pile), table.laid(pile.other), card, handed, rivals
                )
                for card, handed in (hand, hand[::-1])
                for pile in Pile
            }
            return max(hides, key=hides.__getitem__)
        worth, face_up = expected_stakes(rivals), table._replace(hidden=None)
        left, right = (worth_of(face_up.cards(pile), worth) for pile in Pile)
        pile = Pile.LEFT if rng.random() < shrewdly(left - right) else Pile.RIGHT
        if world.phase is Phase.TAKE:
            return f"take {pile}"
        return f"add {pile if rng.random() < shrewdly(worth_of(hand, worth)) else pile.other}"

    def _guess(self, world: Espionage, seat: Seat, rng: Rng) -> Guess:
        beliefs = self._inference.face_value(world.rounds, seat, _cover(world, seat))
        shrewd = fsum(s.chance * s.styles.shrewd for s in self._inference.suspects)
        guesses = likely_guesses(identities(beliefs.items()), shrewd)
        return rng.weighted(list(guesses), list(guesses.values()))

    def seen_as(self, world: Espionage, seat: Seat, move: Move) -> Hashable:
        verb, *_, last = move.split()
        return {"hide": (verb, last), "guess": verb}.get(verb, move)

    def situation(self, world: Espionage, seat: Seat) -> Hashable:
        return _cover(world, seat)

    def far_enough(self, world: Espionage, moves_made: int) -> bool:
        if world.phase is Phase.GUESS:
            return self.view.position.phase is not Phase.GUESS
        return world.round > self._horizon

    def evaluate(self, world: Espionage) -> Chances:
        inference, rounds = self._inference, world.rounds
        own, rival = _cover(world, self.seat), _cover(world, inference.rival)
        seen, left = self.view.position.round - 1, ROUNDS - len(rounds)
        if inference.rounds[seen:] and inference.rounds[seen].splitter == inference.rival:
            seen += 1  # this round's split is already in the suspects' chances
        ours = identities(
            (s.cover, s.chance * inference.odds(rounds, inference.rival, s.cover, seen))
            for s in inference.suspects
        )
        theirs = identities(inference.face_value(rounds, inference.rival, rival).items())
        chance = win_chance(
            gained(rounds, self.seat, stakes(own, rival)),
            unmasking(ours, rival.identity, left),
            unmasking(theirs, own.identity, left),
            left,
        )
        return (chance, 1 - chance) if self.seat == 1 else (1 - chance, chance)


def _cover(world: Espionage, seat: Seat) -> Cover:
    return Cover(world.identities[seat - 1], world.spies[seat - 1], world.double)


def _either_way_round(chances: Mapping[Move, float], rng: Rng) -> dict[Move, float]:
    """Each split once, with a coin for which pile goes on the left."""
    piles = {
        tuple(sorted(move.removeprefix("split ").split(" / "))): chance
        for move, chance in chances.items()
    }
    return {f"split {' / '.join(rng.shuffled(pair))}": chance for pair, chance in piles.items()}
