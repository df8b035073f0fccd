from datetime import date, timedelta

import pytest

from spytui.storage.folders import Folders
from spytui.storage.puzzle_log import (
    MOST_MISTAKES,
    PuzzleLog,
    change_puzzle_log,
    read_puzzle_log,
)

TODAY = date(2027, 3, 1)


@pytest.mark.parametrize(("ago", "streak"), [((), 0), ((0, 1, 3), 2), ((1, 2, 3), 3), ((2, 3), 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(ago, streak):
    log = PuzzleLog()
    for days in ago:
        log.note_day(TODAY - timedelta(days))
    assert log.streak(TODAY) == streak


def test_only_the_newest_mistakes_are_kept():
    log = PuzzleLog()
    for number in range(MOST_MISTAKES + 1):
        log.note_mistake(str(number), {})
    assert list(log.mistakes) == [str(number + 1) for number in range(MOST_MISTAKES)]


@pytest.mark.parametrize(
    "damage", ['{"solved": ["a"], "da', '{"solved": [1], "days": [], "mistakes": {}}']
)
def test_a_damaged_file_is_set_aside_before_it_is_written_over(damage):
    folders = Folders.locate()
    folders.data.mkdir(parents=True)
    (folders.data / "puzzles.json").write_text(damage)
    assert read_puzzle_log(folders) == PuzzleLog()
    change_puzzle_log(folders, lambda log: log.note_solved("b"))
    assert read_puzzle_log(folders).solved == ["b"]
    assert (folders.data / "puzzles.json.bak").read_text() == damage
