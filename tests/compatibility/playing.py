"""Playing the people's seats at a table."""

import asyncio

import spytui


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
