import re

import pytest

from spytui.rules.errors import BadInput
from spytui.server.participant import Participant
from tests.server.clients import ENTER, app_of, play, settled, until
from tests.server.tables import dealt, move_for, people, restore_table, saved


def title(client):
    """Read from the bytes, since pyte takes the mouse pointer's OSC 22 for a title."""
    return re.findall(rb"\x1b\][02];([^\a\x1b]*)", client.raw)[-1].decode()


async def test_a_dropped_player_returns_to_the_same_seat_and_prompt(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    before = await ada.join(table, "q Menu")
    await before.wait_until(lambda: before.is_asked)
    await settled(before, app_of(host, "Ada"))
    before.drop()
    await until(lambda: not table.present)
    after = await ada.at_the_menu()
    await after.press(ENTER)
    await after.wait_until(lambda: after.text == before.text, f"the screen\n{before.text}")


async def test_a_table_outlives_everyone_and_tells_what_happened_since(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt(), slow=True)
    for seat, person in enumerate((ada, bo), 1):
        client = await person.join(table)
        await play(client, stop=lambda s=seat: s not in table.game.waiting_on())
        client.drop()
        await until(lambda: not table.present)
    client = await ada.at_the_menu()
    assert "Your turn at 1 table" in client.text
    await client.press("l", then="YOUR TURN")
    await client.press(ENTER, then="saved")
    await client.press("l", then="Since your last turn")
    await client.wait_until(lambda: "Bo took" in client.text.partition("Since your last")[2])


async def test_a_turn_rings_once_and_sets_the_title_even_in_the_lobby(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    mover, waiter = await ada.join(table), await bo.at_the_menu()
    await waiter.press("l", then="their turn")
    assert (title(mover), title(waiter), waiter.bells) == ("Your turn - spytui", "spytui", 0)
    await move_for(table, 1, "offer")
    await waiter.wait_for("YOUR TURN")
    await mover.wait_for("Waiting for Bo")
    await until(lambda: waiter.bells and title(mover) == "spytui")
    await settled(waiter, app_of(host, "Bo"))
    assert mover.bells == 0
    assert (title(waiter), waiter.bells) == ("Your turn - spytui", 1)


async def test_two_connections_of_one_key_pressing_at_once_make_one_move(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    await move_for(table, 1, "offer")
    both = [await bo.join(table), await bo.join(table)]
    for client in both:
        await client.wait_until(lambda c=client: c.is_asked)
    for client in both:
        client.send(ENTER)
    for client in both:
        await client.wait_for("You took")
        await client.press("n", then="Log  Notes")
    assert table.game.moves_made(2) == 1


async def test_resigning_asks_first_and_of_two_sides_the_other_wins(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    winner, loser = await ada.join(table), await bo.join(table)
    await loser.press("!", then="The other side wins")
    assert not table.is_over
    await loser.press("y", then="⏎ Result")
    await winner.wait_for("⏎ Result")
    assert saved(host, table).steps[-1] == "2 resign"
    await winner.press("q", "s", then="1 game, 1 won")


async def test_of_three_sides_a_resigned_seat_is_a_bots_for_good(host):
    three = people(host, 3)
    table = await restore_table(three, dealt("secret-of-the-woods", 3))
    client = await three[0].join(table)
    await client.press("!", then="A bot takes your seat")
    await client.press("y", then="Waiting for Bo")
    await client.press("q", "l", then="resigned")
    await client.press(ENTER, then="saved")
    assert table.game.people == (2, 3) and not table.is_over


async def test_a_bot_stands_in_only_after_the_absence_and_until_the_return(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    start = table.game.referee.step_count
    waiter = await bo.join(table, "Ada is away")
    await waiter.press("t", "b", then="stays away 2 minutes more")
    table.waiting_since[1] -= host.state.limits.absence_seconds
    await waiter.press("b")
    await waiter.wait_until(lambda: waiter.is_asked)
    back = table.game.referee.step_count
    await ada.join(table)
    await waiter.wait_for("Ada is back")
    takeover = {"seat": 1, "bot": "normal", "step": start, "away": True, "until": back}
    assert saved(host, table).extra["takeovers"] == [takeover] and back > start


async def test_reading_the_notes_is_no_absence(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    reader = await ada.join(table)
    await reader.press("n", then="Log  Notes")
    table.waiting_since[1] = table.last_seen[1] = 0
    reader.send("n")
    await until(lambda: table.absent_for(1) < host.state.limits.absence_seconds)


async def test_a_stand_in_is_refused_to_spectators_at_a_slow_table_and_out_of_turn(host):
    ada, bo, cy = people(host, 3)
    table = await restore_table([ada, bo], dealt(), slow=True)
    table.waiting_since[1] -= host.state.limits.absence_seconds
    for asker, seat, words in ((cy, 1, "only the other"), (bo, 1, "3 days"), (ada, 2, "not wait")):
        with pytest.raises(BadInput, match=words):
            await Participant(host.state.lobby, table, asker.user).call_stand_in(seat)


async def test_the_key_that_takes_a_seat_back_makes_no_move(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt("spy-n-battle"))
    client = await bo.join(table)
    await table.game.stand_in(2)
    await client.wait_for("A bot is standing in for you")
    await client.press("q", then="Bo is back")
    assert table.game.people == (1, 2)
