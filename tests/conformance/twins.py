"""The twin test: games that differ only in what a viewer has not seen must look alike to them.

A twin is a real game with one masked step changed. Its later steps stay the same where they are
legal, and otherwise take another value under the same mask. The game's witness, not its views,
says for how long the viewer has seen the same things in both.
"""

from collections import defaultdict
from dataclasses import dataclass, fields, replace
from itertools import cycle, islice
from typing import NamedTuple

from spytui.match.errors import IllegalMove
from spytui.match.referee import Referee
from spytui.rules.chance import Luck
from spytui.rules.options import Setup
from tests.conformance.playing import finished_game, moves_in, viewers
from tests.conformance.witness import Beat, witness_for

TWINS_A_GAME = 20
REFUSALS_A_BEAT = 4


class Leak(AssertionError):
    """A viewer could tell two twins apart."""


@dataclass
class Tally:
    twins: int = 0
    """Those compared at least once while they differed."""
    beats: int = 0
    revelations: int = 0
    """Decisions that showed the mover which twin they were in."""


class Steering:
    """Chance and players in one, making steps that look to a viewer like those of a real game."""

    def __init__(self, real, changed, mask, luck):
        self.real, self.changed, self.mask, self.luck = real, changed, mask, luck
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
            step = self.luck.choice(alike or list(choices))
        self.steps.append(step)
        return choices[step]


def twin_of(real, changed, mask, luck):
    """The twin's record, up to the end of the first beat that could not be made to look alike."""
    record = real.record()
    steering = Steering(record.steps, changed, mask, luck)
    state = real.game.start(Setup(real.seats, record.options), steering, None)
    while steering.wanted and state.to_act() and not steering.parted:
        choices = {f"{s} {move}": (s, move) for s in state.to_act() for move in state.moves(s)}
        state.apply(*steering.choose(choices), steering, None)
    return replace(record, steps=tuple(steering.steps))


class Moment(NamedTuple):
    referee: Referee
    """Good only until the next moment is asked for."""
    beat: Beat
    film: object


def moments_from(record, step):
    """Each beat of a record, from the one that holds this step."""
    referee = Referee(record)
    if step < referee.step_count:
        steps = record.steps[: referee.step_count]
        yield Moment(referee, Beat(steps, None, referee.state, tuple(referee.events)), None)
    starts = [index for index, made in enumerate(record.steps) if not made.startswith("*")]
    for start, end in zip(starts, [*starts[1:], len(record.steps)], strict=False):
        if end <= step:
            next(referee.follow_record())
            continue
        before = referee.state.copy()
        film = next(referee.follow_record(filmed=True))
        beat = Beat(record.steps[start:end], before, referee.state, tuple(film))
        yield Moment(referee, beat, film)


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
        "scenes": moment.film and moment.film.scenes(viewer),
        "refusals": viewer and [_refusal(moment.referee, viewer, move) for move in tries],
    }


def _compare(real, twin, changed, viewer, witness, luck, tally):
    where = (
        f"seed {real.seed}, viewer {viewer}, step {changed + 1} "
        f"changed from '{real.steps[changed]}' to '{twin.steps[changed]}'"
    )
    plausible = [*moves_in(real), *moves_in(twin)]
    compared = 0
    for one, other in zip(moments_from(real, changed), moments_from(twin, changed), strict=False):
        when = f"after step {one.referee.step_count} ({where})"
        if witness.saw(one.beat, viewer) != witness.saw(other.beat, viewer):
            if viewer and one.beat.seat == other.beat.seat == viewer:
                tally.revelations += 1
                if one.referee.retractable(viewer) or other.referee.retractable(viewer):
                    raise Leak(f"a move that revealed a secret is retractable {when}")
            break
        tries = [luck.choice(plausible) for _ in range(REFUSALS_A_BEAT)]
        first, second = _sight(one, viewer, tries), _sight(other, viewer, tries)
        if differing := [part for part in first if first[part] != second[part]]:
            part = differing[0]
            raise Leak(f"{', '.join(differing)} leaked {when}:\n{first[part]}\n{second[part]}")
        compared += 1
    tally.twins += compared > 0
    tally.beats += compared


def _secrets(real, witness, luck):
    """(step's index, viewer) pairs, each verb in turn so that rare secrets get their share."""
    by_verb = defaultdict(list)
    for index, step in enumerate(real.record().steps):
        for viewer in viewers(real.seats):
            if witness.masked(step, viewer) != step:
                by_verb[step.split()[1]].append((index, viewer))
    return [luck.choice(group) for group in islice(cycle(by_verb.values()), TWINS_A_GAME)]


def compare_twins(variant, games):
    """Raises `Leak`, or says how much was compared."""
    witness, tally = witness_for(variant), Tally()
    for seed in range(games):
        real, luck = finished_game(variant, seed), Luck(f"twins/{seed}")
        for changed, viewer in _secrets(real, witness, luck):
            twin = twin_of(real, changed, lambda s, v=viewer: witness.masked(s, v), luck)
            if twin.steps[changed] != real.record().steps[changed]:
                _compare(real.record(), twin, changed, viewer, witness, luck, tally)
    return tally
