import pytest

from spytui.host.openings import Replay
from tests.storage.samples import finished, unfinished
from tests.ui.driving import running


async def test_a_replay_steps_both_ways_and_ends_with_the_result(spytui_home):
    async with running(spytui_home, Replay((finished(),), None)) as app:
        hit, deal = app.press, app.text
        await hit("right")
        assert "Step 1 of" in app.text
        await hit("left")
        assert app.text == deal and "all face up" in deal
        await app.click_on("→ On")
        assert "Step 1 of" in app.text
        await hit("end")
        assert " wins." in app.text


@pytest.mark.parametrize("seat", [None, 2])
async def test_an_unfinished_game_shows_only_what_the_seat_asked_for_knows(spytui_home, seat):
    async with running(spytui_home, Replay((unfinished(decisions=6),), seat)) as app:
        seen = set()
        for key in ("right", "v", "right", "v", "right", "v", "end", "v"):
            await app.press(key)
            view = app.table.state.view
            seen |= {each for each in (1, 2) if view.position.hand(each).cards}
            seen |= {report.seat for report in view.log if "cards" in report.facts}
        assert seen == {seat} - {None}


async def test_several_records_come_one_after_another(spytui_home):
    async with running(spytui_home, Replay((finished(), unfinished()), None)) as app:
        await app.press("f")
        assert "as a spectator" in app.text
