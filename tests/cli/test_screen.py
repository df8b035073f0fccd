"""The commands that open the app."""

import pytest

from spytui.host.openings import Menu, OfferSalvage, Replay
from spytui.storage.folders import Folders
from spytui.storage.settings import change_settings
from tests.storage.samples import broken, finished, store, unfinished


@pytest.mark.parametrize("words", [[], ["play", "avenue"], ["resume"]])
def test_playing_needs_a_terminal(spytui, saves, words):
    store(saves, unfinished())
    assert "needs a terminal" in spytui(*words).refusal


def test_no_command_opens_the_menu(spytui, openings):
    assert spytui().code == 0
    assert isinstance(openings[0], Menu)


def test_play_takes_seats_options_and_a_seed(spytui, openings):
    spytui("play", "AVENUE", "--seats", "Ada, EASY", "--option", "Mode=Advanced", "--seed", "-7")
    record = openings[0].record
    assert (record.game, record.options, record.seed) == ("agent-avenue", {"mode": "advanced"}, -7)
    assert (record.names[0], [player.bot for player in record.players]) == ("Ada", [None, "easy"])


def test_play_seats_you_against_a_bot_by_default(spytui, openings):
    change_settings(Folders.locate(), name="Ada")
    spytui("play", "avenue")
    you, rival = openings[0].record.players
    assert (you.name, you.bot, bool(rival.bot)) == ("Ada", None, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["avenu3"], "did you mean agent-avenue?"),
        (["avenue", "--seats", "me"], "takes 2-4 seats, not 1"),
        (["avenue", "--seats", "me,,easy"], "seat 2 of 'me,,easy' is empty"),
        (["avenue", "--option", "mode"], "NAME=VALUE"),
        (["avenue", "--option", "mode=odd"], "simple or advanced"),
        (["avenue", "--seed", "1.5"], "'1.5' is not a whole number"),
        (["avenue", "--seed", "9" * 5000], "too long"),
    ],
)
def test_play_names_bad_input_before_it_asks_for_a_terminal(spytui, words, cause):
    assert cause in spytui("play", *words).refusal


def test_resume_takes_the_latest_unfinished_game_or_an_id_or_a_path(spytui, saves, openings):
    older, newer, _ = (store(saves, r) for r in (unfinished(1), unfinished(2), finished()))
    for words in ([], [older.stem], [older]):
        assert spytui("resume", *words).code == 0
    assert [opening.slot.path for opening in openings] == [newer, older, older]
    assert openings[0].record.steps == unfinished(2).steps


def test_nothing_to_resume_is_a_search_that_found_nothing(spytui):
    result = spytui("resume")
    assert result.code == 1
    assert "no unfinished game" in result.err


def test_a_finished_game_is_not_resumed(spytui, saves):
    assert "this game is over" in spytui("resume", store(saves, finished())).refusal


def test_a_broken_save_is_offered_for_salvage(spytui, saves, openings):
    path = store(saves, broken())
    spytui("resume", path)
    assert isinstance(openings[0], OfferSalvage)
    assert openings[0].path == path


def test_without_a_terminal_a_broken_save_is_bad_input(spytui, saves):
    assert "is illegal" in spytui("resume", store(saves, broken())).refusal


def test_replay_opens_only_if_every_file_is_good(spytui, saves, openings):
    path = store(saves, finished())
    assert "missing.json: " in spytui("replay", path, "missing.json").refusal
    spytui("replay", path, path, "--seat", "2")
    (opening,) = openings
    assert isinstance(opening, Replay)
    assert (len(opening.records), opening.seat) == (2, 2)
