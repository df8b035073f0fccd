"""Spy board games for the terminal.

`Match`, `bot` and `IllegalMove` are the whole public Python surface; see docs/python.md.
"""

__version__ = "0.1.0"
__all__ = ["IllegalMove", "Match", "bot"]

TYPE_CHECKING = False  # importing `typing` for this would slow every command
if TYPE_CHECKING:
    from spytui.bots.levels import bot
    from spytui.match.api import Match
    from spytui.match.errors import IllegalMove
else:  # where a type checker cannot see it, or it would accept any name

    def __getattr__(name: str) -> object:
        """Load the API on first use, so that quick commands never pay for it."""
        from importlib import import_module

        homes = {"IllegalMove": "match.errors", "Match": "match.api", "bot": "bots.levels"}
        if name not in homes:
            raise AttributeError(f"module 'spytui' has no attribute {name!r}")
        return getattr(import_module(f"spytui.{homes[name]}"), name)


del TYPE_CHECKING


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
