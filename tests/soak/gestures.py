"""What a monkey does next: a blend of noise and purpose, so that it gets everywhere."""

import string

from spytui.spec import GameSpec
from spytui.ui.screens.dialogs import Offer
from spytui.ui.screens.game import GamePage
from spytui.ui.screens.lesson import LessonPage
from spytui.ui.screens.menu import MenuPage
from spytui.ui.screens.setup import SetupPage

_MOVING = ("up", "down", "left", "right", "enter", "tab")
_KEYS = (
    _MOVING,
    ("space", "escape", "backspace", "delete", "insert", "home", "end", "pageup", "pagedown"),
    string.digits,
    string.ascii_letters,
    string.punctuation,
    [f"ctrl+{letter}" for letter in string.ascii_lowercase],
    [*(f"f{number}" for number in range(1, 13)), "shift+tab", "alt+x", "ctrl+left"],
    "éßİ²٣中💥\u0301\u200d\u202e\u00a0",
)
_PASTES = (
    *("", " ", "7", "-1", "9" * 30, "Bo", "how do I win", "[red]x[/]", "\x1b[2J", "a\r\nb\t"),
    *("~", "..", "a/b", "\0", "中" * 40, "e\u0301" * 30, "👩\u200d👩\u200d👧" * 9, "W" * 4000),
)
_LEAVING = ("q", "escape", "!")


def any_size(rng):
    kinds = {
        (80, 24): 10,
        (rng.randint(80, 90), rng.randint(24, 30)): 4,
        (rng.randint(80, 170), rng.randint(24, 55)): 4,
        (rng.randint(1, 79), rng.randint(1, 40)): 1.5,
        (rng.randint(1, 200), rng.randint(1, 23)): 1.5,
        (rng.randint(200, 600), rng.randint(24, 200)): 0.3,
    }
    return rng.choices(list(kinds), kinds.values())[0]


def next_gesture(page, spec, rng):
    """The name of one of the monkey's methods, and its arguments."""
    width, height = page.app.size
    if (page.too_small or width * height > 4000) and rng.random() < 0.1 + page.too_small / 3:
        return "resize", (80, 24)
    if isinstance(page, GamePage) and rng.random() < 0.6:
        return _onwards(page, rng)
    if isinstance(page, MenuPage) and rng.random() < 0.75:
        places = [spot for spot in page.canvas.spots if not isinstance(spot, GameSpec)]
        return _click_on(page.canvas.spots.get(rng.choice([*[spec] * 3, *places])), rng)
    if isinstance(page, SetupPage | Offer) and _is_astray(page, spec) and rng.random() < 0.8:
        return "press", ("escape",)
    if page.takes_text and rng.random() < 0.08:
        return "press", ("escape",)
    anywhere = (rng.randrange(width), rng.randrange(height))
    match rng.choices(range(8), (34, 16, 20, 14, 4, 5, 3, 4))[0]:
        case 0:
            return "press", (_offered_key(page, rng),)
        case 1:
            return "press", (rng.choice(_MOVING),)
        case 2:
            return "press", (rng.choice(rng.choice(_KEYS)),)
        case 3:
            drawn = [*page.canvas.spots.values(), *(rect for rect, _ in page.canvas.buttons)]
            return _click_on(rng.choice(drawn or [None]), rng)
        case 4:
            return rng.choice(("click_at", "double_click")), anywhere
        case 5:
            return rng.choice(("wheel_up", "wheel_down", "hover")), anywhere
        case 6:
            return "paste", (rng.choice(_PASTES),)
    return "resize", any_size(rng)


def _is_astray(page, spec):
    """On the way to a game that has a monkey of its own."""
    return any(getattr(each, "spec", spec) is not spec for each in page.app.screen_stack)


def _offered_key(page, rng):
    names = [command.key.name for command in page.commands()]
    reluctance = 0.15 if isinstance(page, GamePage) else 0.5
    weights = [reluctance if name in _LEAVING or name.isdigit() else 1 for name in names]
    return rng.choices(names, weights)[0]


def _click_on(rect, rng):
    if rect is None:
        return "press", ("enter",)
    place = (rect.x + rng.randrange(rect.width or 1), rect.y + rng.randrange(rect.height or 1))
    return "double_click" if rng.random() < 0.1 else "click_at", place


def _onwards(game, rng):
    if game.curtained:
        return "press", ("space",)
    if rng.random() < 0.03:
        return "press", ("h", "y")
    choices = [c for c in game.move.prompt.choices if not c.refusal] if game.move else []
    if isinstance(game, LessonPage):
        choices = [game.wanted] if game.wanted else []
    if not choices:
        return "press", ("enter",)
    choice = rng.choice(choices)
    spot = game.canvas.spots.get(choice.target)
    if choice.key and (spot is None or rng.random() < 0.5):
        return "press", (choice.key,)
    return _click_on(spot, rng)
