"""One seat's decisions in a finished game, each judged by what the seat knew at the time."""

from collections.abc import AsyncIterator, Iterator
from typing import Any, NamedTuple

from spytui.bots.advice import Review
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.table.thinking import Thinker

COSTLIEST = 3
_FIRST_PASS_EFFORT = 0.2
"""The share of the search's budget that every decision gets."""
_SECOND_PASS_MOVES = 6
"""The worst of many noisy estimates looks worse than it is, so these are judged again in full."""


class Moment(NamedTuple):
    view: View[Any]
    move: Move
    step: int
    """How many steps of the record came before it."""


class Debrief:
    def __init__(self, record: Record, seat: Seat) -> None:
        self.seat, self.names = seat, Names(record.names, seat)
        referee = Referee(record)
        self.moments = list(_choices_made(referee, seat))
        assert referee.outcome, "an unfinished game keeps its secrets"
        self.outcome = referee.outcome
        self.reviews: dict[int, Review] = {}
        """By the moment's index."""
        self._second_pass: set[int] = set()
        self.finished = False

    @property
    def progress(self) -> float:
        done = len(self.reviews) * _FIRST_PASS_EFFORT + len(self._second_pass)
        return (
            1
            if self.finished
            else done / (len(self.moments) * _FIRST_PASS_EFFORT + _SECOND_PASS_MOVES)
        )

    async def analyse(self, thinker: Thinker) -> AsyncIterator[None]:
        """Yields whenever there is more to show. It goes on from wherever it was stopped."""
        for index in range(len(self.reviews), len(self.moments)):
            await self._review(thinker, index, _FIRST_PASS_EFFORT)
            yield
        while len(self._second_pass) < _SECOND_PASS_MOVES and (doubtful := self._next_doubtful()):
            await self._review(thinker, doubtful[0], 1)
            self._second_pass.add(doubtful[0])
            yield
        self.finished = True
        yield

    def costliest(self) -> list[int]:
        """The worst first. Fewer than three, if the other moves cost nothing to speak of."""
        costly = self._by_cost()
        if self.finished:
            costly = [index for index in costly if index in self._second_pass]
        return costly[:COSTLIEST]

    def _by_cost(self) -> list[int]:
        costly = [index for index, review in self.reviews.items() if review.is_costly]
        return sorted(costly, key=lambda index: -self.reviews[index].cost)

    def _next_doubtful(self) -> list[int]:
        return [index for index in self._by_cost() if index not in self._second_pass]

    async def _review(self, thinker: Thinker, index: int, effort: float) -> None:
        view, move, _ = self.moments[index]
        self.reviews[index] = await thinker.review(view, self.names, move, effort)


def _choices_made(referee: Referee, seat: Seat) -> Iterator[Moment]:
    """Follows the record to its end. A forced move is no choice."""
    view = referee.view(seat)
    for _ in referee.follow_record():
        made = referee.decisions[-1]
        if made.seat == seat and made.move in view.moves and len(view.moves) > 1:
            yield Moment(view, made.move, made.step)
        view = referee.view(seat)
