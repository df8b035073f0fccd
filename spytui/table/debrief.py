"""One seat's decisions in a finished game, each judged by what the seat knew at the time."""

from collections.abc import AsyncIterator, Iterator
from typing import Any, NamedTuple

from spytui.bots.advice import Review
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.spec import GameSpec
from spytui.table.puzzle import OWN, Puzzle
from spytui.table.puzzle_book import Assigned
from spytui.table.seating import STAND_IN
from spytui.table.thinking import Thinker

COSTLIEST = 3
FIRST_PASS_EFFORT = 0.2
"""The share of the search's budget that every decision gets."""
_SECOND_PASS_MOVES = 10
"""The worst of many noisy estimates looks worse than it is, so these are judged again in full."""


class Moment(NamedTuple):
    view: View[Any]
    move: Move
    step: int
    """How many steps of the record came before it."""

    @property
    def number(self) -> int:
        """As the log and the replay have it."""
        return self.view.moves_made + 1


class Debrief:
    def __init__(self, spec: GameSpec, record: Record, seat: Seat) -> None:
        self.spec, self.record = spec, record
        self.seat, self.names = seat, Names(record.names, seat)
        referee = Referee(record)
        self.moments = list(choices_made(referee, seat))
        assert referee.outcome, "an unfinished game keeps its secrets"
        self.outcome = referee.outcome
        self.reviews: dict[int, Review] = {}
        """By the moment's index."""
        self._second_pass: set[int] = set()
        self.revealed: set[int] = set()
        """The mistakes whose better move has been found, or asked for."""
        self.finished = False

    @property
    def chances(self) -> list[float | None]:
        """After each decision that has been judged, and last the result."""
        reviews = map(self.reviews.get, range(len(self.moments)))
        return [*(each and each.made.chance for each in reviews), self.seat in self.outcome.winners]

    @property
    def progress(self) -> float:
        done = len(self.reviews) * FIRST_PASS_EFFORT + len(self._second_pass)
        return (
            1
            if self.finished
            else done / (len(self.moments) * FIRST_PASS_EFFORT + _SECOND_PASS_MOVES)
        )

    async def analyse(self, thinker: Thinker) -> AsyncIterator[None]:
        """Yields whenever there is more to show. It goes on from wherever it was stopped."""
        while (index := len(self.reviews)) < len(self.moments):
            await self._review(thinker, index, FIRST_PASS_EFFORT)
            yield
        while len(self._second_pass) < _SECOND_PASS_MOVES and (doubtful := self._next_doubtful()):
            await self._review(thinker, doubtful[0], 1)
            self._second_pass.add(doubtful[0])
            yield
        self.finished = True
        yield

    def costliest(self) -> list[int]:
        """The worst first. There are none until it has finished, since they would still change."""
        return self._confirmed()[:COSTLIEST]

    def is_mistake(self, index: int) -> bool:
        return index in self._confirmed()

    def practice(self, index: int) -> Assigned:
        players = [
            Player(each.name, None if seat == self.seat else each.bot or STAND_IN)
            for seat, each in enumerate(self.record.players, 1)
        ]
        return Assigned(self.puzzle(index), f"move {self.moments[index].number}", None, players)

    def blunders(self) -> list[Puzzle]:
        return [self.puzzle(index) for index in self._confirmed() if self.reviews[index].is_blunder]

    def puzzle(self, index: int) -> Puzzle:
        record, (made, best) = self.record, self.reviews[index]
        # Unrounded, or the puzzle could tell another figure than the debrief, or pass the move.
        chances = {each.move: float(each.chance) for each in (best, made)}
        steps = "; ".join(record.steps[: self.moments[index].step])
        game = (record.rules, record.options, len(record.players), record.seed)
        return Puzzle(self.spec, *game, steps, self.seat, chances, OWN)

    def _confirmed(self) -> list[int]:
        return [index for index in self._by_cost() if self.finished and index in self._second_pass]

    def _by_cost(self) -> list[int]:
        costly = [index for index, review in self.reviews.items() if review.is_costly]
        return sorted(costly, key=lambda index: -self.reviews[index].cost)

    def _next_doubtful(self) -> list[int]:
        return [index for index in self._by_cost() if index not in self._second_pass]

    async def _review(self, thinker: Thinker, index: int, effort: float) -> None:
        view, move, _ = self.moments[index]
        self.reviews[index] = await thinker.review(view, self.names, move, effort)


def choices_made(referee: Referee, seat: Seat) -> Iterator[Moment]:
    """Follows the record to its end. A forced move is no choice."""
    view = referee.view(seat)
    for _ in referee.follow_record():
        made = referee.decisions[-1]
        if made.seat == seat and made.move in view.moves and len(view.moves) > 1:
            yield Moment(view, made.move, made.step)
        view = referee.view(seat)
