import pytest

from spytui.host.openings import Replay
from spytui.ui.game import replay
from spytui.ui.game.side_panel import GameLog
from spytui.ui.game.timeline import Timeline
from spytui.ui.widgets.chance_chart import ChanceChart
from tests.storage.samples import finished, unfinished
from tests.ui.driving import running


async def test_a_replay_steps_both_ways_and_ends_with_the_result(spytui_home):
    async with running(spytui_home, Replay((finished(),), None)) as app:
        hit, deal = app.press, app.text
        await hit("right")
        assert "Move 1 of" in app.text
        await hit("left")
        assert app.text == deal and "all face up" in deal
        await app.click_on("→ Step")
        assert "Move 1 of" in app.text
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


async def test_the_timeline_is_clicked_to_a_move_whose_number_the_log_has_too(spytui_home):
    async with running(spytui_home, Replay((finished(),), None), size=(120, 36)) as app:
        line = app.screen.query_one(Timeline).region
        await app.click_at(line.x + line.width // 2, line.y)
        view = app.table.state.view
        assert view.moves_made > 1 and not view.outcome
        assert f"Move {view.moves_made} of " in app.text
        rows = [row.text for row in app.screen.query_one(GameLog).lines]
        numbers = [int(row[:3]) for row in rows if row[:3].strip().isdigit()]
        assert numbers == list(range(1, view.moves_made + 1))


async def test_autoplay_runs_to_the_end_and_a_step_stops_it(spytui_home, monkeypatch):
    monkeypatch.setattr(replay, "_QUICKEST_AUTOPLAY", 60)
    async with running(spytui_home, Replay((finished(),), None)) as app:
        await app.press("space")
        assert "Stop" in app.text and "Move 1 of" in app.text
        await app.press("left")
        assert "▶ Auto" in app.text
        monkeypatch.setattr(replay, "_QUICKEST_AUTOPLAY", 0.005)
        app.type_ahead("space")
        await app.until(lambda: app.table.state.view.outcome)
        await app.until_shown("▶ Auto")


async def test_the_chart_is_beside_a_finished_games_board_and_a_click_on_it_goes_there(spytui_home):
    async with running(
        spytui_home, Replay((finished(), unfinished()), None), size=(120, 36)
    ) as app:
        debrief = app.table.controls.debrief
        await app.until(lambda: debrief.finished)
        chart = app.screen.query_one(ChanceChart)
        await app.click_at(chart.region.x + chart._columns()[1][0], chart.region.y)
        assert len(app.table.state.view.log) == len(debrief.moments[1].view.log)
        await app.press("f")
        assert not app.screen.query(ChanceChart)


@pytest.mark.parametrize("key", "ln")
async def test_a_small_window_has_the_chart_over_the_log_and_the_notes(spytui_home, key):
    async with running(spytui_home, Replay((finished(),), None)) as app:
        await app.press(key)
        await app.until(lambda: app.table.controls.debrief.finished)
        assert "Chances for" in app.text
        await app.press("escape", "right")
        assert "Move 1 of" in app.text


async def test_keys_with_long_names_never_push_the_way_out_off_the_bar(spytui_home):
    async with running(spytui_home, Replay((finished(),), None), term="vt100") as app:
        assert app.text.endswith("l Log ? Help q Quit")
