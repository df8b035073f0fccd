"""Breeding a copy in line mode."""

from dataclasses import replace

import pytest

from spytui.games.zoologistics import SPEC
from spytui.match.referee import Referee
from spytui.plain.move_builder import MoveBuilder
from spytui.plain.reading import read
from spytui.rules.names import Names
from spytui.rules.zoologistics.pieces import Spot
from tests.plain.scripts import dealt
from tests.plain.test_games import reached
from tests.rules.zoologistics.scenes import breeders

COPY = "copy 2 silver feathered tusked frog"


def having_seen(*spots):
    state = breeders().give(1, looked=tuple((2, spot) for spot in spots)).state
    view = Referee(dealt("zoologistics")).view(1)
    view = replace(view, position=state.view(1), moves=tuple(state.moves(1)))
    return MoveBuilder(SPEC, view, Names(("Ada", "Bo"), 1))


def answer(builder, *lines):
    return [builder.take(read(line, builder.question, {})) for line in lines][-1]


@pytest.mark.parametrize(
    ("seen", "typed"),
    [
        ((Spot.COLOUR, Spot.FEATURE), ("feathered", "frog")),
        ((Spot.COAT, Spot.BODY), ("silver", "tusked")),
        (tuple(Spot), ("1",)),
    ],
)
def test_cards_seen_are_not_asked_for_and_every_copy_can_still_be_bred(seen, typed):
    assert answer(having_seen(*seen), "breed", *typed) == COPY
    builder = having_seen(*seen)
    assert set(reached(builder)) == set(builder.view.moves)


def test_traits_typed_ahead_are_all_in_the_choices():
    answer(builder := having_seen(), "breed", "silver", "giant", "duck")
    assert "Woolly: Silver Woolly Giant Duck" in [c.label for c in builder.question.choices]
