import json

from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.match.referee import Referee
from tests.server.clients import new_key


async def test_rules_prints_plainly_without_a_pty_and_in_style_with_one(host):
    plain = await host.run("rules avenue mole", stdin=None, input="")
    assert plain.exit_status == 0 and "Mole" in plain.stdout
    assert not {"\x1b", "\r"} & set(plain.stdout)
    styled = await host.client(command="rules avenue mole", size=(80, 60))
    assert await styled.exit_code() == 0
    assert b"\x1b[" in styled.raw and styled.text.split() == plain.stdout.split()


async def test_a_rule_that_is_not_there_is_a_failure(host):
    assert (await host.run("rules avenue zzzzqqq")).exit_status == 1


async def test_a_command_without_its_code_says_so(host):
    for command in ("join", "record"):
        assert f"{command} CODE" in (await host.run(command)).stderr


async def test_a_record_is_only_of_a_finished_game_that_you_played(serve):
    host, key = await serve(), new_key()
    _, guest, code = await host.game(key, None)
    await guest.press("l")
    guest_code = await guest.find(r"join ((?:\w{4}-){3}\w{4})")
    early = await host.run(f"record {code}", key)
    assert (early.exit_status, early.stdout) == (2, "") and "not finished" in early.stderr
    await host.state.lobby.tables[code].game.resign(2)
    await serve.stop()
    host = await serve()
    for stranger in (new_key(), None):
        refused = await host.run(f"record {code}", stranger, "Bo")
        assert (refused.exit_status, refused.stdout) == (2, "")
        assert "only those who played" in refused.stderr
    printed = (await host.run(f"record {code}", key)).stdout
    assert Referee.replay(Record.from_dict(json.loads(printed), CATALOG.by_id)).outcome.winners == (
        1,
    )
    assert (await host.run(f"record {code} {guest_code}")).stdout == printed
