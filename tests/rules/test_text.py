import sys
import unicodedata

import pytest

from spytui.rules.text import counted, figure, harmless, listed, quoted, signed, with_article


@pytest.mark.parametrize("text", ["Zoë", "间谍", "[bold]Ada[/]", "👩\u200d🚀", "مرحبا", "a  b"])
def test_harmless_leaves_ordinary_text_alone(text):
    assert harmless(text) == text


def test_harmless_lets_no_control_character_or_line_break_through():
    kept = harmless("".join(map(chr, range(sys.maxunicode + 1))))
    assert not set(map(unicodedata.category, kept)) & {"Cc", "Cs", "Zl", "Zp"}
    overrides = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    assert not set(map(unicodedata.bidirectional, kept)) & overrides


def test_harmless_keeps_words_apart():
    assert harmless("a\nb\tc\x1b[2J") == "a b c[2J"


def test_quoted_is_short_and_harmless():
    assert [quoted("abc", 3), quoted("abcd", 3), quoted("a\nb"), quoted(None)] == [
        "'abc'",
        "'abc...'",
        "'a b'",
        "'None'",
    ]


def test_lists_read_as_english():
    assert [listed("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert listed((1, 2), "or") == "1 or 2"


def test_only_one_is_singular():
    assert [counted(number, "card") for number in range(3)] == ["0 cards", "1 card", "2 cards"]
    assert counted(2, "spy", "spies") == "2 spies"


def test_moves_carry_their_sign():
    assert [signed(number) for number in (2, 0, -1)] == ["+2", "0", "−1"]


def test_a_total_has_a_sign_only_below_zero():
    assert [figure(number) for number in (2, 0, -1)] == ["2", "0", "−1"]


def test_a_mean_rounded_to_nothing_has_no_sign():
    assert signed(round(-0.04, 1)) == "0"


def test_a_vowel_takes_an():
    assert [with_article("Mole"), with_article("Enforcer")] == ["a Mole", "an Enforcer"]
