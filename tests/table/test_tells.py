import pytest

from spytui.bots.levels import Bot
from spytui.games.agent_avenue.bot.habits import HIDING
from spytui.games.animals_in_espionage.bot.habits import COLLECTING
from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.table.seating import players_from
from spytui.table.tells import tells_in
from tests.rules.agent_avenue.scenes import scene


def games(spec, count, habit=None):
    """Seat 1 plays at random, but keeps to the habit whenever it can."""
    for seed in range(count):
        referee = Referee(Record.new(spec, players_from(["Ada", "random"]), seed=seed))
        bot = Bot(CATALOG, "random", seed)
        while seats := referee.to_act():
            view = referee.view(seats[0])
            kept = (
                m
                for m in view.moves
                if view.seat == 1 and spec.bot().habits_shown(view, m).get(habit)
            )
            referee.play(view.seat, next(kept, None) or bot.choose(view))
        yield referee.record(), 1


@pytest.mark.parametrize(("game", "habit"), [("avenue", HIDING), ("animals", COLLECTING)])
def test_a_habit_is_told_once_there_are_enough_games_and_chance_is_not(game, habit):
    spec = CATALOG.find(game)
    assert "Too soon" in tells_in(spec, list(games(spec, 2, habit))).summary
    assert (
        tells_in(spec, list(games(spec, 15, habit))).found[0].in_words
        == f"{habit.one_way} 10 times in 10."
    )
    assert "give nothing away" in tells_in(spec, list(games(spec, 15))).summary


def test_the_better_card_is_the_one_that_the_taker_would_rather_have():
    view = scene("enforcer mole saboteur sidekick").view(1)
    shown = CATALOG.find("avenue").bot().habits_shown
    assert shown(view, "offer mole sidekick") == {HIDING: True}
    assert shown(view, "offer enforcer saboteur") == {HIDING: False}
