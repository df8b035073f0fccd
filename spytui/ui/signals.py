"""Being told to stop, by whichever signals this system has."""

import asyncio
import signal
from collections.abc import Callable

_STOPPING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def when_told_to_stop(stop: Callable[[], object], outlives_terminal: bool = False) -> None:
    """`stop` is called on the running loop. What can outlive its terminal honours `nohup`."""
    loop = asyncio.get_running_loop()
    for number in (getattr(signal, name) for name in _STOPPING if hasattr(signal, name)):
        if (
            outlives_terminal
            and number.name == "SIGHUP"
            and signal.getsignal(number) is signal.SIG_IGN
        ):
            continue
        try:
            loop.add_signal_handler(number, stop)
        except NotImplementedError:  # as on Windows
            signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop))
