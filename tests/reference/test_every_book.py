"""What every game's rulebook owes."""

import re
from importlib import import_module

import pytest
from markdown_it import MarkdownIt

from spytui.bots.levels import Bot
from spytui.match.referee import Referee
from spytui.reference.answers import answer
from spytui.reference.book import Book
from spytui.reference.layout import as_text, body_rows, length
from spytui.reference.question import Question
from spytui.rules.names import Names
from tests.variants import EDITIONS, NAMES, SPECS, variants_of

SECTIONS = ["Summary", "Set-up", "Turn", "Scoring", "Variants", "Edge cases", "Example"]
SECTIONS += ["Cards", "Credits"]


@pytest.fixture(params=EDITIONS, ids=lambda each: f"{each[0].id}-{each[1]}")
def book(request):
    return Book(*request.param)


@pytest.fixture(params=SPECS, ids=lambda spec: spec.id)
def latest(request):
    return Book(request.param)


def test_a_markdown_renderer_shows_the_same_words_as_a_look_up(book):
    def words(text):
        return re.findall(r"[^\W_]+", re.sub(r"(?m)^\d+\. ", "", text))

    for entry in book.entries:
        tokens = MarkdownIt("commonmark").enable("table").parse(entry.markdown)
        shown = " ".join(
            "".join(" " if leaf.type == "softbreak" else leaf.content for leaf in leaves)
            for leaves in (token.children or [token] for token in tokens)
        )
        title = f"{entry.title}{' (house rule)' * entry.house}\n"
        assert words(shown) == words(title + as_text(body_rows(entry.body, 9999), styled=False))
        assert "**" not in shown and "|" not in shown


def test_an_entrys_exact_title_finds_it(book):
    for entry in book.entries:
        assert Question([book], entry.title.upper()).hits()[0].entry == entry


def test_the_sections_are_there_in_order(book):
    assert [section for section in book.sections() if section in SECTIONS] == SECTIONS
    assert book.summary.id == "summary"


def test_every_card_and_option_has_an_entry(latest):
    cards = list(import_module(f"{latest.spec.package}.rulebook").CARDS)
    options = [f"option:{option.name}" for option in latest.spec.rules().options]
    assert cards
    assert [topic for topic in (*cards, *options) if not latest.entry(topic)] == []


def test_an_entry_takes_at_most_15_lines_and_the_summary_one_screen(book):
    lines = {entry.id: len(list(body_rows(entry.body, 78))) for entry in book.entries}
    assert lines.pop("summary") <= 21
    assert {topic: count for topic, count in lines.items() if not 0 < count <= 15} == {}


def test_every_entry_fits_beside_the_contents_at_80_columns(book):
    too_wide = [e.id for e in book.entries if max(map(length, body_rows(e.body, 48))) > 48]
    assert too_wide == []


def test_no_markup_is_left_in_the_printed_book(latest):
    text = as_text(answer(SPECS, [latest.spec.id], True, 78).rows, styled=False)
    assert [mark for mark in ("{{", "**", "(H)", "<!--", "|--", "`") if mark in text] == []
    assert all(entry.title in text for entry in latest.entries)


def test_a_topics_name_finds_its_entry(latest):
    for entry in latest.entries:
        first = answer(SPECS, [latest.spec.id, entry.id], False, 200).rows[0]
        assert as_text([first], styled=False).startswith(entry.title)


def test_every_step_and_choice_on_screen_leads_to_an_entry(book):
    wording, variant = book.spec.wording(), variants_of(book.spec)[-1]
    variant = variant._replace(edition=book.earlier)
    steps, choices = set(), set()
    for seed in range(2):
        referee, player = Referee(variant.record(seed)), Bot(SPECS, "random", seed)
        while not referee.outcome:
            view = referee.view(referee.to_act()[0])
            prompt = wording.prompt(view, Names(NAMES[: variant.seats], view.seat), None)
            drafts = {None, *(choice.then for choice in prompt.choices)}
            steps |= {wording.topic(view.position, draft) for draft in drafts}
            choices |= {choice.topic for choice in prompt.choices if choice.topic}
            referee.play(view.seat, player.choose(view))
        steps.add(wording.topic(referee.view(None).position, None))
    assert len(steps) > 1
    assert choices
    assert [topic for topic in steps | choices if not book.entry(topic)] == []
