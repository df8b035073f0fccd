from spytui.reference.layout import as_text, body_rows


def laid_out(markdown, width=20, styled=False):
    return as_text(body_rows(markdown, width), styled).splitlines()


def test_a_list_hangs_from_its_numbers():
    lines = laid_out("Do this:\n1. Draw two cards from\n   the deck.\n2. Pass.")
    assert lines == ["Do this:", "1. Draw two cards", "   from the deck.", "2. Pass."]


def test_a_number_that_ends_a_sentence_starts_no_list():
    assert laid_out("A deck of\n36. Deal.") == ["A deck of 36. Deal."]


def test_the_house_mark_is_spelt_out_on_one_line():
    assert laid_out("You may pass (H).") == ["You may pass", "(house rule)."]


def test_a_tables_widest_column_wraps():
    lines = laid_out("| Card | Use |\n|---|---|\n| Fox | Scores for every Hare |")
    assert lines == ["Card  Use", "Fox   Scores for", "      every Hare"]


def test_bold_is_a_style_or_nothing():
    assert laid_out("**Play** it") == ["Play it"]
    assert laid_out("**Play** it", styled=True) == ["\x1b[1mPlay\x1b[0m it"]


def test_a_full_stop_after_a_style_counts_towards_the_width():
    assert laid_out("You may **pass**.", width=12) == ["You may", "pass."]
