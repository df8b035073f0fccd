"""The cached index: built once, and never stale, fatal or needed."""

import os
from pathlib import Path

import pytest

from spytui.reference.cache import cache_folder, cached_index
from spytui.reference.parsing import parse
from spytui.storage.folders import Folders


class CachedBook:
    def __init__(self, folder):
        self.source, self.file = (
            folder / "rulebook.md",
            folder / ("cache ?#%" if os.name == "posix" else "cache #%") / "book.sqlite",
        )
        self.source.write_text("## Cards\n### Fox\nIt scores.")
        self.builds = 0

    def read(self):
        self.builds += 1
        return parse(self.source.read_text(), {})

    def titles(self):
        index = cached_index(str(self.file), [str(self.source.parent)], self.read)
        assert index.has("scoring")
        return [entry.title for entry in index.entries()]


@pytest.fixture
def book(tmp_path):
    return CachedBook(tmp_path)


def test_the_index_is_built_once(book):
    assert (book.titles(), book.titles(), book.builds) == (["Fox"], ["Fox"], 1)
    assert list(book.file.parent.iterdir()) == [book.file]


def test_a_changed_book_is_indexed_again(book):
    book.titles()
    book.source.write_text("## Cards\n### Hare\nIt scores.")
    assert book.titles() == ["Hare"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"junk" * 2000,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-8192] + bytes(8192),
        lambda data: data.replace(b"It scores", b"It \xffcores"),
    ],
)
def test_a_damaged_index_is_replaced(book, damage):
    book.titles()
    book.file.write_bytes(damage(book.file.read_bytes()))
    assert (book.titles(), book.titles(), book.builds) == (["Fox"], ["Fox"], 2)


def test_a_cache_folder_that_cannot_be_written_is_not_needed(book):
    book.file.parent.touch()
    assert book.titles() == ["Fox"]


@pytest.mark.parametrize("name", ["HOME", "XDG_CACHE_HOME", "SPYTUI_HOME"])
def test_the_cache_folder_is_the_one_that_everything_else_uses(monkeypatch, tmp_path, name):
    monkeypatch.delenv("SPYTUI_HOME")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setenv(name, str(tmp_path))
    assert Path(cache_folder()) == Folders.locate().cache
