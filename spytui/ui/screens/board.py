"""What a game in play and a replay share: the board, with its notes, log and help."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from spytui.match.telling import tell
from spytui.match.view import View
from spytui.rules.names import Names
from spytui.ui import keys
from spytui.ui.display import Display, Look, Told
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, wrap
from spytui.ui.keys import Command, Key
from spytui.ui.screens.help import Help
from spytui.ui.screens.page import SMALLEST, Page
from spytui.ui.screens.reader import Reader
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.talk import news

_SIDE = (40, 56)
"""The least and the greatest width of the notes and log beside the board."""
_BOARD = (100, 44)
"""The most that a board is given."""


class BoardPage(Page):
    arrows: Key | None = None

    def __init__(self, view: View[Any], names: Names) -> None:
        super().__init__()
        self.spec = self.shell.catalog.by_id(view.game)
        self.face: Display[Any] = self.spec.screen()
        self.accent = self.spec.accent
        self.see(view, names)

    def see(self, view: View[Any], names: Names) -> None:
        """Show this view from now on."""
        same_eyes = getattr(self, "names", None) == names
        self._lines: list[str | None] = self._lines if same_eyes else []
        if same_eyes:
            agreed = zip(self.view.log, view.log, strict=False)
            del self._lines[sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], agreed)) :]
        self._lines += [tell(view.rules, report, names) for report in view.log[len(self._lines) :]]
        self.view: View[Any] = view
        self.names: Names = names
        told = [(0, self.face.goal), *((at, text) for at, text in enumerate(self._lines) if text)]
        asides = [(at - 0.5, text) for at, text in self.asides() if at <= len(view.log)]
        merged = sorted([*told, *asides], key=lambda line: line[0])
        self.told = [Told(text, not view.since or at >= view.since) for at, text in merged]
        self._notes: Sequence[Line] | None = None

    def look(self) -> Look[Any]:
        raise NotImplementedError

    def asides(self) -> Sequence[tuple[int, str]]:
        """Lines for the log that are not the game's, each with how many events came before it."""
        return ()

    def postscript(self) -> str:
        """News for the ending's page."""
        return ""

    def corner(self) -> Line:
        """For the right of the title bar."""
        return ""

    def help_keys(self) -> Sequence[Key]:
        return [command.key for command in self.commands() if command.key.help]

    def paint(self, area: Area) -> None:
        title_bar(area, self.spec.title, self.face.status(self.view.position), self.corner())
        body = area.part(0, 1)
        spare = body.width - SMALLEST[0]
        side = min(_SIDE[1], (spare + _SIDE[0]) // 2) if spare >= _SIDE[0] else 0
        body = body.centred(_BOARD[0] + side, _BOARD[1])
        self.face.paint(body.part(0, 0, body.width - side), self.look())
        if side:
            self.paint_side(body.part(body.width - side, 0))

    def paint_side(self, area: Area) -> None:
        rows = [row for line in self.notes() for row in wrap(line, area.width - 4, 2)]
        height = min(len(rows) + 2, area.height * 2 // 3)
        notes = area.part(0, 0, height=height)
        inside = notes.box(title=[("Notes", "dim")]).inset(1)
        inside.write(0, rows[: inside.height])
        if len(rows) > inside.height:
            more = f" {area.canvas.keymap.sign(keys.NOTES)}: more "
            notes.inset(2).right(height - 1, more, "accent")
        notes.button(keys.NOTES)
        log = area.part(0, height)
        news(log.box(title=[("Log", "dim")]).inset(1), self.told)
        log.button(keys.LOG)

    def notes(self) -> Sequence[Line]:
        if self._notes is None:
            self._notes = self.face.notes(self.view, self.names)
        return self._notes

    def reading_commands(self) -> list[Command]:
        return [
            Command(keys.NOTES, self._show_notes),
            Command(keys.LOG, self._show_log),
            Command(keys.RULES, self._show_rule),
            Command(keys.HELP, self._show_help),
        ]

    async def _show_notes(self) -> None:
        await self.shell.show(Reader(keys.NOTES, "Notes", self.notes(), self.accent))

    async def _show_log(self) -> None:
        lines: list[Line] = [[(t.text, "" if t.fresh else "dim")] for t in self.told]
        older = sum(not told.fresh for told in self.told)
        if 0 < older < len(lines):
            lines.insert(older, [("── Since your last turn ──", "accent bold")])
        page = Reader(keys.LOG, "Log", lines, self.accent, older)
        await self.shell.show(page)

    async def _show_rule(self) -> None:
        look = self.look()
        own = next((choice.topic for choice in look.choices if choice.target == look.cursor), "")
        await self.shell.show_rules(self.spec, own or self.face.topic(look.position, look.draft))

    async def _show_help(self) -> None:
        title = f"How to play {self.spec.title}"
        await self.shell.show(Help(self, title, self.face.brief, self.help_keys()))
