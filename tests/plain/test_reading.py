import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spytui.plain.console import LONGEST_LINE
from spytui.plain.reading import Called, Choice, Named, Picked, Question, Unclear, read
from tests.plain.scripts import Script

OFFERS = ("offer double-agent mole", "offer mole double-agent", "offer mole enforcer")
MOVES = (*OFFERS, "discard mole", "place f10 10")
LABELS = ("Double Agent face up", "Mole face up", "Place a 10 on f10")
QUESTION = Question("Which?", [Choice(label, "It is fine.") for label in LABELS], MOVES, MOVES)
ODD = "01²３ .)-/?\t\n\x00\x1b\x85\u202e\ufeff\u00a0¨ßİafq"
COMMANDS = {"help": False, "say": True}


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        (" 2. ", Picked(1)),
        ("\ufeff３", Picked(2)),
        ("MOLE face up", Picked(1)),
        ("Mole face up. It is fine.", Picked(1)),
        ("mole", Picked(1)),
        ("doub ag", Picked(0)),
        ("ouble", Picked(0)),
        ("Offer  MOLE enforcer", Named(("offer mole enforcer",))),
        ("offer double agent mole", Named(["offer double-agent mole"])),
        ("offer mole", Named(list(OFFERS[1:]))),
        ("enforcer", Named(["offer mole enforcer"])),
        ("?", Called("help")),
        ("Say Hello  there", Called("say", "Hello  there")),
    ],
)
def test_an_answer_is_a_number_a_step_or_any_words_that_point_one_way(line, meaning):
    assert read(line, QUESTION, COMMANDS) == meaning


@pytest.mark.parametrize(
    "line",
    [
        "",
        "0",
        "4",
        "-1",
        "1.5",
        "1 2",
        "9" * 99,
        "a",
        "face up",
        "help me",
        "1" * (LONGEST_LINE + 1),
        *("offer mole mole", "offer enforcer mole", "place f1 10", "place f10 1"),
    ],
    ids=lambda line: line[:20],
)
def test_nothing_is_guessed_from_a_wrong_or_ambiguous_answer(line):
    assert isinstance(read(line, QUESTION, COMMANDS), Unclear)


@settings(max_examples=60, deadline=None, database=None)
@given(st.text(ODD) | st.lists(st.sampled_from(" ".join(MOVES + LABELS).split())).map(" ".join))
def test_any_text_is_read_as_something_on_offer_or_refused_harmlessly(line):
    match read(line, QUESTION, COMMANDS):
        case Picked(place):
            assert 0 <= place < len(LABELS)
        case Named(moves):
            assert moves and set(moves) <= set(MOVES)
        case Called(command):
            assert command in COMMANDS
        case Unclear(why):
            assert "\x1b" not in why and "\n" not in why


async def test_lines_survive_any_ending_any_cut_and_any_bytes():
    console = Script([])
    for data in (b"a\r", b"\nb\rc", b"\xff\n", *[b"x" * 9999] * 3, b"\nlast"):
        console.feed(data)
    *lines, long, last = [await console.read() for _ in range(5)]
    assert (lines, last) == (["a", "b", "c\ufffd"], "last")
    assert LONGEST_LINE < len(long) < 9999
