"""Which tests `scripts/test --quick` leaves out, by folder or module under `tests`.

The nearest entry decides. A single test can be marked `slow` where it is written.
"""

from functools import cache
from pathlib import Path

_TESTS = Path(__file__).parent
_SLOW = {
    "bots/test_levels.py",
    "bots/test_search_in_every_game.py",
    "cli/test_completion.py",
    "cli/test_simulate.py",
    "conformance/test_a_new_game.py",
    "games/infiltration/test_previews.py",
    "games/test_every_screen.py",
    "games/test_every_wording.py",
    "games/test_screen_secrets.py",
    "plain/test_games.py",
    "plain/test_process.py",
    "pty",
    "reference/test_every_book.py",
    "server",
    "snapshots",
    "soak",
    "table/test_fairness.py",
    "table/test_faults.py",
    "ui",
}
_QUICK = {
    "pty/test_rules.py",
    "server/test_authorized_keys.py",
    "server/test_commands.py",
    "server/test_hosting_page.py",
    "server/test_line_mode.py",
    "server/test_names.py",
    "server/test_standings.py",
    "ui/drawing",
    "ui/game/test_curtain.py",
    "ui/game/test_lesson.py",
    "ui/game/test_navigation.py",
    "ui/game/test_replay.py",
    "ui/input",
    "ui/test_keys.py",
    "ui/test_starting.py",
    "ui/test_textual_private.py",
}


@cache
def is_slow(module):
    if not module.is_relative_to(_TESTS):
        return False
    path = module.relative_to(_TESTS)
    for place in (each.as_posix() for each in (path, *path.parents)):
        if place in _SLOW or place in _QUICK:
            return place in _SLOW
    return False
