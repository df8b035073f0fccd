import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from functools import partial

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.storage.records import read_record
from tests.platforms import posix_only

DUEL = ("simulate", "avenue", "--seats", "normal,RANDOM")


def test_the_figures_are_those_of_the_records(spytui, tmp_path):
    result = spytui(*DUEL, "--games", 10, "--seed", 1, "--records", tmp_path / "new", "--json")
    games = [
        Referee.replay(read_record(CATALOG, path)) for path in sorted(tmp_path.glob("new/*.json"))
    ]
    assert [game.header.players[0].bot for game in games] == ["normal", "random"] * 5
    winners = [(game.header.players[s - 1].bot, s) for game in games for s in game.outcome.winners]
    bots, seats = map(Counter, zip(*winners, strict=True))
    assert json.loads(result.out) == {
        "games": 10,
        "wins": [bots["normal"], bots["random"]],
        "wins_by_seat": [seats[1], seats[2]],
        "mean_decisions": sum(len(game.decisions) for game in games) / 10,
        "endings": Counter(game.outcome.reason for game in games),
    }
    assert result.err == ""


def test_workers_that_keep_dying_end_the_run_with_one_clear_line(spytui, monkeypatch):
    monkeypatch.setattr("spytui.table.simulation.usable_cores", lambda: 2)
    monkeypatch.setattr("spytui.table.simulation.init_worker", partial(os._exit, 1))
    assert (
        "after 0 of 4 games, because a worker process died" in spytui(*DUEL, "--games", 4).refusal
    )


def test_the_table_names_the_bots_and_the_seed(spytui):
    out = spytui(*DUEL, "--games", 2, "--seed", 3).out
    assert "2 games, mode=simple, seed 3" in out
    assert "\nNormal A " in out


def test_different_runs_can_share_a_folder_of_records(spytui, tmp_path):
    for seed in (1, 2):
        spytui(*DUEL, "--games", 1, "--seed", seed, "--records", tmp_path)
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--seats", "me,normal"], "no bot 'me'"),
        (["--seats", "genius,normal"], "no bot 'genius'"),
        (["--seats", "easy"], "takes 2-4 seats"),
        (["--games", "0"], "1 or more"),
        (["--games", "1", "--records", __file__], "not a folder"),
    ],
)
def test_bad_input_is_named(spytui, words, cause):
    assert cause in spytui(*DUEL, *words).refusal


@pytest.mark.parametrize(
    ("send", "stop", "code"), [("killpg", "SIGINT", 130), ("kill", "SIGKILL", -9)]
)
@posix_only
def test_stopping_is_quiet_and_leaves_no_worker(tmp_path, send, stop, code):
    endless = ("simulate", "avenue", "--seats", "random,random", "--games", "100000")
    with subprocess.Popen(
        [sys.executable, "-m", "spytui", *endless, "--records", tmp_path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(tmp_path.glob("*.json")):
            time.sleep(0.01)
        getattr(os, send)(process.pid, getattr(signal, stop))
        # The pipes close only once the workers, which share them, have gone too.
        out, err = process.communicate(timeout=60)
    assert (process.returncode, out) == (code, b"")
    assert b"Traceback" not in err
