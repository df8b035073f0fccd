"""A guided first game, in line mode."""

from collections.abc import Sequence
from typing import Any

from spytui.match.view import View
from spytui.plain.dialogue import Commands, Dialogue
from spytui.plain.game import LineGame
from spytui.plain.reading import Choice, Question
from spytui.rules.contract import Move
from spytui.spec import GameSpec
from spytui.table.lesson import Do, Later
from spytui.table.lesson_table import LessonTable
from spytui.table.seat_handle import SeatHandle
from spytui.table.thinking import Thinker


class LineLesson(LineGame):
    exercise = "a guided game"

    def __init__(self, dialogue: Dialogue, spec: GameSpec, name: str, thinker: Thinker) -> None:
        self._table = table = LessonTable(spec, spec.lesson(), name)
        super().__init__(dialogue, spec, [SeatHandle(table, table.lesson.learner)], thinker)
        self._said: object = None
        self._strayed_at: object = None

    @property
    def is_done(self) -> bool:
        return self._table.beat is None

    def conclude(self) -> None:
        super().conclude()
        self.say("That is the end of the guide. It is neither saved nor counted.")

    async def take_a_step(self) -> None:
        beat = self._table.beat
        assert beat
        if self._said != (progress := self._table.progress):
            self._said = progress
            self.say("Guide, {} of {}: {}".format(*progress, beat.spoken or beat.text))
            self.dialogue.repeat()
        if isinstance(beat, Do):
            await super().take_a_step()
        elif await self.dialogue.ask(Question("Ready?", [Choice("Go on")]), self.commands()):
            await self._table.go_on()
            if isinstance(beat, Later):
                self.say("The game skips ahead. Type log for what you missed.")
                self._reporters[self.handle].news(self.handle.view())

    async def make(self, move: Move) -> None:
        self._strayed_at = self._table.progress  # the guide's own move leaves this beat behind
        await super().make(move)

    def on_offer(self, view: View[Any]) -> Sequence[Move]:
        """Whoever has missed the guide's move once is not left to hunt for it."""
        beat = self._table.beat
        assert isinstance(beat, Do)
        return [beat.move] if self._strayed_at == self._table.progress else view.moves

    def before_asking(self) -> None:
        beat = self._table.beat
        assert isinstance(beat, Do)
        what = self._spec.bot().explain(self.handle.view(), beat.move, self.handle.names).what
        self.say(f"The guide's move: {what}. Choose it below, or type: {beat.move}")

    def commands(self) -> Commands:
        usual = super().commands()
        is_moving = isinstance(self._table.beat, Do)
        return {name: command for name, command in usual.items() if is_moving or name != "back"}
