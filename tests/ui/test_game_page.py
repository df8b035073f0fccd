"""The page that every game is played on, worked through Agent Avenue."""

import errno
from dataclasses import replace

import pytest

from spytui.games.agent_avenue.wording.prompts import Spot
from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.storage.saves import Slot
from spytui.ui import playback
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.ending import Ending
from spytui.ui.screens.game import GamePage
from spytui.ui.screens.menu import MenuPage
from spytui.ui.widgets import curtain
from tests.games.surveying import random_game
from tests.rules.agent_avenue.scenes import play, scene
from tests.ui.driving import playing
from tests.variants import variants_of

FACE_UP = "Choose the card to offer face up"
FACE_DOWN = "choose the card to lay face down"
OFFER = "1 offer codebreaker daredevil"


def dealt(*steps, seats=2, bots=(), names=None):
    """Ada holds a Codebreaker, a Daredevil, an Enforcer and a Sentinel."""
    record = play(scene(seats=seats), *steps).record()
    players = (
        Player(name, "random" if seat in bots else None)
        for seat, name in enumerate(names or record.names, 1)
    )
    return replace(record, players=tuple(players))


@pytest.fixture
def endless_beats(monkeypatch):
    """At the slow pace, nothing moves on until a key or the test says so."""
    monkeypatch.setitem(playback.SECONDS_A_BEAT, "slow", 10_000)


async def test_the_curtain_is_the_same_whatever_the_cards(tmp_path):
    async def curtain_of(record):
        async with playing(tmp_path, record, size=(140, 40)) as driver:
            return driver.text

    assert "Pass the keyboard to" in (text := await curtain_of(dealt()))
    assert await curtain_of(replace(dealt(), steps=(), seed=9)) == text


@pytest.mark.parametrize("key", ["n", "l", "?", "u", "!", "1", "enter", "escape"])
async def test_only_the_space_bar_lifts_the_curtain(tmp_path, key):
    async with playing(tmp_path, dealt()) as driver:
        game = driver.page
        await driver.press(key)
        assert driver.page is game
        assert curtain.REMINDER in driver.text
        await driver.press("space")
        assert FACE_UP in driver.text


async def test_a_doubled_enter_does_not_lift_the_curtain(tmp_path):
    async with playing(tmp_path, dealt()) as driver:
        await driver.press("space", "1", "2", "enter", "enter", "enter")
        assert "I am Bo" in driver.text


async def test_a_double_click_does_not_lift_the_curtain(tmp_path):
    async with playing(tmp_path, dealt()) as driver:
        await driver.press("space", "1", "2")
        await driver.click("enter")
        await driver.click("space", chain=2)
        assert "I am Bo" in driver.text
        await driver.click("space")
        assert "Take one" in driver.text


async def test_a_double_click_on_the_curtain_makes_no_move(tmp_path):
    async with playing(tmp_path, dealt(OFFER)) as driver:
        await driver.click("space")
        await driver.click(Spot.FACE_UP, chain=2)
        assert "Take one" in driver.text


async def test_a_double_click_that_makes_a_move_makes_only_one(tmp_path):
    async with playing(tmp_path, dealt(OFFER, bots=[1])) as driver:
        await driver.click(Spot.FACE_UP)
        await driver.click((Spot.HAND, 0), chain=2)
        assert FACE_UP in driver.text


async def test_the_next_player_sees_nothing_of_the_hidden_card(tmp_path):
    async def seen_by_bo(hidden):
        async with playing(tmp_path, dealt()) as driver:
            await driver.press("space", "1", hidden, "enter")
            texts = []
            for keys in (["space"], ["n"], ["escape", "l"]):
                await driver.press(*keys)
                texts.append(driver.text)
            return texts

    assert await seen_by_bo("2") == await seen_by_bo("3")


async def test_a_refused_choice_says_why_and_escape_backs_out(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        start = driver.text
        await driver.press("1", "1")
        assert "✗ That is your face-up card" in driver.text
        assert FACE_DOWN in driver.text
        await driver.press("escape")
        assert driver.text == start


async def test_a_move_that_drew_a_card_stands_between_people(tmp_path):
    async with playing(tmp_path, dealt()) as driver:
        await driver.press("space", "x", "1", "u")
        assert "A move stands" in driver.text
        assert driver.page.view.position.hand(1).discards_left == 3


async def test_a_slip_can_be_taken_back(tmp_path):
    async with playing(tmp_path, dealt("1 lead 1", seats=4)) as driver:
        game = driver.page
        await driver.press("space")
        before = game.view
        await driver.press("1")
        assert game.view != before
        await driver.press("u")
        assert game.view == before
        assert FACE_UP in driver.text


async def test_teammates_see_each_others_suggestion(tmp_path):
    async with playing(tmp_path, dealt(seats=4)) as driver:
        game = driver.page
        await driver.press("space", "2", "enter", "space")
        assert "Ada suggests" in driver.text
        mate = game.handle.seat
        await driver.press("enter")
        assert game.handle.waiting_on == (mate,)
        assert FACE_UP in driver.text


@pytest.mark.parametrize("key", ["space", "enter", "1", "z"])
async def test_a_bots_move_waits_its_beat_and_any_key_skips(tmp_path, endless_beats, key):
    async with playing(tmp_path, dealt(OFFER, "2 take up", bots=[2]), pace="slow") as driver:
        game = driver.page
        await driver.until(lambda: game.playing_out and game.handle.is_wanted)
        assert "Waiting for Bo" in driver.text
        assert "Take one" not in driver.text
        made = game.handle.view()
        await driver.press(key)
        assert "Take one" in driver.text
        assert game.handle.view() == made


async def test_bots_moves_are_shown_one_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setitem(playback.SECONDS_A_BEAT, "slow", 0.001)
    async with playing(tmp_path, dealt(bots=[2]), pace="slow") as driver:
        game, shown = driver.page, []
        redraw = game.redraw
        monkeypatch.setattr(game, "redraw", lambda: (shown.append(len(game.told)), redraw()))
        await driver.press("1", "2")
        await driver.until_shown("Take one")
        bots_first = next(n for n, told in enumerate(game.told) if told.text.startswith("Bo "))
        assert len(game.told) - bots_first >= 2
        assert set(range(bots_first, len(game.told) + 1)) <= set(shown)


async def test_a_beat_that_is_over_before_it_is_timed_still_passes(tmp_path, monkeypatch):
    monkeypatch.setitem(playback.SECONDS_A_BEAT, "slow", 1e-9)
    async with playing(tmp_path, dealt(bots=[2]), pace="slow") as driver:
        await driver.press("1", "2")
        await driver.until(lambda: driver.page.move and "Take one" in driver.text)


async def test_one_key_takes_a_game_of_bots_to_its_end(tmp_path, endless_beats):
    async with playing(tmp_path, dealt(bots=[1, 2]), pace="slow") as driver:
        await driver.until_shown("Any key skips")
        await driver.press("space")
        await driver.until_shown("Press Enter for the ending")
        assert driver.page.view.outcome


async def test_resigning_asks_first(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        await driver.press("!")
        assert isinstance(driver.page, Confirm)
        await driver.press("enter")
        assert FACE_UP in driver.text
        await driver.press("!", "y")
        assert driver.page.view.outcome.winners == (2,)
        assert "Bo wins" in driver.text


async def test_a_long_log_opens_at_since_your_last_turn(tmp_path):
    variant = variants_of(CATALOG.by_id("agent-avenue"))[0]
    moments = max((random_game(variant, seed) for seed in range(10)), key=len)
    late = next(game for game, _ in reversed(moments) if game.to_act() == (1,))
    async with playing(tmp_path, late.record()) as driver:
        told = driver.page.told
        await driver.press("space", "l")
        _, _, newer = driver.text.partition("Since your last turn")
        assert next(line.text for line in told if line.fresh) in newer
        assert "Gain 7 spaces" not in driver.text
        await driver.press("home")
        assert "Gain 7 spaces" in driver.text


async def test_shrinking_the_terminal_in_mid_move_loses_nothing(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        await driver.press("1", "right")
        before = driver.text
        await driver.resize(20, 5)
        assert "80x24" in driver.text
        await driver.press("enter", "escape")
        await driver.resize(80, 24)
        assert driver.text == before


async def test_a_paste_makes_no_moves(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        before = driver.text
        await driver.paste("12\n1\r!yq")
        assert driver.text == before


@pytest.mark.parametrize(("name", "shown"), [("[/oops]",) * 2, ("x\\",) * 2, ("\x1b[2JZed", "Zed")])
async def test_names_stay_text(tmp_path, name, shown):
    async with playing(tmp_path, dealt(bots=[2], names=("Ada", name))) as driver:
        for keys in ([], ["n"], ["escape", "!", "y"], ["enter"]):
            await driver.press(*keys)
            assert shown in driver.text
            assert "\x1b" not in driver.text


async def test_a_failed_save_is_shown_until_one_succeeds(tmp_path, monkeypatch):
    write, full = Slot.write, [True]

    def write_if_there_is_room(slot, record):
        if full:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(slot, record)

    monkeypatch.setattr(Slot, "write", write_if_there_is_room)
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        assert "NOT SAVED: No space left" in driver.text
        full.clear()
        await driver.press("1", "2")
        assert "saved ✓" in driver.text


async def test_the_ending_turns_up_the_secrets_and_leads_on(tmp_path):
    async with playing(tmp_path, dealt(bots=[2])) as driver:
        first = driver.page
        await driver.press("!", "y", "enter")
        assert isinstance(driver.page, Ending)
        assert "Bo held 1 Codebreaker, 1 Double Agent, 1 Enforcer and 1 Saboteur" in driver.text
        await driver.press("escape")
        assert driver.page is first
        await driver.press("enter")
        await driver.click("Rematch")
        assert isinstance(driver.page, GamePage)
        assert driver.page.names.names == ("Bo", "Ada")
        assert not driver.page.view.outcome
        await driver.press("q")
        assert isinstance(driver.page, MenuPage)
