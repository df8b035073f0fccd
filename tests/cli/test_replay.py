import json
from dataclasses import replace

import pytest

from spytui.match.referee import Referee
from tests.storage.samples import broken, finished, store, unfinished


def test_json_says_where_each_record_stands(spytui, saves):
    result = spytui("replay", store(saves, unfinished()), "--json", store(saves, finished()))
    going, over = map(json.loads, result.out.splitlines())
    assert going == {
        "game": "agent-avenue",
        "over": False,
        "to_act": list(Referee.replay(unfinished()).to_act()),
        "winners": [],
        "scores": None,
        "reason": None,
    }
    outcome = Referee.replay(finished()).outcome
    assert (over["over"], over["to_act"]) == (True, [])
    assert (over["winners"], over["reason"]) == (list(outcome.winners), outcome.reason)


def test_a_seat_adds_its_view_log_and_moves(spytui, saves):
    path = store(saves, unfinished(decisions=0))
    line = json.loads(spytui("replay", path, "--json", "--seat", 1).out)
    mine, theirs = line["view"]["hands"]
    assert (len(mine["cards"]), theirs["cards"]) == (4, None)
    assert "readings" not in mine
    assert line["moves"] == list(Referee.replay(unfinished(decisions=0)).moves(1))
    assert line["log"]


@pytest.mark.parametrize("flags", [["--json", "--seat", 2], ["--seat", 2], ["--json"], []])
def test_nothing_printed_depends_on_a_secret(spytui, saves, flags):
    def printed(secret, seed):
        hands = {1: ["enforcer", "mole", "sentinel", secret], 2: ["daredevil"] * 4}
        steps = [f"* draw {seat} {card}" for seat, cards in hands.items() for card in cards]
        record = replace(unfinished(), seed=seed, steps=(*steps, f"1 offer enforcer {secret}"))
        return spytui("replay", store(saves, record), *flags)

    assert printed("saboteur", 1).code == 0
    assert printed("saboteur", 1) == printed("codebreaker", 2)


def test_an_illegal_step_is_named_and_good_files_still_print(spytui, saves):
    bad = store(saves, broken())
    result = spytui("replay", bad, store(saves, finished()), "--json")
    assert (result.code, json.loads(result.out)["over"]) == (2, True)
    assert f"{bad}: step {len(unfinished().steps) + 1} ('1 take sideways') is illegal" in result.err


@pytest.mark.parametrize(("seat", "cause"), [(0, "1 or more"), (3, "seats are 1 to 2")])
def test_only_a_real_seat_can_be_asked_for(spytui, saves, seat, cause):
    path = store(saves, unfinished())
    assert cause in spytui("replay", path, "--json", "--seat", seat).refusal


def test_when_piped_the_story_is_plain_text(spytui, saves):
    lines = spytui("replay", store(saves, finished()).stem).out.splitlines()
    (winner,) = Referee.replay(finished()).outcome.winners
    assert lines[0] == "Agent Avenue: Random A and Random B"
    assert lines[-1] == f"{finished().names[winner - 1]} wins."


def test_last_is_the_game_that_ended_last_unless_a_save_has_that_name(spytui, saves):
    assert "no game to replay yet" in spytui("replay", "last").refusal
    ended = store(saves, finished())
    going_on = store(saves, unfinished())
    assert spytui("replay", "last") == spytui("replay", ended)
    going_on.rename(saves.folder / "last.json")
    assert "Unfinished" in spytui("replay", "last").out
