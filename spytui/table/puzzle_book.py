"""Which puzzle comes next for one player, and what an answer changes."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from spytui.match.record import Player
from spytui.rules.errors import BadInput
from spytui.spec import Catalog, GameSpec
from spytui.storage.puzzle_log import PuzzleLog
from spytui.table import daily
from spytui.table.puzzle import Puzzle, shipped_puzzles

Change = Callable[[PuzzleLog], None]

_DAYS_APART = 3
"""So that the day's puzzle is not of the same game as its deal."""
_IN_ROTATION, _STRIDE = 30, 11
"""More would change the puzzle of past dates. The stride mixes the grades."""


class Assigned(NamedTuple):
    puzzle: Puzzle
    title: str
    day: date | None = None
    """If it is that day's."""
    players: Sequence[Player] = ()
    """If it is straight from a game, whose names it keeps."""


class PuzzleBook:
    def __init__(
        self, catalog: Catalog, read: Callable[[], PuzzleLog], change: Callable[[Change], None]
    ) -> None:
        """`change` raises `BadInput` if it cannot be kept."""
        self._catalog, self.read, self._change = catalog, read, change

    def of_the_day(self, day: date) -> Assigned:
        spec = daily.game_of(self._catalog, date.fromordinal(day.toordinal() + _DAYS_APART))
        week = day.toordinal() // daily.GAMES_IN_ROTATION
        puzzle = shipped_puzzles(spec)[week * _STRIDE % _IN_ROTATION]
        return Assigned(puzzle, "today's puzzle", day)

    def mistakes(self, spec: GameSpec | None = None) -> list[Assigned]:
        """Oldest first. One that this version cannot read is passed over, and kept."""
        found = []
        for puzzle_id, stored in self.read().mistakes.items():
            with suppress(BadInput, TypeError, KeyError, AttributeError):
                puzzle = Puzzle.from_dict(self._catalog.by_id(stored["game"]), stored)
                if puzzle.id == puzzle_id and spec in (None, puzzle.spec):
                    found.append(Assigned(puzzle, "from your game"))
        return found

    def solved(self, spec: GameSpec) -> int:
        return len({puzzle.id for puzzle in shipped_puzzles(spec)} & set(self.read().solved))

    def course(self, spec: GameSpec) -> Sequence[Assigned]:
        """Your own blunders, then those not yet solved, and then the rest again."""
        puzzles, solved = shipped_puzzles(spec), set(self.read().solved)
        numbered = [
            Assigned(puzzle, f"puzzle {number} of {len(puzzles)}")
            for number, puzzle in enumerate(puzzles, 1)
        ]
        course = [*self.mistakes(spec), *sorted(numbered, key=lambda a: a.puzzle.id in solved)]
        if not course:
            raise BadInput(f"{spec.title} has no puzzles")
        return course

    def asked_for(self, spec: GameSpec | None, today: date) -> Sequence[Assigned]:
        return self.course(spec) if spec else [self.of_the_day(today)]

    def note_mistakes(self, puzzles: Iterable[Puzzle]) -> None:
        def change(log: PuzzleLog) -> None:
            for puzzle in puzzles:
                log.note_mistake(puzzle.id, puzzle.to_dict())

        self._change(change)

    def note_shown(self, assigned: Assigned) -> None:
        """So that opening the day's puzzle again cannot keep the streak."""
        if day := assigned.day:
            self._change(lambda log: log.note_given_up(day))

    def note_right(self, assigned: Assigned, at_first_try: bool) -> None:
        """Any try keeps a streak, but a puzzle comes back until it is solved at the first."""

        def change(log: PuzzleLog) -> None:
            if at_first_try:
                log.note_solved(assigned.puzzle.id)
            if assigned.day:
                log.note_day(assigned.day)

        self._change(change)
