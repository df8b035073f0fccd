"""Zoologistics' aims, and its fixed plans. Whatever a plan leaves open, the normal bot decides."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import takewhile
from statistics import fmean
from types import MappingProxyType

from benchmarks.balance.study import Band, Player, Restricted, Study, Thing
from spytui.games.zoologistics.bot.inference.from_the_record import prospect
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import chance_of_news
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.scoring import points_so_far
from spytui.rules.zoologistics.view import Phase, Position, Result, unmatched

_SPY_TURNS = range(2, 9)
"""With fewer, no copy is more than a wild guess. With more, there is hardly time to create."""


class Plan(Restricted):
    def choose(self, view: View[Position]) -> Move:
        if view.position.phase is not Phase.CHOOSE:
            return self.choose_among(view, view.moves)
        others = _before_the_copies(view.moves)
        return self.turn(view, others, view.moves[len(others) :])

    def turn(self, view: View[Position], others: Sequence[Move], copies: Sequence[Move]) -> Move:
        raise NotImplementedError


class NeededElseSpy(Plan):
    """Research if a token is needed, else spy, or copy when the normal bot would."""

    def turn(self, view: View[Position], others: Sequence[Move], copies: Sequence[Move]) -> Move:
        position = view.position
        research = [move for move in others if move.startswith("research")]
        if needed := [m for m in research if _lacking(position, m) < _lacking(position, "spy")]:
            return self.choose_among(view, needed)
        idle = ["spy"] if chance_of_news(position, position.active) else others
        return self.choose_among(view, (*idle, *copies))


class FixedSpying(Plan):
    """Only the number of spy turns is fixed. It has them all before it would end the game."""

    def __init__(self, spy_turns: int, seed: int) -> None:
        super().__init__(seed)
        self._spy_turns = spy_turns

    def turn(self, view: View[Position], others: Sequence[Move], copies: Sequence[Move]) -> Move:
        position = view.position
        if not self._spy_turns:
            return self.choose_among(view, (*(move for move in others if move != "spy"), *copies))
        move = self.choose_among(view, view.moves)
        ending = move.startswith("copy") and len(unmatched(position.keepers, position.active)) == 1
        last = position.round == position.last_round
        if (ending or position.last_round - position.round <= self._spy_turns) and not last:
            move = "spy"
        self._spy_turns -= move == "spy"
        return move


class NeverCreating(Plan):
    def turn(self, view: View[Position], others: Sequence[Move], copies: Sequence[Move]) -> Move:
        short = [
            move for move in others if move in ("spy", "lock") or _lacking(view.position, move)
        ]
        researching = any(move.startswith("research") for move in short)
        return self.choose_among(view, short) if researching else "spy"


class NeverSpying(Plan):
    def turn(self, view: View[Position], others: Sequence[Move], copies: Sequence[Move]) -> Move:
        return self.choose_among(view, (*(move for move in others if move != "spy"), *copies))


class SpyingFirst(Plan):
    """It spies whenever it can, until it has seen all that it may of one rival's cards."""

    def turn(self, view: View[Position], others: Sequence[Move], copies: Sequence[Move]) -> Move:
        position, seat = view.position, view.position.active
        seen = max(map(position.keeper(seat).cards_seen, all_seats(position.seats)))
        more = seen < position.edition.cards_on_view and chance_of_news(position, seat)
        return "spy" if more else self.choose_among(view, view.moves)


class CreatingFirst(Plan):
    """It does nothing but research until its species is created."""

    def turn(self, view: View[Position], others: Sequence[Move], copies: Sequence[Move]) -> Move:
        research = (move for move in others if move.startswith("research"))
        return self.choose_among(view, view.moves if copies else research)


class LockingAtOnce(Plan):
    def turn(self, view: View[Position], others: Sequence[Move], copies: Sequence[Move]) -> Move:
        return "lock" if "lock" in others else self.choose_among(view, view.moves)


class CopyingAt(Plan):
    """It copies whenever its best guess is this likely, and otherwise only in the last round."""

    def __init__(self, least: float, seed: int) -> None:
        super().__init__(seed)
        self._least = least

    def turn(self, view: View[Position], others: Sequence[Move], copies: Sequence[Move]) -> Move:
        position = view.position
        rivals = unmatched(position.keepers, position.active) if copies else ()
        found = filter(None, (prospect(position, rival) for rival in rivals))
        best = max(found, key=lambda each: each.chance, default=None)
        if best and best.chance >= self._least:
            return best.copy.move
        last = position.round == position.last_round
        return self.choose_among(view, view.moves if last else others)


def _before_the_copies(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Going through the thousands of copies would take longer than the game."""
    return tuple(takewhile(lambda move: not move.startswith("copy"), moves))


def _lacking(position: Position, move: Move) -> int:
    """The tokens that the mover's species would lack after this move."""
    recipe = tuple(filter(None, position.traits(position.active)))
    taken = tuple(map(Lab, move.split()[1:]))
    return len(pieces.missing(recipe, position.keeper(position.active).tokens + taken))


def saw_all_four(ending: Position, seat: Seat) -> bool:
    """Of any one rival's cards."""
    return len(Spot) in Counter(rival for rival, _ in ending.keeper(seat).looked).values()


def _a_decoy_paid(ending: Position, seat: Seat) -> bool:
    """A rival bred a wrong copy that only this seat's decoys made look affordable."""
    keeper, recipe = ending.keeper(seat), tuple(filter(None, ending.traits(seat)))
    copies = (copy for rival in all_seats(ending.seats) for copy in ending.copies_of(rival, seat))
    return any(
        pieces.needs(copy) != pieces.needs(recipe) and not pieces.missing(copy, keeper.tokens)
        for copy in copies
    )


_PLANS: Mapping[str, Callable[[int], Player]] = {
    "needed, else spy": NeededElseSpy,
    "spying first": SpyingFirst,
    "creating first": CreatingFirst,
    "locking at once": LockingAtOnce,
    "never creating": NeverCreating,
    "never spying": NeverSpying,
    "copying only when sure": partial(CopyingAt, 0.9),
    "copying at once": partial(CopyingAt, 0.0),
    **{f"{turns} spy turns": partial(FixedSpying, turns) for turns in _SPY_TURNS},
}


class ZoologisticsStudy(Study[Position]):
    bands = MappingProxyType(
        {
            "winners with the most matches": Band(0.85, 1),
            "games with a match": Band(0.85, 1),
            "players who see all four of a rival's cards": Band(0, 0.15),
            "players whose decoys fool a rival": Band(0.05, 0.9),
            "species created": Band(0.7, 1),
            "matches a player": Band(0, 5, percent=False),
            "wrong copies a player": Band(0, 5, percent=False),
        }
    )
    plans = MappingProxyType(_PLANS)

    def on_offer(self, position: Position, moves: Iterable[Move]) -> set[Thing]:
        listed = tuple(moves)
        return super().on_offer(position, (*_before_the_copies(listed), listed[-1]))

    def things(self, position: Position, move: Move) -> Iterable[Thing]:
        verb = move.split()[0]
        return (Thing(verb.title(), verb == "lock"),) if position.phase is Phase.CHOOSE else ()

    def measure(self, ending: Position, seen: Iterable[Position]) -> Mapping[str, float]:
        seats, keepers = all_seats(ending.seats), ending.keepers
        matches = [len(keeper.matched) for keeper in keepers]
        ranks = list(zip(points_so_far(ending.edition, keepers), matches, strict=True))
        figures = (
            max(ranks)[1] == max(matches),
            any(matches),
            fmean(saw_all_four(ending, seat) for seat in seats),
            fmean(_a_decoy_paid(ending, seat) for seat in seats),
            fmean(bool(keeper.created) for keeper in keepers),
            fmean(matches),
            fmean(keeper.count_of(Result.WRONG) for keeper in keepers),
        )
        return dict(zip(self.bands, figures, strict=True))


STUDY = ZoologisticsStudy()
