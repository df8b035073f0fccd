import errno
import json
import os
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.record import Player
from spytui.rules.errors import BadInput
from spytui.storage import files
from spytui.storage.records import read_record, write_record
from tests.platforms import posix_only
from tests.storage.samples import finished, unfinished

ENCODINGS = ["utf-8", "utf-8-sig", "cp1252"] + [
    f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_record_saved_again_by_an_editor_reads_the_same(path, encoding, newline):
    record = replace(unfinished(), players=(Player("Zoë’s"), Player("Bo", "easy")))
    data = record.to_dict()
    data["steps"] = [f" {step.upper().replace(' ', '  ')} " for step in record.steps]
    text = json.dumps(data, indent="\t", sort_keys=True, ensure_ascii=False)
    path.write_bytes(text.replace("\n", newline).encode(encoding))
    assert read_record(CATALOG, path) == record


def test_a_record_is_written_a_step_a_line_and_keeps_unknown_keys(path):
    record = replace(finished(), extra={"note": ["間諜", "\ud800"]})
    write_record(path, record)
    lines = [line.strip(' ",') for line in path.read_text("utf-8").splitlines()]
    assert tuple(lines[-2 - len(record.steps) : -2]) == record.steps
    assert read_record(CATALOG, path) == record


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"{}", '"format" is missing'),
        (b'{"format": 1, "ga', "cut off"),
        (b'{"format": 1,\n oops}', "line 2"),
        ('{"format": 1}'.encode("utf-16")[:-1], "not text"),
        (b"\x89PNG\r\n\x1a\n", "not JSON"),
        (b'{"seed": 1, "seed": 2}', "'seed' is given twice"),
        (b"[" * 100_000, "nested"),
        (b'{"a":' + b"[" * 400 + b"]" * 400 + b"}", "nested"),
        (b"9" * 5000, "too long"),
        (b'{"format": 1e999}', "whole number"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_cause(path, content, cause):
    path.write_bytes(content)
    with pytest.raises(BadInput, match=rf"game\.json: .*{cause}"):
        read_record(CATALOG, path)


def test_a_whole_number_may_have_a_point_unless_it_was_rounded(path):
    data = unfinished().to_dict() | {"format": 1.0, "rules": 1.0}
    path.write_text(json.dumps(data | {"seed": 7.0}))
    assert read_record(CATALOG, path) == replace(unfinished(), seed=7)
    path.write_text(json.dumps(data | {"seed": 2.0**60}))
    with pytest.raises(BadInput, match='"seed" should be a whole number'):
        read_record(CATALOG, path)


def test_five_megabytes_load_and_a_byte_more_is_refused(path):
    record = unfinished()
    path.write_text(json.dumps(record.to_dict()).ljust(5 * 1024 * 1024))
    assert read_record(CATALOG, path) == record
    path.write_text(path.read_text() + " ")
    with pytest.raises(BadInput, match="larger than 5 MB"):
        read_record(CATALOG, path)


@pytest.mark.parametrize(
    ("make", "cause"), [("mkdir", "folder"), pytest.param("mkfifo", "pipe", marks=posix_only)]
)
def test_what_is_not_a_file_is_refused_without_waiting(path, make, cause):
    getattr(os, make)(path)
    with pytest.raises(BadInput, match=cause):
        read_record(CATALOG, path)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_record(path, unfinished())
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_record(path, finished())
    assert read_record(CATALOG, path) == unfinished()
    assert list(path.parent.iterdir()) == [path]


@posix_only
def test_writing_keeps_a_link_and_the_files_permissions(path):
    write_record(path, unfinished())
    path.chmod(0o600)
    link = path.with_name("link.json")
    link.symlink_to(path)
    write_record(link, finished())
    assert read_record(CATALOG, path) == finished()
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_record_too_large_to_read_back_never_replaces_its_file(path):
    write_record(path, unfinished())
    with pytest.raises(OSError, match="over 5 MB"):
        write_record(path, replace(unfinished(), extra={"note": "é" * 3_000_000}))
    assert read_record(CATALOG, path) == unfinished()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fcntl")
@pytest.mark.parametrize(("supported", "syncs"), [(True, ["full"] * 2), (False, ["plain"] * 2)])
def test_on_macos_the_drive_is_told_to_flush(path, monkeypatch, supported, syncs):
    def fcntl(_, command):
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        made.append(command)

    record, made = unfinished(), []
    monkeypatch.setattr(files, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda _: made.append("plain"))
    monkeypatch.setattr(sys, "platform", "darwin")
    write_record(path, record)
    assert made == syncs
