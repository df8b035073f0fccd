import errno
from dataclasses import replace

import pytest

from spytui.bots.advice import in_words
from spytui.games.agent_avenue.wording.prompts import Spot
from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.storage.saves import Slot
from spytui.table.seating import players_from, rematch_of
from spytui.ui.game import playback
from spytui.ui.game.ending import EndingScreen
from spytui.ui.game.hints import Hints
from spytui.ui.game.side_panel import GameLog, PanelScreen, SidePanel
from spytui.ui.game.state import Advice
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.menu import MenuScreen
from tests.games.surveying import fullest_views, state_of
from tests.games.walking import random_game
from tests.ui.driving import playing
from tests.ui.game.deals import OFFER, dealt, moves_on_offer
from tests.ui.tables import at_table, showing
from tests.variants import SPECS, variants_of


@pytest.fixture
def endless_pauses(monkeypatch):
    """At the slow pace, nothing moves on until a key says so."""
    monkeypatch.setitem(playback.PACES, "slow", 10_000)


async def test_a_double_click_that_makes_a_move_makes_only_one():
    async with at_table(dealt(OFFER, bots=[1])) as driver:
        await driver.click(Spot.FACE_UP)
        await driver.until_wanted()
        await driver.click((Spot.HAND, 0), chain=2)
        assert "offer" in moves_on_offer(driver) and driver.table.state.draft is None


async def test_hovering_moves_the_cursor():
    async with at_table(dealt(bots=[2])) as driver:
        spot = driver.table.spots[Spot.HAND, 2]
        await driver.hover_at(spot.x + 2, spot.y + spot.height // 2)
        assert driver.table.cursor == (Spot.HAND, 2)


async def test_a_refused_choice_says_why_and_escape_backs_out():
    async with at_table(dealt(bots=[2])) as driver:
        start = driver.text
        await driver.press("1", "1")
        assert "That is your face-up card" in driver.text
        await driver.press("escape")
        assert driver.text == start


async def test_caps_lock_makes_no_difference():
    async with at_table(dealt(bots=[2])) as driver:
        await driver.press("L")
        assert isinstance(driver.screen, PanelScreen)


async def test_a_move_that_drew_a_card_stands_between_people():
    async with at_table(dealt()) as driver:
        await driver.press("space", "x", "1", "u")
        assert "A move stands" in driver.text
        assert driver.table.state.position.hand(1).discards_left == 3


async def test_a_slip_can_be_taken_back():
    async with at_table(dealt("1 lead 1", seats=4)) as driver:
        await driver.press("space")
        before = driver.table.state.view
        await driver.press("1")
        assert driver.table.state.view != before
        await driver.press("u")
        assert driver.table.state.view == before and driver.table.state.prompt


async def test_u_takes_back_a_move_that_the_bot_has_answered():
    async with at_table(dealt(bots=[2])) as driver:
        before = driver.table.state.view
        await driver.press("enter", "enter")
        await driver.until(lambda: moves_on_offer(driver) == {"take"})
        assert "assisted" not in driver.text
        await driver.press("u", "y")
        await driver.until_shown("taken back")
        assert driver.table.state.view == before and "assisted" in driver.text


async def test_teammates_see_each_others_suggestion():
    async with at_table(dealt(seats=4)) as driver:
        await driver.press("space", "2", "enter", "space")
        assert "Ada suggests" in driver.text
        mate = driver.table.state.seat
        await driver.press("enter")
        assert driver.table.state.waiting == (mate,) and driver.table.state.prompt


@pytest.mark.parametrize("key", ["space", "enter", "1", "z"])
async def test_a_bots_move_waits_and_any_key_only_skips(endless_pauses, key):
    async with at_table(dealt(OFFER, "2 take up", bots=[2]), pace="slow") as driver:
        controls = driver.table.controls
        await driver.until(lambda: controls.playing_out and controls.handle.is_wanted)
        await driver.until_shown("Bo is moving")
        assert not moves_on_offer(driver)
        made = controls.handle.view()
        await driver.press(key)
        assert moves_on_offer(driver) == {"take"}
        assert controls.handle.view() == made


async def test_bots_moves_are_shown_one_at_a_time_and_then_all_is_still(monkeypatch):
    monkeypatch.setitem(playback.PACES, "slow", 0.02)
    async with at_table(dealt(bots=[2]), pace="slow", motion="full") as driver:
        table, shown, in_motion = driver.table, [], []
        table.watch(
            table, "state", lambda state: in_motion.append(state.told_log != state.view.log)
        )
        table.watch(table, "state", lambda state: shown.append(state.event))
        await driver.press("1", "2")
        await driver.until(lambda: moves_on_offer(driver) == {"take"})
        bots = {event.kind for event in shown if event and event.seat == 2}
        assert len(bots) >= 2
        assert any(in_motion) and not in_motion[-1]
        assert table.progress == 1 and not table.controls.playing_out


async def test_one_key_takes_a_game_of_bots_to_its_end(endless_pauses):
    async with at_table(dealt(bots=[1, 2]), pace="slow") as driver:
        await driver.until_shown("Any key skips")
        await driver.press("space")
        await driver.until_shown("Case closed")
        assert driver.table.state.view.outcome


async def test_a_seats_only_move_makes_itself():
    record = Record.new(SPECS.by_id("sealed-bids"), players_from(["Ada", "random"]), seed=1)
    async with at_table(record) as driver:
        for _ in range(2):
            await driver.until_wanted()
            await driver.press("1")
        await driver.until(lambda: driver.table.state.view.outcome)
        assert len(driver.table.state.position.rounds) == 3


async def test_resigning_asks_first():
    async with at_table(dealt(bots=[2])) as driver:
        await driver.press("!")
        assert isinstance(driver.screen, Confirm)
        await driver.press("enter")
        assert "offer" in moves_on_offer(driver)
        await driver.press("!", "y")
        await driver.until_shown("Bo wins")
        assert driver.table.state.view.outcome.winners == (2,)


async def test_a_long_log_opens_at_what_happened_since_your_last_turn():
    variant = variants_of(CATALOG.by_id("agent-avenue"))[0]
    moments = max((random_game(variant, seed) for seed in range(10)), key=len)
    late = next(game for game, _ in reversed(moments) if game.to_act() == (1,))
    async with at_table(late.record()) as driver:
        await driver.press("space", "l")
        await driver.until_shown("Since your last turn")
        assert "Gain 7 spaces" not in driver.text
        await driver.press("home")
        await driver.until_shown("Gain 7 spaces")


async def test_the_log_opens_at_its_end_if_your_last_move_has_told_nothing_yet():
    spec = CATALOG.by_id("agent-avenue")
    view = fullest_views(spec)[-1]
    state = state_of(spec, replace(view, since=len(view.log)))
    async with showing(spec, state) as driver:
        await driver.press("l")
        await driver.until_shown("Turn ")
        await driver.settle()
        log = driver.screen.query_one(GameLog)
        assert log.scroll_y == log.max_scroll_y > 0


async def test_a_large_screen_has_the_tabs_beside_the_table_and_a_second_key_enlarges():
    async with at_table(dealt(bots=[2]), size=(120, 36)) as driver:
        await driver.until_shown("Gain 7 spaces")
        await driver.press("n")
        assert driver.screen.query_one(SidePanel).tab == "notes"
        await driver.until_shown("unseen")
        await driver.press("1")
        assert driver.table.state.draft is not None
        await driver.press("n")
        assert isinstance(driver.screen, PanelScreen)


async def test_shrinking_the_terminal_in_mid_move_loses_nothing():
    async with at_table(dealt(bots=[2])) as driver:
        await driver.press("1", "right")
        before = driver.text
        await driver.resize(20, 5)
        await driver.until_shown("80x24")
        await driver.press("enter", "escape")
        await driver.resize(80, 24)
        await driver.until(lambda: driver.text == before)


async def test_a_window_that_is_too_small_offers_line_mode():
    async with at_table(dealt(bots=[2]), size=(45, 30)) as driver:
        await driver.until_shown("press l for line mode")
        await driver.press("l")
        assert driver.app.asked == [("line mode",)]


async def test_a_paste_makes_no_moves():
    async with at_table(dealt(bots=[2])) as driver:
        before = driver.text
        await driver.paste("12\n1\r!yq")
        assert driver.text == before


@pytest.mark.parametrize("name", ["[/oops]", "x\\", "[@click=app.quit]x", "$red"])
async def test_names_stay_text(name):
    async with at_table(dealt(bots=[2], names=("Ada", name))) as driver:
        for keys in (["n"], ["escape", "1", "2", "l"], ["escape", "!", "y"], ["enter"]):
            await driver.press(*keys)
            await driver.until_shown(name)
        assert not any(
            "@click" in segment.style.meta and name in segment.text
            for row in driver.strips
            for segment in row
            if segment.style
        )


async def test_a_failed_save_is_shown_until_one_succeeds(tmp_path, monkeypatch):
    write, full = Slot.write, [True]

    def write_if_there_is_room(slot, record):
        if full:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(slot, record)

    monkeypatch.setattr(Slot, "write", write_if_there_is_room)
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        await driver.until_shown("NOT SAVED: No space left")
        full.clear()
        await driver.press("1", "2")
        await driver.until(lambda: driver.text.splitlines()[0].endswith(" saved"))


async def test_the_ending_turns_up_the_secrets_and_leads_on(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        first = driver.table
        await driver.press("!", "y")
        await driver.until_shown("You lose")
        await driver.press("enter")
        assert isinstance(driver.screen, EndingScreen)
        await driver.until_shown("1 Codebreaker, 1 Double Agent, 1 Enforcer and 1 Saboteur")
        await driver.press("escape")
        assert driver.screen is first
        await driver.press("enter")
        await driver.click_on("Rematch")
        await driver.until(lambda: driver.screen is not first and len(driver.app.screen_stack) == 2)
        await driver.until_wanted()
        assert driver.table.state.names.names == ("Bo", "Ada")
        assert driver.table.state.side(2) == first.state.side(1)
        await driver.press("q")
        await driver.until(lambda: isinstance(driver.screen, MenuScreen))


@pytest.mark.parametrize("seats", ["Ada,Bo,Cy", "hard,Zed,easy,Bo,normal"])
async def test_every_player_keeps_their_shape_through_a_rematch(seats):
    record, shapes = Record.new(CATALOG.find("zoologistics"), players_from(seats.split(","))), []
    for each in (record, rematch_of(Referee(record))):
        async with at_table(each) as driver:
            shapes.append({player.name: player.side for player in driver.table.state.players})
    assert shapes[0] == shapes[1] and len(set(shapes[0].values())) == len(record.players)


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "under 10%"), (0.04, "under 10%"), (0.637, "about 60%"), (1, "over 90%")],
)
def test_a_chance_is_never_shown_as_exact_or_certain(chance, words):
    assert in_words(chance) == words


async def test_a_hint_with_no_room_for_its_reason_still_gives_its_move_whole(monkeypatch):
    advice = Advice("#1", "Offer both", "about 50% to win", "It is long. " * 30)
    monkeypatch.setattr(Hints, "advice", lambda hints: advice)
    async with at_table(dealt(OFFER, bots=[1])) as driver:
        await driver.take_a_hint()
        assert "#1 Offer both, about 50% to win." in driver.text and "long" not in driver.text
