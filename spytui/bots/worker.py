"""A process that does searches for another: pickled calls in, pickled results out."""

import os
import pickle
import sys
import traceback
from contextlib import suppress

_NICENESS = 5
"""So that a screen gets a core before a search does."""


def serve() -> None:
    """Until its input closes, as it does however the parent ends."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    calls, results = sys.stdin.buffer, sys.stdout.buffer
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            call = pickle.load(calls)
            try:
                answer = pickle.dumps((call(), None))
            except Exception:
                answer = pickle.dumps((None, traceback.format_exc()))
            results.write(answer)
            results.flush()
