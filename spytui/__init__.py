"""Spy board games for the terminal.

`Match`, `bot` and `IllegalMove` are the whole public Python surface; see docs/python.md.
"""

from spytui.version import __version__ as __version__

__all__ = ["IllegalMove", "Match", "bot"]

TYPE_CHECKING = False  # importing `typing` for this would slow every command
if TYPE_CHECKING:
    from spytui.api import IllegalMove, Match, bot
else:  # where a type checker cannot see it, or it would accept any name

    def __getattr__(name: str) -> object:
        """Load the API on first use, so that quick commands never pay for it."""
        if name not in __all__:
            raise AttributeError(f"module 'spytui' has no attribute {name!r}")
        from spytui import api

        return getattr(api, name)


del TYPE_CHECKING


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
