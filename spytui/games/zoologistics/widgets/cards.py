"""A player's four trait cards, in whatever form there is room for."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.zoologistics.art.creature import creature
from spytui.games.zoologistics.art.flat import FLAT_HEIGHT
from spytui.games.zoologistics.art.icons import LABS, PADLOCK, PLAIN_SKIN, TRAIT_ICONS
from spytui.games.zoologistics.widgets.base import INK, ZooWidget
from spytui.games.zoologistics.widgets.creatures import stand
from spytui.games.zoologistics.wording import arithmetic
from spytui.games.zoologistics.wording.notes import explained
from spytui.rules.names import sentence
from spytui.rules.seats import Seat
from spytui.rules.text import listed
from spytui.rules.zoologistics.pieces import LABS_FOR, Lab, Spot, Trait
from spytui.rules.zoologistics.view import Phase
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import Face, Mark, card, card_back, turning
from spytui.ui.drawing.text import width_of
from spytui.wording.sections import Line, Span, plain

NAME_WIDTH = max(map(len, LABS_FOR))
SPOT_COLOURS = dict(zip(Spot, ("#e8a0c0", "#d8b078", "#a8a0f0", "#78c8b8"), strict=True))
PORTRAIT_HEIGHT = 5


class Socket(NamedTuple):
    """The place on a card for one of its tokens."""

    lab: Lab
    filled: bool
    filling: bool
    """The choice under the cursor would fill it."""


class TraitCard(NamedTuple):
    spot: Spot
    trait: Trait | None
    back: str
    """Its owner's colour."""
    mark: Mark
    spies: Sequence[Span]
    """The shapes of the others who have seen it."""
    sockets: Sequence[Socket]
    own: bool
    last: bool
    """The last move looked at it."""
    shut: bool
    """Its owner is locked up, or has shown the viewer enough."""


def _places(area: Area, least: int) -> list[Area]:
    """In a row or a square if each can be `least` rows high, and otherwise in a column."""
    count = len(Spot)
    across = (area.width + 1) // count - 1
    pairs = area.width > 2 * NAME_WIDTH
    square = pairs and area.height >= 2 * least
    if across >= NAME_WIDTH and area.height >= least and (across > 12 or not square):
        return area.centred(area.width, across).columns(count, 1, 2 * area.height)
    if square:
        return [place for row in area.rows(2) for place in row.columns(2, 1, 2 * area.height)]
    if pairs and area.height <= count:
        return [place for row in area.rows(2) for place in row.columns(2, 1)]
    return area.rows(count, tallest=4)


def draw_cards(widget: ZooWidget, area: Area, seat: Seat, adding: Sequence[Lab] = ()) -> None:
    """With sockets, if it is the tank's seat and the whole recipe is known."""
    state, position, looked = widget.state, widget.position, widget.just("looked")
    sockets = _sockets(widget, seat, adding)
    possible = arithmetic.candidates(position, seat)
    in_play = position.phase is not Phase.OVER
    for n, (spot, place) in enumerate(
        zip(Spot, _places(area, PORTRAIT_HEIGHT + bool(sockets[0])), strict=True)
    ):
        spies = arithmetic.spies_of(position, seat, spot)
        last = (looked.get("rival"), looked.get("spot")) == (seat, spot)
        shut = bool(
            in_play
            and state.seat
            and seat != state.seat
            and position.is_shut(state.seat, seat, spot)
        )
        shown = TraitCard(
            spot,
            possible[n][0] if len(possible[n]) == 1 else None,
            state.side(seat).colour,
            widget.mark(place, (seat, spot)),
            [state.side(spy).sign for spy in spies if spy != state.seat],
            sockets[n],
            seat == state.seat,
            last,
            shut,
        )
        whose = f"{state.names.possessive(seat)} {spot}"
        if shown.trait:
            how = "" if position.traits(seat)[n] else ", deduced"
            tip = f"{whose}{how}. {explained(shown.trait)}"
        else:
            tip = f"{whose} may be {listed(map(str.capitalize, possible[n]), 'or')}."
        tip += f" Seen by {state.names(*spies)}." * bool(spies)
        place.explain(sentence(tip + " No roll would show it to you now." * shut))
        upright = place.height >= PORTRAIT_HEIGHT + bool(shown.sockets)
        if last and widget.progress < 1:
            edge_on, over = turning(place, widget.progress)
            if not over and not (state.before and state.before.traits(seat)[n]):
                shown = shown._replace(trait=None)
            if upright and edge_on.width < NAME_WIDTH:
                card_back(edge_on, shown.back)
                continue
            place = edge_on if upright else place
        (_portrait if upright else _strip)(place, shown)
        if shown.mark.refused:
            place.tint("paper", 0.55)


def _sockets(widget: ZooWidget, seat: Seat, adding: Sequence[Lab]) -> list[list[Socket]]:
    recipe = arithmetic.known_recipe(widget.position, seat)
    if seat != widget.home or not recipe:
        return [[] for _ in Spot]
    held, offered = list(widget.position.keeper(seat).tokens), list(adding)

    def take(lab: Lab, among: list[Lab]) -> bool:
        if found := lab in among:
            among.remove(lab)
        return found

    return [
        [Socket(lab, filled := take(lab, held), not filled and take(lab, offered)) for lab in labs]
        for labs in map(LABS_FOR.__getitem__, recipe)
    ]


def _portrait(area: Area, shown: TraitCard) -> None:
    mark, flat = shown.mark._replace(refused=False), area.canvas.palette.flat
    if shown.trait:
        _face_up(area, shown, shown.trait, mark)
    else:
        back = shown.back if flat or mark.legal else area.mix(shown.back, "paper", 0.45)
        card_back(area, back, mark, "" if shown.shut and not flat else shown.spot.title())
        if shown.shut and not flat:
            area.inset(1, 1).picture(PADLOCK)
        if mark.legal or mark.cursor:
            head = area.part(0, 0, height=1)
            head.highlight("amber" if mark.cursor else "paper" if flat else "card")
            tone = "paper strong" if mark.cursor else "amber" if flat else INK
            words = "look" if mark.legal else "shut" if shown.shut else "too far"
            head.centre(0, "▶ " * mark.cursor + words, tone)
    if seen := _seen(shown, area.width - 2):
        tag = area.part(0, area.height - 1).inset(flat)
        tag.fill("bar")
        tag.centre(0, seen)


def _face_up(area: Area, shown: TraitCard, trait: Trait, mark: Mark) -> None:
    named = area.width >= 14 and area.height >= 9
    rows = len(shown.sockets) if named else int(bool(shown.sockets))
    colour = "amber" if shown.last else SPOT_COLOURS[shown.spot]
    window = card(area, Face(trait.capitalize(), colour, lines=[""] * rows), mark)
    _picture(window, shown.spot, trait)
    foot = area.part(1, 1 + window.height, area.width - 2, rows)
    width = foot.width if named else foot.width // 2
    for n, socket in enumerate(shown.sockets):
        _socket(foot.part(0 if named else n * width, n * named, width, 1), socket)


def _picture(area: Area, spot: Spot, trait: Trait) -> None:
    """The trait alone: on a plain animal, or as an icon where that would be too small."""
    area.fill(area.mix(SPOT_COLOURS[spot], INK, 0.68))
    alone = tuple(trait if each is spot else None for each in Spot)
    if area.canvas.palette.flat:
        if area.height >= FLAT_HEIGHT and area.width >= NAME_WIDTH:
            stand(area, alone)
        else:
            area.centre((area.height - 1) // 2, spot, "dim")
    elif min(area.width, 2 * area.height) < 14:
        area.picture(TRAIT_ICONS[trait])
    else:
        sprite = creature(alone, area.width, 2 * area.height - 1, PLAIN_SKIN)
        area.sprite(sprite, (area.width - sprite.width) // 2, 2 * area.height - sprite.height)


def _strip(area: Area, shown: TraitCard) -> None:
    """A card on its side, with an edge in the colour of its spot."""
    mark, (ground, tone) = shown.mark, _strip_colours(area, shown)
    if area.height >= 3:
        area = area.part(0, 0, height=area.height - 1)
    area.highlight(ground)
    if mark.cursor or mark.legal:
        area.text(0, 0, "▶" if mark.cursor else "›", tone)
    elif not area.canvas.palette.flat:
        for y in range(area.height):
            area.trim(0, y, "▌", SPOT_COLOURS[shown.spot] if shown.trait else shown.back)
    name = shown.trait.capitalize() if shown.trait else f"{shown.spot.title()}?"
    left = min(2, area.width - len(name))
    rooms = [area.part(area.text(left, 0, name, tone) + 1, 0)]
    if area.height > 1:
        width = 12 if area.width > 25 else 4
        for n, socket in enumerate(shown.sockets):
            _socket(area.part(1 + n * width, 1, width, 1), socket)
        rooms.append(area.part(1 + len(shown.sockets) * width, 1))
    if mark.legal or (mark.refused and not shown.shut):
        return
    room, *others = sorted(rooms, key=lambda each: -each.width)
    seen = _seen(shown, room.width)
    room.text(max(room.width - width_of(seen) - 1, 0), 0, seen)
    for other in others:
        if plain(seen) == "seen" and other.width > len(shown.spies):
            other.right(0, [*shown.spies, " "])


def _strip_colours(area: Area, shown: TraitCard) -> tuple[str, str]:
    """Its ground, and the tone of its name."""
    mark, odd = shown.mark, list(Spot).index(shown.spot) % 2
    if mark.cursor:
        return "amber", "paper strong"
    tone = "strong" if shown.trait else "amber strong" if mark.legal else "dim"
    if area.canvas.palette.flat:
        return "paper", tone
    if mark.legal or shown.last:
        return area.mix("felt", "amber", 0.22), tone
    if shown.trait:
        return area.mix("felt", SPOT_COLOURS[shown.spot], 0.2), tone
    return area.mix("felt", shown.back, 0.08 + 0.05 * odd), tone


def _socket(area: Area, socket: Socket) -> None:
    look, lit = LABS[socket.lab], socket.filled or socket.filling
    state = "✓" if socket.filled else "+" if socket.filling else " "
    if area.width > 11:
        words = f"{look.sign} {socket.lab.title()}".ljust(area.width - 2) + state
    else:
        words = f"{look.sign}{' ' * (area.width > 4)}{state}"
    if area.canvas.palette.flat:
        area.centre(0, words, f"{look.tone} strong" if lit else "dim")
        return
    empty = area.mix(look.colour, INK, 0.85)
    area.fill("#ffffff" if socket.filling else look.colour if lit else empty)
    area.centre(0, words, f"{INK} strong" if lit else look.colour)


def _seen(shown: TraitCard, width: int) -> Line:
    """A warning on your own card. On a rival's it matters less, and gives way if room is short."""
    if shown.shut:
        return [Span("shut" if width >= len("shut") else "✗" * (width > 0), "dim")]
    tone = "red" if shown.own else "dim"
    forms = [[Span(words, tone), *shown.spies] for words in ("seen by ", "seen ")]
    if shown.own:
        forms.append([Span("seen", tone)])
    return next((form for form in forms if shown.spies and width_of(form) <= width), "")
