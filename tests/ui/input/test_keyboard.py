"""Bytes to keys, with no terminal and a clock that the test turns."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from spytui.rules.errors import BadInput
from spytui.ui.input import keyboard
from spytui.ui.input.keyboard import Keyboard, Overflow, RepeatedKey
from spytui.ui.input.presses import Presses
from tests.pty.hardships import REPORTS

MALFORMED = (
    *(b"\xe9", b"\xff\xfe", b"\x1b[1:2u", b"\x1b[9999999u", b"\x1b[97;;9999999u", b"\x1b[1;2;3z"),
    *(b"\x1b[<0;12", b"\x1b[48;0;0;0;0t\x1b[<0;1;1M", b"\x1b[48;9;9;0;0t\x1b[<0;1;1M", b"\x1b]12"),
    *(b"\x1b[" + b"12" * 2500 + b"u", b"\x1b]52;c;" + b"12" * 1500 + b"\x1b\\"),
)


def messages(*script, paste_length=100):
    """Bytes are one read each, and a number is so many seconds of silence."""
    now, heard = 0, []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(keyboard, "monotonic", lambda: now)
        board = Keyboard(paste_length)
        for step in script:
            if isinstance(step, bytes):
                heard += board.feed(step)
            else:
                now += step
                heard += board.tick()
    return heard


def typed(*script):
    return [each.key for each in messages(*script) if isinstance(each, events.Key)]


def bytewise(data, gap=0):
    return [step for byte in data for step in (bytes([byte]), gap)]


@pytest.mark.parametrize("noise", [*REPORTS, *MALFORMED], ids=lambda noise: repr(noise[:20]))
def test_noise_is_no_key_and_eats_none(noise):
    data = noise + b"\x1b[Cx"
    assert typed(data) == typed(*bytewise(data)) == ["right", "x"]


@pytest.mark.parametrize("report", REPORTS, ids=repr)
def test_the_tail_of_a_report_is_no_key_however_late(report):
    for cut in range(1, len(report)):
        for gap in (0.1, 0.7, 3):
            keys = typed(report[:cut], gap, report[cut:], 0.1, b"1")
            # An Esc with nothing after it cannot be told from the key.
            assert keys == ["1"] or (report[cut - 1] == 27 and keys == ["escape", "1"]), (cut, gap)


@pytest.mark.parametrize("report", [b"\x1b[MC1+", b"\x1b[12;21R", b"\x1b]11;12\x07"], ids=repr)
def test_a_report_may_trickle_in(report):
    assert typed(*bytewise(report, 0.2), b"1") == ["escape", "1"]


@pytest.mark.parametrize("half", [b"\x1b[", b"\x1b[1", b"\x1b]", b"\x1bP", b"\x1bO", b"\x1b]11;"])
def test_half_a_sequence_does_not_keep_the_keyboard(half):
    assert typed(half, b"\x03") == ["ctrl+c"]
    assert typed(half, 1, b"\r") == ["enter"]
    assert typed(half, 6, b"1") == ["1"]


def test_a_lone_escape_arrives_and_what_follows_is_typing():
    assert typed(b"\x1b") == []
    assert typed(b"\x1b", 0.1, b"1", b"\x1b", 0.1, b"Paul") == ["escape", "1", "escape", *"Paul"]
    assert typed(b"\x1b[1", 1, b"q") == ["q"]


def test_real_keys_the_mouse_and_pastes_arrive():
    data = "é\r\x1b[Z\x1b[[A\x1bOB\x1b[3~\x1b[3$\x1b[1;5C\x1b[15~\x1b[H\x7f".encode()
    names = "é enter shift+tab f1 down delete shift+delete ctrl+right f5 home backspace"
    assert typed(data) == typed(*bytewise(data)) == names.split()
    data = b"\x1b[<0;3;4M\x1b[200~1\r\x1b[A2\x1b[201~"
    for click, paste in (messages(data), messages(*bytewise(data))):
        assert (click.x, click.y, paste.text) == (2, 3, "1\r\x1b[A2")


@pytest.mark.parametrize(
    ("sequence", "keys"),
    [
        *(("97u", "a"), ("97;2u", "A"), ("97;2;65u", "A"), ("49:33;2u", "exclamation_mark")),
        *(("49;2u", ""), ("49;3u", ""), ("49;5u", ""), ("49;9u", ""), ("49;129u", "1")),
        *(("13u", "enter"), ("27u", "escape"), ("9;2u", "shift+tab"), ("127u", "backspace")),
        *(("57400u", "1"), ("57414u", "enter"), ("57419u", "up"), ("57425u", "insert")),
        *(("1;129A", "up"), ("1;1:1B", "down"), ("1;1:3B", ""), ("P", "f1"), ("13~", "f3")),
        *(("57441;2u", ""), ("57442;5u", ""), ("57358u", ""), ("57439u", "")),
        *(("99;5u", "ctrl+c"), ("99;69u", "ctrl+c"), ("1089;5u", "ctrl+c")),
        *(("1089::99;5u", "ctrl+c"), ("968::99;5u", "ctrl+c"), ("106::99;5u", "ctrl+j")),
        ("0;;20320:22909:19990:30028:21834u", "你 好 世 界 啊"),
        ("0;;49:13:27u", "1"),
    ],
)
def test_the_kitty_protocol(sequence, keys):
    assert typed(f"\x1b[{sequence}".encode()) == keys.split()


def test_a_repeat_is_marked_where_its_time_would_not_show_it():
    def marks(heard):
        return [isinstance(each, RepeatedKey) for each in heard]

    assert marks(messages(b"\x1b[13u", 2, b"\x1b[13;1:2u")) == [False, True]
    assert marks(messages(b"\r", 0.03, b"\r", 2, b"\r\r\r"))[2]
    assert not any(marks(messages(b"\r", 0.03, b"\r", 2, b"\r")))
    board = Keyboard()
    assert marks(board.feed(b"\r") + board.feed(b"\r", queued=True)) == [False, True]
    assert RepeatedKey("enter", "\r").handler_name == "on_key"


def test_a_paste_is_bounded_and_makes_no_keys():
    refusal, key = messages(b"\x1b[200~", *[b"1\r" * 500] * 20, b"\x1b[201~q", paste_length=3)
    assert isinstance(refusal, Overflow) and key.key == "q"


def test_a_paste_that_never_ends_gives_the_keys_back():
    paste, key = messages(b"\x1b[200~12", 6, b"q")
    assert (paste.text, key.key) == ("12", "q")


@settings(deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*REPORTS, *bytewise(b"\x1b[]PO<;:19uM~\x9b\xc3", 0.6)])))
def test_ctrl_c_works_after_anything(script):
    assert typed(*script, 6, b"\x03")[-1] == "ctrl+c"


def counted(*gaps):
    """Which presses of Enter count on a screen that refuses repeats."""
    presses, now, counts = Presses(), 0, []
    for gap in gaps:
        now += gap
        presses.note_key("enter", "\r", now, held=False)
        try:
            presses.refuse_repeat()
        except BadInput:
            counts.append(False)
        else:
            counts.append(True)
    return counts


@pytest.mark.parametrize("delay", [0.05, 0.25, 0.5, 0.66])
@pytest.mark.parametrize("interval", [0.02, 0.09, 0.2])
def test_a_held_key_counts_once(delay, interval):
    assert counted(5, delay, *[interval] * 50, 0.6, interval, 1) == [True, *[False] * 53, True]


def test_someone_who_presses_again_when_told_is_obeyed():
    assert counted(5, 0.5, 0.5) == [True, False, True]


def test_another_key_or_a_click_makes_the_next_press_new():
    presses = Presses()
    for at, key in enumerate(("enter", "right", "enter")):
        presses.note_key(key, None, at / 100, held=False)
        assert not presses.is_repeat
    presses.note_click()
    presses.note_key("enter", None, 0.03, held=False)
    assert not presses.is_repeat
