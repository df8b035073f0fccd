"""Zoologistics' aims, and its fixed plans: every number of spy turns, creating or not."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from statistics import fmean
from types import MappingProxyType

from benchmarks.balance.study import Band, Restricted, Study, Thing
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.view import Phase, Position


class FixedSpying(Restricted):
    """Only the number of spy turns is fixed: it takes them when the board has least for it."""

    def __init__(self, spy_turns: int, creating: bool, seed: int) -> None:
        super().__init__(seed)
        self._spy_turns, self._creating = spy_turns, creating

    def choose(self, view: View[Position]) -> Move:
        position, moves = view.position, view.moves
        if position.phase is not Phase.CHOOSE:
            return self.choose_among(view, moves)
        turns = pieces.rounds(position.seats) - position.round + 1
        spying = self._spy_turns == turns or (
            self._spy_turns > 0 and self._worth_waiting(position, moves, turns - self._spy_turns)
        )
        self._spy_turns -= spying
        return "spy" if spying else self.choose_among(view, self._research(position, moves))

    def _worth_waiting(self, position: Position, moves: Sequence[Move], research: int) -> bool:
        """Spying comes last, when research guides it, unless this board would waste a turn."""
        lacking = _lacking(position, ())
        left = _lacking(position, _labs(self._research(position, moves)[0]))
        return (
            self._creating
            and left > 0
            and lacking - left < pieces.TOKENS_A_TURN
            and (left > pieces.TOKENS_A_TURN * (research - 2) or left == lacking)
        )

    def _research(self, position: Position, moves: Sequence[Move]) -> list[Move]:
        """Those that take the most of what it lacks, or the least if it is not to create."""
        lacking = {move: _lacking(position, _labs(move)) for move in moves if move != "spy"}
        aim = (min if self._creating else max)(lacking.values())
        return [move for move in lacking if lacking[move] == aim]


def _labs(move: Move) -> tuple[Lab, ...]:
    return tuple(map(Lab, move.split()[1:]))


def _lacking(position: Position, taken: tuple[Lab, ...]) -> int:
    recipe = tuple(filter(None, position.traits(position.active)))
    return len(pieces.missing(recipe, position.keeper(position.active).tokens + taken))


def _plans(rounds: int) -> dict[str, partial[FixedSpying]]:
    """Creating is tried only where it leaves enough turns for the research."""
    spare = rounds - pieces.RECIPE_TOKENS // pieces.TOKENS_A_TURN
    return {
        f"{turns} spy turns, {aim}": partial(FixedSpying, turns, creating)
        for aim, creating, most in (("creating", True, spare), ("not creating", False, rounds))
        for turns in range(most + 1)
    }


def _decoys_bought_a_match(ending: Position, seat: Seat) -> bool:
    """Bots write their likeliest copies first, so the later ones are those that decoys bought."""
    right = [copy.recipe == ending.traits(copy.rival) for copy in ending.copies[seat - 1] or ()]
    return any(right[ending.seats - 1 :])


class ZoologisticsStudy(Study[Position]):
    bands = MappingProxyType(
        {
            "players whose decoys buy a match": Band(0.05, 0.9),
            "species created": Band(0.7, 1),
            "rivals matched": Band(0, 1),
        }
    )
    plans = MappingProxyType(_plans(pieces.rounds(len(pieces.DECKS[Spot.BODY]))))

    def plans_at(self, seats: int) -> Iterable[str]:
        return _plans(pieces.rounds(seats))

    def on_offer(self, position: Position, moves: Iterable[Move]) -> set[Thing]:
        """Going through the thousands of copies would take longer than the game."""
        return super().on_offer(position, moves) if position.phase is Phase.CHOOSE else set()

    def things(self, position: Position, move: Move) -> Iterable[Thing]:
        return (Thing(move.split()[0].title()),) if position.phase is Phase.CHOOSE else ()

    def measure(self, ending: Position, seen: Iterable[Position]) -> Mapping[str, float]:
        seats = all_seats(ending.seats)
        matches = {
            (seat, copy.rival)
            for seat in seats
            for copy in ending.copies[seat - 1] or ()
            if copy.recipe == ending.traits(copy.rival)
        }
        figures = (
            fmean(_decoys_bought_a_match(ending, seat) for seat in seats),
            fmean(bool(keeper.created) for keeper in ending.keepers),
            len(matches) / (ending.seats * (ending.seats - 1)),
        )
        return dict(zip(self.bands, figures, strict=True))


STUDY = ZoologisticsStudy()
