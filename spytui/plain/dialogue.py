"""Asking, hearing the answer, and the commands that may be typed in its place."""

from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from spytui.plain.console import Console, Left
from spytui.plain.reading import Called, Choice, Named, Picked, Question, Unclear, read
from spytui.rules.errors import BadInput
from spytui.rules.text import as_sentence, listed, quoted

T = TypeVar("T")

MOST_CHOICES = 12
_MOST_EARLY = 20
"""Answers kept ahead of their question. Whoever sends so many is taken for a script."""


class Command(NamedTuple):
    meaning: str
    run: Callable[[str], Awaitable[None] | None]
    """Given the words that follow it. It may raise `BadInput`."""
    words: str = ""
    """What may follow it, as help puts it."""
    quiet: bool = False
    """The question is not repeated after it."""


Commands: TypeAlias = Mapping[str, Command]


class Back(Exception):
    """The player wants the menu again."""


class Dialogue:
    def __init__(self, console: Console) -> None:
        self.console, self.say = console, console.say
        self._posed: Question | None = None
        self._early: deque[str] = deque()
        """Answers that came while there was no question. They are only ever used for a move."""
        self._scripted = False

    def repeat(self) -> None:
        """Put the next question in full, even if it is the same as the last."""
        self._posed = None

    async def ask(
        self, question: Question, commands: Commands, objection: Callable[[str], str] | None = None
    ) -> Picked | Named | None:
        """One try: `None` after news, a command or a wrong answer. Raises `Left`.

        `objection` gives the rule against words that fit nothing.
        """
        if question != self._posed:
            self._pose(question)
        early = self._early and question.moves
        line = self._early.popleft() if early else await self.console.read()
        if line is None:
            return None
        commands = self._with_own(commands)
        reading = read(line, question, {name: bool(c.words) for name, c in commands.items()})
        if isinstance(reading, Called):
            await self._obey(commands[reading.command], reading.words)
            return None
        self.repeat()
        if not isinstance(reading, Unclear):
            return reading
        if reading.why:
            rule = objection(line) if objection and reading.unknown else ""
            self.say(
                f"{reading.why} {rule}".strip(),
                f"You may answer {_numbers(question)}, a choice's words, "
                f"or one of these commands: {listed(commands, 'or')}.",
            )
        return None

    async def choose(self, text: str, choices: Sequence[tuple[Choice, T]], commands: Commands) -> T:
        """Ask until one is picked. A long list comes a page at a time."""
        page = 0
        while True:
            shown, more = paged(choices, page)
            question = Question(text, [*(choice for choice, _ in shown), *more])
            if isinstance(answer := await self.ask(question, commands), Picked):
                if answer.place < len(shown):
                    return shown[answer.place][1]
                page += 1

    async def choose_or_go_back(
        self, text: str, choices: Sequence[tuple[Choice, T]], commands: Commands
    ) -> T:
        """Raises `Back`."""

        def go_back(_words: str) -> None:
            raise Back

        back = Command("return to the menu", go_back)
        return await self.choose(text, choices, {**commands, "back": back})

    async def wait(self, notice: str, commands: Commands) -> None:
        """For other people, until there is news or a line. An early answer keeps for its question.

        A script's lines stay in their order. A person, who sends one at a time, can still chat.
        """
        if (question := Question(notice)) != self._posed:
            self._posed = question
            self.say(notice)
        if self._early and self._scripted:
            return await self.console.idle()
        try:
            line = await self.console.read()
        except Left:
            if not self._early:
                raise
            return await self.console.idle()
        if line is None:
            return None
        drop = Command("drop the answers that you typed early", self._drop_early)
        commands = self._with_own({**commands, "back": drop})
        reading = read(line, question, {name: bool(c.words) for name, c in commands.items()})
        if isinstance(reading, Called):
            await self._obey(commands[reading.command], reading.words)
        elif not line.strip():
            self.repeat()
        else:
            self._early.append(line)
            self._scripted = self.console.has_more or len(self._early) >= _MOST_EARLY
            if not self._scripted:
                kept = f"{quoted(line)} is kept for your next move; type back to drop it"
                self.say(f"It is not your move yet. {kept}. You may use {listed(commands, 'or')}.")
        return None

    def _drop_early(self, _words: str) -> None:
        self.say("Dropped." if self._early else "There is nothing to go back from.")
        self._early.clear()

    def _pose(self, question: Question) -> None:
        self._posed = question
        details = {choice.detail for choice in question.choices}
        shared = details.pop() if len(details) == 1 < len(question.choices) else ""
        lines = [
            f"{number}. {label.rstrip('.')}. {'' if shared else detail}".strip()
            for number, (label, detail) in enumerate(question.choices, 1)
        ]
        opening = f"{question.text} {shared and f'Whichever you choose: {shared}'}".strip()
        self.say(opening, *lines, f"Answer {_numbers(question)}, or help.")

    async def _obey(self, command: Command, words: str) -> None:
        try:
            if (work := command.run(words)) is not None:
                await work
        except BadInput as problem:
            self.say(as_sentence(str(problem)))
        if not command.quiet:
            self.repeat()

    def _with_own(self, commands: Commands) -> Commands:
        def explain(_words: str) -> None:
            self.say(
                "Type a choice's number, or enough of its words to tell it from the others.",
                "In a game, a whole move in a record's words works at any part of a question.",
                "An empty line repeats the question. The commands are:",
                *(f"{f'{n} {c.words}'.strip()}: {c.meaning}." for n, c in everything.items()),
            )

        def leave(_words: str) -> None:
            raise Left

        everything = {
            "help": Command("hear this", explain),
            **commands,
            "quit": Command("stop; a game is saved after every move", leave),
        }
        return everything


def paged(choices: Sequence[T], page: int) -> tuple[Sequence[T], list[Choice]]:
    """One page, and the choice that turns it, if there are several. They go round."""
    if len(choices) <= MOST_CHOICES:
        return choices, []
    starts = range(0, len(choices), MOST_CHOICES - 1)
    start = starts[page % len(starts)]
    turn = "The first choices again" if start == starts[-1] else "More choices"
    return choices[start : start + starts.step], [Choice(turn)]


def _numbers(question: Question) -> str:
    count = len(question.choices)
    return {1: "1", 2: "1 or 2"}.get(count, f"1 to {count}")
