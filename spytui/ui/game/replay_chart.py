"""Beside a replay's board: one seat's chances, with the place that the replay has reached."""

from typing import Any, Protocol

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.reactive import var
from textual.widgets import Label

from spytui.rules.errors import BadInput
from spytui.table.debrief import Debrief
from spytui.table.thinking import Thinker
from spytui.ui.drawing.text import shortened
from spytui.ui.game.state import TableState
from spytui.ui.widgets.chance_chart import ChanceChart


class Charted(Protocol):
    """The replay's controls."""

    @property
    def debrief(self) -> Debrief: ...

    @property
    def moment(self) -> int: ...

    def publish(self) -> None: ...

    def go_to_moment(self, moment: int) -> None: ...


class ReplayChart(Vertical):
    state: var[TableState[Any] | None] = var(None)

    def __init__(self, controls: Charted, thinker: Thinker) -> None:
        super().__init__()
        self._controls, self._thinker = controls, thinker
        self._heading, self._chart = Label(classes="heading", markup=False), ChanceChart()
        self._debrief: Debrief | None = None

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._chart

    def watch_state(self, state: object) -> None:
        if state:
            self._follow()

    def _follow(self) -> None:
        debrief = self._controls.debrief
        if debrief is not self._debrief:
            self._debrief = debrief
            self.run_worker(self._analyse, exclusive=True)  # type: ignore[arg-type]  # no result
        name = shortened(debrief.record.names[debrief.seat - 1], 14)
        self._heading.update(f"Chances for {name}{'' if debrief.finished else '…'}", layout=False)
        self._chart.show(debrief.chances, debrief.costliest(), self._controls.moment)

    async def _analyse(self) -> None:
        try:
            async for _ in self._controls.debrief.analyse(self._thinker):
                self._follow()
        except BadInput:
            self._heading.update("The analysis stopped")
        self._controls.publish()

    def on_chance_chart_clicked(self, event: ChanceChart.Clicked) -> None:
        self._controls.go_to_moment(event.index)
