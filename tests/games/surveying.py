"""Random games, their prompts and their pictures, all without Textual."""

from spytui.match.telling import tell
from spytui.rules.names import Names
from spytui.ui.display import Look, Told
from spytui.ui.drawing.canvas import Canvas
from tests.games.walking import SHORT as SHORT
from tests.games.walking import explore as explore
from tests.games.walking import random_game as random_game
from tests.games.walking import sensible_views as sensible_views

SIZES = ((80, 22), (80, 38), (100, 44))
USUAL_LONGEST = tuple(f"{name}-".ljust(16, "w") for name in SHORT)
HUGE = tuple(f"{name} {'Featherstonehaugh ' * 4}"[:59] + "x" for name in SHORT)
WIDE = tuple(first + "密偵諜報員之名" for first in "一二三四五六")
CASTS = (SHORT, USUAL_LONGEST, HUGE, WIDE)


def display_of(spec):
    return spec.screen()


def news_of(display, view, names):
    lines = ((tell(view.rules, report, names), at) for at, report in enumerate(view.log))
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


def first_look(display, view, cast=SHORT):
    """The prompt, and the smallest screen with the cursor where it starts."""
    names = Names(cast[: view.seats], view.seat)
    prompt = display.prompt(view, names, None)
    starts = (c for c in prompt.choices if prompt.cursor in (None, c.target) and not c.refusal)
    look = asking(view, names, news_of(display, view, names), prompt, None, next(starts))
    return prompt, painted(display, look, SIZES[0])
