"""The POSIX driver's own names are tried for real in tests/terminal."""

import asyncio
import gc
import sys
import weakref

import pytest
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual._compositor import ChopsUpdate
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.css.stylesheet import Stylesheet
from textual.strip import Strip

from spytui.ui.input.remote import RemoteTerminal
from spytui.ui.textual_private.crashes import DiscreetApp
from spytui.ui.textual_private.parser import Parser
from tests.plain.scripts import dealt
from tests.ui.driving import playing


def test_no_cache_keeps_a_parser_alive():
    parser = Parser()
    assert [key.key for key in parser.keys("\x1b[A")] == ["up"]
    gone = weakref.ref(parser)
    del parser
    gc.collect()
    assert gone() is None


def test_what_we_override_in_the_parser_is_still_textuals():
    assert "_parse_extended_key" in vars(XTermParser)


@pytest.mark.parametrize("name", ["_handle_exception", "_fatal_error", "_print_error_renderables"])
def test_what_we_override_is_still_textuals(name):
    assert name in vars(App) and name in vars(DiscreetApp)


async def test_a_crash_is_kept_and_not_printed(capfd):
    class Crashing(DiscreetApp):
        def on_mount(self):
            raise RuntimeError("a secret")

    app = Crashing()
    await app.run_async(headless=True)
    assert isinstance(app.crash, RuntimeError)
    assert capfd.readouterr() == ("", "")


def test_a_remote_frame_has_only_the_changed_runs_and_colours():
    RemoteTerminal(print, 1).connect(App())
    styles = ("red on blue", "red on blue", "green on blue", "bold green on blue", "bold", "")
    row = Strip(Segment(letter, Style.parse(s)) for letter, s in zip("uvwxyz", styles, strict=True))
    frame = ChopsUpdate([{0: row}], [(0, 1, 6)], [[6]]).render_segments(Console())
    assert frame == "\x1b[1;2H\x1b[0;31;44mv\x1b[32mw\x1b[1mx\x1b[39;49my\x1b[22mz\x1b[0m"


async def test_a_remote_app_has_its_clients_size_and_leaves_the_servers_output_alone(capfd):
    class Brief(App):
        def on_ready(self):
            print("the server's log")
            self.exit(self.size)

    sent, app = [], Brief()
    terminal = RemoteTerminal(sent.append, 1)
    terminal.size = (91, 27)
    terminal.connect(app)
    assert await app.run_async() == (91, 27)
    assert "\x1b[?1049h" in sent[0] and "\x1b[?1049l" in "".join(sent)
    assert capfd.readouterr().out == "the server's log\n"


def test_remote_apps_share_parsed_rules_only_if_they_have_the_same_theme():
    RemoteTerminal(print, 1).connect(App())

    def rule(colour):
        sheet = Stylesheet(variables={"ink": colour})
        sheet.add_source("Label { color: $ink; }", ("a.tcss", ""))
        return sheet.rules[0]

    assert rule("red") is rule("red") and rule("blue").styles.color != rule("red").styles.color


@pytest.mark.skipif(sys.version_info < (3, 12), reason="tasks can be eager from Python 3.12")
async def test_a_table_has_its_stylesheet_when_tasks_are_eager_as_textual_makes_them(tmp_path):
    texts = []
    for factory in (asyncio.eager_task_factory, None):
        asyncio.get_running_loop().set_task_factory(factory)
        async with playing(tmp_path, dealt("agent-avenue", "Ada,normal")) as driver:
            texts.append(driver.text)
    assert texts[0] == texts[1]
