"""Making an index from a `rulebook.md` and its `facts`. docs/rulebooks.md has the format."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import mean

from spytui.reference.book import HOUSE_MARK, Entry, folder_of
from spytui.reference.synonyms import COMMON
from spytui.reference.words import terms_of, words_of
from spytui.spec import GameSpec

_FIELDS = ("id", "covers", "house", "words", "asks", "synonyms")
_TITLE, _WORDS, _ASKS, _BODY = 5.0, 1.5, 1.0, 0.5
"""What one use of a term counts for, in each part of an entry."""
_SATURATION = 1.5


def table(*rows: Sequence[object]) -> str:
    """A Markdown table, for a game's `facts`. The first row is its heading."""
    lines = [f"| {' | '.join(map(str, row))} |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def source_of(spec: GameSpec) -> str:
    """The rulebook, with each `{{name}}` filled in from the rules package."""
    facts: Mapping[str, object] = spec.rulebook_facts()
    template = Path(folder_of(spec), "rulebook.md").read_text(encoding="utf-8")
    return re.sub(r"\{\{([\w:-]+)\}\}", lambda name: str(facts[name[1]]), template)


def index_of(spec: GameSpec) -> str:
    """The text of `index.json`: an entry or a term a line, so that a change reads as a diff."""
    preamble, *parts = re.split(r"^(?=###? )", source_of(spec), flags=re.MULTILINE)
    groups = [*COMMON, *_fields(preamble)[0].get("synonyms", "").split(";")]
    synonyms = [" ".join(dict.fromkeys(terms_of(group))) for group in groups if group.strip()]
    entries, fields = zip(*_entries(parts), strict=True)
    topics = Counter(topic for entry in entries for topic in {entry.id, *entry.covers})
    if twice := [topic for topic, count in topics.items() if count > 1]:
        raise ValueError(f"{spec.id}: more than one entry for {twice}")

    def lines(items: Iterable[str]) -> str:
        return ",\n".join(items)

    terms = sorted(_postings(entries, fields).items())
    return (
        f'{{"entries": [\n{lines(map(_json, entries))}\n],\n'
        f'"synonyms": [\n{lines(map(_json, synonyms))}\n],\n'
        f'"terms": {{\n{lines(f"{_json(term)}: {_json(places)}" for term, places in terms)}\n}}}}\n'
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _entries(parts: Iterable[str]) -> Iterator[tuple[Entry, dict[str, str]]]:
    section = ""
    for part in parts:
        heading, _, rest = part.partition("\n")
        marks, _, title = heading.partition(" ")
        if marks == "##":
            section = title
            continue
        fields, body = _fields(rest)
        asks = [ask for ask in fields.get("asks", "").split("?") if ask.strip()]
        entry = Entry(
            id=fields.get("id") or "-".join(words_of(title)),
            section=section,
            title=title,
            body=body,
            house=fields.get("house") == "yes",
            covers=fields.get("covers", "").replace(",", " ").split(),
            phrases=[" ".join(terms_of(phrase)) for phrase in (title, *asks)],
        )
        yield entry, fields


def _fields(text: str) -> tuple[dict[str, str], str]:
    """The `name: value` lines of the comment that opens a part, and the text after it."""
    comment = re.search(r"<!--(.*?)-->", text, re.DOTALL)
    if not comment:
        return {}, text.strip()
    _, *pieces = re.split(rf"^\s*({'|'.join(_FIELDS)}):", comment[1], flags=re.MULTILINE)
    values = (" ".join(value.split()) for value in pieces[1::2])
    return dict(zip(pieces[::2], values, strict=True)), text[comment.end() :].strip()


def _postings(entries: Sequence[Entry], fields: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """BM25's term weights, over an entry's parts. A long body counts for less a word."""
    bodies = [terms_of(entry.body.replace(HOUSE_MARK, "house")) for entry in entries]
    usual_length = mean(map(len, bodies))
    postings: dict[str, list[str]] = defaultdict(list)
    for place, (entry, field, body) in enumerate(zip(entries, fields, bodies, strict=True)):
        uses: dict[str, float] = defaultdict(float)
        for terms, worth in (
            (terms_of(entry.title), _TITLE),
            (set(terms_of(f"{entry.id} {field.get('words', '')}")), _WORDS),
            (terms_of(field.get("asks", "")), _ASKS),
            (body, _BODY / (0.4 + 0.6 * len(body) / usual_length)),
        ):
            for term in terms:
                uses[term] += worth
        for term, count in uses.items():
            postings[term].append(f"{place}:{max(1, round(10 * count / (count + _SATURATION)))}")
    return {term: " ".join(places) for term, places in postings.items()}
