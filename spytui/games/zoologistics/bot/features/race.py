"""The features that are added where copies are bred in play, and players may lock up."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache

from spytui.bots.encoding import numbers, truths
from spytui.games.zoologistics.bot.inference.from_the_record import Prospect, prospect
from spytui.rules.seats import Seat
from spytui.rules.zoologistics.dice import chance_of_news
from spytui.rules.zoologistics.pieces import RECIPE_TOKENS, TOKENS_A_TURN
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import (
    Copy,
    Position,
    Result,
    kept_out,
    matched_by,
    may_lock,
    unmatched,
)

_MOST_UNSEEN = 2
"""With more cards unseen, a copy is worth a thought only in the last round."""
_LONG_SHOT = 0.15
"""A copy that is less likely than this waits for the last round."""


@lru_cache(maxsize=16384)
def _rival(
    chance: float, next_chance: float, reach: float, on_view: int, locked_for: int, *facts: bool
) -> bytes:
    odds = numbers(2 * chance, chance > 0.5, chance > 0.9, 2 * next_chance)
    return odds + numbers(reach, on_view / 2, locked_for / 2) + truths(*facts)


@cache
def _record(matches: int, wrong: int, about_us: int, count: int, *facts: bool) -> bytes:
    return numbers(matches, wrong / 2, about_us, count / 2) + truths(*facts)


@lru_cache(maxsize=4096)
def _kind(copying: bool = False, stopped: tuple[tuple[int, int], ...] = ()) -> bytes:
    """Of move. A lock tells each spy's cards seen and tokens: it hurts once research is done."""
    seen, tokens = zip(*stopped or [(0, 0)], strict=True)
    idle = (sum(held >= RECIPE_TOKENS - short for held in tokens) for short in (0, TOKENS_A_TURN))
    return numbers(copying, bool(stopped), max(seen) / 2, sum(seen) / 4, *idle)


class Race:
    def __init__(self, position: Position, seat: Seat) -> None:
        self._position, self._seat, self._me = position, seat, position.keeper(seat)
        self._open = unmatched(position.keepers, seat)
        self._is_last = position.round == position.last_round
        self._targets: dict[Seat, bytes] = {}

    @cached_property
    def prospects(self) -> Mapping[Seat, Prospect]:
        unseen = {rival: self._position.traits(rival).count(None) for rival in self._open}
        near = [rival for rival in unseen if unseen[rival] <= _MOST_UNSEEN]
        best_known = sorted(unseen, key=unseen.__getitem__)[:1] if self._is_last else []
        found = ((rival, prospect(self._position, rival)) for rival in near or best_known)
        return {rival: best for rival, best in found if best}

    def _target(self, rival: Seat) -> bytes:
        """What we stand to gain from this rival."""
        if rival not in self._targets:
            position, best = self._position, self.prospects.get(rival)
            keeper = position.keeper(rival)
            on_view = position.edition.cards_on_view - self._me.cards_seen(rival)
            self._targets[rival] = _rival(
                round(best.chance, 2) if best else 0,
                round(best.next_chance, 2) if best else 0,
                chance_of_news(position, self._seat, rival),
                on_view,
                keeper.locked_for,
                keeper.has_locked,
                bool(keeper.created),
                rival in self._open,
                not matched_by(position.keepers, rival),
                self._open == (rival,),
            )
        return self._targets[rival]

    def rival(self, rival: Seat) -> bytes:
        keeper = self._position.keeper(rival)
        return self._target(rival) + _record(
            len(keeper.matched),
            keeper.count_of(Result.WRONG),
            keeper.bred.count((self._seat, Result.WRONG)),
            keeper.cards_seen(self._seat),
            self._seat in keeper.matched,
            keeper.cards_seen(self._seat) >= self._position.edition.cards_on_view,
        )

    def own(self) -> bytes:
        position, me = self._position, self._me
        return _record(
            len(me.matched),
            me.count_of(Result.WRONG),
            len(matched_by(position.keepers, self._seat)),
            me.locked_for,
            bool(me.created),
            me.has_locked,
            may_lock(position.edition, position.keepers, self._seat),
            self._is_last,
        )

    def secret(self, rival: Seat, world: Zoo) -> bytes:
        best = self.prospects.get(rival)
        return truths(best is not None and best.copy.recipe == world.recipes[rival - 1])

    no_move = _kind() + bytes(len(_rival(0, 0, 0, 0, 0, *[False] * 5)))

    def looking(self, rival: Seat) -> bytes:
        return _kind() + self._target(rival)

    def copies(self) -> list[Copy]:
        least = 0 if self._is_last else _LONG_SHOT
        return [each.copy for each in self.prospects.values() if each.chance >= least]

    def copying(self, rival: Seat) -> bytes:
        return _kind(copying=True) + self._target(rival)

    def locking(self) -> bytes:
        """Nothing if it would keep nobody out."""
        position, seat = self._position, self._seat
        spies = map(position.keeper, kept_out(position.edition, position.keepers, seat))
        stopped = tuple((spy.cards_seen(seat), len(spy.tokens)) for spy in spies)
        kind = _kind(stopped=stopped)
        return kind + self.no_move[len(kind) :] if stopped else b""
