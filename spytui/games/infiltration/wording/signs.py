"""A room's functions in a word or two each, for the signs on its wall."""

from collections.abc import Iterator

from spytui.games.infiltration.wording.rooms import is_spent
from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.card_texts import Function, phrase
from spytui.rules.infiltration.effects import Effect, Effects, Mishap, Where, Who
from spytui.rules.infiltration.pieces import Special
from spytui.rules.infiltration.view import Room
from spytui.rules.text import counted


def live_functions(room: Room) -> Iterator[tuple[Function, Effects]]:
    """Those that can still act. A way out comes first in its list."""
    card = room.card
    for function, effects in (
        (Function.INTERFACE, card.interface),
        (Function.TECH_LOCK, card.tech_lock),
        (Function.ENTER, card.enter),
        (Function.ADVANCE, card.advance),
        (Function.RETREAT, card.retreat),
    ):
        if effects and not is_spent(room, function):
            yield function, tuple(sorted(effects, key=lambda each: each != do.Escape()))


def is_cost(effect: Effect) -> bool:
    match effect:
        case do.Alarm(by) | do.Proximity(by):
            return by > 0
        case do.Afflict(mishap, Who.YOU):
            return mishap is not Mishap.HEAL
        case do.Roll(_, then, otherwise):
            return any(map(is_cost, then + otherwise))
    return isinstance(effect, do.Wake)


def term(effect: Effect) -> str:
    match effect:
        case do.Escape():
            return "exit"
        case do.EnterSecretRoom():
            return "secret way"
        case do.Take(tokens, where):
            return f"take {tokens} DF" + " nearby" * (where is Where.ADJACENT)
        case do.Stock(tokens):
            return f"adds {tokens} DF"
        case do.Move(rooms):
            return f"×{abs(rooms) + 1}"  # with the step that set it off
        case do.DrawItems(count):
            return counted(count, "item")
        case do.Scout(rooms):
            return f"peek {rooms}"
        case do.Wake():
            return "wakes NPC"
        case do.Afflict(mishap, who):
            return mishap.name.lower().replace("_", " ") + " others" * (who is not Who.YOU)
        case do.Gain(special):
            return "Blackmail" if special is Special.BLACKMAIL_FILE else special.title()
        case do.Roll(_, then, otherwise):
            return " or ".join(map(term, then + otherwise)) + "?"
    return phrase((effect,))
