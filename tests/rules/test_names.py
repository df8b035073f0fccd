import pytest

from spytui.rules.names import Names, sentence
from spytui.rules.seats import ALL_SEEING

PLAYERS = ("Ada", "bo", "Cy")
AS_BO = Names(PLAYERS, 2)


def test_the_viewer_is_you_and_comes_first():
    assert [AS_BO(1), AS_BO(2), AS_BO(1, 2, 3)] == ["Ada", "you", "you, Ada and Cy"]
    assert [AS_BO.title(2), AS_BO.possessive(2), AS_BO.possessive(1)] == ["You", "your", "Ada's"]


@pytest.mark.parametrize("viewer", [None, ALL_SEEING])
def test_an_onlooker_is_never_you(viewer):
    assert Names(PLAYERS, viewer)(1, 2, 3) == "Ada, bo and Cy"


def test_a_verb_agrees_with_its_subject():
    assert [AS_BO.do(seats, "win") for seats in (1, 2, (1,), (1, 3))] == [
        "Ada wins",
        "you win",
        "Ada wins",
        "Ada and Cy win",
    ]
    assert [AS_BO.do(seat, "have", "has") for seat in (1, 2)] == ["Ada has", "you have"]


def test_you_opens_a_sentence_with_a_capital():
    assert sentence("you won. your rival saw you! you know") == (
        "You won. Your rival saw you! You know"
    )


def test_names_stay_as_typed():
    assert sentence("bo won. yousef lost.") == "bo won. yousef lost."
