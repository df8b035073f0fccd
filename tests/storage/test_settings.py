import tomllib
from dataclasses import replace

import pytest

from spytui.storage.settings import (
    Settings,
    change_settings,
    load_settings,
    problems_notice,
    settings_path,
)

CHANGES = {"name": "Zoë", "theme": "high-contrast", "pace": "fast"}
CHOSEN = Settings(**CHANGES)
TIDY = 'name = "Zoë"\ntheme = "high-contrast"\npace = "fast"\n'


@pytest.fixture
def path(folders):
    folders.config.mkdir()
    return settings_path(folders)


def test_no_file_means_the_defaults(folders):
    assert load_settings(folders) == (Settings(), [])


def test_settings_survive_saving(folders):
    changes = {"name": '[/x] "\\ 間', "theme": "light", "pace": "instant"}
    change_settings(folders, **changes)
    assert load_settings(folders) == (Settings(**changes), [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_saved_again_by_an_editor_reads_the_same(folders, path, encoding):
    path.write_bytes(TIDY.replace("\n", "\r\n").encode(encoding))
    assert load_settings(folders) == (CHOSEN, [])


@pytest.mark.parametrize(
    "line",
    [
        '  THEME  =  " High Contrast "  ',
        "theme = high-contrast # no quotes",
        "theme = “high-contrast”",
        "theme: high_contrast",
        'theme = "ｈｉｇｈ-contrast"',
        'theme\u00a0=\u00a0"high-contrast"',
        'theme = "high-contrast',
    ],
)
def test_a_line_typed_loosely_reads_the_same(folders, path, line):
    path.write_text(TIDY.replace('theme = "high-contrast"', line), "utf-8")
    assert load_settings(folders) == (CHOSEN, [])


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('theme = "purple"', "theme cannot be 'purple'"),
        ("theme = [1]", "theme cannot be '[1]'"),
        ("name = 7", "name cannot be '7'"),
        ('name = "seventeen letters"', "1 to 16 characters"),
        ('name = "\\u001b"', "name cannot be ''"),
        ('colour = "red"', "no setting 'colour'"),
        ("what is this", "line 1 ('what is this')"),
        ('pace = "slow"', "pace is set twice"),
    ],
)
def test_a_bad_line_is_named_and_costs_no_other_setting(folders, path, line, named):
    path.write_text(f'{line}\npace = "fast"\n')
    settings, (problem,) = load_settings(folders)
    assert settings == Settings(pace="fast")
    assert named in problem


def test_saving_keeps_comments_and_unknown_keys(folders, path):
    path.write_text('# mine\nTheme = "light" # easier\n\n[later]\npace = 1\n')
    change_settings(folders, **CHANGES)
    assert load_settings(folders)[0] == CHOSEN
    for kept in ("# mine", 'Theme = "high-contrast" # easier', "[later]\npace = 1"):
        assert kept in path.read_text("utf-8")


@pytest.mark.parametrize("text", ["# mine\ntheme = light\n", "# mine\npace = 1\npace = 2\n"])
def test_a_file_that_is_not_toml_is_backed_up_before_it_is_repaired(folders, path, text):
    path.with_name("settings.toml.bak").write_text("older")
    path.write_text(text)
    change_settings(folders, **CHANGES)
    assert load_settings(folders) == (CHOSEN, [])
    assert "# mine" in path.read_text("utf-8")
    assert path.with_name("settings.toml.bak").read_text() == "older"
    assert path.with_name("settings.toml.2.bak").read_text() == text


def test_a_file_that_cannot_be_read_is_reported_and_never_replaced(folders, path):
    cut_off = TIDY.encode("utf-16")[:-1]
    path.write_bytes(cut_off)
    assert "not text" in load_settings(folders)[1][0]
    with pytest.raises(OSError, match="not text"):
        change_settings(folders, **CHANGES)
    assert path.read_bytes() == cut_off


@pytest.mark.parametrize("line", ["theme = 0x" + "f" * 5000, "a." * 20_000 + "b = 1"], ids=len)
def test_a_monstrous_line_is_skipped_and_costs_no_other(folders, path, line):
    path.write_text(f"{TIDY}{line}\n".replace("theme", "Theme", 1), "utf-8")
    settings, (problem,) = load_settings(folders)
    assert settings == CHOSEN and "line 4" in problem


@pytest.mark.parametrize("lines", [20_000, 30_000])
def test_a_file_that_would_be_too_long_to_read_back_is_left_alone(folders, path, lines):
    path.write_text("x\n" * lines, newline="")
    with pytest.raises(OSError, match="at most 50,000 characters"):
        change_settings(folders, **CHANGES)
    assert [file.read_text() for file in folders.config.iterdir()] == ["x\n" * lines]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32-be"])
@pytest.mark.parametrize("name", ["ÀÉÎÕÜ", "é" * 9, "½¾", "aБc間", "★☆★☆", "علی\u200cرضا"])
def test_a_name_that_is_unlike_prose_reads_as_written(folders, path, name, encoding):
    for end in ("", "\n"):
        path.write_bytes(f'name = "{name}"{end}'.encode(encoding))
        assert load_settings(folders) == (Settings(name), [])


def test_a_change_is_all_that_is_written(folders, path):
    path.write_text('name = "Ada"\npace = "warp"\n')
    change_settings(folders, theme="light")
    assert path.read_text() == 'name = "Ada"\npace = "warp"\ntheme = "light"\n'


@pytest.mark.parametrize(
    "text",
    [
        "name = Ada\n[keys]\nhint = i\nundo: “z”\n",
        'name: Ada\nkeys.hint = "i"\nkeys.undo = "z"\n',
        "keys.hint = i\nname = Ada\n[keys]\nundo = z\n",
        'name = "Ada"\n[keys]\nhint = "i"\n[keys]\nundo = "z"\n',
        'name = "Ada"\n[keys]\nhint = "i"\n[Keys]\nundo = "z"\n',
        'name = "Bo"\nname = "Ada"\nwhat?\n[keys]\nhint = "x"\nhint = "i"\nundo = "z"\n',
    ],
)
def test_what_was_accepted_survives_a_change(folders, path, text):
    path.write_text(text, "utf-8")
    accepted = Settings("Ada", keys={"hint": "i", "undo": "z"})
    assert load_settings(folders)[0] == accepted
    change_settings(folders, theme="light")
    assert load_settings(folders) == (replace(accepted, theme="light"), [])
    assert tomllib.loads(path.read_text("utf-8"))["theme"] == "light"


def test_a_loose_line_is_repaired_where_it_stands(folders, path):
    path.write_text("[keys]\nhint = i # for insight\n")
    change_settings(folders, theme="light")
    assert path.read_text().endswith('[keys]\nhint = "i"  # for insight\n')


def test_a_notice_gives_one_problem_in_whole_words_and_counts_the_rest(folders, path):
    path.write_text('[keys]\nhint = "12"\nundo = "34"\n')
    problems = load_settings(folders)[1]
    start, _, end = problems_notice(problems).partition("[...]")
    assert problems[0].startswith(start) and start.endswith(" ")
    assert end == ". Settings shows 1 more."


@pytest.mark.parametrize(
    ("name", "fits"),
    [
        ("e\u0301" * 16, True),
        ("e\u0301" * 17, False),
        ("👩\u200d👩\u200d👧" * 16, True),
        ("e" + "\u0301" * 500, False),
        ("\u200b\u3164", False),
    ],
    ids=["accents", "too many", "emoji", "heaped accents", "invisible"],
)
def test_a_name_is_measured_as_it_looks(folders, path, name, fits):
    path.write_text(f'name = "{name}"\n', "utf-8")
    settings, problems = load_settings(folders)
    assert (settings.name == name, not problems) == (fits, fits)
