"""What every game's screen owes a player, at every size, for every viewer and on every terminal."""

from dataclasses import replace
from itertools import cycle, islice
from random import Random

import pytest

from spytui.match.record import Player
from spytui.match.telling import RESIGN
from spytui.match.view import Scene
from spytui.table.lesson import Do, Later
from spytui.ui.drawing.ascii import STAND_IN_FOR
from spytui.ui.game import story
from spytui.ui.game.caption_panel import CaptionPanel
from spytui.ui.game.ending import EndingScreen
from spytui.ui.game.plates import Plates
from spytui.ui.game.side_panel import GameLog
from tests.budgets import scaled
from tests.games import surveying
from tests.games.surveying import HUGE, MARKUP, USUAL_LONGEST, WIDE, show, state_of
from tests.games.walking import SHORT, viewers
from tests.ui.driving import TRUE_COLOUR, arrow_routes
from tests.ui.tables import at_table, in_lesson, showing
from tests.variants import SPECS, variants_of

TERMINALS = {
    "80x24": ((80, 24), TRUE_COLOUR, 32),
    "80x24-flat": ((80, 24), "xterm", 10),
    "119x33": ((119, 33), TRUE_COLOUR, 4),
    "120x34": ((120, 34), TRUE_COLOUR, 8),
    "120x36-flat": ((120, 36), "xterm", 4),
    "80x50": ((80, 50), TRUE_COLOUR, 3),
    "170x24": ((170, 24), TRUE_COLOUR, 3),
    "160x46": ((160, 46), TRUE_COLOUR, 4),
    "200x60": ((200, 60), TRUE_COLOUR, 3),
}
"""Each with how many decisions, and twice as many events, are drawn on it."""
CASTS = (USUAL_LONGEST, SHORT, WIDE, MARKUP, HUGE)
WORDS_A_SECOND = 3
SECONDS_A_CHOICE = 4
SECONDS_AN_EVENT = 1.5


@pytest.fixture(
    params=[
        pytest.param(each, id=each.id, marks=pytest.mark.xdist_group(each.id)) for each in SPECS
    ]
)
def spec(request):
    return request.param


@pytest.fixture
def idle_log(monkeypatch):
    """Each unrelated state would have it write a whole game afresh, which is most of the work."""
    monkeypatch.setattr(GameLog, "_catch_up", lambda _: None)


def first_state(spec):
    return state_of(spec, surveying.games(spec)[0][0][0].view(1))


async def check(driver, state, cursor=None, progress=1.0):
    canvases = show(driver, state, cursor, progress)
    huge = state.names.names[0] == HUGE[0]
    for widget, canvas in canvases.items():
        if canvas.cut and progress == 1 and not (huge and isinstance(widget, CaptionPanel)):
            await driver.settle(drawn=False)
            pytest.fail(f"{widget} cuts {canvas.cut} in\n{driver.text}")
        if driver.app.palette.flat and state.names.names[0].isascii():
            signs = {cell[0] for row in canvas.rows for cell in row if not cell[0].isascii()}
            assert signs <= STAND_IN_FOR.keys(), "each sign needs a stand-in for ASCII"
    return canvases


def without_colour(canvases):
    """The letters, and which cells are highlighted."""
    return [
        [(letter, ground != canvas.palette.hex("paper")) for letter, _, ground, _ in row]
        for canvas in canvases.values()
        for row in canvas.rows
    ]


@pytest.mark.parametrize("terminal", TERMINALS)
async def test_everything_fits_and_every_choice_can_be_reached(spec, terminal, idle_log):
    size, term, count = TERMINALS[terminal]
    rng, casts = Random(terminal), cycle(CASTS)
    async with showing(spec, first_state(spec), size=size, term=term) as driver:
        count = max(scaled(count), 2 * len(variants_of(spec)) if size == (80, 24) else 0)
        for view, drafts in islice(surveying.decisions(spec), count):
            for draft in {None, rng.choice(drafts)}:
                state = state_of(spec, view, next(casts), draft)
                cursor, other = (rng.choice(state.prompt.choices).target for _ in range(2))
                shown = await check(driver, state, cursor)
                wanted, spots = {each.target for each in state.prompt.choices}, driver.table.spots
                assert wanted <= set(spots), state.prompt
                assert all(driver.screen.region.contains_region(spot) for spot in spots.values())
                assert wanted <= set(arrow_routes(spots, cursor)), state.prompt
                if driver.app.palette.flat and other != cursor:
                    quiet = replace(state, caption=state.caption._replace(detail="-"))
                    shown = without_colour(show(driver, quiet, cursor))
                    assert shown != without_colour(show(driver, quiet, other)), (cursor, other)
        for view, before in islice(surveying.scenes(spec, rng), 2 * count):
            state = state_of(spec, view, next(casts), event=view.log[-1], before=before)
            if driver.table.timing(before, Scene(view.log[-1], view.position)).motion:
                await check(driver, state, progress=rng.choice((0, 0.25, 0.5, 0.75)))
            await check(driver, state)
        ends = [played[end][0] for played in surveying.games(spec)[-1:] for end in (0, -1)]
        for view in [game.view(viewer) for game in ends for viewer in viewers(game)]:
            await check(driver, state_of(spec, view, next(casts), asking=False))
        for view in surveying.fullest_views(spec)[-2:]:
            await check(driver, state_of(spec, view, USUAL_LONGEST, asking=False))


async def test_the_log_tells_a_whole_game_within_its_width_whatever_the_names(spec):
    game, _ = surveying.games(spec)[-1][-1]
    async with showing(spec, first_state(spec), size=(120, 34)) as driver:
        log = driver.table.query_one(GameLog)
        for cast, viewer in zip((WIDE, MARKUP, HUGE), cycle(viewers(game))):
            show(driver, state_of(spec, game.view(viewer), cast, asking=False))
            assert max(row.cell_length for row in log.lines) <= log.size.width
            assert any(name[:4] in row.text for name in cast for row in log.lines)


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=str)
async def test_a_cursor_move_draws_what_drawing_afresh_would(spec, size, idle_log):
    def drawn(canvases):
        return [(c.rows, c.spots, c.badge_spots, c.tips, c.cut) for c in canvases.values()]

    chance = Random(1)
    async with showing(spec, first_state(spec), size=size) as driver:
        for view, drafts in islice(surveying.decisions(spec), scaled(8)):
            state = state_of(spec, view, draft=chance.choice(drafts))
            show(driver, state)
            for choice in chance.choices(state.prompt.choices, k=2):
                moved = drawn(show(driver, state, choice.target))
                show(driver, replace(state, prompt=None), choice.target)
                assert moved == drawn(show(driver, state, choice.target))


async def test_a_third_of_a_large_screen_is_the_game_and_it_keeps_growing(spec, idle_log):
    drawn = []
    for size in ((120, 36), (160, 48), (200, 60)):
        state = state_of(spec, surveying.fullest_views(spec)[0])
        async with showing(spec, state, size=size) as driver:
            paper = driver.app.palette.hex("paper")
            drawn.append(
                sum(
                    cell[2] != paper
                    for widget, canvas in show(driver, state).items()
                    if not isinstance(widget, CaptionPanel | Plates)
                    for row in canvas.rows
                    for cell in row
                )
            )
            assert drawn[-1] >= size[0] * size[1] / 3, size
    assert drawn == sorted(drawn)


async def test_a_window_can_be_dragged_through_any_sizes(spec):
    state = state_of(spec, surveying.fullest_views(spec)[-2])
    async with showing(spec, state, size=(160, 46)) as driver:
        before = driver.text
        for size in ((80, 24), (20, 5), (120, 34), (79, 60), (160, 46)):
            await driver.resize(*size)
        await driver.until(lambda: driver.text == before)


def seated(record, people):
    players = tuple(
        Player(name, None if index < people else "random")
        for index, name in enumerate(USUAL_LONGEST[: len(record.players)])
    )
    return replace(record, players=players)


async def test_a_whole_game_can_be_played_by_keys(spec):
    async with at_table(seated(variants_of(spec)[-1].record(seed=1), people=1)) as driver:
        await driver.play_to_the_end()
        assert driver.table.state.view.outcome.reason != RESIGN
        assert "Rematch" in driver.text


async def test_two_who_pass_the_keyboard_can_finish_a_game_by_mouse(spec, idle_log):
    late, _ = surveying.games(spec)[0][-scaled(5) :][0]
    async with at_table(seated(late.record(), people=2), size=(120, 36)) as driver:
        await driver.play_to_the_end(mouse=True)
        assert driver.table.state.view.outcome.reason != RESIGN
        assert "Rematch" in driver.text


async def test_a_hint_is_marked_on_the_table_and_enter_follows_it(spec):
    record = variants_of(spec)[0].record(seed=3)
    players = (record.players[0], *(Player(each.name, "random") for each in record.players[1:]))
    async with at_table(replace(record, players=players)) as driver:
        await driver.until_wanted()
        await driver.take_a_hint()
        controls = driver.table.controls
        asked = controls.move
        assert controls.state.caption.advice[0].what in " ".join(driver.text.split())
        while controls.move is asked:
            assert controls.state.badges[controls.cursor] == "#1"
            assert driver.text.count("#1") > 1, driver.text
            await driver.press("enter")
        assert len(controls.handle.view().log) > len(asked.view.log)


async def test_the_guided_game_is_won_within_five_minutes(spec):
    async with in_lesson(spec) as driver:
        controls, seconds, read = driver.table.controls, 0, None
        while beat := controls.table.beat:
            assert beat.text == controls.state.caption.guide
            if beat is not read:
                seconds, read = seconds + len(beat.text.split()) / WORDS_A_SECOND, beat
            events = len(controls.state.view.log)
            if not isinstance(beat, Do):
                assert "Press Enter" in driver.text
                await driver.press("enter")
            else:
                wanted = controls.wanted
                assert wanted, f"'{beat.move}' cannot be made here:\n{driver.text}"
                assert "◀◀" in driver.text
                seconds += SECONDS_A_CHOICE
                if not wanted.key:
                    await driver.go_to(wanted.target)
                await driver.press(wanted.key or "enter")
            assert not controls.notice, driver.text
            if not isinstance(beat, Later):
                state = controls.state
                told = [story.told(state, report) for report in state.view.log[events:]]
                seconds += SECONDS_AN_EVENT * len(list(filter(None, told)))
        assert seconds < 290
        assert controls.state.seat in controls.state.view.outcome.winners
        await driver.press("enter")
        assert isinstance(driver.screen, EndingScreen)
        await driver.press("enter")
        assert len(driver.app.screen_stack) == 1
