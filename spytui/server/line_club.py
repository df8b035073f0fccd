"""The club in line mode: who is online, its chat, challenges, tournaments and notices."""

from collections.abc import Awaitable, Callable
from functools import partial

from spytui.plain.dialogue import Command, Commands, Dialogue
from spytui.plain.reading import Choice
from spytui.plain.setup import fill_in
from spytui.rules.errors import BadInput
from spytui.rules.text import counted, listed
from spytui.server import offers
from spytui.server.club import ClubRoom
from spytui.server.host import ServerHost
from spytui.server.line_table import chat_in_words
from spytui.server.online_table import Stage
from spytui.server.round_robin import Tournament
from spytui.server.wording import head_to_head, notices_in_words, part_in_round, progress, terms_of
from spytui.spec import GameSpec

_MESSAGES_TOLD = 10
_Act = tuple[Choice, Callable[[], Awaitable[object]]]


class LineClub:
    def __init__(self, dialogue: Dialogue, host: ServerHost) -> None:
        self._dialogue, self._host, self._say = dialogue, host, dialogue.say
        self._room, self._tournaments = (
            ClubRoom(host.state.club, host.login),
            host.state.tournaments,
        )
        self._told = list(host.state.club.chat)
        self.commands: Commands = {
            "friends": Command(
                "hear who is online, your scores and the club's chat", self._friends
            ),
            "say": Command("chat to the whole club", self._room.say, "WORDS", quiet=True),
            "challenge": Command("offer someone a game", self._challenge, "NAME"),
            "decline": Command("turn a challenge or a rematch down", self._decline, "CODE"),
            "tournaments": Command("follow, enter or open one", self._offer_tournaments),
            "notices": Command(
                "have the club's channel tell you of turns", self._notices, "on|off"
            ),
        }

    def catch_up(self) -> None:
        """The chat is told as it comes, but not at a table."""
        told = set(map(id, self._told))
        for message in self._room.visible_chat():
            if id(message) not in told and message.user_id and not self._host.table:
                self.hear(chat_in_words(message))
        self._told = list(self._host.state.club.chat)

    def hear(self, news: str) -> None:
        if not self._dialogue.console.is_blocked:
            self._dialogue.console.quote(news)

    def _friends(self, _words: str) -> None:
        members = self._host.state.club.members(self._host.user)
        online = listed(each.name for each in members if each.seen is None)
        self._say(f"Online: {online}." if online else "Nobody else is online.")
        self._say(*(head_to_head(each, self._host.catalog) for each in members if each.scores))
        for message in self._room.visible_chat()[-_MESSAGES_TOLD:]:
            self._dialogue.console.quote(chat_in_words(message))

    async def _which_game(self) -> GameSpec:
        games = [(Choice(spec.title), spec) for spec in self._host.catalog]
        return await self._dialogue.choose_or_go_back("Which game?", games, {})

    async def _challenge(self, name: str) -> None:
        if not name:
            raise BadInput("challenge takes a player's name: challenge NAME")
        name = self._host.rival_named(name)
        setup = self._host.challenge_setup(await self._which_game(), name)
        await fill_in(self._dialogue, setup, seats=False)
        await self._host.start(setup)

    async def _decline(self, code: str) -> None:
        if not code:
            raise BadInput("decline takes the table's code: decline CODE")
        state = self._host.state
        await offers.decline(state.lobby, state.find_table(self._host.login, code), self._host.user)
        self._say("Declined.")

    async def _notices(self, words: str) -> None:
        match words.split():
            case ["on", *handle] if len(handle) < 2:
                await self._host.set_notices("".join(handle))
            case ["off"]:
                await self._host.set_notices(None)
            case _:
                self._say("Type notices on, perhaps with your handle there, or notices off.")
        self._say(notices_in_words(self._host.user))

    async def _offer_tournaments(self, _words: str) -> None:
        acts: list[_Act] = [
            (Choice(f"{each.spec.title}, {progress(each)}"), partial(self._follow, each.id))
            for each in self._tournaments.listed()
        ]
        await self._do_one_of("Which tournament?", [*acts, (Choice("Open a new one"), self._open)])

    async def _open(self) -> None:
        setup = self._host.tournament_setup(await self._which_game())
        await fill_in(self._dialogue, setup, seats=False)
        await self._host.open_tournament(setup)
        self._say("It is open, and you have entered. Start it from tournaments when all are in.")

    async def _follow(self, number: int) -> None:
        tournament = self._tournaments.get(number)
        self._say(terms_of(tournament))
        if tournament.stage is Stage.WAITING:
            self._say(f"Entered: {listed(each.name for each in tournament.entrants) or 'nobody'}.")
        else:
            for place, user, points, played in tournament.standings():
                games = counted(played, "game")
                self._say(f"Place {place}: {user.name}, with {points:g} from {games}.")
        if tournament.stage is Stage.PLAYING and self._host.user in tournament.entrants:
            self._say(part_in_round(tournament, self._host.user))
        if acts := self._acts(tournament):
            await self._do_one_of("What will you do?", acts)
            if not self._host.table:
                self._say("Done.")

    def _acts(self, tournament: Tournament) -> list[_Act]:
        user, runner = self._host.user, self._tournaments
        if fixture := tournament.table_of(user):
            return [(Choice("Play your game"), partial(self._host.resume, fixture.code))]
        if tournament.stage is not Stage.WAITING:
            return []
        acts = {"Withdraw" if user in tournament.entrants else "Enter": runner.enter_or_leave}
        if tournament.maker is user:
            acts = {"Start it": runner.start, **acts, "Cancel it": runner.cancel}
        return [(Choice(label), partial(act, tournament.id, user)) for label, act in acts.items()]

    async def _do_one_of(self, question: str, acts: list[_Act]) -> None:
        await (await self._dialogue.choose_or_go_back(question, acts, {}))()
