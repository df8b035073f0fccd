from itertools import product

import pyte
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from spytui.ui.input.frames import frame


def sent(*runs):
    return frame(Segments(Segment(text, Style.parse(style)) for text, style in runs), Console())


def test_colours_are_not_sent_again_around_bold_words():
    word, gap = ("go", "bold red on blue"), (" ", "blue on blue")
    assert sent(word, gap, word, ("!", "red on blue")) == "\x1b[0;1;31;44mgo go\x1b[22m!\x1b[0m"


def test_a_run_looks_the_same_whatever_came_before_it():
    styles = ["none", "bold", "red on blue", "bold red on blue", "bold reverse", "underline green"]

    def look_of_last(*runs):
        screen = pyte.Screen(len(runs), 1)
        pyte.Stream(screen).feed(sent(*runs))
        cell = screen.buffer[0][len(runs) - 1]
        shows_ink = cell.data != " " or cell.reverse or cell.underscore
        return cell if shows_ink else cell.bg

    for runs in product(product("x ", styles), repeat=3):
        assert look_of_last(*runs) == look_of_last(runs[-1]), runs
