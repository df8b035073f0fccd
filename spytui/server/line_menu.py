"""Line mode joined to the club: the menu, and the way to a table."""

from contextlib import suppress
from datetime import date

from spytui.plain import setup
from spytui.plain.console import Console, Left
from spytui.plain.dialogue import Back, Command, Commands, Dialogue
from spytui.plain.reading import Choice, Picked, Question
from spytui.plain.rulebook import rules_command
from spytui.rules.errors import BadInput
from spytui.rules.text import as_sentence
from spytui.server.club import Caller, Club
from spytui.server.line_table import OnlineSitting, Talk, gather
from spytui.server.room import Place, Room, Terms
from spytui.server.visit import Visit
from spytui.server.wording import describe, introduction
from spytui.spec import GameSpec


class RemoteLines:
    """One game, and then it ends, so that endless input does not play for ever."""

    def __init__(self, club: Club, caller: Caller, console: Console) -> None:
        self._club, self._caller, self._dialogue = club, caller, Dialogue(console)
        self._say = console.say
        self._room: Room | None = None
        self._commands: Commands = rules_command(self._dialogue)

    async def run(self, code: str) -> None:
        """Raises `BadInput` for a wrong code, and for a table that cannot be joined."""
        self._room = self._club.redeem(self._caller, code) if code else None
        self._say(f"This is spytui. {introduction(self._caller.member)}")
        with suppress(Left):
            if self._room:
                await self._enter(self._room)
            else:
                await self._offer_games()
        if self._club.lobby.tables_of(self._caller.member):
            self._say("Your games are saved.")
            self._remind_a_guest()

    async def _offer_games(self) -> None:
        while True:
            try:
                with suppress(Back):
                    if room := await self._menu():
                        return await self._enter(room)
            except BadInput as problem:
                self._say(as_sentence(str(problem)))

    async def _menu(self) -> Room | None:
        lobby, member = self._club.lobby, self._caller.member
        own, tables = lobby.tables_of(member), lobby.tables_open_to(member)
        choices: list[tuple[Choice, Room | GameSpec | date | None]] = [
            *((Choice("Continue", f"{describe(room, member)}."), room) for room in own[:1]),
            *setup.game_choices(),
            setup.daily_choice(),
            *[(Choice("Other tables", "Yours, and public ones."), None)] * (tables != own[:1]),
        ]
        text = "What will you play? If you have a code, type join and the code."
        join = Command("go to a table, or get a guest's seat back", self._join, "CODE")
        question = Question(text, [choice for choice, _ in choices])
        self._room = None
        answer = await self._dialogue.ask(question, {**self._commands, "join": join})
        if not isinstance(answer, Picked):
            return self._room
        if isinstance(chosen := choices[answer.place][1], GameSpec):
            return await self._make_table(chosen)
        if isinstance(chosen, date):
            return await lobby.next_attempt(member, chosen)
        if chosen:
            return chosen
        rooms = [(Choice(f"{room.code}: {describe(room, member)}"), room) for room in tables]
        return await self._dialogue.choose_or_go_back("Which table?", rooms, self._commands)

    def _join(self, code: str) -> None:
        if not code:
            raise BadInput("join takes a code: join CODE")
        self._room = self._club.redeem(self._caller, code)
        if not self._room:
            self._say(f"You are {self._caller.member.name} from now on.")

    async def _make_table(self, listing: GameSpec) -> Room:
        plan = await setup.set_up(self._dialogue, listing, "A friend, who joins with a code")
        member = self._caller.member
        places = [Place(member), *(Place(bot=level) for level in plan.others)]
        terms = Terms(plan.options, starts_when_full=True)
        return await self._club.lobby.make(member, listing.id, terms, places, None)

    async def _enter(self, room: Room) -> None:
        # A dialogue of its own, so that an early answer never reaches another table.
        dialogue, lobby = Dialogue(self._dialogue.console), self._club.lobby
        visit = await Visit.arrive(lobby, room, self._caller.member)
        try:
            visit.watch(dialogue.console.stir)
            self._welcome(visit)
            talk = Talk(dialogue, visit)
            await gather(dialogue, visit, talk)
            await OnlineSitting(dialogue, visit, talk, lobby.thinker).play()
        finally:
            visit.end()

    def _welcome(self, visit: Visit) -> None:
        room = visit.room
        place = f"You have seat {visit.seat}" if visit.seat else "You are watching"
        self._say(f"This is table {room.code}, of {room.listing.title}. {place}.")
        if room.open_seats:
            self._say(
                f"Friends join with: {self._club.join_line(room.code)}",
                f"Or, for line mode: {self._club.join_line(room.code, plain=True)}",
            )
        if visit.seat:
            self._remind_a_guest()

    def _remind_a_guest(self) -> None:
        if code := self._caller.member.guest_code:
            self._say(f"To get your seat back: {self._club.join_line(code, plain=True)}")
