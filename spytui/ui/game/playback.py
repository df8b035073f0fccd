"""Playing the table's changes out one event at a time."""

import asyncio
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from textual.worker import Worker

from spytui.match.telling import tell
from spytui.match.view import View
from spytui.rules.events import Report
from spytui.rules.info import GameInfo
from spytui.rules.names import Names
from spytui.table.load import Load
from spytui.table.seat_handle import Update
from spytui.ui.game.controls import Controls, Timing

PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}
"""What every pause and motion is multiplied by."""
_AT_ONCE = Timing(0, 0, 0)


class Frame(NamedTuple):
    view: View[Any]
    event: Report | None = None
    before: Any = None
    timing: Timing = _AT_ONCE


class PlaybackControls(Controls):
    def __init__(self, game: GameInfo, view: View[Any]) -> None:
        super().__init__(game)
        self.frame = Frame(view)
        """The one on show."""
        self._frames: deque[Frame] = deque()
        self._player: Worker[None] | None = None
        self._skipping = False

    def caught_up(self) -> None:
        """The last frame is on show."""
        self.publish()

    @property
    def is_watched(self) -> bool:
        """If not, there is nobody to pace the moves for."""
        return True

    @property
    def playing_out(self) -> bool:
        return self._player is not None

    @property
    def next_mover(self) -> int | None:
        """Nobody, once all that is left to show is how the game ends."""
        if self._frames and self._frames[-1].view.outcome:
            return None
        return next((frame.event.seat for frame in self._frames if frame.event), None)

    def play_out(self, update: Update, names: Names) -> None:
        if update.own:
            self._skipping = False
        self._frames += self._frames_of(update, names)
        if self._player:
            return
        if self._pace and self.is_watched and not self._skipping and update.scenes:
            self._player = self.run_worker(self._play, group="playback")
            self.publish()
        else:
            self._catch_up()

    def skip(self) -> None:
        """Stop pacing until this seat next moves."""
        self._skipping = True
        self._catch_up()

    def jump_to(self, view: View[Any]) -> None:
        self._frames.append(Frame(view))
        self._catch_up()
        self._skipping = False

    @property
    def _pace(self) -> float:
        return 0 if self.app.load is Load.FULL else PACES[self.app.settings.pace]

    def _frames_of(self, update: Update, names: Names) -> Iterator[Frame]:
        view, last = update.view, self._frames[-1] if self._frames else self.frame
        position = last.view.position
        shown = last._replace(timing=_AT_ONCE) if update.scenes else Frame(view)
        for count, scene in enumerate(update.scenes, len(view.log) - len(update.scenes) + 1):
            report, timing = scene.report, self.timing(position, scene)
            told = tell(view.rules, report, names) is not None
            if not told or (update.own and report.seat == view.seat):
                timing = timing._replace(pause=0)
            if told or any(timing):
                then = replace(
                    view, position=scene.position, log=view.log[:count], moves=(), outcome=None
                )
                shown = Frame(then, report, position)
                yield shown._replace(timing=timing)
            position = scene.position
        yield shown._replace(view=view)

    async def _play(self) -> None:
        while self._frames:
            pause, motion, hold = (self._pace * each for each in self._frames[0].timing)
            if pause:
                await asyncio.sleep(pause)
            self.frame = self._frames.popleft()
            if motion and self.app.shows_motion:
                self.progress = 0
                self.animate("progress", 1, duration=motion, easing="in_out_sine")
            else:
                hold, motion = hold + motion / 2, 0
            if motion or hold or (self._frames and self._frames[0].timing.pause):
                self.publish()
            if motion:
                await asyncio.sleep(motion)
                self._end_motion()
                self.publish()
            if hold:
                await asyncio.sleep(hold)
        self._player = None
        self.caught_up()

    def _catch_up(self) -> None:
        if self._player:
            self._player.cancel()
            self._player = None
        self._end_motion()
        if self._frames:
            self.frame = self._frames[-1]
            self._frames.clear()
        self.caught_up()

    def _end_motion(self) -> None:
        self.app.animator.force_stop_animation(self, "progress")
        self.progress = 1
