"""Random games through the referee. Consecutive seeds go round the seat counts and options.

Random play seldom lasts into a game's late rounds, so some seeds also have a steered game, in
which the `normal` bot makes most of the moves.
"""

import json
from dataclasses import replace
from random import Random

from spytui import bot
from spytui.games.catalog import CATALOG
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
_STEERED = 20
"""One lap in so many also has steered games, all retold. Not the first, which the tests run."""
_STRAYING = 0.1
"""The share of a steered game's moves that are random."""


def played_out(referee, rng, choose=random_move):
    while not referee.outcome:
        assert len(referee.decisions) < LONGEST_GAME, "the game does not end"
        referee.play(*choose(referee, rng))
    return referee


def _steered_move(referee, rng):
    seat, move = random_move(referee, rng)
    if rng.random() >= _STRAYING:
        move = bot("normal", rng.randrange(10**9)).choose(referee.view(seat))
    return seat, move


def part_played(spec, rng, share, sitters):
    """Any variant, about this share of the way through. Seats after the first go to `sitters`."""
    variant = rng.choice(variants_of(spec))
    players = players_from(["Ada", *rng.choices(sitters, k=variant.seats - 1)])
    whole = played_out(Referee(replace(variant.record(rng.randrange(10**9)), players=players)), rng)
    later = whole.decisions[int(len(whole.decisions) * share) :]
    record = whole.record()
    return replace(record, steps=record.steps[: later[0].step]) if later else record


async def random_game(spec, seed, tally):
    variants = variants_of(spec)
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
    if lap % _STEERED == 1:
        steered_game(variant, seed, tally)


def steered_game(variant, seed, tally):
    with tally.timing(f"{variant.id}, seed {seed}, steered"):
        referee = played_out(Referee(variant.record(seed)), Random(seed), _steered_move)
    _retell(referee, referee.record())
    tally.add("steered", "games finished, replayed and narrated")
    tally.add("steered", "decisions", len(referee.decisions))
    tally.add("steered endings", referee.outcome.reason)


def _retell(referee, record):
    again = Referee.replay(
        Record.from_dict(json.loads(json.dumps(record.to_dict())), CATALOG.by_id)
    )
    assert (again.outcome, again.record()) == (referee.outcome, record)
    for viewer in (*viewers(referee.seats), ALL_SEEING):
        view, names = again.view(viewer), Names(record.names, viewer)
        assert story(view, names) and verdict(view, names)
