"""What a server adds to line mode's menu: codes, others' tables and the wait for friends."""

from functools import partial

from spytui.host.contract import OpenTable
from spytui.plain.console import Console, Left
from spytui.plain.dialogue import Command, Commands, Dialogue
from spytui.plain.menu import Entry, LineMenu
from spytui.plain.reading import Choice, Question
from spytui.rules.errors import BadInput
from spytui.rules.text import listed
from spytui.server.host import ServerHost, ServerTable
from spytui.server.line_club import LineClub
from spytui.server.line_table import LineChat, OnlineLineGame, wait_for_start
from spytui.server.participant import Participant
from spytui.server.presence import Visit
from spytui.server.users import User
from spytui.server.wording import been_here, pace
from spytui.spec import GameSpec
from spytui.table.setup import Setup


class ServerLineMenu(LineMenu):
    question = "What will you play? If you have a code, type join and the code. Or type friends."
    continue_label = "Continue"
    _host: ServerHost

    def __init__(self, host: ServerHost, console: Console) -> None:
        super().__init__(host, console)
        self._club = LineClub(self.dialogue, host)

    async def run_with_code(self, code: str, could_draw: bool = False) -> None:
        """Raises `BadInput` for a wrong code, and for a table that cannot be joined.

        `could_draw` says that only the lack of a pty stands between the client and the screens.
        """
        host = self._host
        visit = Visit(host.login, self._club.hear, self._club.catch_up)
        host.state.lobby.presence.arrive(visit)
        try:
            if motd := host.state.club.motd:
                self._club.hear(f"Message of the day: {motd}")
            if code:
                await self._follow_code(code)
            if code and could_draw:
                self._offer_the_board()
            await self.run()
        except Left:
            await host.leave()
        finally:
            host.state.lobby.presence.depart(visit)

    async def _follow_code(self, code: str) -> bool:
        """A table's opens its table. The other kinds change who the user is, and give false."""
        host = self._host
        if not (table := await host.state.redeem(host.login, code)):
            return False
        if guest := host.guest_who_may_be_back(table):
            await self._ask_if_back(guest)
        await host.enter(table)
        self.say(self.welcome())
        return True

    async def _ask_if_back(self, guest: User) -> None:
        stranger, text = self._host.user, f"Have you been here before? {been_here(guest)}"
        question = Question(f"{text} Type code and then that code.", [Choice("I am new")])
        commands = {"code": Command("get your seat back", self._host.return_as_guest, "CODE")}
        while self._host.user is stranger and not await self.dialogue.ask(question, commands):
            pass

    def _offer_the_board(self) -> None:
        """A guest needs their own code, or they would come back as someone else."""
        host = self._host
        code = host.table.key if host.table else ""
        if host.user.guest_code and (not host.table or host.table.participant.seat):
            code = host.user.guest_code
        line = host.state.join_line(code) if code else f"ssh -t {host.state.ssh_target}"
        self.say("This is line mode. For the board, type quit, and connect with -t:")
        self.dialogue.console.quote(line)

    def welcome(self) -> str:
        offers = self._host.state.lobby.offers_to(self._host.user)
        ways = (
            f" To accept {each.maker.name}'s {each.offer}: join {each.code}." for each in offers
        )
        return f"This is spytui. {self._host.greeting()}{''.join(ways)}"

    def extra_entries(self) -> list[Entry]:
        tables = self._host.open_tables()
        if tables == self._host.unfinished()[:1]:
            return []
        keys = [(Choice(f"{table.key}: {table.label}"), table.key) for table in tables]
        choose = partial(self.resume_one_of, "Which table?", keys)
        return [(Choice("Other tables", "Yours, and public ones."), choose)]

    def extra_commands(self) -> Commands:
        join = Command("go to a table, or get a guest's seat back", self._join, "CODE")
        return {"join": join, **self._club.commands}

    async def _join(self, code: str) -> None:
        if not code:
            raise BadInput("join takes a code: join CODE")
        if not await self._follow_code(code):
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
        if table.config.clock:
            self.say(f"Its clock allows {pace(table.config.clock)}.")
        if table.invited:
            self.say(f"The {table.offer} is sent to {listed(each.name for each in table.invited)}.")
        elif table.open_seats:
            self.say(
                f"Friends join with: {join_line(table.code)}",
                f"Or, for line mode: {join_line(table.code, plain=True)}",
            )
        if participant.seat and (way_back := self._host.way_back(plain=True)):
            self.say(way_back)
