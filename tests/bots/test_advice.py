import pytest

from spytui import Match
from spytui.bots.advice import Hint, Review, hints, how_often, mixed, review
from spytui.bots.contract import Reason
from spytui.games.catalog import CATALOG
from spytui.rules.names import Names
from tests.rules.agent_avenue.scenes import play, scene

AVENUE, NAMES = CATALOG.find("avenue"), Names(("Ada", "Bo"), 1)


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0.11, "one time in ten"),
        (0.34, "one time in three"),
        (0.52, "half the time"),
        (0.68, "two times in three"),
    ],
)
def test_a_share_is_told_as_a_simple_fraction(share, words):
    assert how_often(share) == f"about {words}"


@pytest.mark.parametrize(
    ("chance", "share", "costly"), [(0.4, 0, True), (0.4, 0.2, False), (0.58, 0, False)]
)
def test_a_mistake_costs_something_and_is_no_part_of_good_play(chance, share, costly):
    reason = Reason("", "")
    assert Review(Hint("a", chance, share, reason), Hint("b", 0.6, 0.8, reason)).is_costly == costly


def test_an_open_choice_is_mixed_and_neither_way_is_a_mistake():
    view = Match.new("avenue", seed=1).view(1)
    sound = mixed(hints(AVENUE, view, NAMES, 1, 0.2))
    assert len(sound) > 1
    assert not any(review(AVENUE, view, NAMES, hint.move, 2, 0.2).is_costly for hint in sound)


def test_a_move_that_stands_alone_is_not_mixed():
    start = scene(agents_in_play=("", "daredevil daredevil"), progress=(0, 4))
    game = play(start, "1 offer daredevil enforcer")
    assert not mixed(hints(AVENUE, game.view(2), NAMES, 1, 0.1))
    assert review(AVENUE, game.view(2), NAMES, "take up", 1, 0.1).is_blunder
