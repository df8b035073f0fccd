"""A board that follows a live table, playing others' moves out one at a time."""

import asyncio
from collections import deque
from contextvars import copy_context

from spytui.rules.events import Report
from spytui.rules.seats import Seat
from spytui.table.seat_handle import SeatHandle, Update
from spytui.ui.playback import SECONDS_A_BEAT, Frame, frames
from spytui.ui.screens.board import BoardPage


def _raise(error: Exception) -> None:
    raise error


class PlayoutPage(BoardPage):
    def __init__(self, handle: SeatHandle) -> None:
        super().__init__(handle.view(), handle.names)
        self.handle = handle
        self._frames: deque[Frame] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._skipping = False
        self._event: Report | None = None
        self._listen()

    # For the game's page to fill in

    def _moved(self) -> None:
        """This seat's own move has been made, or taken back."""

    def _settle(self) -> None:
        """The board has caught up with the table."""

    @property
    def _is_unseen(self) -> bool:
        """If so, there is nobody to pace the moves for."""
        return False

    # Following the table

    def on_mount(self) -> None:
        self._play()

    def on_unmount(self) -> None:
        self._stop_listening()
        if self._timer:
            self._timer.cancel()

    @property
    def playing_out(self) -> bool:
        return bool(self._frames)

    def _listen(self) -> None:
        # The table calls from the mover's task, and Textual finds "the app" by context.
        own = copy_context()
        self._stop_listening = self.handle.listen(lambda update: own.copy().run(self._hear, update))

    def _hear(self, update: Update) -> None:
        try:
            self._follow(update)
        except Exception as error:
            # In the screen's own task, where it is a crash like any other, not a frozen board.
            self.call_next(_raise, error)

    def _follow(self, update: Update) -> None:
        latest = self._frames[-1].view if self._frames else self.view
        if update.own:
            self._skipping = False
            self._moved()
        if not update.scenes:
            self._event = None
        moving = self.is_running and self.shell.settings.motion == "full"
        self._frames += frames(update, latest.position, self.face, self.names, moving)
        if self.is_running and not self._timer:
            self._play()

    def _play(self, waited: bool = False) -> None:
        """Show frames until one has to be waited for."""
        self._timer = None
        beat = SECONDS_A_BEAT[self.shell.settings.pace]
        reached = self.view
        while self._frames:
            frame = self._frames[0]
            if frame.beats and beat and not (waited or self._skipping or self._is_unseen):
                # Textual's own timer never fires if the process stalls as it is being set.
                later = asyncio.get_running_loop().call_later
                self._timer = later(frame.beats * beat, self.call_next, self._play, True)
                break
            waited = False
            self._frames.popleft()
            self._event = frame.event or self._event
            reached = frame.view
        if reached is not self.view:
            self.see(reached, self.names)
        if not self._frames:
            self._settle()
        self.redraw()

    def _skip(self) -> None:
        """Stop pacing until this seat has something to do."""
        self._skipping = True
        if self._timer:
            self._timer.cancel()
        self._play()

    @property
    def _next_mover(self) -> Seat | None:
        return next((frame.event.seat for frame in self._frames if frame.event), None)

    def _change_handle(self, handle: SeatHandle) -> None:
        self._stop_listening()
        self.handle, self._event = handle, None
        self._listen()
        self.see(handle.view(), handle.names)
        self._settle()
