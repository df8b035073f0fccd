"""What every game's screen owes a player. A game in the catalog is held to it by being there."""

from dataclasses import replace
from itertools import cycle, islice, pairwise, product
from random import Random

import pytest

from spytui.match.record import Player
from spytui.match.telling import RESIGN
from spytui.rules.names import Names
from spytui.table.seat_handle import Update
from spytui.ui.display import Look
from spytui.ui.playback import frames
from spytui.ui.screens.ending import Ending
from tests.budgets import scaled
from tests.games import surveying
from tests.games.surveying import CASTS, HUGE, SHORT, SIZES, USUAL_LONGEST, painted
from tests.games.walking import in_order, viewers
from tests.ui.driving import arrow_routes, playing
from tests.variants import SPECS, variants_of

# Each budget is for a whole game of the catalog, and is shared among its variants.
MOMENTS = scaled(600)
DRAFTS = scaled(600)
CHOICES = scaled(6000)
PROMPT_PICTURES = scaled(100)
SCENE_PICTURES = scaled(400)
DRAFTS_A_DECISION = 3000


# A game's tests run in one process, so that the fixtures below are made only once.
@pytest.fixture(
    scope="module",
    params=[
        pytest.param(spec, id=spec.id, marks=pytest.mark.xdist_group(spec.id)) for spec in SPECS
    ],
)
def spec(request):
    return request.param


@pytest.fixture(scope="module")
def display(spec):
    return surveying.display_of(spec)


@pytest.fixture(scope="module")
def games(spec):
    """At least one random game of each variant."""
    variants, played = variants_of(spec), []
    for seed, variant in enumerate(cycle(variants)):
        if seed >= len(variants) and sum(map(len, played)) >= MOMENTS:
            break
        played.append(surveying.random_game(variant, seed))
    return played


def verbs_on_offer(turn):
    game, seat = turn
    return game.seats, frozenset(move.partition(" ")[0] for move in game.moves(seat))


@pytest.fixture(scope="module")
def decisions(games, display):
    """A view, the prompt of each of its drafts, and whether the search for those was finished."""
    turns = [(game, seat) for moments in games for game, _ in moments for seat in game.to_act()]
    firsts, rest = in_order(turns, verbs_on_offer)
    found, drafts, choices = [], DRAFTS, CHOICES
    for game, seat in (*firsts, *rest):
        spent = drafts <= 0 or choices <= 0
        if spent and len(found) >= len(firsts):
            break
        view, names = game.view(seat), Names(SHORT[: game.seats], seat)
        limit = DRAFTS_A_DECISION // len(firsts) if spent else DRAFTS_A_DECISION
        prompts, whole = surveying.explore(display, view, names, limit)
        found.append((view, prompts, whole))
        drafts -= len(prompts)
        choices -= sum(len(prompt.choices) for prompt in prompts.values())
    return found


def test_every_prompt_is_shown_whole_and_can_be_worked(spec, decisions, display):
    rng = Random(0)
    settings = cycle(product((USUAL_LONGEST, *CASTS), (SIZES[0], *SIZES)))
    pictured = islice(cycle(decisions), max(PROMPT_PICTURES, len(variants_of(spec))))
    for (view, prompts, _), (cast, size) in zip(pictured, settings, strict=False):
        names, draft = Names(cast[: view.seats], view.seat), rng.choice(list(prompts))
        prompt, news = display.prompt(view, names, draft), surveying.news_of(display, view, names)
        on_board = [choice for choice in prompt.choices if not choice.key.isalpha()]
        choice = rng.choice(on_board or prompt.choices)
        look = surveying.asking(view, names, news, prompt, draft, choice)
        canvas = painted(display, look, size)
        if cast is not HUGE:
            assert surveying.shows(canvas, look.question), canvas.text()
            assert surveying.shows(canvas, look.detail), canvas.text()
        if on_board:
            wanted = {each.target for each in on_board}
            assert wanted <= set(canvas.spots), canvas.text()
            assert wanted <= set(arrow_routes(canvas.spots, choice.target)), canvas.text()
            without = painted(display, replace(look, cursor=None), size)
            assert surveying.in_monochrome(without) != surveying.in_monochrome(canvas)


def test_every_scene_fits_for_every_viewer(games, display):
    steps = [(before, *after) for moments in games for (before, _), after in pairwise(moments)]
    rng, settings, left = Random(0), cycle(product(CASTS, (SIZES[0], *SIZES))), SCENE_PICTURES
    firsts, rest = in_order(steps, lambda s: (s[0].seats, *(e.kind for e in s[2])))
    for done, (before, after, snapshots) in enumerate((*firsts, *rest), 1):
        viewer, (cast, size) = rng.choice(viewers(after)), next(settings)
        names, view = Names(cast[: after.seats], viewer), after.view(viewer)
        update, news = (
            Update(False, snapshots.scenes(viewer), view),
            surveying.news_of(display, view, names),
        )
        for frame in frames(update, before.view(viewer).position, display, names):
            look = Look(frame.view, names, "Playing it out…", news, event=frame.event)
            assert look.question in painted(display, look, size).text()
            left -= 1
        if left <= 0 and done >= len(firsts):
            break


def test_the_deal_and_the_last_position_fit_at_every_size(games, display):
    ends = [game for moments in games for game, _ in (moments[0], moments[-1])]
    fullest = max(ends, key=lambda game: (game.seats, len(game.events)))
    for game in (ends[0], fullest):
        for viewer, cast, size in product(viewers(game), CASTS, SIZES):
            names, view = Names(cast[: game.seats], viewer), game.view(viewer)
            look = Look(view, names, "Waiting…", surveying.news_of(display, view, names))
            assert look.question in painted(display, look, size).text()


@pytest.mark.parametrize(
    ("people", "mouse", "size"),
    [(1, False, (80, 24)), (1, True, (80, 24)), (6, False, (80, 24)), (2, True, (120, 40))],
    ids=["keys", "mouse", "pass-and-play", "large-pass-and-play-by-mouse"],
)
async def test_a_whole_game_can_be_played_on_screen(spec, tmp_path, people, mouse, size):
    record = variants_of(spec)[-1].record(seed=people + mouse)
    players = [
        Player(name, None if index < people else "random")
        for index, name in enumerate(USUAL_LONGEST[: len(record.players)])
    ]
    async with playing(tmp_path, replace(record, players=tuple(players)), size=size) as driver:
        game = driver.page
        await driver.play_to_the_end(mouse=mouse)
        assert isinstance(driver.page, Ending)
        assert game.view.outcome.reason != RESIGN
        assert "Rematch" in driver.text
