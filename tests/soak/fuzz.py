"""Spoilt and made-up input for each parser. It must be used, or refused on one clean line."""

import json
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from random import Random

from spytui.games.catalog import CATALOG
from spytui.match.annotations import assisted_seats
from spytui.match.referee import Referee
from spytui.match.telling import story
from spytui.plain.console import LONGEST_LINE
from spytui.plain.rulebook import look_up
from spytui.reference.answers import answer
from spytui.reference.book import Book
from spytui.reference.layout import as_text
from spytui.rules.errors import BadInput
from spytui.rules.names import Names
from spytui.rules.text import harmless
from spytui.storage.folders import Folders
from spytui.storage.keymap import USUAL_KEYS
from spytui.storage.records import LIMIT_MB, read_record
from spytui.storage.saves import Saves
from spytui.storage.service import service_record
from spytui.storage.settings import change_settings, load_settings, settings_path
from spytui.table.daily import result_line
from spytui.table.seating import bot_at
from tests.effort import search_effort
from tests.plain.scripts import Script, sit_at
from tests.soak.games import part_played
from tests.soak.mangling import ODD_TEXT, mangled_bytes, mangled_json, mangled_text, swollen

INPUTS = 50
"""For each parser, in a round. The first is huge."""
_LONGEST_REFUSAL = 600
_ANNOTATIONS = {
    "started": "2026-01-01T10:00:00+00:00",
    "saved": "2026-01-01T10:05:00+00:00",
    "assisted": [1],
    "daily": "2026-01-01",
    "takeovers": [{"seat": 1, "bot": "normal", "step": 3, "away": True, "until": 5}],
}
_SETTINGS = (
    *('name = "Zoë"', 'theme = "light"', 'pace = "fast"', 'motion = "reduced"'),
    *('drawing = "ascii"', "# a comment", "[keys]", 'hint = "i"', 'left = "h"', 'menu = "ctrl+x"'),
)
_TOML_KEYS = ("name", "Name", "theme", "keys", "keys.hint", "name.a", '""', *USUAL_KEYS)
_TOML_VALUES = (
    "1",
    "nan",
    "true",
    "[]",
    "[[1]]",
    "{}",
    '{hint = "i"}',
    "2026-01-01",
    '"f1"',
    '"q"',
)
_TOML_VALUES += ('"\\u001b"', '"""', "0x" + "f" * 5000, "[" * 200 + "]" * 200, '"dark"')
_COMMANDS = ("help", "look", "notes", "log", "log all", "back", "undo", "rules", "more", "no")


async def every_parser(spec, seed, tally, inputs=INPUTS, scale=1.0):
    """`scale` shrinks the huge inputs."""
    for parser in (_records, _settings, _answers, _searches):
        rng = Random(f"{spec.id}/{seed}/{parser.__name__}")
        trying = partial(_trying, tally, parser.__name__.strip("_"), seed)
        await parser(spec, rng, inputs, scale, trying)


@contextmanager
def _trying(tally, parser, seed, given):
    """Gives a list, for refusals that are not raised."""
    refusals, about = [], f"{parser}, seed {seed}, {len(given):,} long: {given[:50]!a}"
    try:
        with tally.timing(about):
            try:
                yield refusals
            except BadInput as refusal:
                refusals.append(str(refusal))
        for text in refusals:
            assert 0 < len(text) < _LONGEST_REFUSAL and text == harmless(text), ascii(text[:999])
    except Exception as fault:
        fault.add_note(f"The input: {given[:2000]!a}")
        raise
    tally.add(parser, "refused" if refusals else "used")


def _check_harmless(text):
    for line in text.split("\n"):
        assert line == harmless(line), ascii(line)


async def _records(spec, rng, inputs, scale, trying):
    sound = part_played(spec, rng, rng.choice((0.1, 0.3, 1)), ("easy", "Bo")).to_dict()
    sound |= _ANNOTATIONS
    saves = Saves(CATALOG, Folders.locate())
    saves.folder.mkdir(parents=True, exist_ok=True)
    for number in range(inputs):
        text = json.dumps(mangled_json(sound, rng) if number % 4 else sound, indent=1)
        if number == 0:
            pieces = ("[", '{"a":', "[],", '"1 x",', '{"name":"a"},', "9", " ", "1.5,")
            huge = swollen(pieces, int(scale * LIMIT_MB * 2**20) - len(text), rng)
            start = rng.choice(('"steps": [', '"seats": [', '"assisted": [', '"takeovers": ['))
            text = text.replace(start, start + huge)
        elif number % 4 == 0:
            text = mangled_text(text, rng)
        path = saves.folder / f"{number}.json"
        path.write_bytes(data := mangled_bytes(text, rng))
        with trying(data):
            (summary,) = saves.list()
            _check_harmless(f"{summary.date:%d %b %H:%M} {summary.problem}")
            service_record(CATALOG, saves.played_games("Ada"))
            _use_record(read_record(CATALOG, path), saves)
        path.unlink()


def _use_record(record, saves):
    referee = Referee.replay(record)
    _check_harmless(" ".join(story(referee.view(1), Names(record.names, 1))))
    _check_harmless(f"{result_line(record)} {bot_at(record, 1)} {assisted_seats(record)}")
    slot = saves.create(record.game)
    try:
        slot.write(referee.record())
    except OSError as problem:  # the game's screen says that it is not saved
        raise BadInput(problem.strerror) from None
    finally:
        slot.close()
    assert read_record(CATALOG, slot.path).steps == referee.record().steps
    slot.path.unlink()


async def _settings(spec, rng, inputs, scale, trying):
    folders = Folders.locate()
    folders.config.mkdir(parents=True, exist_ok=True)
    for number in range(inputs):
        lines = [line for line in _SETTINGS if rng.random() < 0.8]
        key, value = rng.choice(_TOML_KEYS), rng.choice(_TOML_VALUES)
        extra = rng.choice((f"{key} = {value}", f"{key} = {value}", f"[{key}]", f"[[{key}]]", ""))
        if number == 0:
            pieces = ("[", "{a=", "a.", "x\n", "a = 1\n", "[a]\n", "\n", "# c\n", " ", "9", '"')
            huge = swollen(pieces, int(scale * rng.choice((50_000, 50_000, 2**20))), rng)
            extra = rng.choice((huge, f"name = {huge}", f"{huge}b = 1", f"[{huge}b]"))
        lines.insert(rng.randint(0, len(lines)), extra)
        text = "\n".join(lines)
        data = mangled_bytes(mangled_text(text, rng) if number % 2 else text, rng)
        settings_path(folders).write_bytes(data)
        with trying(data) as refusals:
            settings, problems = load_settings(folders)
            refusals += problems
            _check_harmless(f"{settings.name} {settings.keys}")
            with suppress(OSError):  # the settings screen says that the change was not kept
                change_settings(folders, theme="high-contrast")
                assert load_settings(folders)[0] == replace(settings, theme="high-contrast")
        for file in folders.config.iterdir():
            file.unlink()


async def _answers(spec, rng, inputs, scale, trying):
    """Each is timed until the next is asked for. If a game ends, another takes the rest."""
    moves = [step.partition(" ")[2] for step in part_played(spec, rng, 1, ["Bo"]).steps]
    words = " ".join((*moves, *_COMMANDS)).split()
    lines = [swollen(("1", "a ", " ", "rules ", "e\u0301"), int(scale * 10**6), rng)]
    while len(lines) < inputs:
        line = rng.choice(
            (*map(rng.choice, (moves, _COMMANDS, ODD_TEXT, "12")), _blend(words, rng))
        )
        lines.append(mangled_text(line, rng) if rng.random() < 0.5 else line)
    script = Script(())

    def typed():
        for line in lines:
            before = len(script.text)
            with trying(data := mangled_bytes(line, rng)) as refusals:
                yield data
                said = script.text[before:]
                _check_harmless(said)
                refusals += [s for s in said.split("\n") if s.startswith("You may answer")]

    answers = typed()

    async def fetch():
        data = next(answers, None)
        script.end() if data is None else script.feed(data + b"\n")

    script.fetch = fetch
    with search_effort(0.001):
        while not script.has_more:
            record = part_played(spec, rng, rng.random() * 0.5, ("random", "random", "Bo"))
            await sit_at(script, record)
    _check_harmless(script.text)


async def _searches(spec, rng, inputs, scale, trying):
    entries = [entry for section in Book(spec).sections().values() for entry in section]
    words = " ".join(f"{entry.title} {entry.id} {entry.body[:80]}" for entry in entries).split()
    for number in range(inputs):
        text = mangled_text(_blend(words, rng), rng)
        if number == 0:
            most = int(scale * 2**17)  # about what a command line can hold
            noise = "".join(rng.choices("abcdefghijklmnop ", k=most))
            text = rng.choice((noise, swollen(("a", "win ", "-", "ﷺ", "e\u0301"), most, rng)))
        asked = rng.choice(([spec.id, text], text.split(" "), [text]))
        with trying(text) as refusals:
            found = answer(CATALOG, asked, False, rng.randint(30, 98))
            _check_harmless(shown := as_text(found.rows, styled=False))
            refusals += [] if found.found else [shown.partition("\n")[0]]
            _check_harmless("\n".join(look_up(spec, text[:LONGEST_LINE])))


def _blend(words, rng):
    return " ".join(rng.choices(words, k=rng.choice((1, 2, 3, 8, 100))))
