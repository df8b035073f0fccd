"""A card's forecast, in the words that stand beside it in the hand."""

from spytui.rules.infiltration import effects as do
from spytui.rules.infiltration.cards import Card
from spytui.rules.infiltration.forecast import Forecast
from spytui.rules.infiltration.pieces import adjacent

_PLAINER = (
    ("+1 action, +1 action", "+2 actions"),
    ("health unchanged", "no wound to heal"),
    ("wipe a rival", "wipe a rival's DF"),
)


def gist_of(forecast: Forecast, card: Card) -> str:
    """With the room in which a guard would be destroyed, unless that can only be this one."""
    gist, rooms = forecast.gist, _guards_in_reach(forecast, card)
    if rooms and rooms != [forecast.position.operatives[forecast.thief].room]:
        before, _, freed = gist.partition("free ")
        if len(rooms) > 1:  # what follows depends on the room chosen
            return f"{before}free DF in room {', '.join(map(str, rooms[:-1]))} or {rooms[-1]}"
        gist = f"{before}room {rooms[0]}: free {freed}"
    for terse, plain in _PLAINER:
        gist = gist.replace(terse, plain)
    return gist


def _guards_in_reach(forecast: Forecast, card: Card) -> list[int]:
    position = forecast.position
    here = position.operatives[forecast.thief].room
    for effect in card.effects:
        if isinstance(effect, do.Destroy) and effect.where is not do.Where.HERE:
            near = [*adjacent(here, position.revealed), *[here] * (effect.where is do.Where.NEAR)]
            return sorted(room for room in near if position.rooms[room].guard is effect.guard)
    return []
