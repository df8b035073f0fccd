from dataclasses import replace

from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.storage.service import Tally, standings
from spytui.storage.summaries import Standing
from spytui.table.seating import players_from, taken_over
from tests.server.tables import played_until
from tests.storage.samples import store, unfinished


def resigned(seats, by, game="agent-avenue", **extra):
    referee = Referee(Record.new(game, players_from(seats.split(",")), seed=1))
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
    assert saves.service_record("Ada") == [
        ("Agent Avenue", "hard", Tally(5, 4, streak=1, best_streak=3, assisted_games=1)),
        ("Agent Avenue", "people", Tally(1, 1, streak=1, best_streak=1)),
        ("Spy 'n Battle", "easy", Tally(assisted_games=1, assisted_wins=1)),
        ("All games", "", Tally(6, 5, streak=2, best_streak=3, assisted_games=2, assisted_wins=1)),
    ]


def test_the_rival_is_the_strongest_bot_of_another_side():
    referee = Referee.replay(resigned("Ada,hard,easy,normal", 3))
    assert standings(referee) == (Standing(1, "normal", won=True, assisted=False),)


def test_a_resigned_seat_has_lost_even_if_its_bot_goes_on_to_win():
    record = Record.new("secret-of-the-woods", players_from(["Ada", "Bo", "Cy"]), seed=1)
    referee = played_until(Referee(record), lambda game: game.outcome)
    winner = referee.outcome.winners[0]
    assert standings(referee)[winner - 1].won
    referee.header = taken_over(record, winner, 0)
    assert not standings(referee)[winner - 1].won
