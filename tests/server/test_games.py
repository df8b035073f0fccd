import pytest

from tests.pty.hardships import AFRESH
from tests.server.clients import DOWN, ENTER, app_of, play, settled, until
from tests.server.tables import dealt, people, played_until, restore_table, saved
from tests.variants import SPECS


@pytest.fixture
def catalog():
    return SPECS


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
async def test_every_game_is_set_up_started_and_played(host, spec):
    first, *friends = people(host, spec.usual_seats or spec.seats[0])
    maker = await first.at_the_menu()
    await maker.press("l", "m", *[DOWN] * SPECS.index(spec), ENTER, "s")
    table = host.state.lobby.tables[await maker.find(r"Table (\w{6})\.")]
    others = [await friend.join(table, "Waiting for Ada") for friend in friends]
    await maker.press("s", then="saved")
    await play(maker, *others, stop=lambda: table.game.moves_made(1) and table.game.moves_made(2))
    record = saved(host, table)
    assert record.game == spec.id and {"1", "2"} <= {step.split()[0] for step in record.steps}


async def test_a_game_is_played_to_its_ending_with_a_spectator(host):
    everyone = people(host, 3)
    table = await restore_table(everyone[:2], dealt())
    ada, bo, spectator = [await each.join(table) for each in everyone]
    apps = [app_of(host, name) for name in ("Ada", "Bo")]
    await play(ada, bo, stop=lambda: table.is_over)
    for client, app in zip((ada, bo), apps, strict=True):
        await settled(client, app)
    await spectator.wait_for("⏎ Result")
    for client in (ada, bo, spectator):
        if "Final board" not in client.text:
            await client.press(AFRESH, ENTER, then="Final board")
    await spectator.press(AFRESH, ENTER, then="Only the players")
    results = [host.state.lobby.store.results(each.user) for each in everyone]
    assert sorted(result.won for each in results for result in each) == [False, True]


@pytest.mark.parametrize("early", [1, 2])
async def test_guesses_come_in_either_order_and_can_change_until_the_last(host, early):
    everyone = people(host, 3)
    guessing = played_until(dealt("animals-in-espionage"), lambda game: len(game.to_act()) == 2)
    table = await restore_table(everyone[:2], guessing)
    *players, spectator = [await each.join(table) for each in everyone]
    quick, slow, thinker = players[early - 1], players[2 - early], everyone[2 - early].name
    await spectator.wait_for("Waiting for Ada and Bo")
    await slow.press(ENTER, then="How much do you wager")
    await quick.press(ENTER, "1", then=f"Waiting for {thinker}…")
    await spectator.wait_for(f"Waiting for {thinker}…")
    await slow.wait_for("rival's guess is in")
    await quick.press("u")
    await spectator.wait_for("Waiting for Ada and Bo")
    await quick.press(ENTER, "3", then=f"Waiting for {thinker}…")
    await slow.press("2", then="⏎ Result")
    await quick.wait_for("⏎ Result")
    await quick.press("u", "n", then="Log  Notes")  # by now a move stands
    guesses = [(step[0], step[-1]) for step in saved(host, table).steps if " guess " in step]
    assert guesses == [(str(early), "3"), (str(3 - early), "2")]


async def test_two_teammates_see_a_suggestion_and_agree_on_it(host):
    three = people(host, 3)
    table = await restore_table(three, dealt(seats=3))
    ada, bo, rival = [await each.join(table) for each in three]
    await ada.press("2", then="Waiting for Bo")
    await bo.wait_for("Ada suggests")
    await rival.press("c", then="Chat")
    assert b"suggests" not in rival.raw and not table.game.referee.decisions
    await bo.press("2")
    await until(lambda: table.game.referee.decisions)
    assert saved(host, table).steps[-1] == "1 lead 2"


async def test_only_its_teammate_is_told_a_bots_opinion(host):
    everyone = people(host, 4)
    table = await restore_table(everyone[:3], dealt(seats=3))
    ada, rival, spectator = [await everyone[place].join(table) for place in (0, 2, 3)]
    await table.game.stand_in(2)
    await ada.wait_for("Bo's stand-in suggests")
    for other in (rival, spectator):
        await other.press("c", then="Chat")
        assert b"suggests" not in other.raw and b"thinking" not in other.raw
    await ada.press("1")
    await until(lambda: table.game.referee.decisions)
    assert saved(host, table).steps[-1] == "1 lead 1"
