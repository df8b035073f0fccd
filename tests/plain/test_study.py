"""Guides, puzzles, matches, replays and debriefs, in line mode."""

import re
from dataclasses import replace
from datetime import date

import pytest

from spytui.cli.lines import play_from
from spytui.games.catalog import CATALOG
from spytui.host import openings
from spytui.storage.folders import Folders
from spytui.table import daily
from spytui.table.lesson import Do
from spytui.table.puzzle import shipped_puzzles
from spytui.table.seating import players_from
from spytui.table.simulation import Plan, play_game
from tests.plain.scripts import Script, ones

every_game = pytest.mark.parametrize("spec", CATALOG, ids=lambda spec: spec.id)


async def run(opening, answers):
    script = Script(answers)
    assert await play_from(opening, Folders.locate(), script)
    return script


@every_game
async def test_a_guided_game_is_played_to_its_end_and_never_points_at_a_screen(spec):
    beats = [beat for beat in spec.lesson().script if not isinstance(beat, str)]
    script = await run(openings.Learn(spec), [b.move if isinstance(b, Do) else "1" for b in beats])
    assert script.text.count("\nGuide, ") == len(beats) and "the end of the guide" in script.text
    assert not Folders.locate().data.joinpath("saves").exists()
    guide = " ".join(line for line in script.text.lower().splitlines() if line.startswith("guide"))
    assert guide.isascii()
    assert not [w for w in ("cursor", "screen", "press ", "top left", "plate") if w in guide]


async def test_a_guide_turns_down_another_move():
    spec = CATALOG.find("avenue")
    reading = next(n for n, beat in enumerate(spec.lesson().script) if isinstance(beat, Do))
    script = await run(openings.Learn(spec), ["1"] * reading + ["discard", "1"])
    assert "another move in mind" in script.text


@every_game
async def test_always_answering_one_ends_a_guided_game(spec):
    assert "the end of the guide" in (await run(openings.Learn(spec), ones())).text


async def test_a_puzzle_has_no_hints_and_tells_how_its_game_ends():
    spec = CATALOG.find("animals")
    script = await run(openings.Solve(spec), ["hint", "answer"])
    assert "not for a puzzle" in script.after("hint") and "the rules" not in script.after("hint")
    assert re.search(r"^(You win|Magpie wins)\.", script.after("answer"), re.MULTILINE)


@every_game
async def test_a_puzzle_tells_what_goes_wrong_and_can_be_tried_again(spec):
    first, second, *_ = shipped_puzzles(spec)
    *_, worst = first.chances
    script = await run(openings.Solve(spec), [worst, "try again", first.best, "next", "answer"])
    assert script.after(worst).startswith("Not that.") and "where it could be" in script.after(
        worst
    )
    assert "Solved." in script.after(first.best) and "The answer." in script.after("answer")
    assert second.grade in script.after("next")


async def test_todays_puzzle_tells_the_streak(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 4))
    assert "streak is 0 days" in (await run(openings.Solve(None), ["answer"])).text


async def test_a_match_is_set_up_and_played_through_and_then_looked_back_on():
    script = await run(openings.Menu(), ["avenue", "match 3", "dodo", "simple", *ones()])
    assert "This is game 2 of 3." in script.text and "the match, 2 to" in script.text
    assert "Your rating goes from 800" in script.text
    script = await run(openings.Menu(), ["look back", "record", "look back", "replay", "rest"])
    assert "At Agent Avenue you are rated" in script.text and "Too soon to say" in script.text
    assert "Move 2: " in script.after("rest")


async def test_a_replay_and_its_debrief_number_moves_alike():
    plan = Plan(CATALOG.find("avenue"), ("random", "normal"), {}, 3, 1, keep_records=True)
    record = replace(play_game(plan, 1).record, players=players_from(["Ada", "normal"]))
    script = await run(openings.Replay((record,), 1), ["debrief", "look for it", "answer", "quit"])
    assert "The answer." in script.after("answer")
    number = script.after("debrief").split("Move ")[1].split(":")[0]
    script = await run(
        openings.Replay((record,), 1), [f"move {number}", "look", "move 999", "back"]
    )
    assert script.after(f"move {number}").startswith(f"Move {number}: You ")
    assert "from 0 to" in script.after("move 999")
    assert script.after("back").startswith(f"Move {int(number) - 1}: ")
