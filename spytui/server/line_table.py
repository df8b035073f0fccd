"""One table on a server, in line mode: the wait for friends, the game and the chat."""

from contextlib import suppress

from spytui.plain.dialogue import Command, Commands, Dialogue
from spytui.plain.game import LineGame
from spytui.plain.reading import Choice, Question
from spytui.plain.rulebook import rules_command
from spytui.rules.errors import BadInput
from spytui.rules.names import name_key
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed, quoted
from spytui.server.chat import ChatMessage
from spytui.server.online_table import Stage
from spytui.server.participant import Participant
from spytui.server.wording import span
from spytui.table.online_setup import MINUTE
from spytui.table.thinking import Thinker

_MESSAGES_ON_JOINING = 5


def chat_in_words(message: ChatMessage) -> str:
    """Quoted and named, so that nobody's words can pass for the game's own."""
    return f'Chat from {message.name}: "{message.text}"' if message.user_id else message.text


class LineChat:
    def __init__(self, dialogue: Dialogue, participant: Participant) -> None:
        self._say, self._participant = dialogue.say, participant
        self._quote = dialogue.console.quote
        self._told: list[ChatMessage] = list(participant.table.chat)[:-_MESSAGES_ON_JOINING]
        self.commands: Commands = {
            "say": Command("chat to everyone at the table", self._send, "WORDS", quiet=True),
            "mute": Command("stop or start hearing someone", self._mute, "NAME", quiet=True),
        }

    def catch_up(self) -> None:
        told = set(map(id, self._told))
        for message in self._participant.visible_chat():
            if id(message) not in told:
                self._quote(chat_in_words(message))
        self._told = list(self._participant.table.chat)

    async def _send(self, words: str) -> None:
        if not words:
            raise BadInput("follow say with your words")
        await self._participant.say(words)

    async def _mute(self, name: str) -> None:
        participant = self._participant
        other = next((m for m in participant.others() if name_key(m.name) == name_key(name)), None)
        if not other:
            raise BadInput(f"nobody else here is called {quoted(name)}")
        await participant.toggle_mute(other)
        self._say(
            f"{other.name} is {'now' if other.id in participant.user.muted else 'no longer'} muted."
        )


async def wait_for_start(dialogue: Dialogue, participant: Participant, chat: LineChat) -> None:
    """Until the game is dealt. Raises `BadInput` if there is no longer a table for them."""
    table = participant.table
    while not table.game:
        chat.catch_up()
        if participant.exit_reason:
            raise BadInput(participant.exit_reason)
        commands = {**rules_command(dialogue, table.spec), **chat.commands, **_acts(participant)}
        seated = f"Seated: {listed(user.name for user in table.people)}."
        if table.stage is not Stage.WAITING:
            await dialogue.console.idle()
        elif table.open_seats:
            remedy = " Type start to have bots fill in." * participant.is_maker
            missing = counted(len(table.open_seats), "more player")
            await dialogue.wait(f"{seated} Waiting for {missing}.{remedy}", commands)
        elif not participant.is_maker:
            await dialogue.wait(f"{seated} Waiting for {table.maker.name} to start.", commands)
        elif await dialogue.ask(Question(seated, [Choice("Start the game")]), commands):
            await participant.start()


def _acts(participant: Participant) -> Commands:
    if participant.is_maker:
        return {
            "start": Command("begin, with bots in the open seats", lambda _: participant.start()),
            "close": Command("give the table up", lambda _: participant.close_table()),
        }
    stand = Command("give your seat up, and watch", lambda _: participant.stand_up())
    return {"stand": stand}


class OnlineLineGame(LineGame):
    def __init__(
        self, dialogue: Dialogue, participant: Participant, chat: LineChat, thinker: Thinker
    ) -> None:
        super().__init__(dialogue, participant.table.spec, [participant.handle()], thinker)
        self._participant, self._chat = participant, chat
        self._lines_read, self._is_warned = dialogue.console.lines_read, False

    async def catch_up(self) -> None:
        if reason := self._participant.exit_reason:
            raise BadInput(reason)
        if self._lines_read != self.dialogue.console.lines_read:
            self._lines_read = self.dialogue.console.lines_read
            with suppress(BadInput):  # the next line tries again
                await self._participant.show_presence()
        await super().catch_up()
        self._chat.catch_up()
        self._warn_of_time()

    def _warn_of_time(self) -> None:
        """Once a move."""
        seat = self._participant.seat
        left = self._participant.table.seconds_left(seat) if seat else None
        is_short = left is not None and left <= MINUTE
        if is_short and not self._is_warned:
            self.say("Your time is nearly up, and then the others may claim the win.")
        self._is_warned = is_short

    def waiting_notice(self) -> str:
        notice = super().waiting_notice()
        if self._participant.has_stand_in:
            return f"{notice} A bot is standing in for you; an empty line takes your seat back."
        if self._participant.table.out_of_time and self.handle.is_playing:
            return f"{notice} Their time is up. Type claim to win, or bot to have one stand in."
        if away := listed(each.name for each in self._participant.table.absentees):
            remedy = " Type bot to have one stand in." * self.handle.is_playing
            return f"{notice} Away: {away}. The game keeps.{remedy}"
        return notice

    def commands(self) -> Commands:
        stand_in = Command("have a bot stand in for an absent player", self._call_stand_in)
        return {
            **super().commands(),
            **self._chat.commands,
            "bot": stand_in,
            "clock": Command("hear how long is left for this move", self._tell_time),
            "claim": Command("win, once a rival's time is up", self._claim_win),
            "abort": Command("call the game off, before everyone has moved", self._call_off),
        }

    def _tell_time(self, _words: str) -> None:
        table = self._participant.table
        if (left := table.seconds_left()) is None:
            raise BadInput("no clock is running")
        self.say(f"Time left for this move: {span(left) if left > 0 else 'none'}.")

    def _slowest_other(self) -> Seat:
        table = self._participant.table
        others = [seat for seat in table.waiting_since if seat != self._participant.seat]
        if not others:
            raise BadInput("the table is not waiting for anyone else")
        return max(others, key=lambda seat: (seat in table.out_of_time, table.absent_for(seat)))

    async def _call_stand_in(self, _words: str) -> None:
        await self._participant.call_stand_in(self._slowest_other())

    async def _claim_win(self, _words: str) -> None:
        await self._participant.claim_win(self._slowest_other())

    async def _call_off(self, _words: str) -> None:
        await self._participant.call_off()
