"""What a game's ending says of the match and the ladder, and where it can lead."""

from collections.abc import Awaitable, Callable
from functools import partial

from spytui.host.climb import Climb
from spytui.match.record import Record
from spytui.rules.names import Names
from spytui.table.daily import result_line
from spytui.table.seat_handle import SeatHandle
from spytui.table.seating import first_person
from spytui.ui.base_app import BaseApp
from spytui.ui.drawing.text import shortened
from spytui.ui.game.ending import Actions


def next_steps(app: BaseApp, handle: SeatHandle, first: Actions, climb: Climb) -> Actions:
    record = _record_of(handle)

    async def final_board() -> None:
        await app.pop_screen()

    actions: dict[str, Callable[[], Awaitable[None]]] = {
        **first,
        "Debrief": partial(app.show_debrief, record, handle.seat or first_person(record)),
        "Replay": partial(app.show_replay, record),
        "Final board": final_board,
        "Menu": app.return_to_menu,
    }
    if rung := climb.rung:
        actions[f"Face {rung.name}"] = partial(app.face, record, rung.level)
    return actions


def news_of(handle: SeatHandle, names: Names, climb: Climb) -> str:
    match = handle.final_series.in_words(handle.sides, names) if handle.series.exists else ""
    return "\n".join(filter(None, (result_line(_record_of(handle)) or match, climb.in_words)))


def seed_of(handle: SeatHandle) -> str:
    return shortened(f"seed {_record_of(handle).seed}", 30)


def _record_of(handle: SeatHandle) -> Record:
    record = handle.finished_record()
    assert record
    return record
