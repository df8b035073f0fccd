"""A game's rulebook: its entries, and the index that searches them."""

from functools import cache
from importlib import import_module
from pathlib import Path

from spytui.reference.index import Index, cached_index
from spytui.reference.parsing import HOUSE_MARK, Entry, ParsedBook, parse
from spytui.spec import GameSpec
from spytui.storage.folders import Folders

__all__ = ["HOUSE_MARK", "Book", "Entry"]


class Book:
    def __init__(self, listing: GameSpec) -> None:
        self.listing = listing
        self.index = _index_of(listing)
        self.entries = self.index.entries()

    @property
    def summary(self) -> Entry:
        return self.entries[0]

    def entry(self, topic: str) -> Entry | None:
        return next((e for e in self.entries if topic == e.id or topic in e.covers), None)

    def sections(self) -> dict[str, list[Entry]]:
        sections: dict[str, list[Entry]] = {}
        for entry in self.entries:
            sections.setdefault(entry.section, []).append(entry)
        return sections


@cache
def _index_of(listing: GameSpec) -> Index:
    folder = Path(import_module(listing.package).__path__[0])

    def read() -> ParsedBook:
        return parse((folder / "rulebook.md").read_text("utf-8"), listing.rulebook_facts())

    rules = folder.parent.parent / "rules"
    sources = (folder, rules, rules / folder.name, Path(__file__).parent)
    file = Folders.locate().cache / "rulebooks" / f"{listing.id}.sqlite"
    return cached_index(file, sources, read)
