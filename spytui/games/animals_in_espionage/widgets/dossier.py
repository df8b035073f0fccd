"""The top of the table: the agents, and the piles collected so far."""

from spytui.games.animals_in_espionage.art import INKS, portrait
from spytui.games.animals_in_espionage.wording.worth import animals_in
from spytui.rules.animals_in_espionage.cards import (
    AGENTS,
    WALRUSES_TO_LOOK,
    Animal,
    icons_of,
    walruses,
)
from spytui.rules.animals_in_espionage.rounds import SEATS, rival_of
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.seats import Seat
from spytui.rules.text import counted
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import shortened
from spytui.ui.widgets.cards import Face, card, card_back

_AGENT = 13


def dossier(area: Area, look: Look[Position], large: bool) -> None:
    position, seat = look.position, look.position.viewer
    agents = [(position.double, "double", "both want")]
    if seat:
        identity, spy, _ = position.cover(seat)
        agents[:0] = [(identity, "identity", "collect it"), (spy, "your spy", "give away")]
    for index, (animal, tag, aim) in enumerate(agents):
        place = area.part(index * _AGENT, 0, _AGENT)
        if animal:
            art = portrait(animal, large)
            card(place, Face(animal.upper(), INKS[animal], [[(aim, "dim")]], art, tag=tag))
        else:
            card_back(place, "?", tag=tag)
    rest = area.part(len(agents) * _AGENT, 0)
    if seat:
        _collected(rest.part(0, 0, rest.width - _AGENT), look, seat)
        _face_down_pile(rest.part(rest.width - _AGENT, 0), look, rival_of(seat))
    else:
        for index, each in enumerate(SEATS):
            _collected(rest.part(index * (rest.width // 2), 0, rest.width // 2), look, each)


def _collected(area: Area, look: Look[Position], seat: Seat) -> None:
    position, own = look.position, seat == look.position.viewer
    name = "Your pile, in ★" if own else shortened(look.names.title(seat), area.width - 8)
    inside = area.box(title=[seat_mark(seat), (f" {name}", "text")]).inset(1)
    pile, (identity, spy, _) = position.pile(seat), position.cover(seat)
    first, second = inside.part(0, 0, 12), inside.part(14, 0, 10)
    for column, animals in ((first, (*AGENTS[:3], Animal.MOLE)), (second, AGENTS[3:])):
        for y, animal in enumerate(a for a in animals if a in animals_in(position)):
            icons = icons_of(animal, pile)
            column.put(0, y, animal.label, INKS[animal] if icons else "dim")
            column.right(y, str(icons or "·"), "bold" if icons else "dim")
    if position.walrus:
        second.put(0, 3, f"Walrus {walruses(pile)}/{WALRUSES_TO_LOOK}")
    if own:
        words = "Points you know of " if position.mole or position.walrus else "Your points "
        points = str(position.score(seat).total)
        inside.put(0, inside.height - 1, [(words, "dim"), (points, "accent bold")])
    elif identity and spy:
        inside.put(0, inside.height - 1, f"{identity.label}, spy {spy.label}", "accent")


def _face_down_pile(area: Area, look: Look[Position], seat: Seat) -> None:
    size = len(look.position.pile(seat)) + look.position.unseen_in_pile(seat)
    card_back(area, counted(size, "card"))
    area.put(1, 0, [" ", seat_mark(seat), f" {shortened(look.names(seat), _AGENT - 6)} "])
