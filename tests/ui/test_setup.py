import pytest

from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.records import read_record
from spytui.storage.saves import Saves
from tests.ui.driving import running
from tests.ui.forms import fill, turn


@pytest.mark.parametrize("mouse", [False, True])
async def test_the_game_is_as_set_up_and_the_choice_is_remembered(spytui_home, mouse):
    async with running(spytui_home) as app:
        await app.press("1")
        await turn(app, "Seats", 1, mouse)
        await turn(app, "Seat 2", -1, mouse)
        await turn(app, "Mode", 1, mouse)
        await fill(app, "Seat 1", "[/oops]x\\", mouse)
        await fill(app, "Seed", "42", mouse)
        chosen = [(field.name, field.value, field.beside) for field in app.page.fields()]
        await (app.click if mouse else app.press)("s")
        assert "saved" in app.text
    record = read_record(CATALOG, Saves(CATALOG, Folders.under(spytui_home)).list()[0].path)
    assert [player.bot for player in record.players] == [None, "easy", "normal"]
    assert (record.names[0], record.seed, record.options["mode"]) == ("[/oops]x\\", 42, "advanced")
    async with running(spytui_home) as app:
        await app.press("1")
        assert [(field.name, field.value, field.beside) for field in app.page.fields()] == chosen
        assert "[/oops]x\\" in app.text


@pytest.mark.parametrize(
    ("field", "typed", "why"), [("Seed", "abc", "whole number, not"), ("Seat 1", "", "empty")]
)
async def test_a_bad_answer_is_refused_with_its_reason(spytui_home, field, typed, why):
    async with running(spytui_home) as app:
        await app.press("1")
        before = (app.page.setup.seed, app.page.setup.players)
        await fill(app, field, typed, mouse=False)
        assert why in app.text
        await app.press("escape")
        assert (app.page.setup.seed, app.page.setup.players) == before


async def test_the_widest_name_fits_beside_its_team(spytui_home):
    async with running(spytui_home) as app:
        await app.press("1")
        await turn(app, "Seats", -1, mouse=False)
        await fill(app, "Seat 1", "田" * 16, mouse=False)
        assert "田… · team 1" in app.text
