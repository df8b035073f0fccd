"""What to call the operatives and the cards."""

from collections.abc import Iterable

from spytui.rules.infiltration.cards import BLACKMAIL_FILE, WIRETAP, Origin
from spytui.rules.infiltration.narration import name_of
from spytui.rules.infiltration.pieces import Thief
from spytui.rules.infiltration.view import Position
from spytui.rules.names import Names
from spytui.rules.text import listed

ORIGINS = {
    Origin.PUBLISHED: "",
    Origin.COMPLETED: "A published card, whose missing details are ours (H).",
    Origin.HOUSE: "We invented this card (H).",
}


def paired(position: Position) -> bool:
    """Each seat runs two operatives."""
    return len({each.seat for each in position.operatives.values()}) < len(position.operatives)


def called(position: Position, names: Names, thief: Thief) -> str:
    who = names.title(position.operatives[thief].seat)
    return f"{thief.label} ({who})" if paired(position) else who


def cards_named(cards: Iterable[str]) -> str:
    return listed(map(name_of, cards)) or "nothing"


def hand_of(position: Position, thief: Thief) -> list[str]:
    special = [BLACKMAIL_FILE.id] * position.operatives[thief].blackmail
    own = [WIRETAP.id] * position.edition.wiretaps
    return [*own, *(position.kits[thief].items or ()), *special]
