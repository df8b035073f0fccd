"""Line mode in this process, with a script for its input and no disk."""

from contextlib import closing, suppress
from dataclasses import replace
from itertools import repeat
from random import Random

from spytui.bots.levels import Bot
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.plain.console import Console, Left
from spytui.plain.dialogue import Dialogue
from spytui.plain.game import LineGame
from spytui.table.seat_handle import handles_for_people
from spytui.table.seating import players_from
from spytui.table.table import Table
from spytui.table.thinking import Thinker
from tests.variants import SPECS

_MOST_ANSWERS = 3000


class Script(Console):
    """Each answer appears in the transcript after '> '."""

    def __init__(self, answers):
        super().__init__()
        self.text, self._answers = "", iter(answers)

    def write(self, text):
        self.text += text

    async def fetch(self):
        answer = next(self._answers, None)
        if answer is None:
            self.end()
        else:
            self.text += f"> {answer}\n"
            self.feed(f"{answer}\n".encode())

    def after(self, answer):
        """What was said in reply to the first such answer."""
        return self.text.split(f"> {answer}\n")[1].split("\n> ")[0]


def ones():
    return repeat("1", _MOST_ANSWERS)


def dealt(game="avenue", seats="Ada,random", seed=3, **options):
    return Record.new(SPECS.find(game), players_from(seats.split(",")), options, seed)


def against_bots(variant, seed=1):
    seats = ["Ada", *["random"] * (variant.seats - 1)]
    return replace(variant.record(seed), players=players_from(seats))


async def _think_at_once(level, view, seed):
    return Bot(SPECS, level, seed).choose(view)


async def sit(record, answers, save=lambda record: None):
    """The script that was played, and the table as it was left."""
    script = Script(answers)
    return script, await sit_at(script, record, save)


async def sit_at(script, record, save=lambda record: None):
    table = Table(record, save, _think_at_once)
    with closing(Thinker(SPECS)) as thinker, suppress(Left):
        await table.open()
        await LineGame(Dialogue(script), record.info, handles_for_people(table), thinker).play()
    await table.close()
    return table


def moves_of(table, seat=1):
    return [made.move for made in table.referee.decisions if made.seat == seat]


def at_random(record, seed=0):
    """The referee and a seat that is to act, at each decision of a game played at random."""
    referee, rng = Referee(record), Random(seed)
    while not referee.outcome:
        seat = referee.to_act()[0]
        yield referee, seat
        referee.play(seat, rng.choice(referee.moves(seat)))
