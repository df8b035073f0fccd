"""A puzzle, in line mode."""

from spytui.match.telling import conclusion
from spytui.plain.dialogue import Command, Commands, Dialogue
from spytui.plain.game import LineGame
from spytui.plain.reading import Choice
from spytui.plain.reporter import Reporter
from spytui.plain.speech import say_moves
from spytui.table.puzzle import OWN
from spytui.table.puzzle_table import PuzzleTable
from spytui.table.seat_handle import SeatHandle
from spytui.table.thinking import Thinker


class LinePuzzle(LineGame):
    """It plays until the move is found or shown."""

    exercise = "a puzzle"

    def __init__(self, dialogue: Dialogue, table: PuzzleTable, thinker: Thinker) -> None:
        super().__init__(
            dialogue, table.puzzle.spec, [SeatHandle(table, table.puzzle.seat)], thinker
        )
        self._table, self._position = table, self.handle.view()

    def introduce(self) -> None:
        puzzle, title = self._table.puzzle, self._table.assigned.title
        is_own = puzzle.grade == OWN
        self.say(
            f"{self._spec.title}: {title}{'' if is_own else f', which is {puzzle.grade}'}.",
            self._spec.wording().goal,
            "You went wrong here. Find a better move."
            if is_own
            else "One move is clearly best here.",
            "Type answer to be shown it, or help for commands.",
        )

    async def catch_up(self) -> None:
        if not self._table.verdict:
            await super().catch_up()

    @property
    def is_done(self) -> bool:
        return bool(self._table.verdict and self._table.verdict.is_right)

    def conclude(self) -> None:
        verdict, view, names = self._table.verdict, self.handle.view(), self.handle.names
        assert verdict
        self.say(f"{verdict.headline.rstrip('!')}. {verdict.in_words}")
        self.say(*say_moves(view, names, len(self._position.log)))
        ending = conclusion(view, names) if view.outcome else ""
        self.say(*filter(None, [ending, self._table.problem]))

    async def take_a_step(self) -> None:
        if not self._table.verdict:
            return await super().take_a_step()
        self.conclude()
        ways = [
            (Choice("Try again"), self._table.try_again),
            (Choice("Show the answer"), self._table.show_answer),
        ]
        await (await self.dialogue.choose("What now?", ways, {}))()
        self._reporters[self.handle] = Reporter(self._spec, self._position, self.handle.names)
        return None

    def commands(self) -> Commands:
        return {
            **super().commands(),
            "answer": Command(
                "give up, and hear the best move", lambda _: self._table.show_answer()
            ),
        }
