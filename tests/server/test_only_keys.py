"""Only what a person pressed, and meant, changes a game on the server."""

from tests.pty.hardships import AFRESH, REPORTS
from tests.server.clients import CTRL_C, ENTER, ESCAPE, app_of, settled, until
from tests.server.tables import dealt, people, restore_table, saved


async def test_no_report_or_stray_word_changes_the_record(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    client = await ada.join(table, "q Menu")
    before = saved(host, table)
    await client.press(*REPORTS, "?", then="How to play")
    await client.press(ESCAPE, then="to offer face up")
    client.send("[MC12", "hi", ENTER, "hey", ENTER, CTRL_C)
    assert await client.exit_code() == 0
    assert saved(host, table) == before


async def test_no_report_answers_in_line_mode(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    client = await host.client(ada.key, ada.name, f"join {table.code}", "or help.", term="dumb")
    before = saved(host, table)
    lines = [each + b"\r" for each in REPORTS if b"\r" not in each]
    client.send(*lines, b"\x1b[MC1+qu\x1b]11;12\x07it\r")
    assert await client.exit_code() == 0
    assert saved(host, table) == before


async def test_a_held_enter_offers_no_rematch(host):
    ada, bo = people(host)
    table = await restore_table([ada, bo], dealt())
    client = await ada.join(table, "q Menu")
    await client.press("!y", then="for the score")
    client.send(ENTER * 100, AFRESH)
    app = app_of(host, "Ada")
    await until(lambda: app._last_key == "ctrl+@")
    await settled(client, app)
    assert "Rematch" in client.text and not table.rematch
    await client.press(ENTER, then="starts once all sit")
    assert table.rematch
