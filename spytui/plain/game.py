"""A game in play, for one person or for several who pass the keyboard."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from spytui.bots.advice import how_often, in_words, mixed
from spytui.match.record import tidy
from spytui.match.view import View
from spytui.plain.console import Left
from spytui.plain.dialogue import Command, Commands, Dialogue
from spytui.plain.move_builder import MoveBuilder
from spytui.plain.reading import Choice, Named, Question
from spytui.plain.reporter import Reporter, ending
from spytui.plain.rulebook import rules_command
from spytui.plain.speech import say_moves, say_sections
from spytui.rules.contract import Move
from spytui.rules.errors import BadInput
from spytui.rules.text import as_sentence, listed
from spytui.spec import GameSpec
from spytui.table.faults import Fault
from spytui.table.seat_handle import SeatHandle
from spytui.table.thinking import Thinker

_RECENT = 20
_ONLY_IN_A_GAME = ("hint", "undo", "resign")


class LineGame:
    """Nothing is asked or read while a bot has a move to make, so timing changes no transcript.

    A bot teammate's opinion is the exception: nothing waits for it, and it is told when it comes.
    """

    exercise = ""
    """What this is, if it is not a real game."""

    def __init__(
        self, dialogue: Dialogue, spec: GameSpec, handles: Sequence[SeatHandle], thinker: Thinker
    ) -> None:
        self.dialogue, self.say = dialogue, dialogue.say
        self._handles, self._thinker = handles, thinker
        self.handle = handles[0]
        self._seated = len(handles) == 1
        """Whoever is at the keyboard is known to own `handle`."""
        self._reporters = {
            handle: Reporter(spec, handle.view(), handle.names) for handle in handles
        }
        self._spec = spec
        self._lines = self._spec.lines()
        self._move: MoveBuilder | None = None
        self._suggestions: list[str] = []
        self._save_problem: str | None = None
        self._fault: Fault | None = None

    async def play(self) -> None:
        """To the end of the game. Raises `Left`."""
        console = self.dialogue.console
        with ExitStack() as stack:
            stack.callback(self.handle.listen(lambda _: console.wake()))
            for handle in self._handles:
                stack.callback(handle.listen_for_opinions(console.wake))
            self.introduce()
            while True:
                await self.catch_up()
                if self.is_done:
                    return self.conclude()
                await self.take_a_step()

    @property
    def is_done(self) -> bool:
        return self.handle.view().outcome is not None

    def conclude(self) -> None:
        handle, record = self.handle, self.handle.finished_record()
        assert record
        names = replace(handle.names, viewer=None) if len(self._handles) > 1 else handle.names
        self.say(*ending(self._spec, record, names))
        if handle.series.exists:
            self.say(handle.final_series.in_words(handle.sides, names))

    def introduce(self) -> None:
        names, view = self.handle.names, self.handle.view()
        own = view.seat if self._seated else None
        seats = (f"{name}{' (you)' * (seat == own)}" for seat, name in enumerate(names.names, 1))
        self.say(
            f"{self._spec.title}. In seat order, the players are {listed(seats)}.",
            self._spec.wording().goal,
            "Answer with a number or in words. Type rules for how to play, or help for commands.",
        )
        if self.handle.series.exists:
            self.say(f"This is {self.handle.series.place()}.")

    async def catch_up(self) -> None:
        if self._seated:
            self.say(*self._reporters[self.handle].news(self.handle.view()))
        if (problem := self.handle.save_problem) != self._save_problem:
            self._save_problem = problem
            warning = f"Warning: the game is not saved: {problem}. Each move tries again."
            self.say(warning if problem else "The game is saved again.")
        if (fault := self.handle.fault) and fault is not self._fault:
            self.say(fault)
        self._fault = fault

    def waiting_notice(self) -> str:
        return f"Waiting for {self.handle.names(*self.handle.waiting_on)}."

    async def take_a_step(self) -> None:
        """People who choose at once do so in seat order, which a script can count on."""
        handle = next((handle for handle in self._handles if handle.is_wanted), None)
        if self.handle.awaits_a_bot:
            await self.dialogue.console.idle()
        elif handle is self.handle and self._seated:
            await self._ask()
        elif handle:
            await self._hand_over(handle)
        elif self.handle.fault is Fault.STOPPED:
            await self._offer_to_leave()
        else:
            self._move = None
            await self.dialogue.wait(self.waiting_notice(), self.commands())

    async def _offer_to_leave(self) -> None:
        """A question, not a wait, so that a script comes to an end too."""
        self._move = None
        commands = {name: each for name, each in self.commands().items() if name != "back"}
        if await self.dialogue.ask(Question("What now?", [Choice("Leave the game")]), commands):
            raise Left

    async def _hand_over(self, handle: SeatHandle) -> None:
        """A script that names the next move has no need to say first who it is."""
        self._move, self._seated = None, False
        name = self.handle.names.names[(handle.seat or 1) - 1]
        text = f"It is {name}'s turn. Pass the keyboard: what comes next is for {name} alone."
        question = Question(text, [Choice(f"Go on as {name}")], handle.view().moves)
        commands = dict(self._open_commands())
        if self.handle.can_take_back:
            commands["undo"] = Command("take back the move just made", self._take_back)
        if answer := await self.dialogue.ask(question, commands):
            self.handle, self._seated = handle, True
            if isinstance(answer, Named) and len(answer.moves) == 1:
                await self.catch_up()
                await self.make(answer.moves[0])

    async def _ask(self) -> None:
        view, names = self.handle.view(), self.handle.names
        if not self._move or self._has_moved_on(self._move.view, view):
            self._move = MoveBuilder(self._spec, view, names, self.on_offer(view))
            self._suggestions = []
            self.say(*self._reporters[self.handle].table(view))
            self.before_asking()
            self.dialogue.repeat()
        if (suggestions := self._suggested(view)) != self._suggestions:
            self._suggestions = suggestions
            self.say(*suggestions)
        builder = self._move
        answer = await self.dialogue.ask(builder.question, self.commands(), self._objection)
        if answer and (move := builder.take(answer)):
            await self.make(move)

    def on_offer(self, view: View[Any]) -> Sequence[Move]:
        return view.moves

    def before_asking(self) -> None:
        """A last word for a subclass, after the table and before the question."""

    def _has_moved_on(self, asked: View[Any], view: View[Any]) -> bool:
        """A rival's sealed choice leaves a half-made move as it is."""
        alone = any(set(asked.to_act) <= set(side) for side in self.handle.sides)
        return asked.moves != view.moves or (alone and asked.log != view.log)

    def _suggested(self, view: View[Any]) -> list[str]:
        names = self.handle.names

        def suggests(name: str, move: Move) -> str:
            what = self._spec.bot().explain(view, move, names).what
            return f"{name} suggests that you choose this: {what}."

        lines = [
            suggests(names(seat), move)
            for seat, move in self.handle.suggestions.items()
            if seat != self.handle.seat
        ]
        # A script has answered already, and its transcript should not hang on a bot's speed.
        if (opinion := self.handle.opinion) and not self.dialogue.console.has_more:
            name = self.handle.bot_name(opinion.seat)
            if opinion.move:
                lines.append(suggests(name, opinion.move))
            elif opinion.failed:
                lines.append(f"{name} has no suggestion.")
        return lines

    async def make(self, move: Move) -> None:
        self._move = None
        try:
            await self.handle.play(move)
        except BadInput as refusal:
            self.say(as_sentence(str(refusal)))
        if self.handle.suggestions.get(self.handle.seat or 0) == move:
            self.say("That is your suggestion. Your teammate answers next.")

    def _objection(self, line: str) -> str:
        assert self._move
        if self.exercise and tidy(line) in _ONLY_IN_A_GAME:
            return f"That command is not for {self.exercise}."
        rule = self._spec.rules().refusal(self._move.view.position, tidy(line))
        return f"By the rules, {rule}."

    # Commands

    def _open_commands(self) -> Commands:
        """Those that tell no secret."""
        return rules_command(self.dialogue, self._spec, self.handle.view().edition)

    def commands(self) -> Commands:
        view, names = self.handle.view(), self.handle.names
        reading = {
            **self._open_commands(),
            "look": Command("the table again", lambda _: self.say(*self._lines.table(view, names))),
            "notes": Command(
                "what you have seen, and what is unseen",
                lambda _: self.say(*say_sections(self._lines.notes(view, names))),
            ),
            "log": Command("what has happened lately, or all of it", self._log, "[all]"),
        }
        if not self.handle.is_playing:
            return reading
        playing = {
            **reading,
            "hint": Command("the best moves; the game is marked as assisted", self._hint),
            "back": Command("return to the part of the move before this", self._go_back),
            "undo": Command("take back your last move, if it can be", self._take_back),
            "resign": Command("give the game up; you are asked first", self._resign),
        }
        left_out = _ONLY_IN_A_GAME if self.exercise else ()
        return {name: command for name, command in playing.items() if name not in left_out}

    def _log(self, words: str) -> None:
        lines = say_moves(self.handle.view(), self.handle.names)
        if len(lines) > _RECENT and words.lower() != "all":
            lines = [f"The last {_RECENT} events; log all tells every one.", *lines[-_RECENT:]]
        self.say(*lines or ["Nothing has happened yet."])

    async def _hint(self, _words: str) -> None:
        hints = await self.dialogue.console.attend(self.handle.hints(self._thinker))
        if sound := mixed(hints):
            self.say("Several moves are sound here, and good play varies between them.")
        for place, hint in enumerate(hints):
            often = f", {how_often(hint.share) if hint in sound else 'seldom'}" if sound else ""
            self.say(
                f"{'Or' if place else 'Hint'}: {hint.reason.what}{often}. {hint.reason.why} Your "
                f"chance of winning is then {in_words(hint.chance)}. To play it, type: {hint.move}"
            )
        view, names = self.handle.view(), self.handle.names
        self.say(*say_sections(self._lines.wording.hint_notes(view, names)))

    def _go_back(self, _words: str) -> None:
        assert self._move  # while there is none, the wait has a `back` of its own
        self._move.go_back()

    async def _take_back(self, _words: str) -> None:
        await self.handle.take_back()
        self._move = None

    async def _resign(self, _words: str) -> None:
        text = f"Resign? {self.handle.cost_of_resigning}, and this cannot be undone."
        choices = [(Choice("No, play on"), False), (Choice("Yes, resign"), True)]
        if await self.dialogue.choose(text, choices, self._open_commands()):
            await self.handle.resign()
            self._move = None
            if not self.handle.finished_record():
                self.say("You resigned, and a bot plays your seat.")
