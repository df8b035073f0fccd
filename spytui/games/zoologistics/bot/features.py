"""Zoologistics in numbers. The labs are alike, so they are told from the one that we lack most."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import fsum

from spytui.bots.encoding import at_least, flags, numbers
from spytui.bots.features import Features
from spytui.games.zoologistics.bot.evaluation import (
    Counts,
    Seen,
    by_lab,
    guesses,
    less,
    likeliest,
    needs_of,
    reach_chance,
)
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, seats_from
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import Keeper, Phase, Position

_MOST_RIVALS = 5
_SPOTS = tuple(Spot)
_COPIES = (1, 2, 4)
"""The numbers of copies for which the chance of a match is told."""
_NO_TOKENS = by_lab(())


class ZooFeatures(Features[Position, Zoo]):
    clear_lead = 12

    def __init__(self, position: Position, seat: Seat) -> None:
        super().__init__(position, seat)
        self._me, seats = position.keeper(seat), position.seats
        self._rivals = seats_from(seat, seats)[1:]
        self._held, self._needs = by_lab(self._me.tokens), needs_of(position.traits(seat))
        self._lack = less(self._needs, self._held)
        self._order = _order(self._lack, self._held)
        self._turns = pieces.rounds(seats) - position.round
        """Those after this one."""

    @staticmethod
    def is_settled(world: Zoo) -> bool:
        return world.phase is Phase.CHOOSE

    def _shown_to(self, rival: Seat) -> Seen:
        looked, traits = self.position.keeper(rival).looked, self.position.traits(self.seat)
        return tuple(
            [t if (self.seat, s) in looked else None for s, t in zip(_SPOTS, traits, strict=True)]
        )

    def view(self) -> bytes:
        position, order = self.position, self._order
        parts: list[bytes] = []
        for rival in self._rivals:
            keeper, seen = position.keeper(rival), position.traits(rival)
            held, turns = by_lab(keeper.tokens), self._turns + (rival > self.seat)
            parts += (
                _keeper(keeper, rival, position.seats, turns),
                _in_order(less(held, needs_of(seen)), order),
                _suspected(held, needs_of(seen), seen.count(None)),
                _exposure(self._held, self._needs, self._shown_to(rival)),
                _lead(_points(keeper) - _points(self._me)),
            )
        parts.append(bytes(len(b"".join(parts[:5])) * (_MOST_RIVALS - len(self._rivals))))
        return b"".join(
            (
                *parts,
                _keeper(self._me, self.seat, position.seats, self._turns + 1),
                _in_order(self._held, order),
                _steps(self._lack, order),
                _steps(by_lab(position.board), order),
                _progress(self._lack, self._turns + 1),
                at_least(self._turns, 8),
                flags((position.phase is Phase.SPY, self.seat == 1, self.seat == position.seats)),
            )
        )

    def moves(self, legal: Sequence[Move]) -> Mapping[Move, bytes]:
        match self.position.phase:
            case Phase.CHOOSE:
                return {move: self._turn(_taken(move)) + _NO_LOOK for move in legal}
            case Phase.SPY:
                return self._looks(legal)
        written = self.position.copies[self.seat - 1] or ()
        best = (
            next((each for each in likeliest(self.position, rival) if each[1] not in written), None)
            for rival in self._rivals
        )
        _, copy = max(filter(None, best), default=(0, None))
        return {copy.move if copy else "done": self._turn(_NO_TOKENS) + _NO_LOOK}

    def secrets(self, world: Zoo) -> bytes:
        parts: list[bytes] = []
        for rival in self._rivals:
            held, needs = (
                by_lab(world.keepers[rival - 1].tokens),
                needs_of(world.recipes[rival - 1]),
            )
            lack, turns = less(needs, held), self._turns + (rival > self.seat)
            seen = self.position.traits(rival)
            parts += (
                _in_order(lack, self._order),
                _progress(lack, turns),
                _exposure(held, needs, seen),
            )
        return b"".join(parts) + bytes(
            len(b"".join(parts[:3])) * (_MOST_RIVALS - len(self._rivals))
        )

    def _turn(self, taken: Counts) -> bytes:
        held = tuple([one + other for one, other in zip(self._held, taken, strict=True)])
        lack = less(self._needs, held)
        shown = min(map(self._shown_to, self._rivals), key=lambda each: each.count(None))
        return b"".join(
            (
                _in_order(taken, self._order),
                _in_order(less(by_lab(self.position.board), taken), self._order),
                _research(sum(taken), sum(self._lack) - sum(lack), max(held) - min(held)),
                _progress(lack, self._turns),
                _exposure(held, self._needs, shown),
            )
        )

    def _looks(self, legal: Sequence[Move]) -> dict[Move, bytes]:
        """A rival's cards tell much the same, so only the one hardest to reach later is rated."""
        looks, rest = {}, self._turn(_NO_TOKENS)
        for rival in self._rivals:
            keeper, seen = self.position.keeper(rival), self.position.traits(rival)
            new = (f"look {rival} {s}" for s, trait in zip(_SPOTS, seen, strict=True) if not trait)
            if move := next((each for each in new if each in legal), None):
                known = _suspected(by_lab(keeper.tokens), needs_of(seen), seen.count(None))
                looks[move] = rest + known + _lead(_points(keeper) - _points(self._me))
        return looks or {"withdraw": rest + _NO_LOOK}


def _points(keeper: Keeper) -> int:
    return pieces.FOR_A_SPY_POINT * keeper.spy_points + pieces.FOR_A_TOKEN * len(keeper.tokens)


@cache
def _taken(move: Move) -> Counts:
    return by_lab(tuple(map(Lab, move.split()[1:])))


@lru_cache(maxsize=8192)
def _order(lack: Counts, held: Counts) -> tuple[int, ...]:
    return tuple(sorted(range(len(lack)), key=lambda lab: (-lack[lab], held[lab])))


@lru_cache(maxsize=16384)
def _in_order(counts: Counts, order: tuple[int, ...]) -> bytes:
    return numbers(*(counts[lab] / 2 for lab in order))


@lru_cache(maxsize=4096)
def _steps(counts: Counts, order: tuple[int, ...]) -> bytes:
    return b"".join(at_least(counts[lab], 3) for lab in order)


@lru_cache(maxsize=8192)
def _progress(lack: Counts, turns: int) -> bytes:
    """With so many turns to find what is lacking."""
    short = sum(lack)
    spare = pieces.TOKENS_A_TURN * turns - short if short else 12
    amounts = numbers(short / 4, not short, short % 2, max(lack) / 2, sum(map(bool, lack)) / 2)
    return amounts + at_least(spare + 1, 9)[::2] + numbers(spare / 6)


@cache
def _research(tokens: int, needed: int, lopsided: int) -> bytes:
    return numbers(not tokens, needed > 0, needed > 1, lopsided / 3)


@cache
def _lead(points: int) -> bytes:
    return numbers(points / 8, max(-4, min(points, 4)) / 3)


def _keeper(keeper: Keeper, seat: Seat, seats: int, turns: int) -> bytes:
    reach = reach_chance(frozenset(keeper.looked), seat, seats)
    return _counts(len(keeper.tokens), len(keeper.looked), turns, reach)


@lru_cache(maxsize=4096)
def _counts(tokens: int, looks: int, turns: int, reach: float) -> bytes:
    decoys = at_least((tokens - pieces.RECIPE_TOKENS) // pieces.DECOYS_A_COPY + 1, 4)
    return numbers(1, tokens / 8, looks / 3, turns / 5, reach) + decoys


@lru_cache(maxsize=16384)
def _suspected(held: Counts, known: Counts, unseen: int) -> bytes:
    """A rival as we see them: the cards left, our chances of a match, and what they may lack."""
    spare, short = less(held, known), sum(less(known, held))
    return at_least(unseen, len(Spot)) + _chances(tuple(sorted(spare)), unseen) + numbers(short / 3)


@lru_cache(maxsize=4096)
def _chances(spare: Counts, unseen: int) -> bytes:
    ranked = guesses(spare, unseen, None)
    chances = [each.chance for each in ranked[: max(_COPIES)] for _ in range(each.recipes)]
    lacking = fsum(each.chance * each.recipes * sum(less(each.needs, spare)) for each in ranked)
    return numbers(*(2 * fsum(chances[:copies]) for copies in _COPIES), lacking / 3)


def _exposure(held: Counts, needs: Counts, seen: Seen) -> bytes:
    """How soon someone who saw these cards would guess the rest, once the species is complete."""
    known = needs_of(seen)
    hidden = less(needs, known)
    return _solved(tuple(sorted(zip(less(held, needs), hidden, strict=True))))


@lru_cache(maxsize=16384)
def _solved(decoys_and_hidden: tuple[tuple[int, int], ...]) -> bytes:
    hidden, spare = zip(*((need, decoys + need) for decoys, need in decoys_and_hidden), strict=True)
    unseen = sum(hidden) * len(Spot) // pieces.RECIPE_TOKENS
    ranked = guesses(spare, unseen, True)
    own = next(each.chance for each in ranked if each.needs == hidden)
    ahead = sum(each.recipes for each in ranked if each.chance > own)
    tied = sum(each.recipes for each in ranked if each.chance == own)
    found = (max(0, min((copies - ahead) / tied, 1)) for copies in _COPIES)
    return at_least(unseen, len(Spot)) + numbers(*found, 2 * own)


_NO_LOOK = bytes(len(_suspected(_NO_TOKENS, _NO_TOKENS, 0) + _lead(0)))
