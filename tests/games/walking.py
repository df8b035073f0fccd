"""Random games and their prompts, with no screen."""

from collections import deque
from random import Random

from spytui.bots.levels import Bot
from spytui.match.referee import Referee
from spytui.plain.speech import say_sections
from spytui.rules.seats import ALL_SEEING, all_seats
from tests.budgets import spread
from tests.variants import Variant, catalog_with

SHORT = ("Ada", "Bo", "Cy", "Di", "Eli", "Flo")


def random_game(variant, seed):
    """The referee after the deal and after each decision, with that decision's snapshots."""
    rng, referee = Random(seed), Referee(variant.record(seed))
    moments = [(referee, None)]
    while not referee.outcome:
        referee = referee.copy()
        seat = rng.choice(referee.to_act())
        moments.append(
            (referee, referee.play(seat, rng.choice(referee.moves(seat)), with_snapshots=True))
        )
    return moments


def explore(wording, view, names, limit):
    """Each draft's prompt, nearest first, and whether those are all that there are."""
    prompts, queue, met = {}, deque([None]), {None}
    while queue and len(prompts) < limit:
        draft = queue.popleft()
        prompts[draft] = wording.prompt(view, names, draft)
        for choice in prompts[draft].choices:
            if choice.then is not None and choice.then not in met:
                met.add(choice.then)
                queue.append(choice.then)
    return prompts, not queue


def sensible_views(spec, seats, seed, edition=None):
    """The mover's view at each decision of a game of normal bots, then the all-seeing last one.

    Random play never builds much, so only these show a screen at its fullest.
    """
    referee = Referee(Variant(spec, seats, {}, edition).record(seed))
    player = Bot(catalog_with(spec), "normal", seed)
    while not referee.outcome:
        view = referee.view(referee.to_act()[0])
        yield view
        referee.play(view.seat, player.choose(view))
    yield referee.view(ALL_SEEING)


def in_order(items, kind):
    """One item of each variant, and then the rest, with rare kinds first.

    An item begins with a referee.
    """
    firsts, rest = {}, []
    for item in spread(items, kind):
        variant = (item[0].seats, *item[0].header.options.items())
        if firsts.setdefault(variant, item) is not item:
            rest.append(item)
    return list(firsts.values()), rest


def viewers(referee):
    return (*all_seats(referee.seats), None, ALL_SEEING)


def text_of(sections):
    return "\n".join(say_sections(sections))
