"""Line mode from its menu to a table, against any host."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeAlias

from spytui.host.contract import Host, OpenTable
from spytui.host.progress import climb_after
from spytui.plain.console import Console, Left
from spytui.plain.dialogue import Back, Commands, Dialogue, paged
from spytui.plain.game import LineGame
from spytui.plain.reading import Choice, Picked, Question
from spytui.plain.rulebook import rules_command
from spytui.plain.setup import fill_in
from spytui.plain.study import Study
from spytui.rules.errors import BadInput
from spytui.rules.text import as_sentence
from spytui.spec import GameSpec
from spytui.storage.saves import BrokenSave
from spytui.table import daily
from spytui.table.faults import Fault
from spytui.table.setup import Setup

Action: TypeAlias = Callable[[], Awaitable[object]]
Entry: TypeAlias = tuple[Choice, Action]


class LineMenu:
    """One game or match, and then it ends, so that endless input does not play for ever."""

    question = "What will you play?"
    continue_label = "Continue your last game"

    def __init__(self, host: Host, console: Console) -> None:
        self._host, self.dialogue, self.say = host, Dialogue(console), console.say
        self._rules = rules_command(self.dialogue, host.catalog)
        self.study = Study(self.dialogue, host)
        self._page = 0

    async def run(self, first: Action | None = None) -> bool:
        """Start at the host's table, or at the one that `first` opens, or else at the menu.

        It ends by leaving the host. False if a fault stopped the game.
        """
        host = self._host
        self.say(*(f"Warning: {problem}." for problem in host.settings_problems))
        try:
            with suppress(Left):
                if first:
                    await first()
                if host.table:
                    await self._play_match(host.table)
                elif not first:
                    await self._offer_games()
            handles = host.table.handles if host.table else ()
        finally:
            message = await host.leave(plain=True)
        for line in message.splitlines():
            self.dialogue.console.quote(line)
        return not any(handle.fault is Fault.STOPPED for handle in handles)

    async def _offer_games(self) -> None:
        self.say(self.welcome())
        while True:
            try:
                with suppress(Back):
                    await self._ask()
                if self._host.table:
                    return await self._play_match(self._host.table)
            except BadInput as problem:
                await self._host.leave()
                self.say(as_sentence(str(problem)))

    async def _ask(self) -> None:
        """Once, since a command or another player may change what is on offer."""
        entries, more = paged(self._entries(), self._page)
        question = Question(self.question, [*(choice for choice, _ in entries), *more])
        answer = await self.dialogue.ask(question, {**self._rules, **self.extra_commands()})
        if not isinstance(answer, Picked):
            return
        if answer.place >= len(entries):
            self._page += 1
            return
        try:
            await entries[answer.place][1]()
        except BrokenSave as broken:
            await self.offer_salvage(broken.path, str(broken))

    def _entries(self) -> list[Entry]:
        host, day = self._host, daily.today()
        title = daily.game_of(host.catalog, day).title
        about = f"Today it is {title}. Only your first attempt counts."
        return [
            *(
                (Choice(self.continue_label, game.sentence), partial(host.resume, game.key))
                for game in host.unfinished()[:1]
            ),
            *(
                (Choice(spec.title, spec.pitch), partial(self._set_up, spec))
                for spec in host.catalog
            ),
            (Choice("The daily assignment", about), partial(host.play_daily, day)),
            *self.extra_entries(),
            (Choice("Puzzles", "Find the best move."), self.study.offer_puzzles),
            (
                Choice("Learn and look back", "Guides, your record, debriefs and replays."),
                self.study.offer,
            ),
        ]

    async def _play_match(self, table: OpenTable) -> None:
        """One game, unless it is part of a match."""
        while True:
            await self.play(table)
            handle = table.handles[0]
            self.say(*filter(None, [climb_after(self._host, table).in_words]))
            if (record := handle.finished_record()) and (result := daily.result_line(record)):
                self.dialogue.console.quote(result)  # last, where a script finds it
            if not (handle.match_goes_on and (handle.seat or all(handle.levels))):
                return
            table = await table.rematch()

    async def _set_up(self, spec: GameSpec) -> None:
        setup = self.new_setup(spec)
        await fill_in(self.dialogue, setup)
        await self._host.start(setup)

    async def resume_one_of(self, text: str, keys: Sequence[tuple[Choice, str]]) -> None:
        await self._host.resume(await self.dialogue.choose_or_go_back(text, keys, self._rules))

    async def offer_salvage(self, path: Path, problem: str) -> None:
        text = f"This save is damaged: {problem}. The file stays as it is."
        choices = [
            (Choice("Go on from the last good step, in a copy"), True),
            (Choice("Stop"), False),
        ]
        if await self.dialogue.choose(text, choices, self._rules):
            await self._host.salvage(str(path))

    # What a server changes

    def welcome(self) -> str:
        return "This is spytui: spy board games. Answer with a number or in words."

    def extra_entries(self) -> list[Entry]:
        keys = [(Choice(game.sentence), game.key) for game in self._host.unfinished()]
        choose = partial(self.resume_one_of, "Which game?", keys)
        return [(Choice("Another saved game"), choose)] if len(keys) > 1 else []

    def extra_commands(self) -> Commands:
        return {}

    def new_setup(self, spec: GameSpec) -> Setup:
        """Never the last one, so that the same answers always give the same table."""
        return self._host.new_setup(spec)

    async def play(self, table: OpenTable) -> None:
        await LineGame(self.dialogue, table.spec, table.handles, self._host.thinker).play()
