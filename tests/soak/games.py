"""Random games through the referee. Consecutive seeds go round the seat counts and options."""

import json
from dataclasses import replace
from random import Random

from spytui.match.record import Record
from spytui.match.referee import Referee
from spytui.match.telling import headline, story, verdict
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from spytui.table.seating import players_from
from tests.conformance.playing import LONGEST_GAME, random_move, viewers
from tests.variants import variants_of

_RETOLD = 10
"""One lap of the variants in so many is also replayed, and told to every viewer."""


def played_out(referee, rng):
    while not referee.outcome:
        assert len(referee.decisions) < LONGEST_GAME, "the game does not end"
        referee.play(*random_move(referee, rng))
    return referee


def part_played(listing, rng, share, sitters):
    """Any variant, about this share of the way through. Seats after the first go to `sitters`."""
    variant = rng.choice(variants_of(listing))
    players = players_from(["Ada", *rng.choices(sitters, k=variant.seats - 1)])
    whole = played_out(Referee(replace(variant.record(rng.randrange(10**9)), players=players)), rng)
    later = whole.decisions[int(len(whole.decisions) * share) :]
    record = whole.record()
    return replace(record, steps=record.steps[: later[0].step]) if later else record


async def random_game(listing, seed, tally):
    variants = variants_of(listing)
    lap, place = divmod(seed, len(variants))
    variant = variants[place]
    with tally.timing(f"{variant.id}, seed {seed}"):
        referee = played_out(Referee(variant.record(seed)), Random(seed))
    record, view = referee.record(), referee.view(None)
    names = Names(record.names, None)
    assert headline(view.outcome, names) and verdict(view, names)
    if lap % _RETOLD == 0:
        _retell(referee, record)
        tally.add("done", "replayed and narrated")
    tally.add("done", "games finished")
    tally.add("done", "decisions", len(referee.decisions))
    tally.add("seats", variant.seats)
    tally.add("endings", view.outcome.reason)
    for name, value in variant.options.items():
        tally.add("options", f"{name}={value}")


def _retell(referee, record):
    again = Referee.replay(Record.from_dict(json.loads(json.dumps(record.to_dict()))))
    assert (again.outcome, again.record()) == (referee.outcome, record)
    for viewer in (*viewers(referee.seats), ALL_SEEING):
        view, names = again.view(viewer), Names(record.names, viewer)
        assert story(view, names) and verdict(view, names)
