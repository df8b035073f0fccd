"""Playing the people's seats at a table, and their puzzles."""

import asyncio

import spytui
from spytui.games.catalog import CATALOG
from spytui.table.puzzle import shipped_puzzles


async def play_on(table, steps=None):
    """To the end, or to a person's first turn once the game has so many steps."""
    changed = asyncio.Event()
    table.listeners.append(lambda *_: changed.set())
    table.wake()
    while not table.referee.outcome:
        waiting = table.waiting_on()
        if any(seat not in table.people for seat in waiting):
            changed.clear()
            await changed.wait()
        elif steps is not None and table.referee.step_count >= steps:
            return
        else:
            chooser = spytui.bot("normal", table.referee.step_count)
            suggested = next(iter(table.suggestions.values()), None)
            await table.play(
                waiting[0], suggested or chooser.choose(table.referee.view(waiting[0]))
            )


def solve_puzzles(log, day):
    """One is solved on its day, and another is left to practise."""
    solved, missed, *_ = shipped_puzzles(CATALOG.find("infiltration"))
    log.note_solved(solved.id)
    log.note_day(day)
    log.note_mistake(missed.id, missed.to_dict())
