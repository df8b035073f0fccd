"""Run with 0.1.0 on the path. It answers each JSON line with a move, and its CPU time."""

import json
import sys
from time import process_time

import spytui


def main() -> None:
    assert spytui.__version__ == "0.1.0"
    for line in sys.stdin:
        record, seat, level, seed, effort = json.loads(line)
        view, bot = spytui.Match.from_record(record).view(seat), spytui.bot(level, seed)
        bot._effort = effort
        began = process_time()
        print(json.dumps([bot.choose(view), process_time() - began]), flush=True)


if __name__ == "__main__":
    main()
