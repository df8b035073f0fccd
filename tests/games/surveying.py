"""The states that a game's screen must be able to show, from random and from sensible games."""

from dataclasses import replace
from functools import cache
from itertools import cycle, pairwise

from spytui.rules.names import Names
from spytui.ui.game.state import Caption, TableState, line_up
from spytui.ui.widgets.picture import Picture
from tests.budgets import scaled
from tests.games.walking import SHORT, explore, in_order, random_game, sensible_views, viewers
from tests.variants import variants_of

USUAL_LONGEST = tuple(f"{name}-".ljust(16, "w") for name in SHORT)
WIDE = tuple(first + "密偵諜報員之名" for first in "一二三四五六")
MARKUP = ("[/oops]", "[@click=app.q]x", "x\\", "[b]Bo", "$red", "[/")
HUGE = tuple(f"{name} {'Featherstonehaugh ' * 4}"[:59] + "x" for name in SHORT)
"""Only a record can hold such names. They may crowd the caption, but not the table."""
_MOMENTS = 400
_DRAFTS = 40


def state_of(spec, view, cast=SHORT, draft=None, asking=True, **more):
    """As play would publish it, with a prompt if the view's seat is to act."""
    wording, names = spec.wording(), Names(cast[: view.seats], view.seat)
    levels = [None, *["normal"] * (view.seats - 1)]
    players = line_up(names.names, levels, spec.rules().sides(view.seats))
    state = TableState(view, names, players, wording, Caption("Waiting…"), waiting=view.to_act)
    if view.moves and asking:
        prompt = wording.prompt(view, names, draft)
        state = replace(state, prompt=prompt, draft=draft, caption=Caption(prompt.question, True))
    return replace(state, **more)


def show(driver, state, cursor=None, progress=1.0):
    """Returns the canvases that are in sight, by widget. Textual itself need not draw them."""
    controls = driver.table.controls
    with driver.app._context():
        controls.state, controls.cursor, controls.progress = state, cursor, progress
        return {each: each.canvas for each in driver.table.query(Picture) if each.region}


@cache
def games(spec):
    """At least one random game of each variant."""
    variants, played = variants_of(spec), []
    for seed, variant in enumerate(cycle(variants)):
        if seed >= len(variants) and sum(map(len, played)) >= scaled(_MOMENTS):
            break
        played.append(random_game(variant, seed))
    return played


@cache
def fullest_views(spec):
    """Late in sensible games, at the fewest seats and the most. The last is all-seeing."""
    return [
        view
        for seats in {spec.seats[0], spec.seats[-1]}
        for views in [list(sensible_views(spec, seats, 1))]
        for view in views[:: -max(len(views) // 12, 1)][:6][::-1]
    ]


@cache
def _turns(spec):
    """Kept, since ordering them lists every move of every game."""

    def verbs(turn):
        game, seat = turn
        return game.seats, frozenset(move.partition(" ")[0] for move in game.moves(seat))

    turns = [(game, seat) for played in games(spec) for game, _ in played for seat in game.to_act()]
    return in_order(turns, verbs)


def decisions(spec):
    """Views that are to act, each with its drafts: every variant first, then rare kinds first."""
    firsts, rest = _turns(spec)
    sensible = [view for view in fullest_views(spec) if view.moves]
    views = (game.view(seat) for game, seat in (*firsts, *rest))
    for place, view in enumerate(views):
        for each in (view, *sensible[place : place + 1]):
            names = Names(SHORT[: each.seats], each.seat)
            yield each, list(explore(spec.wording(), each, names, _DRAFTS)[0])


def scenes(spec, rng):
    """For any viewer, each event of a move with the position before it; rare kinds first."""
    steps = [(was, *now) for played in games(spec) for (was, _), now in pairwise(played)]
    firsts, rest = in_order(steps, lambda step: tuple(event.kind for event in step[2]))
    for was, now, snapshots in (*firsts, *rest):
        viewer = rng.choice(viewers(now))
        view, before = now.view(viewer), was.view(viewer).position
        for count, scene in enumerate(snapshots.scenes(viewer), len(was.events) + 1):
            log = view.log[:count]
            yield replace(view, position=scene.position, log=log, moves=(), outcome=None), before
            before = scene.position
