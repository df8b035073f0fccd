"""The POSIX driver's own names are tried for real in tests/terminal."""

import gc
import weakref

import pytest
from textual import events
from textual.app import App
from textual.drivers.headless_driver import HeadlessDriver
from textual.screen import Screen

from spytui.ui.textual_private import keyboard
from spytui.ui.textual_private.display import BareScreen, DiscreetApp
from spytui.ui.textual_private.keyboard import Keyboard
from tests.ui.driving import running


def typed(*chunks):
    board = Keyboard()
    messages = [message for chunk in chunks for message in board.feed(chunk)]
    return [message.key for message in messages if isinstance(message, events.Key)]


@pytest.mark.parametrize(
    "noise",
    [
        b"\xe9",
        b"\xff\xfe",
        b"\x1b[1:2u",
        b"\x1b[9999999u",
        b"\x1b[" + b"9" * 25 + b"u",
        b"\x1b[97;;9999999u",
        b"\x1b[1;2;3z",
        b"\x1b[?62;1c",
        b"\x1b[" + b"12" * 500 + b"u",
        b"\x1b[<0;12",
        b"\x1b[48;0;0;0;0t\x1b[<0;1;1M",
    ],
    ids=lambda noise: repr(noise[:20]),
)
def test_noise_is_ignored_however_it_is_split(noise):
    data = noise + b"\x1b[Cx"
    assert typed(data) == typed(*(bytes([byte]) for byte in data)) == ["right", "x"]


def test_real_keys_the_mouse_and_pastes_arrive():
    assert typed("é\r\x1b[Z\x1b[97u\x1b[[A".encode()) == ["é", "enter", "shift+tab", "a", "f1"]
    click, paste = Keyboard().feed(b"\x1b[<0;3;4M\x1b[200~1\r2\x1b[201~")
    assert (click.x, click.y, paste.text) == (2, 3, "1\r2")


def test_half_a_sequence_is_forgotten_after_a_while(monkeypatch):
    monkeypatch.setattr(keyboard, "_PATIENCE", -1)
    board = Keyboard()
    assert [*board.feed(b"\x1b[1"), *board.tick()] == []
    assert [key.key for key in board.feed(b"q")] == ["q"]


def test_a_lone_escape_arrives_after_a_while(monkeypatch):
    monkeypatch.setattr(keyboard, "_ESCAPE_DELAY", -1)
    board = Keyboard()
    assert list(board.feed(b"\x1b")) == []
    assert [key.key for key in board.tick()] == ["escape"]


def test_no_cache_keeps_a_parser_alive():
    board = Keyboard()
    list(board.feed(b"\x1b[97u"))
    parser = weakref.ref(board._parser)
    del board
    gc.collect()
    assert parser() is None


async def test_a_redraw_sends_only_what_changed(spytui_home, monkeypatch):
    async with running(spytui_home) as app:
        sent = []
        with monkeypatch.context() as patch:
            patch.setattr(HeadlessDriver, "is_headless", False)
            patch.setattr(HeadlessDriver, "write", lambda _, data: sent.append(data))
            app.page.notice = "Psst"
            app.page.redraw()
        assert "Psst" in "".join(sent) and "Agent Avenue" not in "".join(sent)


@pytest.mark.parametrize("name", ["_handle_exception", "_fatal_error", "_print_error_renderables"])
def test_what_we_override_is_still_textuals(name):
    assert name in vars(App) and name in vars(DiscreetApp)


@pytest.mark.parametrize("name", ["_compositor_refresh", "_refresh_layout", "_extend_compose"])
def test_what_we_override_in_a_screen_is_still_textuals(name):
    assert name in vars(Screen) and name in vars(BareScreen)


async def test_a_crash_is_kept_and_not_printed(capfd):
    class Crashing(DiscreetApp):
        def on_mount(self):
            raise RuntimeError("a secret")

    app = Crashing()
    await app.run_async(headless=True)
    assert isinstance(app.crash, RuntimeError)
    assert capfd.readouterr() == ("", "")


def test_a_paste_is_bounded_and_makes_no_keys():
    board = Keyboard(paste_length=3)
    for chunk in (b"\x1b[200~", *[b"1\r" * 500] * 20):
        assert list(board.feed(chunk)) == []
    assert len(board._pasted) <= 4
    refusal, key = board.feed(b"\x1b[201~q")
    assert isinstance(refusal, keyboard.Overflow) and key.key == "q"


def test_a_paste_that_never_ends_gives_the_keys_back(monkeypatch):
    monkeypatch.setattr(keyboard, "_PASTE_PATIENCE", -1)
    board = Keyboard()
    assert [paste.text for paste in (*board.feed(b"\x1b[200~12"), *board.tick())] == ["12"]
    assert [key.key for key in board.feed(b"q")] == ["q"]
