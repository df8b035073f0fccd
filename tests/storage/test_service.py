import shutil
from dataclasses import replace

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.storage.service import Tally, service_record, standings
from spytui.storage.settings import change_settings, load_settings, settings_path
from spytui.storage.summaries import Result, Standing
from spytui.table.seating import players_from, taken_over
from tests.server.tables import played_until
from tests.storage.samples import store, unfinished


def resigned(seats, by, game="agent-avenue", **extra):
    referee = Referee(Record.new(CATALOG.find(game), players_from(seats.split(",")), seed=1))
    referee.play(by, "resign")
    return replace(referee.record(), extra=extra)


def test_wins_and_streaks_are_kept_by_game_and_level_with_assisted_games_apart(saves):
    for record in (
        resigned("Ada,hard", 2),
        resigned("hard,Ada", 1),
        resigned("Ada,hard", 1, assisted=[1]),
        resigned("Ada,hard", 2),
        resigned("Ada,hard", 1),
        resigned("Ada,hard", 2),
        resigned("Ada,easy", 2, "spy-n-battle", assisted=[1]),
        resigned("Bo,ADA", 1),
        resigned("Bo,Cy", 1),
        resigned("easy,easy", 1),
        unfinished(),
    ):
        store(saves, record)
    assert service_record(CATALOG, saves.played_games("Ada")) == [
        ("Agent Avenue", "hard", Tally(5, 4, streak=1, best_streak=3, assisted_games=1)),
        ("Agent Avenue", "people", Tally(1, 1, streak=1, best_streak=1)),
        ("Spy 'n Battle", "easy", Tally(assisted_games=1, assisted_wins=1)),
        ("All games", "", Tally(6, 5, streak=2, best_streak=3, assisted_games=2, assisted_wins=1)),
    ]


def test_the_rival_is_the_strongest_bot_of_another_side():
    referee = Referee.replay(resigned("Ada,hard,easy,normal", 3))
    assert standings(referee) == (Standing(1, "normal", won=True, assisted=False),)


def test_a_resigned_seat_has_lost_even_if_its_bot_goes_on_to_win():
    record = Record.new(
        CATALOG.find("secret-of-the-woods"), players_from(["Ada", "Bo", "Cy"]), seed=1
    )
    referee = played_until(Referee(record), lambda game: game.outcome)
    winner = referee.outcome.winners[0]
    assert standings(referee)[winner - 1].won
    referee.header = taken_over(record, winner, 0)
    assert not standings(referee)[winner - 1].won


def games_and_wins(saves, name):
    total = service_record(CATALOG, saves.played_games(name))[-1].tally
    return total.games, total.wins


def test_a_copy_counts_once_but_the_same_moves_played_again_count_again(saves):
    path = store(saves, resigned("Ada,hard", 2))
    shutil.copy(path, path.with_name("conflicted copy.json"))
    path.with_name("resaved.json").write_text(path.read_text(), "utf-16")
    assert (len(saves.list()), games_and_wins(saves, "Ada")) == (3, (1, 1))
    store(saves, resigned("Ada,hard", 2))
    assert games_and_wins(saves, "Ada") == (2, 2)


@pytest.mark.parametrize("seats", ["me,Bo", "Me,Zoë", "ZOE\u0308,Bo", "Player,Player 2"])
def test_your_seat_is_me_or_has_your_name(saves, seats):
    store(saves, resigned(seats, 2))
    assert games_and_wins(saves, "Zoë") == (1, 1)


def test_changing_your_name_in_the_app_or_the_file_keeps_your_results(saves, folders):
    change_settings(folders, name="Ada")
    store(saves, resigned("Ada,Bo", 2))
    settings_path(folders).write_text('name = "Cy"')
    store(saves, resigned(f"Bo,{load_settings(folders)[0].name}", 2))
    store(saves, resigned("Bo,Di", 2))
    settings_path(folders).write_text('name = "Ed"')
    assert games_and_wins(saves, "Ed") == (2, 1)


def test_a_summary_gives_the_result_scores_and_opponents(saves):
    record = Record.new(
        CATALOG.find("secret-of-the-woods"), players_from(["Ada", "easy", "Bo"]), seed=1
    )
    referee = played_until(Referee(record), lambda game: game.outcome)
    store(saves, referee.record())
    (fresh,), (summary,) = saves.list(), saves.list()
    assert summary == fresh
    assert (summary.scores, summary.ending) == (referee.outcome.scores, referee.outcome.reason)
    assert summary.opponents(1) == [(2, "Pigeon", "easy"), (3, "Bo", None)]
    assert tuple(s for s in (1, 2, 3) if summary.result(s) != "lost") == referee.outcome.winners
    assert summary._replace(winners=(1, 2)).result(2) is Result.SHARED


def test_a_teammate_is_no_opponent_and_a_teams_win_is_not_shared(saves):
    store(saves, resigned("Ada,hard,easy,normal", 3))
    (summary,) = saves.list()
    assert [opponent.bot for opponent in summary.opponents(1)] == ["easy", "normal"]
    assert (summary.result(1), summary.result(3)) == (Result.WON, Result.LOST)
