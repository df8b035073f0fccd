"""The POSIX driver's own names are tried for real in tests/terminal."""

import gc
import weakref

import pytest
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.headless_driver import HeadlessDriver
from textual.screen import Screen

from spytui.ui.textual_private.display import BareScreen, DiscreetApp
from spytui.ui.textual_private.parser import Parser
from tests.ui.driving import running


def test_no_cache_keeps_a_parser_alive():
    parser = Parser()
    assert [key.key for key in parser.keys("\x1b[A")] == ["up"]
    gone = weakref.ref(parser)
    del parser
    gc.collect()
    assert gone() is None


def test_what_we_override_in_the_parser_is_still_textuals():
    assert "_parse_extended_key" in vars(XTermParser)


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
