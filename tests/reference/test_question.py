import pytest

from spytui.games.catalog import CATALOG
from spytui.reference.question import read_question


@pytest.mark.parametrize(
    ("words", "game", "text"),
    [
        (["agent", "avenue", "mole"], "agent-avenue", "mole"),
        (["Spy 'n Battle", "dummy"], "spy-n-battle", "dummy"),
        (["Spy ’n Battle dummy"], "spy-n-battle", "dummy"),
        (["the woods fox"], "secret-of-the-woods", "fox"),
        (["secret fox"], "secret-of-the-woods", "fox"),
        (["ANIMALS who goes first"], "animals-in-espionage", "who goes first"),
        (["avnue"], "agent-avenue", ""),
        (["battel dummy"], "spy-n-battle", "dummy"),
        (["can I pass in Agent Avenue?"], "agent-avenue", "can i pass in"),
        (["in woods can i pass"], "secret-of-the-woods", "in can i pass"),
    ],
)
def test_the_game_is_told_from_the_question(words, game, text):
    question = read_question(CATALOG, words)
    assert ([book.spec.id for book in question.books], question.text) == ([game], text)


@pytest.mark.parametrize(
    "text", ["secret recruit", "spy token", "secret agent", "can i pass", "in a tie", "the end"]
)
def test_a_question_that_only_begins_like_a_title_goes_to_every_game(text):
    question = read_question(CATALOG, text.split())
    assert (len(question.books), question.text) == (len(CATALOG), text)


def test_only_the_start_of_an_endless_question_is_read():
    assert read_question(CATALOG, ["agent-avenue", "mole", " " * 2000, "sentinel"]).text == "mole"
