"""A bot teammate's opinion on the table, at 80×24. The driver checks that no text is cut."""

from dataclasses import replace

import pytest

from spytui.match.record import Player
from spytui.table.faults import Fault
from spytui.table.thinking import Thinker
from spytui.ui.game.state import OPINION_BADGE
from tests.games.surveying import USUAL_LONGEST
from tests.rules.agent_avenue.scenes import play, scene
from tests.table.test_opinions import Pondering
from tests.ui.game.deals import dealt
from tests.ui.tables import at_table

LAID = ("1 lead 1", "1 up codebreaker", "2 down double-agent")


@pytest.fixture
def think(monkeypatch):
    monkeypatch.setattr(Thinker, "think", pondering := Pondering())
    return pondering


def leading():
    return dealt(seats=4, bots=[2, 3, 4])


def leading_with_long_names():
    return dealt(seats=4, bots=[2, 3, 4], names=USUAL_LONGEST[:4])


def taking():
    return dealt(*LAID, seats=4, bots=[1, 2, 4])


def buying():
    game = scene(seats=4, market="masterplan")
    play(game, "1 lead 1", "1 up daredevil", "2 down codebreaker", "3 take down")
    bots = (Player(name, "random") for name in ("Bo", "Cy", "Di"))
    return replace(game.record(), players=(Player("Ada"), *bots))


@pytest.mark.parametrize("place", [0, -1])
@pytest.mark.parametrize("record", [leading, leading_with_long_names, taking, buying])
async def test_it_is_told_and_marked_and_moves_nothing(think, record, place):
    async with at_table(record()) as driver:
        table = driver.table
        await driver.until_shown("is thinking…")
        before = (table.cursor, table.spots)
        favoured = table.state.prompt.choices[place]
        await think.say(favoured.move)
        await driver.settle()
        assert (table.cursor, table.spots) == before
        assert table.state.badges == {favoured.target: OPINION_BADGE}
        for _ in table.state.prompt.choices:
            assert f"suggests “{favoured.label}”." in driver.text and OPINION_BADGE in driver.text
            await driver.press("tab")


async def test_enter_makes_the_choice_under_the_cursor(think):
    async with at_table(leading()) as driver:
        await think.say("lead 2")
        await driver.press("enter")
        await driver.until_shown("Choose the face-up card")
        assert "suggests" not in driver.text and "assisted" not in driver.text


async def test_a_hint_has_room_beside_it(think):
    async with at_table(buying()) as driver:
        await think.say("buy masterplan")
        await driver.take_a_hint()
        assert "#1" in driver.text and "Bo suggests" in driver.text


async def test_the_curtain_hides_it(think):
    async with at_table(dealt(seats=4, bots=[2, 4])) as driver:
        await think.say("lead 2")
        await driver.settle()
        assert not driver.table.state.caption.opinion and not driver.table.state.badges
        await driver.press("space")
        assert "Bo suggests “Bo leads”." in driver.text


async def test_a_fault_is_told(think):
    async with at_table(leading()) as driver:
        spots = driver.table.spots
        await think.say(RuntimeError("a secret"))
        await driver.settle()
        assert Fault.OPINION in driver.text and "Bo has no suggestion." in driver.text
        assert "a secret" not in driver.text and driver.table.spots == spots
