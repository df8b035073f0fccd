"""What a part of the soak really did."""

import logging
from collections import Counter, defaultdict
from contextlib import contextmanager
from time import process_time


class Tally:
    def __init__(self):
        self.counts = defaultdict(Counter)
        self.slowest = (0.0, "")

    def add(self, heading, what, number=1):
        self.counts[heading][what] += number

    @contextmanager
    def timing(self, what):
        """In seconds of CPU, which a busy machine does not stretch."""
        began = process_time()
        yield
        self.slowest = max(self.slowest, (process_time() - began, what))

    def lines(self):
        for heading, counts in self.counts.items():
            each = ", ".join(f"{what} {number:,}" for what, number in counts.most_common())
            yield f"{heading}: {each}"
        seconds, what = self.slowest
        if what:
            yield f"slowest: {seconds:.3f} s of CPU, for {what}"


@contextmanager
def no_logged_errors():
    """The product outlives a failed bot, hint or listener, and only logs it."""
    errors, handler = [], logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
    assert not errors, errors[0]
