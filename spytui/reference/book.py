"""A game's rulebook, as its generated index holds it."""

import json
import os
from importlib import import_module
from typing import NamedTuple

from spytui.spec import GameSpec

HOUSE_MARK = "(H)"
INDEX_FILE = "index.json"


class Entry(NamedTuple):
    id: str
    section: str
    title: str
    body: str
    """In the Markdown that `layout` knows."""
    house: bool
    """All of it is a house rule."""
    covers: list[str]
    """The cards, options and steps that it is the entry for, beside its id."""
    phrases: list[str]
    """The terms of its title, then of each question that it answers."""

    @property
    def house_note(self) -> str:
        if self.house:
            return "(house rule)"
        return "(includes a house rule)" if HOUSE_MARK in self.body else ""


class Book:
    def __init__(self, spec: GameSpec) -> None:
        self.spec = spec
        with open(os.path.join(folder_of(spec), INDEX_FILE), encoding="utf-8") as file:
            index = json.load(file)
        self.entries = [Entry(*entry) for entry in index["entries"]]
        self.synonyms: list[str] = index["synonyms"]
        self.terms: dict[str, str] = index["terms"]
        """Each term's entries and weights, left as text until a search wants them."""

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

    def weights(self, term: str) -> dict[int, float]:
        """How much the term is about each entry that has it, by the entry's place."""
        pairs = (pair.split(":") for pair in self.terms.get(term, "").split())
        return {int(place): int(weight) / 10 for place, weight in pairs}


def folder_of(spec: GameSpec) -> str:
    return import_module(spec.package).__path__[0]
