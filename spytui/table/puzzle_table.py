"""A table that takes one move, judges it, and shows what may follow."""

from functools import partial
from typing import NamedTuple

from spytui.bots.advice import Hint, Review, explained, in_words
from spytui.match.errors import IllegalMove
from spytui.match.telling import RESIGN
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import as_sentence
from spytui.table.puzzle_book import Assigned, PuzzleBook
from spytui.table.sequel import imagined, sequel
from spytui.table.table import Table
from spytui.table.thinking import Thinker


class Verdict(NamedTuple):
    is_right: bool
    was_shown: bool
    """The move was made for them."""
    review: Review

    @property
    def headline(self) -> str:
        return "The answer" if self.was_shown else "Solved!" if self.is_right else "Not that"

    @property
    def in_words(self) -> str:
        """After a wrong answer, it does not give the right one away."""
        chance, (what, why) = in_words(self.review.made.chance), self.review.made.reason
        if self.is_right:
            return f"{what}, and your chance is {chance}. {why}"
        return f"{self.review.shortfall} This is how it may go."


class PuzzleTable(Table):
    """Nothing is saved but the result."""

    def __init__(self, assigned: Assigned, name: str, book: PuzzleBook, thinker: Thinker) -> None:
        self.assigned, self.puzzle = assigned, assigned.puzzle
        self._book, self._thinker = book, thinker
        self._position = self.puzzle.referee(name, assigned.players)
        super().__init__(self._position.record(), lambda record: None, think=None)
        self.verdict: Verdict | None = None
        self.has_missed = self.has_seen_answer = False
        self.problem = ""
        """Why the result could not be kept."""

    def waiting_on(self) -> tuple[Seat, ...]:
        return () if self.verdict else (self.puzzle.seat,)

    def can_take_back(self, seat: Seat) -> bool:
        return False

    async def try_again(self) -> None:
        await self._change(self._rewind())

    async def show_answer(self) -> None:
        async def show() -> None:
            self.has_seen_answer = True
            await self._rewind()
            await self._answer(self.puzzle.best, was_shown=True)

        await self._change(show())

    async def _rewind(self) -> None:
        self.verdict = None
        await self._commit(self._position, self.puzzle.seat)

    async def _play(self, seat: Seat, move: Move, seen: int | None) -> None:
        """A choice on a screen may send further moves after the first, which alone counts."""
        if not self.verdict:
            await self._answer(self.referee.checked(seat, move), was_shown=False)

    async def _answer(self, move: Move, was_shown: bool) -> None:
        if move == RESIGN:
            raise IllegalMove("a puzzle cannot be resigned")
        review = await self._review(move)
        is_right = not review.is_costly
        follows = await self._thinker.workers.run(partial(sequel, self.puzzle, move, is_right))
        self.verdict = Verdict(is_right, was_shown, review)
        self._note(is_right, was_shown)
        world = imagined(self._position, self.puzzle.seat, follows.world)
        for seat, step in follows.moves:
            snapshots = world.play(seat, step, with_snapshots=True)
            await self._commit(world.copy(), seat, snapshots)

    async def _review(self, move: Move) -> Review:
        """A blunder's puzzle knows only two moves, and others may do as well as its best."""
        puzzle, view = self.puzzle, self._position.view(self.puzzle.seat)
        names = Names(self._position.header.names, puzzle.seat)
        if move not in puzzle.chances:
            return await self._thinker.review(view, names, move, 1)
        made, best = (
            Hint(each, puzzle.chances[each], 0, explained(puzzle.spec, view, names, each))
            for each in (move, puzzle.best)
        )
        return Review(made, best)

    def _note(self, is_right: bool, was_shown: bool) -> None:
        self.has_missed |= not is_right
        try:
            if was_shown:
                self._book.note_shown(self.assigned)
            elif is_right and not self.has_seen_answer:
                self._book.note_right(self.assigned, at_first_try=not self.has_missed)
        except BadInput as problem:
            self.problem = as_sentence(str(problem))
