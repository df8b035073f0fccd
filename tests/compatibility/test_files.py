"""Every release's saves, settings and set-ups still open, whole."""

import json
import tomllib
from contextlib import closing
from dataclasses import asdict
from datetime import date

import spytui
from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.storage.attempts import was_attempted
from spytui.storage.folders import Folders
from spytui.storage.puzzle_log import read_puzzle_log
from spytui.storage.saves import Saves
from spytui.storage.service import service_record
from spytui.storage.settings import change_settings, load_settings, settings_path
from spytui.storage.setups import is_first_visit, last_setup
from spytui.table.table import Table
from spytui.table.thinking import Thinker
from tests.compatibility.describing import (
    describe_game,
    describe_puzzles,
    describe_service,
    describe_setup,
)
from tests.compatibility.playing import play_on
from tests.compatibility.releases import RELEASES, assert_holds


def stored(save):
    return json.loads(Saves(CATALOG, Folders.locate()).find(save).read_text(encoding="utf-8"))


def test_every_game_has_a_finished_and_an_unfinished_save_kept():
    saves = [save for release in RELEASES for save in release.expected["saves"].values()]
    kept = {(save["game"], bool(save["to_act"])) for save in saves}
    assert kept >= {(spec.id, goes_on) for spec in CATALOG for goes_on in (True, False)}


def test_saves_are_listed_with_their_states(expected, json_of):
    assert {save["id"]: (save["game"], save["state"]) for save in json_of("saves")} == {
        name: (save["game"], "unfinished" if save["to_act"] else "finished")
        for name, save in expected["saves"].items()
    }
    for name, entries in expected["service"].items():
        assert_holds(
            describe_service(
                service_record(CATALOG, Saves(CATALOG, Folders.locate()).played_games(name))
            ),
            entries,
        )


def test_saves_open_whole_and_saving_again_loses_no_key(expected):
    saves = Saves(CATALOG, Folders.locate())
    for name, game in expected["saves"].items():
        before = stored(name)
        slot, record = saves.open(saves.find(name))
        with closing(slot):
            assert_holds(describe_game(Referee.replay(record)), game)
            slot.write(record)
        after = stored(name)
        assert after.pop("saved") != before.pop("saved")
        assert_holds(after, before)


def test_the_same_seed_and_moves_give_the_same_draws(expected):
    for name in expected["saves"]:
        record = stored(name)
        match = spytui.Match.from_record(record | {"steps": []})
        for actor, _, move in (step.partition(" ") for step in record["steps"]):
            if actor != "*":
                match.play(int(actor), move)
        assert match.record()["steps"] == record["steps"]


async def test_unfinished_saves_play_on_to_an_end(expected):
    saves, bot = Saves(CATALOG, Folders.locate()), spytui.bot("random", seed=1)
    for name in [name for name, save in expected["saves"].items() if save["to_act"]]:
        slot, record = saves.open(saves.find(name))
        with closing(slot):
            table = Table(record, slot.write, Thinker(CATALOG).think)
            await play_on(table, len(record.steps) + 1)
            await table.close()
        *steps, _ = stored(name)["steps"]
        assert steps[: len(record.steps)] == list(record.steps)
        match = spytui.Match.from_record(stored(name))
        while seats := match.to_act():
            match.play(seats[0], bot.choose(match.view(seats[0])))
        assert match.outcome


def test_settings_open_whole_and_saving_again_loses_nothing(expected):
    folders = Folders.locate()
    before = settings_path(folders).read_text(encoding="utf-8")
    settings, problems = load_settings(folders)
    assert problems == []
    assert_holds(asdict(settings), expected["settings"])
    change_settings(folders, name="Bo")
    after = settings_path(folders).read_text(encoding="utf-8")
    assert_holds(tomllib.loads(after), expected["settings"] | {"name": "Bo"})
    assert {line for line in before.splitlines() if "#" in line} <= set(after.splitlines())


def test_set_ups_visits_and_the_daily_attempt_are_remembered(expected):
    folders = Folders.locate()
    for game, setup in expected["setups"].items():
        assert_holds(describe_setup(last_setup(folders, CATALOG.by_id(game))), setup)
        assert not is_first_visit(folders, game)
    assert was_attempted(folders, date.fromisoformat(expected["daily"]))


def test_puzzles_solved_and_blunders_to_practise_are_remembered(expected):
    none = {"solved": [], "days": [], "mistakes": []}
    assert_holds(describe_puzzles(read_puzzle_log(Folders.locate())), expected.get("puzzles", none))
