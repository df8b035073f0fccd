"""Where the club's screens can lead."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from textual.signal import Signal

from spytui.server.host import ServerHost
from spytui.table.setup import Setup


class Ways(Protocol):
    """The app, as far as they need it."""

    host: ServerHost
    news: Signal[None]

    async def resume(self, key: str) -> None: ...

    async def show_setup(
        self, setup: Setup, start: Callable[[Setup], Awaitable[None]] | None = None
    ) -> None: ...
