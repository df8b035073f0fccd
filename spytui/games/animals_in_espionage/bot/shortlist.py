"""Each move's chance of winning, worked out to the end of the round over every possible rival."""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from itertools import product
from math import fsum

from spytui.games.animals_in_espionage.bot.evaluation import (
    SPLITS_OF_FIVE,
    Chooser,
    distinct_splits,
    lead,
    split_values,
    worth_of,
)
from spytui.games.animals_in_espionage.bot.inference import (
    Inference,
    identities,
    round_odds,
    split_odds,
)
from spytui.games.animals_in_espionage.bot.search_evaluation import (
    gained,
    likely_guesses,
    unmasking,
    win_chance,
)
from spytui.rules.animals_in_espionage.cards import ROUNDS, WAGERS, Card, Cards, icons_of
from spytui.rules.animals_in_espionage.rounds import Pile, Round, Split, split_move
from spytui.rules.animals_in_espionage.scoring import Cover, Guess
from spytui.rules.animals_in_espionage.view import Phase
from spytui.rules.contract import Move

_SPLITS_WITH_A_HIDE = 16
"""With a card to hide there are 420 offers, so only the splits best for points are worked out."""
_BLUFF_BELIEVED = 0.3
"""How far a rival is expected to believe what we show. A bot that always bluffs is easily read."""
_WINS_A_POINT = 0.002
"""So that points still count when the result looks settled."""


class MoveRater:
    def __init__(self, inference: Inference) -> None:
        self._inference, self._suspects = inference, inference.suspects
        self._position, self._seat = inference.position, inference.seat
        self._hand = self._position.hand or ()
        self._identity = self._position.identities[self._seat - 1]
        self._left = ROUNDS - self._position.round
        unseen = self._position.unseen()
        self._blind = [worth_of(unseen, s.truth) / max(1, len(unseen)) for s in self._suspects]
        missed = self._position.unseen_in_pile(inference.rival)
        self._leads = [
            gained(self._position.rounds, self._seat, suspect.truth) - missed * blind / 2
            for suspect, blind in zip(self._suspects, self._blind, strict=True)
        ]
        self._posing = {
            cover: inference.known(self._seat, cover)
            for s in self._suspects
            for cover in s.suspects
        }

    def chances(self) -> dict[Move, float]:
        match self._position.phase:
            case Phase.SPLIT:
                return self._splits()
            case Phase.HIDE:
                return self._hides(self._position.rounds[-1], self._hand)
            case Phase.GUESS:
                return self._guesses()
        table = self._inference.rounds[-1]
        if table.added_to:
            return {f"take {pile}": self._choice(table._replace(taken=pile)) for pile in Pile}
        return {
            f"add {pile}": max(self._choice(table._replace(added_to=pile, taken=t)) for t in Pile)
            for pile in Pile
        }

    def _exposures(self, odds: Mapping[Cover, float]) -> list[float]:
        """Each suspect's chance of unmasking us, after a move with these odds under each cover."""
        exposures = []
        for suspect in self._suspects:
            named = identities([(cover, p * odds[cover]) for cover, p in suspect.suspects.items()])
            at_face_value = unmasking(named, self._identity, self._left)
            exposures.append(_BLUFF_BELIEVED * at_face_value + (1 - _BLUFF_BELIEVED) / 2)
        return exposures

    def _value(
        self, chances: Sequence[float], gains: Sequence[float], exposures: Sequence[float]
    ) -> float:
        """One end to the round, over the suspects, each with its chance of bringing it about."""
        named = identities([(s.cover, p) for s, p in zip(self._suspects, chances, strict=True)])
        unmasks = {animal: unmasking(named, animal, self._left) for animal in named}
        return fsum(
            chance * win_chance(ahead + gain, unmasks[s.cover.identity], exposure, self._left)
            + chance * gain * _WINS_A_POINT
            for s, chance, ahead, gain, exposure in zip(
                self._suspects, chances, self._leads, gains, exposures, strict=True
            )
        )

    def _choice(self, table: Round) -> float:
        face_down = (table.hidden_in is table.taken) - 0.5 if table.hidden_in else 0
        gains = [
            gained([table], self._seat, suspect.truth) + face_down * blind
            for suspect, blind in zip(self._suspects, self._blind, strict=True)
        ]
        odds = {c: round_odds(table, self._seat, known) for c, known in self._posing.items()}
        return self._value([s.chance for s in self._suspects], gains, self._exposures(odds))

    def _splits(self) -> dict[Move, float]:
        hand, splits = self._hand, distinct_splits(len(self._hand))
        if self._position.mole:
            choosers = [Chooser(s.chance, s.read_stakes, s.truth) for s in self._suspects]
            points = dict(zip(splits, split_values(hand, splits, choosers), strict=True))
            splits = tuple(nlargest(_SPLITS_WITH_A_HIDE, points, key=points.__getitem__))
        chances = {}
        for split in splits:
            left, right, kept = (tuple(hand[at] for at in places) for places in split)
            table = Round(self._seat, left, right)
            if self._position.mole:
                chance = max(self._hides(table, kept).values())
            else:
                chance = self._offer(table, kept[0], self._shown_by(table, kept[0]))
            chances[split_move(hand, split)] = chance
        return chances

    def _hides(self, table: Round, kept: Cards) -> dict[Move, float]:
        chances = {}
        for hidden, handed in (kept, kept[::-1]):
            exposures = self._shown_by(table, handed)
            for pile in Pile:
                offer = table._replace(hidden=hidden, hidden_in=pile)
                chances[f"hide {hidden} {pile}"] = self._offer(offer, handed, exposures)
        return chances

    def _shown_by(self, table: Round, handed: Card) -> list[float]:
        """Sorted, all the splits of five cards share one calculation."""
        cards = (*table.left, *table.right, handed)
        order = sorted(range(len(cards)), key=cards.__getitem__)
        places = [order.index(at) for at in range(len(cards))]
        cut = len(table.left)
        left, right = sorted((tuple(sorted(places[:cut])), tuple(sorted(places[cut:-1]))))
        hand, index = tuple(sorted(cards)), SPLITS_OF_FIVE.index(Split(left, right, (places[-1],)))
        return self._exposures({c: split_odds(hand, k)[index] for c, k in self._posing.items()})

    def _offer(self, table: Round, handed: Card, exposures: Sequence[float]) -> float:
        """The rival takes either pile, with or without the card handed over."""
        left, right = table.cards(Pile.LEFT), table.cards(Pile.RIGHT)
        replies = [
            (
                suspect.chance,
                suspect.leaning(table.left, table.right) - 0.5,
                suspect.leaning((handed,)) - 0.5,
                (worth_of(left, suspect.truth) - worth_of(right, suspect.truth)) / 2,
                worth_of((handed,), suspect.truth) / 2,
            )
            for suspect in self._suspects
        ]
        return fsum(
            self._value(
                [p * (0.5 + side * lean) * (0.5 + keeps * want) for p, lean, want, _, _ in replies],
                [-side * gap - keeps * card for _, _, _, gap, card in replies],
                exposures,
            )
            for side, keeps in product((1, -1), repeat=2)
        )

    def _guesses(self) -> dict[Move, float]:
        position, seat = self._position, self._seat
        guesses = [Guess(*each) for each in product(position.unseen_agents(), WAGERS)]
        chances = dict.fromkeys(guesses, 0.0)
        for suspect in self._suspects:
            ahead, double = lead(position, seat, suspect.cover), suspect.cover.double
            theirs = position.pile(self._inference.rival) + position.unseen()
            wins_ties = icons_of(double, position.pile(seat)) > icons_of(double, theirs)
            replies = likely_guesses(identities(suspect.suspects.items()), suspect.styles.shrewd)
            for guess, (reply, chance) in product(guesses, replies.items()):
                points = guess.points(suspect.cover.identity)
                wins = ahead + points - reply.points(self._identity) + wins_ties > 0
                chances[guess] += suspect.chance * chance * (wins + _WINS_A_POINT * points)
        return {f"guess {animal} {wager}": chance for (animal, wager), chance in chances.items()}
