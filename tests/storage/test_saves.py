import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.referee import Referee
from spytui.rules.errors import BadInput
from spytui.storage.records import read_record, write_record
from spytui.storage.saves import BrokenSave, SaveState
from tests.storage.samples import broken, finished, store, unfinished

WRITER = """
import itertools, sys
from dataclasses import replace
from pathlib import Path
from spytui.games.catalog import CATALOG
from spytui.storage.folders import Folders
from spytui.storage.saves import Saves

slot, record = Saves(CATALOG, Folders.locate()).open(Path(sys.argv[1]))
for count in itertools.count(1):
    slot.write(replace(record, extra={"count": count}))
    print(count, flush=True)
"""


def test_saves_are_listed_newest_first_with_their_true_states(saves):
    paths = [store(saves, record) for record in (unfinished(), finished(), broken())]
    listed = saves.list()
    assert [save.path for save in listed] == paths[::-1]
    assert [save.state for save in listed] == ["broken", "finished", "unfinished"]
    assert f"step {len(unfinished().steps) + 1} " in listed[0].problem
    assert listed[1].winners == Referee.replay(finished()).outcome.winners
    assert (listed[1].names, listed[1].steps) == (finished().names, len(finished().steps))
    assert listed[1].date.tzinfo
    assert saves.latest_unfinished() == listed[2]


@pytest.mark.parametrize("content", ["", "{}", '{"format": 1, "ste'])
def test_an_unreadable_save_is_listed_and_left_alone(saves, content):
    good = store(saves, unfinished())
    bad = good.with_name("bad.json")
    bad.write_text(content)
    assert {save.id: save.state for save in saves.list()}["bad"] is SaveState.UNREADABLE
    assert saves.latest_unfinished().path == good
    with pytest.raises(BadInput, match=r"bad\.json"):
        saves.open(bad)
    assert bad.read_text() == content


@pytest.mark.parametrize("saved", ["soon", 7, "0001-01-01T00:00:00+23:00"])
def test_a_bad_date_gives_way_to_the_files_own(saves, saved):
    path = saves.folder / "odd.json"
    write_record(path, replace(unfinished(), extra={"saved": saved}))
    assert saves.list()[0].date.timestamp() == pytest.approx(path.stat().st_mtime, abs=1)


def test_the_index_spares_a_second_replay(saves, monkeypatch):
    store(saves, finished())
    first = saves.list()
    monkeypatch.setattr(Referee, "replay", None)
    assert saves.list() == first


def test_the_index_never_hides_a_change(saves):
    path = store(saves, unfinished())
    saves.list()
    write_record(path, finished())
    assert saves.list()[0].state is SaveState.FINISHED


@pytest.mark.parametrize(
    "spoil",
    [
        lambda _: b"spytui 0.1.0, as that release wrote it",
        lambda raw: raw[: len(raw) // 2],
        lambda raw: raw.replace(b'"finished"', b"{        }"),
        lambda raw: raw.replace(b'"finished"', b"\xff" * 10),
    ],
)
def test_a_damaged_index_is_rebuilt(saves, folders, monkeypatch, spoil):
    store(saves, finished())
    first = saves.list()
    index = folders.cache / "saves.index"
    index.write_bytes(spoil(index.read_bytes()))
    assert saves.list() == first
    monkeypatch.setattr(Referee, "replay", None)
    assert saves.list() == first


def test_a_save_dated_in_the_future_is_not_the_latest_for_good(saves):
    path = saves.folder / "future.json"
    write_record(path, replace(unfinished(), extra={"saved": "2099-01-01T00:00:00+00:00"}))
    os.utime(path, (2**32, 2**32))
    assert saves.latest_unfinished().date.year < 2099
    later = store(saves, unfinished())
    assert saves.latest_unfinished().path == saves.quick_scan().unfinished.path == later


def test_a_quick_scan_replays_only_a_few_saves_and_says_when_there_are_more(saves, monkeypatch):
    oldest = store(saves, unfinished())
    os.utime(oldest, (1, 1))
    for _ in range(7):
        store(saves, finished())
    assert saves.quick_scan() == (None, True)
    saves.list()
    monkeypatch.setattr(Referee, "replay", None)
    latest, is_partial = saves.quick_scan()
    assert (latest.path, is_partial) == (oldest, False)


def test_a_save_is_found_by_id_in_any_case_or_by_path(saves):
    path = store(saves, unfinished())
    assert re.fullmatch(r"avenue-[a-z2-9]{5}", path.stem)
    assert saves.find(path.stem.upper()) == saves.find(str(path)) == path
    with pytest.raises(BadInput, match="no save or file 'nothing'"):
        saves.find("nothing")


def test_started_is_set_once_and_saved_every_time(saves):
    path = store(saves, unfinished())
    slot, before = saves.open(path)
    slot.write(before)
    after = read_record(CATALOG, path)
    assert after.extra["started"] == before.extra["started"]
    assert after.extra["saved"] > before.extra["saved"]


def test_a_save_in_play_cannot_be_opened_or_deleted(saves):
    slot = saves.create("agent-avenue")
    with ThreadPoolExecutor() as other_thread:
        other_thread.submit(slot.write, unfinished()).result()
    for act in (saves.open, saves.delete):
        with pytest.raises(BadInput, match="being played"):
            act(slot.path)
    slot.close()
    with pytest.raises(OSError, match="closed"):
        slot.write(unfinished())
    saves.delete(slot.path)
    assert list(saves.folder.iterdir()) == []


@pytest.mark.parametrize("writes", [1, 4, 15])
def test_a_killed_process_loses_no_finished_write_and_frees_its_save(saves, writes):
    path = store(saves, unfinished())
    command = [sys.executable, "-c", WRITER, str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
        try:
            confirmed = [int(writer.stdout.readline()) for _ in range(writes)]
            with pytest.raises(BadInput, match="being played"):
                saves.open(path)
        finally:
            writer.kill()
        confirmed += map(int, writer.stdout.read().split())
    _, record = saves.open(path)
    assert record.extra["count"] >= confirmed[-1]
    assert record.steps == unfinished().steps
    assert list(saves.folder.iterdir()) == [path]


def test_an_unwritable_folder_fails_each_write_until_it_is_fixed(saves, folders):
    folders.data.write_text("in the way")
    slot = saves.create("agent-avenue")
    with pytest.raises((NotADirectoryError, FileExistsError)):
        slot.write(unfinished())
    folders.data.unlink()
    slot.write(unfinished())
    assert saves.latest_unfinished().id == slot.id


def test_an_unwritable_cache_stops_neither_play_nor_listing(saves, folders):
    folders.cache.write_text("in the way")
    slot, _ = saves.open(store(saves, unfinished()))
    slot.write(finished())
    assert saves.list()[0].state is SaveState.FINISHED


def test_a_save_from_elsewhere_is_played_in_place(saves, tmp_path):
    path = tmp_path / "shared.json"
    write_record(path, unfinished())
    slot, _ = saves.open(path)
    slot.write(finished())
    assert read_record(CATALOG, path).steps == finished().steps
    assert list(tmp_path.iterdir()) == [path]
    assert saves.list() == []


def test_a_broken_save_goes_on_from_its_last_good_step_as_a_copy(saves):
    path = store(saves, broken())
    before = path.read_bytes()
    with pytest.raises(BrokenSave) as refusal:
        saves.open(path)
    slot, record = saves.salvage(refusal.value.path)
    assert record.steps == read_record(CATALOG, slot.path).steps == unfinished().steps
    assert path.read_bytes() == before


def test_export_copies_but_never_overwrites(saves, tmp_path):
    path = store(saves, finished())
    copy = saves.export(path, tmp_path)
    assert (copy, copy.read_bytes()) == (tmp_path / path.name, path.read_bytes())
    copy.write_text("mine")
    with pytest.raises(BadInput, match="already there"):
        saves.export(path, copy)
    assert copy.read_text() == "mine"
    with pytest.raises(BadInput, match="no such file"):
        saves.export(path, tmp_path / Path("missing", "copy.json"))
