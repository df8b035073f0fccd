"""The twin test: games that differ only in what a viewer has not seen must look alike to them.

A twin is a real game with one masked step changed. Its later steps stay the same where they are
legal, and otherwise take another value under the same mask. The game's witness, not its views,
says for how long the viewer has seen the same things in both.
"""

from collections import defaultdict
from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import count, cycle, islice
from typing import NamedTuple

from spytui.match.errors import IllegalMove
from spytui.match.referee import Referee
from spytui.rules.chance import Rng
from spytui.rules.options import Setup
from tests.budgets import share
from tests.conformance.playing import moves_in, viewers
from tests.conformance.witness import Beat, witness_for

BEATS = 2000
"""The budget of a game of the catalog. Setting up a twin counts as `_SET_UP` beats."""
_SET_UP = 3
TWINS_A_GAME = 20
_MOST_BARREN_GAMES = 20
FEWEST_TWINS = 4
REFUSALS_A_BEAT = 4


class Leak(AssertionError):
    """A viewer could tell two twins apart."""


@dataclass
class Tally:
    tried: int = 0
    twins: int = 0
    """Those compared at least once while they differed."""
    beats: int = 0
    revelations: int = 0
    """Decisions that showed the mover which twin they were in."""

    @property
    def enough_differed(self):
        return self.twins >= max(self.tried / 3, FEWEST_TWINS)

    @property
    def lasted(self):
        return self.beats >= self.twins * 1.5


class Steering:
    """Chance and players in one, making steps that look to a viewer like those of a real game."""

    def __init__(self, real, changed, mask, rng):
        self.real, self.changed, self.mask, self.rng = real, changed, mask, rng
        self.steps = []
        self.parted = False

    @property
    def wanted(self):
        return self.real[len(self.steps)] if len(self.steps) < len(self.real) else None

    def pick(self, label, among, bag="deck"):
        return self.choose({f"* {label} {item}": item for item in among})

    def choose(self, choices):
        wanted = self.wanted
        if wanted in choices and len(self.steps) != self.changed:
            step = wanted
        else:
            mask = wanted and self.mask(wanted)
            alike = [other for other in choices if other != wanted and self.mask(other) == mask]
            self.parted |= not alike
            step = self.rng.choice(alike or list(choices))
        self.steps.append(step)
        return choices[step]


class Moment(NamedTuple):
    referee: Referee
    """Good only until the next moment is asked for."""
    beat: Beat
    snapshots: object


def _set_up(referee):
    beat = Beat(referee.record().steps, None, referee.state, tuple(referee.events))
    return Moment(referee, beat, None)


def _played(referee, seat, move):
    start, before = referee.step_count, referee.state.copy()
    snapshots = referee.play(seat, move, with_snapshots=True)
    beat = Beat(referee.record().steps[start:], before, referee.state, tuple(snapshots))
    return Moment(referee, beat, snapshots)


def _moment_pairs(games, real, steering):
    """The real game and its twin, beat by beat from the one that holds the changed step.

    The last is the first beat that could not be made to look alike.
    """
    begun = sum(decision.step <= steering.changed for decision in real.decisions)
    made = max(begun - 1, 0)
    one = games.at(real.header.seed, made)
    if begun:
        other = one.copy()
        steering.steps += one.record().steps
    else:
        real.game.start(Setup(real.seats, real.header.options, real.header.rules), steering, None)
        other = Referee(replace(real.header, steps=tuple(steering.steps)))
    # Steering deals in the dealer's place, so no twin is played further than it is compared.
    other._dealer = steering
    if not begun:
        yield _set_up(one), _set_up(other)
    for decision in real.decisions[made:]:
        if steering.parted or not (steering.wanted and other.to_act()):
            return
        choices = {f"{s} {move}": (s, move) for s in other.to_act() for move in other.moves(s)}
        seat, move = steering.choose(choices)
        steering.steps.pop()  # the referee writes it down itself
        yield _played(one, decision.seat, decision.move), _played(other, seat, move)


def _refusal(referee, viewer, move):
    try:
        referee.checked(viewer, move)
    except IllegalMove as refusal:
        return str(refusal)
    return None


def _sight(moment, viewer, tries):
    """Everything that the product would tell the viewer now."""
    view = moment.referee.view(viewer)
    return {
        **{part.name: getattr(view, part.name) for part in fields(view)},
        "scenes": moment.snapshots and moment.snapshots.scenes(viewer),
        "refusals": viewer and [_refusal(moment.referee, viewer, move) for move in tries],
    }


def _compare(games, real, changed, viewer, witness, rng, tally):
    record = real.record()
    steering = Steering(record.steps, changed, partial(_masked, witness, viewer), rng)
    plausible, compared = moves_in(record), 0
    for one, other in _moment_pairs(games, real, steering):
        if steering.steps[changed] == record.steps[changed]:
            break
        when = (
            f"after step {one.referee.step_count} (seed {record.seed}, viewer {viewer}, step "
            f"{changed + 1} changed from '{record.steps[changed]}' to '{steering.steps[changed]}')"
        )
        if other.beat.move != one.beat.move:
            plausible.append(" ".join(other.beat.move))
        if witness.saw(one.beat, viewer) != witness.saw(other.beat, viewer):
            if viewer and one.beat.seat == other.beat.seat == viewer:
                tally.revelations += 1
                if one.referee.retractable(viewer) or other.referee.retractable(viewer):
                    raise Leak(f"a move that revealed a secret is retractable {when}")
            break
        tries = [rng.choice(plausible) for _ in range(REFUSALS_A_BEAT)]
        first, second = _sight(one, viewer, tries), _sight(other, viewer, tries)
        if differing := [part for part in first if first[part] != second[part]]:
            part = differing[0]
            raise Leak(f"{', '.join(differing)} leaked {when}:\n{first[part]}\n{second[part]}")
        compared += 1
    tally.tried += 1
    tally.twins += compared > 0
    tally.beats += compared


def _secrets(real, witness, rng):
    """(step's index, viewer) pairs, each verb in turn so that rare secrets get their share."""
    by_verb = defaultdict(list)
    for index, step in enumerate(real.record().steps):
        for viewer in viewers(real.seats):
            if witness.masked(step, viewer) != step:
                by_verb[step.split()[1]].append((index, viewer))
    groups = rng.shuffled(list(by_verb.values()))
    return [rng.choice(group) for group in islice(cycle(groups), TWINS_A_GAME)]


def _every_secret(games, witness):
    barren = 0
    for seed in count():
        real, rng = games.final(seed), Rng(f"twins/{games.variant.id}/{seed}")
        secrets = _secrets(real, witness, rng)
        # A short game may end before anyone holds a secret.
        barren = 0 if secrets else barren + 1
        assert barren < _MOST_BARREN_GAMES, f"the witness masks no step, up to seed {seed}"
        for changed, viewer in secrets:
            yield real, changed, viewer, rng


def twin_decisions(games):
    """Without end: a seat that is to choose, and two records that differ only in secrets."""
    witness = witness_for(games.variant)
    for real, changed, viewer, rng in _every_secret(games, witness):
        steps, latest = real.record().steps, None
        steering = Steering(steps, changed, partial(_masked, witness, viewer), rng)
        for one, other in islice(_moment_pairs(games, real, steering), 12) if viewer else ():
            alike = witness.saw(one.beat, viewer) == witness.saw(other.beat, viewer)
            if not alike or steering.steps[changed] == steps[changed]:
                break
            if len(one.referee.moves(viewer)) > 1:
                latest = viewer, one.referee.record(), other.referee.record()
        if latest:
            yield latest


def _masked(witness, viewer, step):
    return witness.masked(step, viewer)


def compare_twins(games):
    """Raises `Leak`, or says how much was compared.

    A small budget is overspent, up to one game's twins, until the tally proves something.
    """
    witness, tally, budget = witness_for(games.variant), Tally(), share(games.variant, BEATS)
    for real, changed, viewer, rng in _every_secret(games, witness):
        _compare(games, real, changed, viewer, witness, rng, tally)
        telling = tally.enough_differed and tally.lasted
        spent = tally.beats + _SET_UP * tally.tried
        if spent >= budget and (telling or tally.tried >= TWINS_A_GAME):
            break
    return tally
