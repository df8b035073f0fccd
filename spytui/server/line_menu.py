"""What a server adds to line mode's menu: codes, others' tables and the wait for friends."""

from functools import partial

from spytui.host.contract import OpenTable
from spytui.plain.dialogue import Command, Commands, Dialogue
from spytui.plain.menu import Entry, LineMenu
from spytui.plain.reading import Choice
from spytui.rules.errors import BadInput
from spytui.server.host import ServerHost, ServerTable
from spytui.server.line_table import LineChat, OnlineLineGame, wait_for_start
from spytui.server.participant import Participant
from spytui.spec import GameSpec
from spytui.table.setup import Setup


class ServerLineMenu(LineMenu):
    question = "What will you play? If you have a code, type join and the code."
    continue_label = "Continue"
    _host: ServerHost

    async def run_with_code(self, code: str) -> None:
        """Raises `BadInput` for a wrong code, and for a table that cannot be joined."""
        if code and await self._host.redeem(code):
            self.say(self.welcome())
        await self.run()

    def welcome(self) -> str:
        return f"This is spytui. {self._host.greeting()}"

    def extra_entries(self) -> list[Entry]:
        tables = self._host.open_tables()
        if tables == self._host.unfinished()[:1]:
            return []
        keys = [(Choice(f"{table.key}: {table.label}"), table.key) for table in tables]
        choose = partial(self.resume_one_of, "Which table?", keys)
        return [(Choice("Other tables", "Yours, and public ones."), choose)]

    def extra_commands(self) -> Commands:
        return {"join": Command("go to a table, or get a guest's seat back", self._join, "CODE")}

    async def _join(self, code: str) -> None:
        if not code:
            raise BadInput("join takes a code: join CODE")
        if not await self._host.redeem(code):
            self.say(f"You are {self._host.user.name} from now on.")

    def new_setup(self, spec: GameSpec) -> Setup:
        setup = self._host.new_setup(spec)
        setup.starts_when_full = True
        return setup

    async def play(self, table: OpenTable) -> None:
        assert isinstance(table, ServerTable)
        # A dialogue of its own, so that an early answer never reaches another table.
        dialogue, participant = Dialogue(self.dialogue.console), table.participant
        participant.watch(dialogue.console.wake)
        self._introduce(participant)
        chat = LineChat(dialogue, participant)
        await wait_for_start(dialogue, participant, chat)
        await OnlineLineGame(dialogue, participant, chat, self._host.thinker).play()

    def _introduce(self, participant: Participant) -> None:
        table, join_line = participant.table, self._host.state.join_line
        place = f"You have seat {participant.seat}" if participant.seat else "You are watching"
        self.say(f"This is table {table.code}, of {table.spec.title}. {place}.")
        if table.open_seats:
            self.say(
                f"Friends join with: {join_line(table.code)}",
                f"Or, for line mode: {join_line(table.code, plain=True)}",
            )
        if participant.seat and (way_back := self._host.way_back(plain=True)):
            self.say(way_back)
