import pytest

from benchmarks.rule_search import TUNING, Half, questions_of
from spytui.games.catalog import CATALOG
from spytui.reference.book import Book

pytestmark = pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)


def all_questions(spec):
    return [question for half in Half for question in questions_of(spec.id, half)]


def test_every_game_has_at_least_25_questions(spec):
    assert len(all_questions(spec)) >= 25


def test_a_third_of_the_questions_or_more_are_held_out(spec):
    tuning = sum(len(questions_of(spec.id, half)) for half in TUNING)
    assert tuning <= 2 / 3 * len(all_questions(spec))


def test_no_question_is_asked_twice(spec):
    texts = [question.text for question in all_questions(spec)]
    assert len(set(texts)) == len(texts)


def test_every_label_is_an_entry_of_the_games_book(spec):
    entries = {entry.id for entry in Book(spec).entries}
    for question in all_questions(spec):
        assert question.right_entries
        assert set(question.right_entries) <= entries
