"""Before a game: who sits where, the options and the seed."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from spytui.bots.levels import LEVELS
from spytui.match.record import Player
from spytui.rules.errors import BadInput
from spytui.rules.names import name_key
from spytui.rules.options import Option, settle
from spytui.rules.seats import Seat
from spytui.rules.text import quoted
from spytui.spec import GameSpec
from spytui.storage.player_names import NAME_LIMIT, checked_name
from spytui.storage.setups import LastSetup
from spytui.table.seating import with_bots_named
from spytui.ui import keys
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import shortened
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
_ABOUT_SITTERS = {
    None: "Someone at this keyboard. Between two people, a curtain hides each one's secrets.",
    "random": "A bot that plays any legal move.",
    "easy": "A bot that plays sensibly, but often overlooks the best move.",
    "normal": "A bot that plays a sound game. Like every bot, it sees only what its seat may.",
    "hard": "A bot that thinks ahead, reads your moves and bluffs. It too sees only its own cards.",
}


class SetupPage(Form):
    def __init__(
        self, spec: GameSpec, last: LastSetup, start: Callable[[LastSetup], Awaitable[None]]
    ) -> None:
        super().__init__()
        self.spec, self.accent, self._start = spec, spec.accent, start
        self._display = spec.screen()
        self.players = list(last.seats)
        self.options = settle(spec.rules().options, last.options)
        self.seed = last.seed
        self.cursor = _START

    @property
    def start_label(self) -> str:
        return "Start the game"

    def fields(self) -> Sequence[Field]:
        fields = []
        if len(self.spec.seats) > 1:
            about = f"This game takes {self.spec.seat_range} seats. Seat 1 begins."
            fields.append(Field("Seats", str(len(self.players)), about, self._turn_count))
        fields += [self.seat_field(seat, p) for seat, p in enumerate(self.players, 1)]
        for option in self.spec.rules().options:
            value = self.options[option.name]
            word = ("on" if value else "off") if isinstance(value, bool) else value
            turn = partial(self._turn_option, option)
            fields.append(Field(option.name.title(), word, option.values[value], turn))
        return [*fields, *self.last_fields()]

    def seat_field(self, seat: Seat, player: Player) -> Field:
        sides = self.spec.rules().sides(len(self.players))
        team = team_name(sides, seat)
        name = (f" {shortened(player.name, NAME_LIMIT)}", "text")
        return Field(
            f"Seat {seat}",
            f"{player.bot} bot" if player.bot else "person",
            _ABOUT_SITTERS[player.bot],
            partial(self._turn_sitter, seat),
            None if player.bot else partial(self._ask_name, seat),
            "rename",
            [side_mark(sides, seat), name, f" · {team}" if team else ""],
        )

    def last_fields(self) -> list[Field]:
        about = "The same seed gives the same deal. Left to chance, it is shown after the game."
        if self.seed is None:
            return [Field("Seed", "left to chance", about, edit=self._ask_seed)]
        beside = [("the same deal every time", "warn")]
        return [
            Field("Seed", str(self.seed), about, self._drop_seed, self._ask_seed, beside=beside)
        ]

    def paint(self, area: Area) -> None:
        title_bar(area, self.spec.title, "new game", f"about {self.spec.minutes} minutes")
        body = area.part(0, 1).centred(74, 21)
        y = 1 + body.part(2, 0).write(0, [self._display.goal])
        buttons(body.part(0, y), [(self.start_label, self.mark(_START))])
        lesson = body.part(body.width - 17, y, height=1)
        lesson.put(
            0, 0, [(f"  {_LESSON.sign} ", "accent bold on-panel"), ("Guided game ", "on-panel")]
        )
        lesson.button(_LESSON)
        y += 3 + self.paint_fields(body.part(0, y + 2))
        about = "Press Enter to start, or go down to change anything."
        if any(player.bot for player in self.players):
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
            await self._start(LastSetup(tuple(self.players), self.options, self.seed))
        else:
            await super().choose(target)

    async def _show_help(self) -> None:
        brief = self._display.brief
        await self.shell.show(Help(self, f"How to play {self.spec.title}", brief, [keys.BACK]))

    def _turn_count(self, by: int) -> None:
        count = turned(self.spec.seats, len(self.players), by)
        self.players = list(
            with_bots_named([*self.players, *[Player("", "normal")] * count][:count])
        )

    def _turn_sitter(self, seat: Seat, by: int) -> None:
        bot = turned([None, *LEVELS], self.players[seat - 1].bot, by)
        own_name = self.shell.settings.name
        taken = any(name_key(player.name) == name_key(own_name) for player in self.players)
        self.players[seat - 1] = Player(f"Player {seat}" if taken else own_name, bot)
        self.players = list(with_bots_named(self.players))

    def _turn_option(self, option: Option, by: int) -> None:
        self.options[option.name] = turned(list(option.values), self.options[option.name], by)

    def _drop_seed(self, _by: int) -> None:
        self.seed = None

    async def _ask_name(self, seat: Seat) -> None:
        def accept(name: str) -> None:
            self.players[seat - 1] = replace(self.players[seat - 1], name=checked_name(name))
            self.players = list(with_bots_named(self.players))

        field = TextField(self.players[seat - 1].name, NAME_LIMIT)
        await self.shell.show(Ask(f"Seat {seat}", "Who sits here?", field, accept))

    async def _ask_seed(self) -> None:
        def accept(text: str) -> None:
            try:
                self.seed = int(text) if text else None
            except ValueError:
                raise BadInput(f"a seed is a whole number, not {quoted(text)}") from None

        field = TextField("" if self.seed is None else str(self.seed), 20)
        question = "Type a whole number, or nothing to leave the deal to chance."
        await self.shell.show(Ask("Seed", question, field, accept))
