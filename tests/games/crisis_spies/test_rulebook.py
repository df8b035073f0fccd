"""The rulebook of CRISIS: Spies: its examples are real, and its Spy rules stand alone."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.games.crisis_spies.rulebook import CARDS
from spytui.reference.book import HOUSE_MARK, Book
from spytui.reference.search import search
from spytui.rules.crisis_spies.editions import EDITIONS
from spytui.rules.crisis_spies.view import Office
from tests.rules.crisis_spies.scenes import Table, making


@pytest.fixture(params=EDITIONS)
def book(request, monkeypatch):
    monkeypatch.setattr(Table, "rules", request.param)
    return Book(CATALOG.find("crisis-spies"), request.param)


def test_each_edition_is_told_its_own_rules():
    first, second = (Book(CATALOG.find("crisis-spies"), number) for number in EDITIONS)
    assert "2×2 VP" in first.entry("cannery").body and "1×5 VP" in second.entry("cannery").body
    assert "without limit" in first.entry("negative").body and not first.entry("storage")
    assert "at most 2 of each good" in second.entry("storage").body
    assert "brings 4" in first.entry("import").body and "brings 5" in second.entry("import").body


def test_the_summary_says_that_the_economy_is_a_house_design(book):
    assert "not the full CRISIS" in book.summary.body
    assert "house design" in book.summary.body


def test_the_spies_come_straight_after_the_summary_with_no_house_economy(book):
    assert list(book.sections())[:2] == ["Summary", "The Spies"]
    entries = [entry for entry in book.entries if entry.section == "The Spies"]
    text = " ".join(entry.body for entry in entries).lower()
    ours = (*(book.entry(card).title.lower() for card in CARDS), *Office, "manager")
    assert {word for word in ours if word in text} == {"strike", "influence"}
    assert not any(entry.house for entry in entries)
    assert f"The owner loses nothing {HOUSE_MARK}" in book.entry("using-a-spy").body


@pytest.mark.parametrize(
    ("output", "told", "amounts"),
    [
        ("4 Food", "1 Food", {"food": 1}),
        ("3×2 VP and 2×5 credits", "2 VP and 5 credits", {"vp": 2, "credits": 5}),
    ],
)
def test_a_spy_takes_what_the_published_examples_say(book, output, told, amounts):
    line = next(line for line in book.entry("spy-take").body.splitlines() if output in line)
    assert line.endswith(f"takes {told}.")
    company = making(output)
    gained = Table(spies=[1]).own(2, company).produce().play(f"spy {company.id}").gained(1)
    assert {name: amount for name, amount in gained._asdict().items() if amount} == amounts


def test_the_example_company_makes_what_is_told(book):
    told = book.entry("example").body
    company = next(
        c for c in EDITIONS[Table.rules].companies.values() if f"the {c.name} with" in told
    )
    plain = Table().own(2, company).produce().gained(2)
    assert f"would make {plain.plus(company.inputs).in_words()}." in told
    table = Table(spies=[1]).own(2, company, extras=1).produce().play(f"spy {company.id}")
    assert f"so it makes {table.gained(2).plus(company.inputs).in_words()}." in told
    assert f"takes {table.gained(1).in_words()}." in told
    assert table.holders == [2]


def test_every_space_has_an_entry(book):
    assert [office for office in Office if not book.entry(office)] == []


def test_a_cards_name_finds_it(book):
    for card in CARDS:
        assert search([book], book.entry(card).title)[0].entry.id == card
