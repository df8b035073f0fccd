"""Before a game: who sits where, the options and the seed."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial

from spytui.storage.player_names import NAME_LIMIT
from spytui.table import setup as model
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import Line, shortened
from spytui.ui.keys import Command, Key
from spytui.ui.screens.dialogs import Ask
from spytui.ui.screens.form import Field, Form, turned
from spytui.ui.screens.help import Help
from spytui.ui.widgets.bars import title_bar
from spytui.ui.widgets.buttons import buttons
from spytui.ui.widgets.sides import side_mark, team_name
from spytui.ui.widgets.text_field import TextField

_START = "start"
_LESSON = Key("g", "guided game")


class SetupPage(Form):
    def __init__(self, setup: model.Setup, start: Callable[[model.Setup], Awaitable[None]]) -> None:
        super().__init__()
        self.setup, self.spec, self.accent, self._start = (
            setup,
            setup.spec,
            setup.spec.accent,
            start,
        )
        self._display = self.spec.screen()
        self.cursor = _START

    def fields(self) -> Sequence[Field]:
        return [self._row(field) for field in self.setup.fields()]

    def _row(self, field: model.Field) -> Field:
        turn = partial(self._turn, field) if field.values or field.text else None
        edit = None if field.text is None else partial(self._ask, field)
        row = Field(field.label, field.current.label, field.current.about, turn, edit)
        if not field.seat:
            return row._replace(beside=[("the same deal every time", "warn")] if field.text else "")
        sides = self.spec.rules().sides(len(self.setup.players))
        team = team_name(sides, field.seat)
        name = shortened(self.setup.players[field.seat - 1].name or "a friend", NAME_LIMIT)
        beside: Line = [
            side_mark(sides, field.seat),
            (f" {name}", "text"),
            f" · {team}" if team else "",
        ]
        return row._replace(edit_verb="rename", beside=beside)

    def paint(self, area: Area) -> None:
        title_bar(area, self.spec.title, "new game", f"about {self.spec.minutes} minutes")
        body = area.part(0, 1).centred(74, 21)
        y = 1 + body.part(2, 0).write(0, [self._display.goal])
        buttons(body.part(0, y), [(self.setup.start_label, self.mark(_START))])
        lesson = body.part(body.width - 17, y, height=1)
        lesson.put(
            0, 0, [(f"  {_LESSON.sign} ", "accent bold on-panel"), ("Guided game ", "on-panel")]
        )
        lesson.button(_LESSON)
        y += 3 + self.paint_fields(body.part(0, y + 2))
        about = "Press Enter to start, or go down to change anything."
        if any(player.bot for player in self.setup.players):
            about += " A bot's seat can go to a friend instead."
        self.paint_about(body.part(2, y), about)

    def commands(self) -> Sequence[Command]:
        enter, *others, back, leave = super().commands()
        if self.cursor == _START:
            enter = self.choosing("start")
        start = Command(Key("s", "start"), partial(self.choose, _START), self.cursor != _START)
        rules = Command(keys.RULES, partial(self.shell.show_rules, self.spec))
        lesson = Command(_LESSON, partial(self.shell.show_lesson, self.spec), False)
        explain = Command(keys.HELP, self._show_help)
        return [enter, *others, start, lesson, rules, explain, back, leave]

    async def choose(self, target: Hashable) -> None:
        if target == _START:
            self.shell.presses.refuse_repeat()
            await self._start(self.setup)
        else:
            await super().choose(target)

    async def _show_help(self) -> None:
        brief = self._display.brief
        await self.shell.show(Help(self, f"How to play {self.spec.title}", brief, [keys.BACK]))

    def _turn(self, field: model.Field, by: int) -> None:
        if field.kind is model.Kind.SEED:
            self.setup.enter(field.label, "")
        elif field.seat and field.current.value == model.YOU:  # you change places with a neighbour
            self.cursor = label = f"Seat {(field.seat - 1 + by) % len(self.setup.players) + 1}"
            self.setup.choose(label, model.YOU)
        else:
            values = [each.value for each in field.values if each.value != model.YOU]
            self.setup.choose(field.label, turned(values, field.current.value, by))

    async def _ask(self, field: model.Field) -> None:
        question, limit = "Type a whole number, or nothing to leave the deal to chance.", 20
        if field.seat:
            question, limit = "Who sits here?", NAME_LIMIT
        typed, accept = TextField(field.text or "", limit), partial(self.setup.enter, field.label)
        await self.shell.show(Ask(field.label, question, typed, accept))
