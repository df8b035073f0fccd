"""Works out a server's `Load` from how much of its thread's time is spent."""

import asyncio
import gc
import logging
from statistics import fmean
from time import monotonic, thread_time

from spytui.table.load import Load

_SAMPLE_SECONDS = 0.5
_RISE, _FALL = 0.6, 0.25
"""Shares of the time."""
_SAMPLES_TO_RISE, _SAMPLES_TO_FALL = 2, 20
"""One busy moment, such as an arrival, is no crowd."""
_YOUNG_GARBAGE = (20_000, 10)
_FULL_COLLECTIONS = {Load.LIGHT: 10, Load.BUSY: 30, Load.FULL: 60}
"""Younger ones between two. In a crowd each stops everyone for most of a second."""
_DEPARTURES_A_COLLECTION = 50
"""Only a full one frees a closed app, and a stream of visitors would leave a gigabyte of them."""


class LoadMeter:
    def __init__(self) -> None:
        self.load = Load.LIGHT
        self._recent: list[float] = []
        self._departures = 0

    def note_departure(self) -> None:
        self._departures += 1
        if self._departures % _DEPARTURES_A_COLLECTION == 0:
            gc.collect()

    def note(self, share: float) -> None:
        self._recent = [*self._recent, share][-_SAMPLES_TO_FALL:]
        latest = self._recent[-_SAMPLES_TO_RISE:]
        if len(latest) == _SAMPLES_TO_RISE and min(latest) > _RISE and self.load < Load.FULL:
            self._change(1)
        elif len(self._recent) == _SAMPLES_TO_FALL and self.load and fmean(self._recent) < _FALL:
            self._change(-1)

    def _change(self, by: int) -> None:
        self.load, self._recent = Load(self.load + by), []

    async def run(self) -> None:
        """Waking late counts as busy, since other processes may be taking the core."""
        while True:
            gc.set_threshold(*_YOUNG_GARBAGE, _FULL_COLLECTIONS[self.load])
            began, spent, was = monotonic(), thread_time(), self.load
            await asyncio.sleep(_SAMPLE_SECONDS)
            passed = monotonic() - began
            self.note((thread_time() - spent + passed - _SAMPLE_SECONDS) / passed)
            if self.load is not was:
                logging.getLogger(__name__).info("The load is %s", self.load.name.lower())
