import json

import pytest

from spytui.rules.errors import BadInput
from spytui.server import offers
from tests.server.clients import ENTER, app_of, settled, until
from tests.server.tables import dealt, participant, people, restore_table, session_host
from tests.server.test_line_mode import listener


async def challenge(person, name):
    own = session_host(person)
    opened = await own.start(own.challenge_setup(own.catalog[0], name))
    await opened.close()
    return opened.participant.table


async def finished(winner, loser):
    table = await restore_table([winner, loser], dealt())
    await table.game.resign(2)
    return table


async def test_friends_see_who_is_online_their_scores_and_each_others_chat(host):
    ada, bo, _ = people(host, 3)
    for pair in ((ada, bo), (ada, bo), (bo, ada)):
        await finished(*pair)
    first = await ada.at_the_menu()
    await first.press("f", then="1 online")
    second = await bo.at_the_menu()
    await first.find(r"(Bo +online +2–1)")
    await first.find(r"(Cy +just now)")
    await second.press("f", then="You against Ada: Agent Avenue 1–2.")
    await second.press("c", "[b]hi \u202eall", ENTER)
    await first.wait_for("Bo: “[b]hi all”")
    second.drop()
    await first.wait_for("1 online")


async def test_a_challenge_by_name_reaches_the_menu_and_is_accepted_from_the_lobby(host):
    ada, bo = people(host)
    maker, rival = await ada.at_the_menu(), await bo.at_the_menu()
    await maker.press("f", "n", "nobody", ENTER, then="Nobody here is called")
    await maker.press("\x15", "BO", ENTER, then="Challenge Bo")
    await maker.press("1", then="Send the challenge")
    await maker.press("s", then="The challenge is sent")
    await rival.wait_for("Ada challenges you to Agent Avenue")
    await rival.wait_for("Lobby  a challenge")
    await rival.press("l", then="A CHALLENGE")
    await rival.press(ENTER, then="saved")
    await maker.wait_for("to offer face up")


async def test_a_kept_seat_outlasts_a_restart_and_is_nobody_elses(serve):
    host = await serve()
    ada, bo, cy = people(host, 3)
    table = await challenge(ada, "Bo")
    with pytest.raises(BadInput, match="still waiting"):
        await challenge(ada, "Bo")
    with pytest.raises(BadInput, match="kept for Bo"):
        await participant(cy, table).sit(2)
    await serve.stop()
    host = await serve()
    await host.client(cy.key, "Cy", f"join {table.code}", then="You are watching")
    (offer,) = json.loads((await host.run("status --json", bo.key)).stdout)
    assert (offer["state"], offer["waits_on_you"]) == ("challenge", True)
    await host.client(bo.key, "Bo", f"join {table.code}", then="saved")


async def test_declining_tells_the_challenger_and_removes_the_table(host):
    ada, bo = people(host)
    rival = await bo.at_the_menu()
    table = await challenge(ada, "Bo")
    maker = await ada.join(table, "is sent")
    await until(lambda: app_of(host, "Bo")._notifications)
    await rival.press("l", then="x Decline")
    await rival.press("x", then="No tables yet")
    await maker.wait_for("was declined by Bo")
    assert not app_of(host, "Bo")._notifications
    assert not host.state.lobby.store.has(table.code)


async def test_someone_muted_cannot_reach_you_by_a_challenge(host):
    ada, bo = people(host)
    host.state.users.toggle_mute(bo.user, ada.user)
    await challenge(ada, "Bo")
    assert not host.state.lobby.offers_to(bo.user)


async def test_challenges_are_limited(serve):
    ada, *_ = people(await serve(challenges_per_hour=1), 3)
    await challenge(ada, "Bo")
    with pytest.raises(BadInput, match="too many challenges"):
        await challenge(ada, "Cy")


async def test_a_rematch_reaches_the_menu_and_line_mode_and_keeps_the_score(host):
    ada, bo = people(host)
    table = await finished(ada, bo)
    screen, lines = await bo.at_the_menu(), await listener(host, "Bo", key=bo.key)
    await lines.wait_for("What will you play?")
    again = await offers.rematch(host.state.lobby, table, ada.user)
    await screen.wait_for("Ada offers you a rematch")
    code = await lines.find(r"offers you a rematch .* the code (\w{6})")
    await lines.press(f"join {code}\n", then="offer face up")
    assert again.people == [bo.user, ada.user] and again.series.wins == (0, 1)


async def test_line_mode_has_the_club_too(host):
    ada, bo = people(host)
    await finished(ada, bo)
    first, second = [await listener(host, each.name, key=each.key) for each in (ada, bo)]
    await until(lambda: len(host.state.lobby.presence.online) == 2)
    await first.press("friends\n", then="Online: Bo.\nYou against Bo: Agent Avenue 1 to 0.")
    first.send("say anyone?\nchallenge bo\navenue\nclock 3 days\nsimple\n")
    await second.wait_for('Chat from Ada: "anyone?"')
    code = await second.find(r"challenges you .* the code (\w{6})")
    await second.press(f"join {code}\n", then="Its clock allows 3 days a move.")
    await second.press("clock\n", then="Time left for this move: 3 days.")
    await second.press("claim\n", then="The clock still gives Ada 3 days.")
    second.send("abort\n")
    await first.wait_for("The game was called off by Bo.")


async def test_status_puts_what_waits_on_you_first_and_counts_as_no_visit(host):
    ada, bo = people(host)
    assert (await host.run("status", ada.key)).stdout == "You have no tables.\n"
    mine = await restore_table([ada, bo], dealt(), clock=600)
    theirs = await restore_table([bo, ada], dealt("animals"))
    first, second = (await host.run("status", ada.key)).stdout.splitlines()
    assert (
        first.split() == f"{mine.code} your turn Agent Avenue you and Bo; 10 minutes left".split()
    )
    assert second.startswith(f"{theirs.code}  their turn")
    _, other = json.loads((await host.run("status --json", ada.key)).stdout)
    assert other == {
        "code": theirs.code,
        "game": "animals-in-espionage",
        "state": "playing",
        "waits_on_you": False,
        "players": ["Bo", "Ada"],
        "seconds_left": None,
    }
    assert not mine.last_seen
    assert (await host.run("status --jsno", ada.key)).exit_status == 2


async def test_status_names_someone_who_has_not_yet_accepted(host):
    ada, bo = people(host)
    await offers.rematch(host.state.lobby, await finished(ada, bo), ada.user)
    (offer,) = json.loads((await host.run("status --json", bo.key)).stdout)
    assert (offer["state"], offer["players"]) == ("rematch", ["Ada", "Bo"])


async def test_chat_at_a_table_leaves_the_log_of_its_replay_alone(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    screen = await ada.join(table, then="Bo")
    await table.game.resign(2)
    await screen.wait_for("resigned")
    await screen.press(ENTER, then="Rematch")
    await screen.press("3", then="replay")
    await screen.press("l", then="Chances for")
    await participant(bo, table).say("Well played")
    await settled(screen, app_of(host, "Ada"))
    await screen.press("l", then="Auto")
