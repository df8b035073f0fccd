import pytest

from spytui.bots import search
from spytui.bots.advice import hints
from spytui.bots.levels import Bot
from spytui.games.catalog import CATALOG
from spytui.rules.chance import Rng
from spytui.rules.zoologistics.pieces import Lab, needs
from tests.games.zoologistics.bot.helpers import (
    ANATOMY,
    DIET,
    GENETICS,
    HABITAT,
    NAMES,
    last_round,
    view_of,
)
from tests.rules.zoologistics.scenes import (
    RECIPES,
    Table,
    at_the_copies,
    breeders,
    cards_of,
    tokens_for,
)


def test_it_finishes_its_species_in_the_last_round():
    view = last_round(Table().give(1, tokens=needs(RECIPES[0][:-1])), tuple(Lab))
    assert Bot(CATALOG, "hard", 1, 0.02).choose(view) == "research anatomy habitat"


def test_it_takes_the_token_that_a_rival_needs_to_finish():
    table = Table().give(1, tokens=tokens_for(1), looked=cards_of(2, 4))
    table.give(2, tokens=needs(RECIPES[1][:-1]) + (DIET,) * 7, looked=cards_of(1, 4))
    view = last_round(table, (ANATOMY, ANATOMY, GENETICS, HABITAT))
    assert "habitat" in Bot(CATALOG, "hard", 1, 0.03).choose(view)


def test_a_sure_match_is_hinted_as_a_sure_win():
    view = view_of(at_the_copies(creators=(1,)).give(1, looked=cards_of(2, 4)))
    ((move, chance, _, reason),) = hints(CATALOG.by_id(view.game), view, NAMES, 1, 0.02)
    assert move == f"copy 2 {' '.join(RECIPES[1])}"
    assert chance == pytest.approx(1)
    assert reason.why == "It is the only recipe that fits, so it scores +12."


def test_a_hint_counts_on_the_copies_that_a_rival_has_already_sealed():
    table = at_the_copies().give(2, looked=cards_of(1, 4))
    table.state.apply(2, f"copy 1 {' '.join(RECIPES[0])}", table, None)
    view = view_of(table.give(2, done=True))
    model = CATALOG.by_id(view.game).bot().search_model(view)
    world, rng = model.sample_world(Rng(1)), Rng(1)
    assert model.playout_move(world, 2, rng) == f"copy 1 {' '.join(RECIPES[0])}"


def test_hard_spends_no_search_on_a_written_copy():
    view = view_of(at_the_copies().give(1, looked=cards_of(2, 2)))
    model = CATALOG.by_id(view.game).bot().search_model(view)
    assert search.choose(model, Rng(1)) == Bot(CATALOG, "normal", 1).choose(view)
    assert model.work == 0


def test_a_searched_rival_does_not_breed_a_wrong_copy_twice():
    view = view_of(breeders().idle().copy(2, 1, RECIPES[2]))
    world = CATALOG.by_id(view.game).bot().search_model(view).sample_world(Rng(1))
    assert world.copies[1] == ((1, RECIPES[2]),)
