"""What the commands promise. A later change may add to these tables, but not take from them."""

import json
from dataclasses import asdict

import click
import pytest

from spytui.cli import output
from spytui.cli.group import COMMANDS, spytui
from spytui.cli.main import main
from spytui.server.limits import Limits
from spytui.storage.files import write_text
from spytui.storage.folders import Folders
from spytui.storage.settings import load_settings, settings_path

# Each command's shortest line, and then a line with every argument that it takes.
LINES = {
    "play": ("avenue", "avenue --seats a,b --option a=b --option c=d --seed 7 --best-of 3 --plain"),
    "learn": ("avenue", "avenue --plain"),
    "puzzle": ("", "avenue --plain"),
    "daily": ("", "--plain"),
    "resume": ("", "save --plain"),
    "games": ("", "--json"),
    "saves": ("", "--json"),
    "stats": ("",),
    "rules": ("", "avenue some words --all"),
    "replay": ("file", "file another --seat 1 --json", "last --plain"),
    "simulate": (
        "avenue --seats easy,easy",
        "avenue --seats easy,easy --games 2 --option a=b --seed 7 --records folder --json",
    ),
    "serve": (
        "",
        "--host h --port 1 --authorized-keys file --public-name n --limit a=1 --limit b=2 --limits",
        "--notify-file file",
    ),
    "club": ("players",),
    "ban": ("", "who --lift"),
    "completion": ("bash", "zsh", "fish"),
}
DEFAULTS = {"serve": {"host": "127.0.0.1", "port": 2222}, "simulate": {"games": 100}}
EXIT_CODES = {"OK": 0, "NOTHING_FOUND": 1, "BAD_INPUT": 2, "CRASHED": 70, "INTERRUPTED": 130}
EXITS = {"--version": 0, "--help": 0, "-h": 0, "rules avenue xyzzy": 1, "play chess": 2}
STANDING = "game over to_act winners scores reason"
JSON_KEYS = {
    "games": "id title seats options",
    "saves": "id game date state path",
    "club players": "name guest online banned seen games keys",
    "club tables": "code game state public players waiting_on changed tournament",
    "replay SAVE": STANDING,
    "replay SAVE --seat 1": f"{STANDING} view log moves",
    "simulate avenue --seats random,random --games 1": (
        "games wins wins_by_seat mean_decisions endings"
    ),
}
# Fewest and most seats, and each option's values with the default first.
GAMES = {
    "agent-avenue": (2, 4, {"mode": ["simple", "advanced"]}),
    "animals-in-espionage": (2, 2, {"mole": [False, True], "walrus": [False, True]}),
    "secret-of-the-woods": (2, 4, {}),
    "spy-n-battle": (2, 4, {}),
    "infiltration": (2, 6, {"extract": [False, True]}),
    "zoologistics": (2, 6, {}),
    "crisis-spies": (2, 5, {"spies": [True, False], "austerity": ["normal", "easy", "hard"]}),
}
LIMITS = """
    connections connections-per-address channels login-seconds login-tries tables tables-per-player
    bot-searches name-length renames-per-minute chat-length chats-per-minute tables-per-minute
    wrong-codes-per-minute keys-per-second paste-length columns rows absence-seconds
    slow-absence-seconds notice-seconds notices-per-minute challenges-per-hour tournaments
    tournaments-per-player tournament-players waiting-days guest-days idle-days
"""
# The names under [keys] are held by the settings file that each release has left.
SETTINGS = {
    "name": ["Player", "Sixteen letters."],
    "theme": ["dark", "light", "high-contrast"],
    "pace": ["slow", "normal", "fast", "instant"],
    "motion": ["full", "reduced"],
    "drawing": ["auto", "unicode", "ascii"],
}


def test_every_command_and_flag_is_still_there_and_each_new_one_is_listed_here():
    assert set(LINES) == set(COMMANDS)
    for command, lines in LINES.items():
        parser = spytui.get_command(click.Context(spytui), command)
        shortest, *_ = [parser.make_context(command, line.split()).params for line in lines]
        assert DEFAULTS.get(command, {}).items() <= shortest.items()
        flags = {name for p in parser.params for name in p.opts if "--" in name} - {"--help"}
        assert flags == {word for line in lines for word in line.split() if "--" in word}


def test_exit_codes_keep_their_meanings():
    assert {name: getattr(output, name) for name in EXIT_CODES} == EXIT_CODES
    assert {line: main(line.split()) for line in EXITS} == EXITS
    assert main(["resume", "--plain"]) == 1


def test_a_saved_completion_script_is_still_answered(capsys):
    assert main(["__complete", "spytui rep"]) == main(["__complete", "spytui replay "]) == 0
    offers = [line.partition("\t")[0] for line in capsys.readouterr().out.splitlines()]
    assert {"replay", ":files"} <= set(offers)


@pytest.mark.parametrize("line", JSON_KEYS)
def test_json_keeps_its_keys(expected, json_of, line):
    printed = json_of(*line.replace("SAVE", next(iter(expected["saves"]))).split())
    first = printed[0] if isinstance(printed, list) else printed
    assert set(JSON_KEYS[line].split()) <= first.keys()


def test_games_keep_their_ids_seats_options_and_defaults(json_of):
    listed = {game["id"]: game for game in json_of("games")}
    for game, (fewest, most, options) in GAMES.items():
        assert listed[game]["seats"][0] <= fewest <= most <= listed[game]["seats"][1]
        for name, values in options.items():
            assert listed[game]["options"][name][0] == values[0]
            assert set(values) <= set(listed[game]["options"][name])


def test_limits_keep_their_names():
    for name in LIMITS.split():
        value = 100 if name in ("columns", "rows") else 12
        assert (name, value) in [
            row[:2] for row in Limits.from_pairs([f"{name}={value}"]).described()
        ]


def test_settings_keep_their_keys_and_values():
    folders = Folders.locate()
    for key, values in SETTINGS.items():
        for value in values:
            write_text(settings_path(folders), f"{key} = {json.dumps(value)}\n")
            settings, problems = load_settings(folders)
            assert (asdict(settings)[key], problems) == (value, [])
