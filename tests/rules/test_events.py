import pytest

from spytui.rules.events import Event, Report, redact
from spytui.rules.seats import ALL_SEEING

PEEK = Event("peeked", 1, {"at": "e5"}, {"card": 10}, seen_by=(1, 3))


@pytest.mark.parametrize("viewer", [1, 3, ALL_SEEING])
def test_those_who_saw_a_secret_are_told_it(viewer):
    assert redact(PEEK, viewer) == Report("peeked", 1, {"at": "e5", "card": 10})


@pytest.mark.parametrize("viewer", [2, None])
def test_everyone_else_gets_only_the_public_part(viewer):
    redact(PEEK, ALL_SEEING)
    assert redact(PEEK, viewer) == Report("peeked", 1, {"at": "e5"})
