"""Line mode joined to the server: the menu, and the way to a table."""

from contextlib import suppress
from datetime import date

from spytui.plain import setup
from spytui.plain.console import Console, Left
from spytui.plain.dialogue import Back, Command, Commands, Dialogue
from spytui.plain.reading import Choice, Picked, Question
from spytui.plain.rulebook import rules_command
from spytui.rules.errors import BadInput
from spytui.rules.text import as_sentence
from spytui.server.line_table import LineChat, OnlineLineGame, wait_for_start
from spytui.server.online_table import OnlineTable, SeatHolder, TableConfig
from spytui.server.participant import Participant
from spytui.server.state import Login, ServerState
from spytui.server.wording import describe, introduction
from spytui.spec import GameSpec


class RemoteLines:
    """One game, and then it ends, so that endless input does not play for ever."""

    def __init__(self, state: ServerState, login: Login, console: Console) -> None:
        self._state, self._login, self._dialogue = state, login, Dialogue(console)
        self._say = console.say
        self._table: OnlineTable | None = None
        self._commands: Commands = rules_command(self._dialogue, state.catalog)

    async def run(self, code: str) -> None:
        """Raises `BadInput` for a wrong code, and for a table that cannot be joined."""
        self._table = await self._state.redeem(self._login, code) if code else None
        self._say(f"This is spytui. {introduction(self._login.user)}")
        with suppress(Left):
            if self._table:
                await self._enter(self._table)
            else:
                await self._offer_games()
        if self._state.lobby.tables_of(self._login.user):
            self._say("Your games are saved.")
            self._show_guest_code()

    async def _offer_games(self) -> None:
        while True:
            try:
                with suppress(Back):
                    if table := await self._menu():
                        return await self._enter(table)
            except BadInput as problem:
                self._say(as_sentence(str(problem)))

    async def _menu(self) -> OnlineTable | None:
        lobby, user = self._state.lobby, self._login.user
        own, open_to = lobby.tables_of(user), lobby.tables_open_to(user)
        choices: list[tuple[Choice, OnlineTable | GameSpec | date | None]] = [
            *((Choice("Continue", f"{describe(table, user)}."), table) for table in own[:1]),
            *setup.game_choices(self._state.catalog),
            setup.daily_choice(self._state.catalog),
            *[(Choice("Other tables", "Yours, and public ones."), None)] * (open_to != own[:1]),
        ]
        text = "What will you play? If you have a code, type join and the code."
        join = Command("go to a table, or get a guest's seat back", self._join, "CODE")
        question = Question(text, [choice for choice, _ in choices])
        self._table = None
        answer = await self._dialogue.ask(question, {**self._commands, "join": join})
        if not isinstance(answer, Picked):
            return self._table
        if isinstance(chosen := choices[answer.place][1], GameSpec):
            return await self._make_table(chosen)
        if isinstance(chosen, date):
            return await lobby.next_attempt(user, chosen)
        if chosen:
            return chosen
        tables = [(Choice(f"{table.code}: {describe(table, user)}"), table) for table in open_to]
        return await self._dialogue.choose_or_go_back("Which table?", tables, self._commands)

    async def _join(self, code: str) -> None:
        if not code:
            raise BadInput("join takes a code: join CODE")
        self._table = await self._state.redeem(self._login, code)
        if not self._table:
            self._say(f"You are {self._login.user.name} from now on.")

    async def _make_table(self, spec: GameSpec) -> OnlineTable:
        plan = await setup.set_up(self._dialogue, spec, "A friend, who joins with a code")
        user = self._login.user
        holders = [SeatHolder(user), *(SeatHolder(bot=level) for level in plan.others)]
        config = TableConfig(plan.options, starts_when_full=True)
        return await self._state.lobby.make(user, spec.id, config, holders, None)

    async def _enter(self, table: OnlineTable) -> None:
        # A dialogue of its own, so that an early answer never reaches another table.
        dialogue, lobby = Dialogue(self._dialogue.console), self._state.lobby
        participant = await Participant.join(lobby, table, self._login.user)
        try:
            participant.watch(dialogue.console.wake)
            self._welcome(participant)
            chat = LineChat(dialogue, participant)
            await wait_for_start(dialogue, participant, chat)
            await OnlineLineGame(dialogue, participant, chat, lobby.thinker).play()
        finally:
            participant.end()

    def _welcome(self, participant: Participant) -> None:
        table = participant.table
        place = f"You have seat {participant.seat}" if participant.seat else "You are watching"
        self._say(f"This is table {table.code}, of {table.spec.title}. {place}.")
        if table.open_seats:
            self._say(
                f"Friends join with: {self._state.join_line(table.code)}",
                f"Or, for line mode: {self._state.join_line(table.code, plain=True)}",
            )
        if participant.seat:
            self._show_guest_code()

    def _show_guest_code(self) -> None:
        if code := self._login.user.guest_code:
            self._say(f"To get your seat back: {self._state.join_line(code, plain=True)}")
