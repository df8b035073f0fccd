"""Run with 0.1.0 on the path. It answers each JSON line with a move, and its CPU time."""

import json
import sys
from time import process_time

import spytui


def main() -> None:
    assert spytui.__version__ == "0.1.0"
    match, known = None, None
    for line in sys.stdin:
        record, seat, level, seed, effort = json.loads(line)
        # Replaying a long game for every move would cost as much as the search.
        if match and known and record | {"steps": record["steps"][: len(known["steps"])]} == known:
            for step in record["steps"][len(known["steps"]) :]:
                actor, _, move = step.partition(" ")
                if actor != "*":
                    match.play(int(actor), move)
        else:
            match = spytui.Match.from_record(record)
        view, bot, known = match.view(seat), spytui.bot(level, seed), record
        bot._effort = effort
        began = process_time()
        print(json.dumps([bot.choose(view), process_time() - began]), flush=True)


if __name__ == "__main__":
    main()
