"""Animals in Espionage in numbers.

Animals are told by their parts, not their names: our identity, our spy, the other four from the
likeliest double agent and identity down, and the Mole. So one lesson serves every deal.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from spytui.bots.encoding import Array, at_least, flags, numbers, one_of, table
from spytui.bots.features import Features
from spytui.games.animals_in_espionage.bot.evaluation import (
    COLUMN,
    choice_icons,
    distinct_splits,
    icons,
    leaning,
    rounded,
    split_icons,
)
from spytui.games.animals_in_espionage.bot.inference import Inference
from spytui.rules.animals_in_espionage.cards import AGENTS, ROUNDS, WAGERS, Animal, walruses
from spytui.rules.animals_in_espionage.rounds import Pile, collected, split_move
from spytui.rules.animals_in_espionage.scoring import Cover
from spytui.rules.animals_in_espionage.state import Espionage
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.contract import Move
from spytui.rules.seats import Seat

_PHASES = list(Phase)
_OFFER_SIZE, _CHOICE_SIZE, _GUESS_SIZE = 36, 21, 20
_OFFERS, _CHOICES, _GUESSES = 0, _OFFER_SIZE, _OFFER_SIZE + 2 * _CHOICE_SIZE
"""Where each kind of move has its features."""
_MOVE_SIZE = _GUESSES + _GUESS_SIZE
_THEIR_GUESSES = np.array([sign * wager for wager in WAGERS for sign in (1, -1)])
_RANKING = np.array([2.0, -1, 4])
"""By the chance of being the rival's identity, their spy, and the double agent."""
_LEADS = np.array([-6, -4, -2, -1, 0, 1, 2, 4, 6])
_SPLITS_WITH_A_HIDE = 40
"""With a card to hide there are 105 splits, so only those best for points are rated."""


class AnimalsFeatures(Features[Position, Espionage]):
    clear_lead = 6

    def __init__(self, position: Position, seat: Seat) -> None:
        super().__init__(position, seat)
        self._read = read = Inference(position, seat)
        self._suspects, self._truth, own = read.suspects, read.suspects.truth, read.own
        self._parts = read.chances @ read.suspects.parts
        rank = (_RANKING @ self._parts).tolist()
        others = [COLUMN[animal] for animal in AGENTS if animal not in own[:2]]
        assert own.identity and own.spy
        self._others = sorted(others, key=rank.__getitem__, reverse=True)
        self._order = np.array(
            [COLUMN[own.identity], COLUMN[own.spy], *self._others, COLUMN[Animal.MOLE]]
        )
        self._hand = icons(position.hand or ())

    @staticmethod
    def is_settled(world: Espionage) -> bool:
        return world.phase is Phase.SPLIT or (world.phase is Phase.GUESS and not any(world.guesses))

    def view(self) -> bytes:
        position, read = self.position, self._read
        leads = (read.chances * read.leads) @ self._suspects.identity
        amounts = read.our_icons, read.their_icons, [read.unseen, self._hand, self._piles, leads]
        by_animal = np.concatenate(
            (np.concatenate(amounts) / 4, self._parts * 2, [read.suspected() * 2])
        )
        ahead = read.chances @ (read.leads[:, None] > _LEADS)
        seats = (self.seat, read.rival)
        found = [walruses(position.pile(seat)) if position.walrus else 0 for seat in seats]
        return b"".join(
            (
                *table(np.concatenate((by_animal[:, self._order].ravel(), ahead))),
                at_least(position.round - 1, ROUNDS - 1),
                one_of(_PHASES.index(position.phase), len(_PHASES)),
                flags(
                    (self.seat == 1, position.mole, position.walrus, read.we_know, read.they_know)
                ),
                numbers(read.chances @ read.leads / 3, *(count / 2 for count in found)),
            )
        )

    def moves(self, legal: Sequence[Move]) -> Mapping[Move, bytes]:
        match self.position.phase:
            case Phase.SPLIT:
                start, (moves, values) = _OFFERS, self._splits()
            case Phase.HIDE:
                start, (moves, values) = _OFFERS, self._hides()
            case Phase.GUESS:
                start, (moves, values) = _GUESSES, self._guesses()
            case _:
                start, (moves, values) = _CHOICES, self._choices()
        padded = np.zeros((len(moves), _MOVE_SIZE))
        padded[:, start : start + len(values)] = values.T
        return dict(zip(moves, table(padded), strict=True))

    def secrets(self, world: Espionage) -> bytes:
        read, rival = self._read, self._read.rival
        cover = Cover(world.identities[rival - 1], world.spies[rival - 1], world.double)
        row, lead, blind = self._suspects.row[cover], 0.0, 0.0
        truth = self._truth[row]
        if world.mole:
            piles = [collected(world.rounds, seat) for seat in (self.seat, rival)]
            lead = truth @ icons(*piles) / 2 - read.leads[row]
            if read.table and (hidden := world.rounds[-1].hidden):
                blind = truth @ icons([hidden]) * (1 if read.table.hidden_in is Pile.LEFT else -1)
        guess = world.guesses[rival - 1]
        parts = [one_of(self._others.index(COLUMN[each]), 4) for each in cover if each]
        wager = numbers(guess.points(read.own.identity) / 3 if guess else 0, bool(guess), blind / 3)
        return b"".join((*parts, wager, _lead(lead + read.leads[row]), self._by_cover[row]))

    @cached_property
    def _piles(self) -> Array:
        """The left pile less the right."""
        laid = self._read.table
        return icons(laid.cards(Pile.LEFT), laid.cards(Pile.RIGHT)) if laid else icons(())

    @cached_property
    def _by_cover(self) -> list[bytes]:
        """How each cover fits the rival's play, and how matters stand if it is theirs."""
        read, covers, beliefs = self._read, self._suspects, self._read.beliefs
        named = beliefs @ covers.same_identity
        shown = np.vstack((read.their_icons, self._piles, self._hand)).T
        piles, hand = self._truth @ self._piles, self._truth @ self._hand
        return table(
            np.vstack(
                (
                    np.sqrt(np.sqrt(beliefs)) * 2,
                    named * 2,
                    named[0] == named[0].max(),
                    read.suspicions().T * 2,
                    (covers.identity @ shown).T / 3,
                    (covers.spy @ shown).T / 3,
                    piles * leaning(read.chances @ piles) / 4,
                    np.abs(piles) / 4,
                    hand * leaning(read.chances @ hand) / 4,
                    self._truth @ read.unseen / 8,
                )
            ).T
        )

    def _splits(self) -> tuple[list[Move], Array]:
        hand = self.position.hand or ()
        gaps, kept = split_icons(hand)
        odds = self._read.covers.split_odds(hand, self._read.we_know)
        splits, values = distinct_splits(len(hand)), self._offers(gaps, kept, None, odds)
        if self.position.mole:
            best = np.argsort(-values[0], kind="stable")[:_SPLITS_WITH_A_HIDE]
            splits, values = tuple(splits[index] for index in best), values[:, best]
        return [split_move(hand, split) for split in splits], values

    def _hides(self) -> tuple[list[Move], Array]:
        hand = self.position.hand or ()
        ways = [(one, other, pile) for one, other in (hand, hand[::-1]) for pile in Pile]
        sides = np.array([1 if pile is Pile.LEFT else -1 for *_, pile in ways])
        hidden, handed = (
            np.array([icons([card]) for card in cards]).T
            for cards in list(zip(*ways, strict=True))[:2]
        )
        gaps = np.repeat(self._piles[:, None], len(ways), 1)
        values = self._offers(gaps, handed, hidden * sides, np.ones((1, len(ways))))
        return [f"hide {card} {pile}" for card, _, pile in ways], values

    def _offers(self, gaps: Array, handed: Array, hidden: Array | None, odds: Array) -> Array:
        """Each has a column for each offer. Piles are told by which the rival would prefer."""
        read, covers = self._read, self._suspects
        chances, believed = read.chances, covers.believed[read.they_know]
        seems, wanted = believed @ gaps, leaning(believed @ handed)
        whole = gaps if hidden is None else gaps + hidden
        gap, card, lean = self._truth @ whole, self._truth @ handed, leaning(seems)
        bait = np.where(chances @ lean < 0, -1, 1)
        loss = lean * gap + wanted * card
        # How far the rival's reply sets the covers apart, which is what we learn from it.
        telling = covers.identity.T @ (chances[:, None] * (lean - rounded(chances @ lean)))
        return np.vstack(
            (
                -chances @ loss / 2,
                -chances @ (np.sign(seems) * gap) / 2,
                -chances @ np.abs(gap) / 2,
                -chances @ (wanted * card) / 2,
                -chances @ np.abs(card) / 2,
                chances @ lean * bait,
                chances @ np.abs(seems) / 3,
                chances @ gap * bait / 3,
                chances @ wanted,
                chances @ np.abs(loss - rounded(chances @ loss)) / 2,
                np.abs(telling).sum(0) * 2,
                chances @ np.abs(wanted - rounded(chances @ wanted)) * 2,
                (chances @ read.suspicions(odds)) * 3 - 1,
                np.abs(gaps).sum(0) / 6,
                np.abs(handed).sum(0) / 2,
                (gaps * bait)[self._order] / 2,
                handed[self._order] / 2,
                ((whole - gaps) * bait)[self._order] / 2,
            )
        )

    def _choices(self) -> tuple[list[Move], Array]:
        """Adding is told by the two takes that it leaves, the better first."""
        read, laid = self._read, self._read.table
        assert laid
        card = laid.added or (self.position.hand or ())[0]
        ends = [
            laid._replace(added=card, added_to=pile, taken=taken)
            for pile in ([laid.added_to] if laid.added_to else Pile)
            for taken in Pile
        ]
        piles, added = (np.array(each).T for each in zip(*map(choice_icons, ends), strict=True))
        blind = np.array(
            [(e.hidden_in is e.taken) - (e.hidden_in not in (None, e.taken)) for e in ends]
        )
        whole = piles + added + read.blind_card[:, None] * blind
        gains, chances = self._truth @ whole / 2, read.chances
        odds = read.covers.choice_odds(piles, added, read.we_know)
        mean = chances @ gains
        values = np.vstack(
            (
                mean / 2,
                chances @ np.abs(gains - rounded(mean)),
                chances @ (gains + read.leads[:, None] > 0),
                (chances @ read.suspicions(odds)) * 3 - 1,
                chances @ (self._truth @ added) / 3,
                blind,
                np.ones(len(ends)),
                piles[self._order] / 2,
                added[self._order] / 2,
            )
        )
        if laid.added_to:
            return [f"take {pile}" for pile in Pile], values
        better = np.array([first + (mean[first + 1] > mean[first]) for first in (0, 2)])
        return [f"add {pile}" for pile in Pile], np.vstack(
            (values[:, better], values[:, better ^ 1])
        )

    def _guesses(self) -> tuple[list[Move], Array]:
        read, covers = self._read, self._suspects
        guesses = [(animal, wager) for animal in self.position.unseen_agents() for wager in WAGERS]
        columns = [COLUMN[animal] for animal, _ in guesses]
        wagers, right = np.array([wager for _, wager in guesses]), covers.identity[:, columns]
        ties = np.sign(covers.double @ (read.our_icons[0] - read.their_icons[0])) / 4
        ahead = (read.leads + ties)[:, None] + (2 * right - 1) * wagers
        wins = np.array([read.chances @ (ahead > points) for points in _THEIR_GUESSES])
        values = np.vstack(
            (
                (wins - wins.max(1, keepdims=True)) * 3,
                read.beliefs @ right * 2,
                read.their_icons[:, columns] / 3,
                np.equal.outer(WAGERS, wagers),
                np.equal.outer(self._others, columns),
            )
        )
        return [f"guess {animal} {wager}" for animal, wager in guesses], values


def _lead(lead: float) -> bytes:
    return numbers(lead / 3) + at_least(round(2 * lead) + 14, 27)[::2]
