import pytest
from filelock import Timeout

from benchmarks.strength.duels import Duel, Pairing, brief
from benchmarks.strength.fingerprint import normalised
from benchmarks.strength.result_log import ResultLog
from benchmarks.strength.rows import Row
from benchmarks.strength.running import fill
from benchmarks.strength.scores import wilson

QUICK = Pairing("agent-avenue", rival="random", subject="random")


def course(log, games):
    return {n: (duel.share, duel.decisions) for n, duel in log.duels(games).items()}


def test_resuming_neither_loses_nor_repeats_a_game_even_after_a_cut_off_line(tmp_path):
    whole, broken = ResultLog(tmp_path / "whole", QUICK), ResultLog(tmp_path / "broken", QUICK)
    fill(whole, 6)
    fill(broken, 4)
    first, _, third, last = broken.path.read_bytes().splitlines(keepends=True)
    broken.path.write_bytes(first + third + last[:-9])
    assert set(broken.duels(6)) == {0, 2}

    fill(broken, 6)

    assert broken.path.read_bytes().startswith(first + third)
    assert len(broken.path.read_bytes().splitlines()) == 6
    assert course(broken, 6) == course(whole, 6)


def test_a_row_has_one_runner_at_a_time(tmp_path):
    with ResultLog(tmp_path, QUICK).writing(), pytest.raises(Timeout):
        fill(ResultLog(tmp_path, QUICK), 1)


def test_games_at_another_effort_are_kept_apart(tmp_path):
    assert ResultLog(tmp_path, QUICK).path != ResultLog(tmp_path, QUICK._replace(effort=0.5)).path


def test_code_makes_results_stale_and_prose_does_not():
    assert normalised("LIMIT = 1") == normalised('"""Why."""\nLIMIT = (1)  # so\n"""Because."""')
    assert len({normalised(f"LIMIT = {value}") for value in ("1", "2", "None", "'1'", "[1]")}) == 5


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_the_interval_matches_newcombes_published_examples(wins, games, interval):
    assert wilson(wins / games, games) == pytest.approx(interval, abs=1e-4)


def test_two_sides_count_decided_games_and_four_a_multiple_of_the_even_share():
    duels = [Duel(share, share != 0.5, 1, 1, 1, 1) for share in (1, 1, 0, 0.5)]
    two = Row(Pairing("zoologistics"), 4, 0.7).line(duels)
    four = Row(Pairing("zoologistics", 4), 4, 1.4).line(duels)
    assert "| 4 (3 decided) | 66.7% (" in two and "| no |" in two
    assert "| 4 | 2.50× (" in four and "| yes |" in four


def test_a_paced_rival_is_given_what_hard_has_averaged():
    earlier = [Duel(1, True, 10, 2, 5, 9, 100), Duel(0, True, 30, 18, 5, 9, 700)]
    briefing = brief(QUICK._replace(rival="ismcts-time"), earlier)
    assert (briefing.seconds, briefing.simulations) == (0.5, 20)
