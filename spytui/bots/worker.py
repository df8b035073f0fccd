"""A process that does searches for another: pickled calls in, pickled results out."""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

_NICENESS = 5
"""So that a screen gets a core before a search does."""


def serve() -> None:
    """Until its input closes, as it does however the parent ends."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    calls: SimpleQueue[Callable[[], object]] = SimpleQueue()
    # On Windows, loading numpy waits for any read of the standard input to end. So read a copy.
    asked = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    Thread(target=_answer, args=[calls], daemon=True).start()
    try:
        while True:
            calls.put(pickle.load(asked))
    finally:
        os._exit(0)  # even in the middle of a search


def _answer(calls: SimpleQueue[Callable[[], object]]) -> None:
    results = sys.stdout.buffer
    try:
        while True:
            call = calls.get()
            try:
                answer = pickle.dumps((call(), None))
            except Exception:
                answer = pickle.dumps((None, traceback.format_exc()))
            results.write(answer)
            results.flush()
    finally:
        os._exit(1)  # or the parent would wait for ever
