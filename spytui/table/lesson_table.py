"""A table that follows a lesson: the rivals play their script, and wait while the guide speaks."""

from dataclasses import replace

from spytui.match.annotations import GUIDED
from spytui.match.errors import IllegalMove
from spytui.match.record import Player, Record
from spytui.rules.contract import Move
from spytui.rules.seats import Seat, all_seats
from spytui.spec import GameSpec
from spytui.table.lesson import Beat, Do, Later, Lesson, split
from spytui.table.seating import STAND_IN, with_bots_named
from spytui.table.table import Table


class LessonTable(Table):
    """Nothing is saved: a lesson is short, and starts afresh."""

    def __init__(self, spec: GameSpec, lesson: Lesson, name: str) -> None:
        players = [
            Player(name, None if seat == lesson.learner else STAND_IN)
            for seat in all_seats(lesson.seats)
        ]
        new = Record.new(spec, with_bots_named(players), lesson.options, lesson.seed)
        dealt = replace(new, steps=split(lesson.deal), extra={GUIDED: True})
        super().__init__(dealt, lambda record: None, think=None)
        self.lesson = lesson
        self._at = 0

    @property
    def beat(self) -> Beat | None:
        """What the guide has to say now; `None` while rivals move, and once it has finished."""
        now = self.lesson.script[self._at : self._at + 1]
        return now[0] if now and not isinstance(now[0], str) else None

    @property
    def progress(self) -> tuple[int, int]:
        spoken = [not isinstance(each, str) for each in self.lesson.script]
        return sum(spoken[: self._at + 1]), sum(spoken)

    async def go_on(self) -> None:
        """Past something that was only to be read."""
        await self._change(self._go_on())

    async def _go_on(self) -> None:
        beat = self.beat
        if beat is None or isinstance(beat, Do):
            return
        self._at += 1
        if isinstance(beat, Later):
            after = self.referee.copy()
            for _ in after.follow(split(beat.steps)):
                pass
            await self._commit(after, self.lesson.learner)
        await self._let_rivals_move()

    async def _make(self, seat: Seat, move: Move) -> None:
        beat = self.beat
        if not isinstance(beat, Do) or move != beat.move:
            raise IllegalMove("the guide has another move in mind")
        await self._play_out((f"{seat} {move}", *split(beat.draws)))
        await self._let_rivals_move()

    async def _let_rivals_move(self) -> None:
        for steps in self.lesson.script[self._at :]:
            if not isinstance(steps, str):
                break
            await self._play_out(split(steps))

    async def _play_out(self, steps: tuple[str, ...]) -> None:
        working = self.referee.copy()
        for snapshots in working.follow(steps, with_snapshots=True):
            await self._commit(working.copy(), working.decisions[-1].seat, snapshots)
        self._at += 1
