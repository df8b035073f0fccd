import re
from dataclasses import replace
from itertools import islice

import pytest

from spytui.games.catalog import CATALOG
from tests.games.surveying import decisions, show, state_of
from tests.ui.tables import showing


def rows_of(driver, state):
    canvases = show(driver, state)
    rows = (row for board in driver.table.boards if board.region for row in canvases[board].rows)
    return "\n".join("".join(cell[0] for cell in row) for row in rows)


@pytest.mark.parametrize(
    ("game", "size"), [("zoologistics", (80, 24)), ("secret-of-the-woods", (120, 36))]
)
async def test_a_badge_moves_aside_for_a_word(game, size):
    spec = CATALOG.by_id(game)
    states = [
        state_of(spec, view, draft=draft)
        for view, drafts in islice(decisions(spec), 14)
        for draft in (None, *drafts[-1:])
    ]
    async with showing(spec, states[0], size=size) as driver:
        for state in states:
            badges = {each.target: "◀◀" for each in state.prompt.choices if not each.refusal}
            bare, marked = rows_of(driver, state), rows_of(driver, replace(state, badges=badges))
            assert re.findall("[A-Za-z]+", marked) == re.findall("[A-Za-z]+", bare)
