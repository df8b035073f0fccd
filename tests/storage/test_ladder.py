import pytest

from spytui.games.catalog import CATALOG
from spytui.storage.ladder import START, ladder_at, rung_after
from spytui.storage.service import PlayedGame
from spytui.storage.summaries import Standing

WOODS, AVENUE = CATALOG.find("woods"), CATALOG.find("avenue")


def game(*bots, won=True, assisted=False, spec=WOODS):
    return PlayedGame(
        "key", spec.id, Standing(1, bots[-1] or "people", won, assisted), (None, *bots)
    )


@pytest.mark.parametrize(
    ("played", "rating"),
    [
        (game("easy"), 832),
        (game("easy", won=False), 768),
        (game("hard"), 858),
        (game("hard", won=False), 794),
        (game("easy", "easy", "easy"), 848),
        (game("easy", "easy", "easy", won=False), 784),
    ],
)
def test_a_rating_moves_by_how_surprising_the_result_was(played, rating):
    assert ladder_at(WOODS, [played]).rating == rating


def test_a_team_of_bots_is_one_rival_and_a_partner_is_none():
    assert ladder_at(AVENUE, [game("hard", "easy", "easy", spec=AVENUE)]).rating == 832


@pytest.mark.parametrize(
    "played",
    [game("easy", assisted=True), game(None), game("easy", None), game("easy", spec=AVENUE)],
)
def test_only_this_games_unassisted_results_against_bots_count(played):
    ladder = ladder_at(WOODS, [played])
    assert (ladder.rating, ladder.is_rated) == (START, False)


def test_the_next_rung_is_above_the_strongest_that_was_beaten():
    assert ladder_at(WOODS, []).next_rung.name == "Dodo"
    played = [game("normal"), game("hard", won=False), game("novice")]
    assert ladder_at(WOODS, played).next_rung.name == "Owl"
    assert ladder_at(WOODS, [game("hard")]).next_rung.name == "Raven"
    assert [rung_after(each) for each in (game("hard"), game("easy", won=False))] == [None, None]
