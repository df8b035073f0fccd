"""What a monkey does next: a blend of noise and purpose, so that it gets everywhere."""

import string
from itertools import cycle

from textual.keys import key_to_character
from textual.widgets import Input

from spytui.games.catalog import CATALOG
from spytui.ui.game.curtain import Curtain
from spytui.ui.game.lesson import LessonControls
from spytui.ui.game.screen import GameScreen
from spytui.ui.screens.dialogs import Confirm
from spytui.ui.screens.menu import MenuScreen
from spytui.ui.screens.setup import SetupScreen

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
    *("", " ", "7", "-1", "9" * 30, "Bo", "how do I win", "[/oops]", "\x1b[2J", "a\r\nb\t"),
    *("~", "..", "a/b", "\0", "中" * 40, "e\u0301" * 30, "👩\u200d👩\u200d👧" * 9, "W" * 4000),
)
_LEAVING = ("q", "escape", "exclamation_mark")
_CONTROLS = "Button, KeyBar, Tab, Select, OptionList, Input, ChanceChart, TooSmall"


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


def next_gesture(app, spec, rng):
    """The name of one of the monkey's methods, and its arguments."""
    width, height = app.size
    if (app.is_too_small or width * height > 4000) and rng.random() < 0.1 + app.is_too_small / 3:
        return "resize", (80, 24)
    if rng.random() < 0.08:
        return "burst", (_burst(app, spec, rng),)
    return _one_gesture(app, spec, rng)


def playing(app, spec, rng):
    """Like those below, a gesture with a purpose: to make sure of a sight."""
    screen = app.screen
    if isinstance(screen, Curtain):
        return "press", ("space",)
    if isinstance(screen, GameScreen):
        return _towards_the_first_move(screen, rng)
    return "press", ("y" if isinstance(screen, Confirm) else "escape",)


def _towards_the_first_move(table, rng):
    """Random choices may take hundreds of turns to add up to a move."""
    if table.state.prompt:
        choosing = table.controls.move
        first = choosing.view.moves[0]
        if choice := choosing.routes_to([first]).get(first, {}).get(choosing.draft):
            return _click_on(table.spots[choice.target], rng)
    return _any_choice(table, rng)


def asking_for_a_hint(app, spec, rng):
    if isinstance(app.screen, GameScreen) and app.screen.state.prompt:
        return "press", ("h",)
    return playing(app, spec, rng)


def playing_and_undoing():
    """By turns, so that the game cannot end first."""
    undoing = cycle((False, True))

    def gesture(app, spec, rng):
        if isinstance(app.screen, GameScreen) and next(undoing):
            return "press", ("u",)
        return playing(app, spec, rng)

    return gesture


def always(*gesture):
    return lambda app, spec, rng: gesture


def _one_gesture(app, spec, rng):
    screen = app.screen
    if isinstance(screen, Curtain) and rng.random() < 0.6:
        return "press", ("space",)
    if isinstance(screen, GameScreen) and rng.random() < 0.6:
        return _onwards(screen, rng)
    if isinstance(screen, MenuScreen) and rng.random() < 0.75:
        own = str(CATALOG.index(spec) + 1)
        return "press", (rng.choice([*[own] * 3, "c", *(place.key for place in app.places())]),)
    if _is_astray(app, spec) and rng.random() < 0.8:
        return "press", ("escape",)
    if isinstance(screen.focused, Input) and rng.random() < 0.08:
        return "press", ("escape",)
    anywhere = (rng.randrange(app.size.width), rng.randrange(app.size.height))
    match rng.choices(range(8), (32, 16, 18, 14, 4, 8, 3, 4))[0]:
        case 0:
            return "press", (_offered_key(screen, rng),)
        case 1:
            return "press", (rng.choice(_MOVING),)
        case 2:
            return "press", (rng.choice(rng.choice(_KEYS)),)
        case 3:
            return _click_on(_any_control(screen, rng), rng)
        case 4:
            return rng.choice(("click_at", "double_click")), anywhere
        case 5:
            return rng.choice(("wheel_up", "wheel_down", "hover_at", "hover_at")), anywhere
        case 6:
            return "paste", (rng.choice(_PASTES),)
    return "resize", any_size(rng)


def _burst(app, spec, rng):
    """Keys and clicks that arrive together. All are aimed at what is on the screen now."""
    inputs = []
    for _ in range(rng.randint(2, 5)):
        gesture, arguments = _one_gesture(app, spec, rng)
        if gesture == "press":
            inputs += arguments * rng.choice((1, 1, 1, 2, 4))
        elif "click" in gesture:
            inputs += [arguments] * rng.randint(1, 2)
        else:
            inputs.append(rng.choice(("enter", "escape", "q", "y", "space")))
    return inputs


def _is_astray(app, spec):
    """On the way to a game that has a monkey of its own."""
    setups = (each.setup for each in app.screen_stack if isinstance(each, SetupScreen))
    return any(setup.spec is not spec for setup in setups)


def _offered_key(screen, rng):
    names = list(screen.active_bindings)
    reluctance = 0.15 if isinstance(screen, GameScreen) else 0.5
    weights = [reluctance if n in _LEAVING or n.isdigit() or "+" in n else 1 for n in names]
    name = rng.choices(names, weights)[0]
    character = key_to_character(name)
    return character if character and character.isprintable() else name


def _any_control(screen, rng):
    regions = [each.region for each in screen.query(_CONTROLS)]
    if isinstance(screen, GameScreen):
        regions += screen.spots.values()
    shown = (region.intersection(screen.region) for region in regions)
    return rng.choice([region for region in shown if region.area] or [None])


def _click_on(region, rng):
    if region is None:
        return "press", ("enter",)
    x, y, width, height = region
    place = (x + rng.randrange(width or 1), y + rng.randrange(height or 1))
    return "double_click" if rng.random() < 0.1 else "click_at", place


def _onwards(table, rng):
    if rng.random() < 0.03:
        return "press", ("h", "y")
    return _any_choice(table, rng)


def _any_choice(table, rng):
    prompt = table.state.prompt
    choices = [choice for choice in prompt.choices if not choice.refusal] if prompt else []
    if isinstance(table.controls, LessonControls):
        choices = [table.controls.wanted] if table.controls.wanted else []
    if not choices:
        return "press", ("enter",)
    choice = rng.choice(choices)
    if choice.key and rng.random() < 0.5:
        return "press", (choice.key,)
    return _click_on(table.spots.get(choice.target), rng)
