"""One table on a server, in line mode: the wait for friends, the game and the talk."""

from contextlib import suppress

from spytui.plain.dialogue import Command, Commands, Dialogue
from spytui.plain.reading import Choice, Question
from spytui.plain.rulebook import rules_command
from spytui.plain.sitting import Sitting
from spytui.rules.errors import BadInput
from spytui.rules.text import counted, listed, quoted
from spytui.server.room import Remark, Stage
from spytui.server.visit import Visit
from spytui.table.thinking import Thinker

_REMARKS_ON_ARRIVAL = 5


class Talk:
    def __init__(self, dialogue: Dialogue, visit: Visit) -> None:
        self._say, self._visit = dialogue.say, visit
        self._quote = dialogue.console.quote
        self._told: list[Remark] = list(visit.room.chat)[:-_REMARKS_ON_ARRIVAL]
        self.commands: Commands = {
            "say": Command("chat to everyone at the table", self._remark, "WORDS", quiet=True),
            "mute": Command("stop or start hearing someone", self._mute, "NAME", quiet=True),
        }

    def catch_up(self) -> None:
        """Quoted and named, so that nobody's words can pass for the game's own."""
        told = set(map(id, self._told))
        for remark in self._visit.heard():
            if id(remark) not in told:
                chat = f'Chat from {remark.name}: "{remark.text}"'
                self._quote(chat if remark.member_id else remark.text)
        self._told = list(self._visit.room.chat)

    def _remark(self, words: str) -> None:
        if not words:
            raise BadInput("follow say with your words")
        self._visit.say(words)

    def _mute(self, name: str) -> None:
        visit = self._visit
        other = next((m for m in visit.others() if m.name.casefold() == name.casefold()), None)
        if not other:
            raise BadInput(f"nobody else here is called {quoted(name)}")
        visit.toggle_mute(other)
        self._say(
            f"{other.name} is {'now' if other.id in visit.member.muted else 'no longer'} muted."
        )


async def gather(dialogue: Dialogue, visit: Visit, talk: Talk) -> None:
    """Until the game is dealt. Raises `BadInput` if there is no longer a table for them."""
    room = visit.room
    commands = {**rules_command(dialogue, room.listing), **talk.commands}
    if visit.is_maker:
        commands["start"] = Command("begin, with bots in the open seats", lambda _: visit.start())
        commands["close"] = Command("give the table up", lambda _: visit.close_table())
    elif visit.seat:
        commands["stand"] = Command("give your seat up, and watch", lambda _: visit.stand_up())
    while not room.table:
        talk.catch_up()
        if visit.dismissal:
            raise BadInput(visit.dismissal)
        seated = f"Seated: {listed(member.name for member in room.people)}."
        if room.stage is not Stage.GATHERING:
            await dialogue.console.idle()
        elif room.open_seats:
            remedy = " Type start to have bots fill in." * visit.is_maker
            missing = counted(len(room.open_seats), "more player")
            await dialogue.wait(f"{seated} Waiting for {missing}.{remedy}", commands)
        elif not visit.is_maker:
            await dialogue.wait(f"{seated} Waiting for {room.maker.name} to start.", commands)
        elif await dialogue.ask(Question(seated, [Choice("Start the game")]), commands):
            await visit.start()


class OnlineSitting(Sitting):
    def __init__(self, dialogue: Dialogue, visit: Visit, talk: Talk, thinker: Thinker) -> None:
        super().__init__(dialogue, [visit.chair()], thinker)
        self._visit, self._talk = visit, talk
        self._lines_read = dialogue.console.lines_read

    async def catch_up(self) -> None:
        if self._lines_read != self.dialogue.console.lines_read:
            self._lines_read = self.dialogue.console.lines_read
            with suppress(BadInput):  # the next line tries again
                await self._visit.show_presence()
        await super().catch_up()
        self._talk.catch_up()

    def waiting_notice(self) -> str:
        notice = super().waiting_notice()
        if self._visit.has_stand_in:
            return f"{notice} A bot is standing in for you; an empty line takes your seat back."
        if away := listed(each.name for each in self._visit.room.absentees):
            remedy = " Type bot to have one stand in." * self.chair.is_playing
            return f"{notice} Away: {away}. The game keeps.{remedy}"
        return notice

    def commands(self) -> Commands:
        stand_in = Command("have a bot stand in for an absent player", self._call_stand_in)
        return {**super().commands(), **self._talk.commands, "bot": stand_in}

    async def _call_stand_in(self, _words: str) -> None:
        room = self._visit.room
        others = [seat for seat in room.wanted_since if seat != self._visit.seat]
        if not others:
            raise BadInput("the table is not waiting for anyone else")
        await self._visit.call_stand_in(max(others, key=room.absent_for))
