"""A game's rulebook: its entries, and the index that searches them."""

import os
from functools import cache
from importlib import import_module

from spytui.reference.cache import cache_folder, cached_index
from spytui.reference.index import Index
from spytui.reference.parsing import HOUSE_MARK, Entry, ParsedBook, parse
from spytui.spec import GameSpec

__all__ = ["HOUSE_MARK", "Book", "Entry"]


class Book:
    def __init__(self, spec: GameSpec, edition: int | None = None) -> None:
        """With no edition it is the latest, which a look-up cannot name without loading rules."""
        self.spec = spec
        self.earlier = edition if edition and edition < spec.rules().version else None
        self.index = _index_of(spec, self.earlier)
        self.entries = self.index.entries()

    @property
    def title(self) -> str:
        return f"{self.spec.title}, edition {self.earlier}" if self.earlier else self.spec.title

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
def _index_of(spec: GameSpec, earlier: int | None) -> Index:
    folder = import_module(spec.package).__path__[0]

    def read() -> ParsedBook:
        with open(os.path.join(folder, "rulebook.md"), encoding="utf-8") as file:
            return parse(file.read(), spec.rulebook_facts(earlier or spec.rules().version))

    rules = os.path.join(folder, os.pardir, os.pardir, "rules", os.path.basename(folder))
    name = f"{spec.id}-{earlier}" if earlier else spec.id
    path = os.path.join(cache_folder(), "rulebooks", f"{name}.sqlite")
    return cached_index(path, (folder, rules, os.path.dirname(__file__)), read)
