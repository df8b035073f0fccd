"""A bot teammate's opinion in line mode."""

import asyncio
from contextlib import asynccontextmanager, closing, suppress

from spytui.plain.console import Left
from spytui.plain.dialogue import Dialogue
from spytui.plain.game import LineGame
from spytui.table.faults import Fault
from spytui.table.seat_handle import handles_for_people
from spytui.table.thinking import Thinker
from tests.plain.scripts import Script, dealt, moves_of
from tests.table.helpers import sit, until
from tests.table.test_opinions import Pondering
from tests.variants import SPECS

SUGGESTION = "Pigeon suggests that you choose this: Let your teammate lay the face-up card.\n"


class Typist(Script):
    """It types only what it is fed."""

    async def fetch(self):
        pass

    async def hears(self, words):
        await until(lambda: words in self.text)


@asynccontextmanager
async def seated(seats="Ada,easy,easy"):
    typist, think = Typist(()), Pondering()
    table, *_ = await sit(dealt(seats=seats), think=think)
    with closing(Thinker(SPECS)) as thinker, suppress(Left):
        game = LineGame(Dialogue(typist), SPECS.find("avenue"), handles_for_people(table), thinker)
        playing = asyncio.create_task(game.play())
        yield typist, think, table
        typist.hang_up()
        await playing
    await table.close()


async def test_it_is_told_once_when_it_comes():
    async with seated() as (typist, think, _):
        await typist.hears("Answer 1 or 2")
        asked = typist.text
        await think.say("lead 2")
        await typist.hears("suggests")
        assert typist.text == asked + SUGGESTION
        typist.feed(b"log\n")
        await until(lambda: typist.text.count("Answer 1 or 2") == 2)
        assert typist.text.count("suggests") == 1


async def test_an_answer_does_not_wait_for_it():
    async with seated() as (typist, _, table):
        await typist.hears("Answer 1 or 2")
        typist.feed(b"1\n")
        await typist.hears("Choose the face-up card")
        assert moves_of(table) == ["lead 1"] and "suggests" not in typist.text


async def test_a_script_that_has_answered_already_is_not_told():
    async with seated() as (typist, think, _):
        await typist.hears("Answer 1 or 2")
        await think.say("lead 2")
        typist.feed(b"1\n")
        await typist.hears("Choose the face-up card")
        assert "suggests" not in typist.text


async def test_at_a_shared_keyboard_it_waits_for_its_teammate():
    async with seated("Ada,easy,Cy") as (typist, think, _):
        await think.say("lead 2")
        await typist.hears("Pass the keyboard")
        assert "suggests" not in typist.text
        typist.feed(b"1\n")
        await typist.hears(SUGGESTION)


async def test_a_fault_is_told():
    async with seated() as (typist, think, _):
        await think.say(RuntimeError("a secret"))
        await typist.hears("Pigeon has no suggestion.")
        assert Fault.OPINION in typist.text and "a secret" not in typist.text
