import pytest

from benchmarks.rule_search import Half, questions_of
from spytui.games import catalog
from spytui.reference.book import Book

pytestmark = pytest.mark.parametrize("listing", catalog.GAMES, ids=lambda listing: listing.id)


def all_questions(listing):
    return [question for half in Half for question in questions_of(listing.id, half)]


def test_every_game_has_at_least_25_questions(listing):
    assert len(all_questions(listing)) >= 25


def test_half_of_the_questions_are_held_out(listing):
    tune, held_out = (len(questions_of(listing.id, half)) for half in Half)
    assert abs(tune - held_out) <= 1


def test_no_question_is_asked_twice(listing):
    texts = [question.text for question in all_questions(listing)]
    assert len(set(texts)) == len(texts)


def test_every_label_is_an_entry_of_the_games_book(listing):
    entries = {entry.id for entry in Book(listing).entries}
    for question in all_questions(listing):
        assert question.right_entries
        assert set(question.right_entries) <= entries
