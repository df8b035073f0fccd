"""What line mode offers besides a game: guides, puzzles, past games and the service record."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial

from spytui.bots.cast import CAST
from spytui.host.contract import Host
from spytui.host.progress import own_tells
from spytui.match.record import Record
from spytui.plain.dialogue import Dialogue
from spytui.plain.lesson import LineLesson
from spytui.plain.puzzle import LinePuzzle
from spytui.plain.reading import Choice
from spytui.plain.review import LineReplay, debrief
from spytui.rules.errors import BadInput
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.spec import GameSpec
from spytui.storage.ladder import ladder_at
from spytui.storage.service import service_record
from spytui.table import daily
from spytui.table.puzzle import shipped_puzzles
from spytui.table.puzzle_book import Assigned
from spytui.table.puzzle_table import PuzzleTable

_Way = tuple[Choice, Callable[[], Awaitable[None]]]


class Study:
    def __init__(self, dialogue: Dialogue, host: Host) -> None:
        self._dialogue, self._host, self.say = dialogue, host, dialogue.say

    async def offer(self) -> None:
        """Raises `Back`."""
        await self._choose(
            "Which?",
            [
                (Choice("Your service record", "With the ladder and your tells."), self._record),
                (Choice("A guided game"), self._offer_guides),
                (Choice("The debrief of your last game"), self._debrief_last),
                (Choice("The replay of your last game"), self._replay_last),
            ],
        )

    async def _choose(self, text: str, ways: Sequence[_Way]) -> None:
        await (await self._dialogue.choose_or_go_back(text, ways, {}))()

    # Guides

    async def _offer_guides(self) -> None:
        guides = [(Choice(spec.title), partial(self.learn, spec)) for spec in self._host.catalog]
        await self._choose("Which game will you learn?", guides)

    async def learn(self, spec: GameSpec) -> None:
        await LineLesson(self._dialogue, spec, self._host.settings.name, self._host.thinker).play()

    # Puzzles

    async def offer_puzzles(self) -> None:
        book = self._host.puzzles
        mistakes = book.mistakes()
        ways: list[_Way] = [(Choice("Today's puzzle", self._streak()), partial(self.solve, None))]
        for spec in filter(shipped_puzzles, self._host.catalog):
            solved = f"Solved {book.solved(spec)} of {len(shipped_puzzles(spec))}."
            ways.append((Choice(spec.title, solved), partial(self.solve, spec)))
        if mistakes:
            waiting = Choice("Your mistakes", f"Waiting: {len(mistakes)}.")
            ways.append((waiting, partial(self._work_through, mistakes)))
        await self._choose("Which puzzles?", ways)

    async def solve(self, spec: GameSpec | None) -> None:
        await self._work_through(self._host.puzzles.asked_for(spec, daily.today()))
        if not spec:
            self.say(self._streak())

    def _streak(self) -> str:
        today, log = daily.today(), self._host.puzzles.read()
        this_month = sum(day.startswith(f"{today:%Y-%m}") for day in log.days)
        streak, month = counted(log.streak(today), "day"), counted(this_month, "daily puzzle")
        return f"Your streak is {streak}. This month you have solved {month}."

    async def _work_through(self, course: Sequence[Assigned]) -> None:
        host = self._host
        onwards = [(Choice("Stop"), False), (Choice("The next puzzle"), True)]
        for place, assigned in enumerate(course):
            if place and not await self._dialogue.choose("What now?", onwards, {}):
                return
            table = PuzzleTable(assigned, host.settings.name, host.puzzles, host.thinker)
            await LinePuzzle(self._dialogue, table, host.thinker).play()

    # Past games

    async def replay(self, records: Sequence[Record], seat: Seat | None) -> None:
        for record in records:
            await LineReplay(self._dialogue, self._host, record, seat).run()

    def _last(self) -> tuple[Record, Seat]:
        if not (played := self._host.played_games()):
            raise BadInput("you have not finished a game yet")
        return self._host.finished_record(played[-1].key), played[-1].standing.seat

    async def _debrief_last(self) -> None:
        await debrief(self._dialogue, self._host, *self._last())

    async def _replay_last(self) -> None:
        record, seat = self._last()
        await self.replay([record], seat)

    # The service record

    async def _record(self) -> None:
        self.say(*self._tallies(), *self._ladders())
        for spec in self._host.catalog:
            if spec.bot().has_tells:
                tells = await self._dialogue.console.attend(own_tells(self._host, spec))
                self.say(f"Your tells at {spec.title}. {tells.summary}")
                self.say(*(tell.in_words for tell in tells.found))

    def _tallies(self) -> Iterator[str]:
        for title, rival, tally in service_record(self._host.catalog, self._host.played_games()):
            against = f", against {rival}" if rival else ""
            streaks = f"streak {tally.streak}, best {tally.best_streak}"
            assisted = f"assisted, won {tally.assisted_wins} of {tally.assisted_games}"
            yield f"{title}{against}: won {tally.wins} of {tally.games}, {streaks}; {assisted}."

    def _ladders(self) -> Iterator[str]:
        yield "The ladder, from its foot:"
        for each in CAST:
            yield f"{each.name}, the {each.level} bot, rated {each.rating}. {each.character}"
        played = self._host.played_games()
        for spec in self._host.catalog:
            if (ladder := ladder_at(spec, played)).is_rated:
                rung = ladder.next_rung.name
                yield f"At {spec.title} you are rated {ladder.rating}, and next face {rung}."
