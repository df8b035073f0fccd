"""The service record's tells."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Label

from spytui.host.contract import Host
from spytui.host.progress import own_tells
from spytui.spec import GameSpec
from spytui.table.tells import Tell, Tells
from spytui.ui.drawing.text import content, joined
from spytui.wording.sections import Line, Span

_ABOUT = "What a rival could learn from your past games. A habit that they can bet on is a tell."


class TellsPane(VerticalScroll):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._has_begun = host, False

    def compose(self) -> ComposeResult:
        yield Label(content([Span(_ABOUT, "dim")]), classes="paragraph")

    def on_show(self) -> None:
        """Not before, since it replays many games."""
        if not self._has_begun:
            self._has_begun = True
            self.run_worker(self._read)  # type: ignore[arg-type]  # no result

    async def _read(self) -> None:
        for spec in self._host.catalog:
            if spec.bot().has_tells:
                await self.mount(label := Label(f"Reading {spec.title}…", classes="paragraph"))
                label.update(content(_in_words(spec, await own_tells(self._host, spec))))


def _in_words(spec: GameSpec, tells: Tells) -> Line:
    heading = [Span(spec.title, f"{spec.accent} strong"), Span(f"\n{tells.summary}", "dim")]
    return joined(heading, *map(_row, tells.found))


def _row(tell: Tell) -> Line:
    tenths = round(10 * tell.times / tell.choices)
    bar = [Span("\n" + "●" * tenths, "warn"), Span("○" * (10 - tenths), "dim")]
    return [*bar, f" {tell.in_words}", Span(f" ({tell.times} of {tell.choices})", "dim")]
