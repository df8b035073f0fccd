"""Random games, their prompts and their pictures, all without Textual."""

from collections import deque
from random import Random

from spytui.bots.levels import bot
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.match.telling import tell
from spytui.rules.names import Names
from spytui.rules.seats import ALL_SEEING
from spytui.ui.display import Look, Told
from spytui.ui.drawing.canvas import Canvas

SIZES = ((80, 22), (80, 38), (100, 44))
SHORT = ("Ada", "Bo", "Cy", "Di", "Eli", "Flo")
USUAL_LONGEST = tuple(f"{name}-".ljust(16, "w") for name in SHORT)
HUGE = tuple(f"{name} {'Featherstonehaugh ' * 4}"[:59] + "x" for name in SHORT)
WIDE = tuple(first + "密偵諜報員之名" for first in "一二三四五六")
CASTS = (SHORT, USUAL_LONGEST, HUGE, WIDE)


def display_of(spec):
    return spec.screen()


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


def explore(display, view, names, limit):
    """Each draft's prompt, nearest first, and whether those are all that there are."""
    prompts, queue, met = {}, deque([None]), {None}
    while queue and len(prompts) < limit:
        draft = queue.popleft()
        prompts[draft] = display.prompt(view, names, draft)
        for choice in prompts[draft].choices:
            if choice.then is not None and choice.then not in met:
                met.add(choice.then)
                queue.append(choice.then)
    return prompts, not queue


def news_of(display, view, names):
    lines = ((tell(view.game, report, names), at) for at, report in enumerate(view.log))
    told = [Told(text, at >= view.since) for text, at in lines if text]
    return [Told(display.goal, view.since == 0), *told]


def asking(view, names, news, prompt, draft, choice):
    """What the game's page shows with the cursor on this choice."""
    detail = choice.refusal or choice.detail
    return Look(
        view, names, prompt.question, news, True, prompt.choices, draft, choice.target, detail
    )


def painted(display, look, size):
    canvas = Canvas(*size)
    display.paint(canvas.area, look)
    assert not canvas.cut_off, canvas.text()
    return canvas


def shows(canvas, words):
    """Are all these words there in order, however they were wrapped?"""
    text = canvas.text()
    on_screen = iter("".join(text.split()))
    return all(word in text for word in words.split()) and all(
        letter in on_screen for letter in "".join(words.split())
    )


def in_monochrome(canvas):
    return canvas.cells, [["reverse" in ink for ink in row] for row in canvas.inks]


def sensible_views(spec, seats, seed):
    """The mover's view at each decision of a game of normal bots, then the all-seeing last one.

    Random play never builds much, so only these show a screen at its fullest.
    """
    referee = Referee(Record.new(spec.id, [Player(name) for name in SHORT[:seats]], {}, seed))
    player = bot("normal", seed)
    while not referee.outcome:
        view = referee.view(referee.to_act()[0])
        yield view
        referee.play(view.seat, player.choose(view))
    yield referee.view(ALL_SEEING)


def first_look(display, view, cast=SHORT):
    """The prompt, and the smallest screen with the cursor where it starts."""
    names = Names(cast[: view.seats], view.seat)
    prompt = display.prompt(view, names, None)
    starts = (c for c in prompt.choices if prompt.cursor in (None, c.target) and not c.refusal)
    look = asking(view, names, news_of(display, view, names), prompt, None, next(starts))
    return prompt, painted(display, look, SIZES[0])
