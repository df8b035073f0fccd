"""A game that has been played, in line mode: its replay and its debrief."""

from contextlib import suppress

from spytui.host.contract import Host
from spytui.host.progress import keep_blunders
from spytui.match.record import Record
from spytui.match.telling import conclusion
from spytui.plain.dialogue import Back, Command, Dialogue
from spytui.plain.puzzle import LinePuzzle
from spytui.plain.reading import Choice, Question
from spytui.plain.speech import say_moves
from spytui.rules.errors import BadInput
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed
from spytui.table.debrief import Debrief
from spytui.table.puzzle_table import PuzzleTable
from spytui.table.replay import replay_views, viewers_of
from spytui.table.seating import first_person


class LineReplay:
    def __init__(self, dialogue: Dialogue, host: Host, record: Record, seat: Seat | None) -> None:
        self._dialogue, self._host, self._record = dialogue, host, record
        self._spec, self._seat = host.catalog.by_id(record.game), seat or first_person(record)
        viewer = viewers_of(record, seat)[0]
        self._names = Names(record.names, viewer)
        # The last view of each move. One of which this viewer is told nothing is passed over.
        self._views = list(
            {view.moves_made: view for view in replay_views(record, viewer)}.values()
        )
        self._at = 0

    async def run(self) -> None:
        """Until its last move has been told, and is left."""
        last, say, names = self._views[-1], self._dialogue.say, listed(self._record.names)
        say(f"{self._spec.title}: {names}, in {counted(last.moves_made, 'move')}.")
        self._go_to(0)
        commands = {
            "look": Command("the table as it then stood", self._look),
            "move": Command("go to the move of that number", self._seek, "N"),
            "back": Command("go a move back", lambda _: self._go_to(self._at - 1)),
            "rest": Command("hear all the moves that are left", self._rest),
        }
        if last.outcome:
            commands["debrief"] = Command("the decisions that cost most", self._debrief)
        while True:
            is_last = self._views[self._at] is last
            onwards = Choice("Leave the replay" if is_last else "The next move")
            if await self._dialogue.ask(Question("What now?", [onwards]), commands):
                if is_last:
                    return
                self._go_to(self._at + 1)

    def _go_to(self, place: int) -> None:
        self._at = max(place, 0)
        view, start = self._views[self._at], len(self._views[place - 1].log) if place > 0 else 0
        self._dialogue.say(*say_moves(view, self._names, start))
        if view.outcome:
            self._dialogue.say(conclusion(view, self._names))

    def _look(self, _words: str) -> None:
        self._dialogue.say(*self._spec.lines().table(self._views[self._at], self._names))

    def _seek(self, words: str) -> None:
        moves = self._views[-1].moves_made
        if not (words.isdecimal() and len(words) < 6 and int(words) <= moves):
            raise BadInput(f"follow move with a number from 0 to {moves}")
        self._go_to(sum(view.moves_made <= int(words) for view in self._views) - 1)

    def _rest(self, _words: str) -> None:
        while self._at + 1 < len(self._views):
            self._go_to(self._at + 1)

    async def _debrief(self, _words: str) -> None:
        with suppress(Back):
            await debrief(self._dialogue, self._host, self._record, self._seat)


async def debrief(dialogue: Dialogue, host: Host, record: Record, seat: Seat) -> None:
    judged = Debrief(host.catalog.by_id(record.game), record, seat)

    async def analyse() -> None:
        async for _ in judged.analyse(host.thinker):
            pass

    dialogue.say(f"Judging {counted(len(judged.moments), 'decision')} by {record.names[seat - 1]}.")
    await dialogue.console.attend(analyse())
    if kept := keep_blunders(host, judged):
        dialogue.say(f"Kept as puzzles: {counted(kept, 'blunder')}.")
    if not judged.costliest():
        dialogue.say("No move was a clear mistake.")
    for index in judged.costliest():
        await _go_over(dialogue, host, judged, index)


async def _go_over(dialogue: Dialogue, host: Host, judged: Debrief, index: int) -> None:
    review, number = judged.reviews[index], judged.moments[index].number
    text = f"Move {number}: a mistake. {review.shortfall}"
    choices = [(Choice("Be told the better move"), False), (Choice("Look for it"), True)]
    if await dialogue.choose_or_go_back(text, choices, {}):
        assigned = judged.practice(index)
        name = judged.record.names[judged.seat - 1]
        table = PuzzleTable(assigned, name, host.puzzles, host.thinker)
        await LinePuzzle(dialogue, table, host.thinker).play()
    else:
        dialogue.say(f"Better: {review.best.reason.what}. {review.best.reason.why}")
