"""A player's four trait cards, in whatever form there is room for."""

from collections.abc import Sequence
from typing import NamedTuple

from spytui.games.zoologistics.art.creature import creature
from spytui.games.zoologistics.art.flat import FLAT_HEIGHT
from spytui.games.zoologistics.art.icons import LABS, PLAIN_SKIN, TRAIT_ICONS
from spytui.games.zoologistics.widgets.base import ZooWidget
from spytui.games.zoologistics.widgets.creatures import stand
from spytui.games.zoologistics.widgets.tokens import INK, chip
from spytui.games.zoologistics.wording import arithmetic
from spytui.games.zoologistics.wording.notes import explained
from spytui.rules.names import sentence
from spytui.rules.seats import Seat
from spytui.rules.text import listed
from spytui.rules.zoologistics.pieces import LABS_FOR, Lab, Spot, Trait
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import Face, Mark, card, card_back, turning
from spytui.ui.drawing.text import width_of
from spytui.wording.sections import Line, Span

NAME_WIDTH = max(map(len, LABS_FOR))
SPOT_COLOURS = dict(zip(Spot, ("#e8a0c0", "#d8b078", "#a8a0f0", "#78c8b8"), strict=True))
PORTRAIT_HEIGHT = 5
_IN_REACH = "#f0b94a"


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
    last: bool
    """The last move looked at it."""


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
    for n, (spot, place) in enumerate(
        zip(Spot, _places(area, PORTRAIT_HEIGHT + bool(sockets[0])), strict=True)
    ):
        spies = arithmetic.spies_of(position, seat, spot)
        last = (looked.get("rival"), looked.get("spot")) == (seat, spot)
        shown = TraitCard(
            spot,
            possible[n][0] if len(possible[n]) == 1 else None,
            state.side(seat).colour,
            widget.mark(place, (seat, spot)),
            [state.side(spy).sign for spy in spies if spy != state.seat],
            sockets[n],
            last,
        )
        whose = f"{state.names.possessive(seat)} {spot}"
        if shown.trait:
            how = "" if position.traits(seat)[n] else ", deduced"
            tip = f"{whose}{how}. {explained(shown.trait)}"
        else:
            tip = f"{whose} may be {listed(map(str.capitalize, possible[n]), 'or')}."
        place.explain(sentence(tip + f" Seen by {state.names(*spies)}." * bool(spies)))
        if last and widget.progress < 1:
            place, over = turning(place, widget.progress)
            if not over and not (state.before and state.before.traits(seat)[n]):
                shown = shown._replace(trait=None)
        _card(place, shown)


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


def _card(area: Area, shown: TraitCard) -> None:
    if area.height >= PORTRAIT_HEIGHT + bool(shown.sockets) and area.width >= NAME_WIDTH:
        _portrait(area, shown)
    else:
        _strip(area, shown)
    if shown.mark.refused:
        area.tint("paper", 0.55)


def _portrait(area: Area, shown: TraitCard) -> None:
    mark, flat = shown.mark._replace(refused=False), area.canvas.palette.flat
    if shown.trait:
        _face_up(area, shown, shown.trait, mark)
    else:
        label = "▶" * mark.cursor + shown.spot.title()
        card_back(area, _IN_REACH if mark.legal else shown.back, label=label)
        if mark.legal or mark.cursor:
            head = area.part(0, 0, height=1)
            head.highlight("amber" if mark.cursor else "paper" if flat else "card")
            tone = "paper strong" if mark.cursor else "amber" if flat else INK
            head.centre(0, "look" if mark.legal else "too far", tone)
    if shown.spies:
        seen = _seen(shown, area.width - 2)
        tag = area.part(0, area.height - 1).centred(width_of(seen) + 2, 1)
        tag.fill("bar")
        tag.centre(0, seen)


def _face_up(area: Area, shown: TraitCard, trait: Trait, mark: Mark) -> None:
    named = area.width >= 14 and area.height >= 9
    rows = len(shown.sockets) if named else int(bool(shown.sockets))
    colour = _IN_REACH if shown.last else SPOT_COLOURS[shown.spot]
    window = card(area, Face(trait.capitalize(), colour, lines=[""] * rows), mark)
    _picture(window, shown.spot, trait)
    foot = area.part(1, 1 + window.height, area.width - 2, rows)
    width = foot.width if named else foot.width // 2
    for n, socket in enumerate(shown.sockets):
        _socket(foot, 0 if named else n * width, n * named, socket, width)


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
    """A card on its side, down to a chip of three cells."""
    mark = shown.mark
    ground, tone = _strip_colours(area, shown)
    if area.height >= 3:
        area.block(0, 2 * area.height - 2, area.width, 1, ground)
        area = area.part(0, 0, height=area.height - 1)
    area.highlight(ground)
    name = shown.trait.capitalize() if shown.trait else f"{shown.spot}?"
    if area.width < NAME_WIDTH:
        name = "✓" if shown.trait else "?"
    lead = "▶" if mark.cursor else "›" if mark.legal else " "
    end = area.text(0, 0, lead + name if len(name) < area.width else name, tone)
    beside, below = area.part(end + 1, 0), area.part(1, 1)
    if area.height > 1:
        x = 0
        width = 12 if below.width >= 24 else 3 if below.width > 10 else 2
        for socket in shown.sockets:
            x = _socket(below, x, 0, socket, width)
        rooms = beside, below.part(x, 0), below.part(0, 1)
        beside = max((each for each in rooms if each.height), key=lambda each: each.width)
    if beside.width > len(shown.spies):
        beside.right(0, _seen(shown, beside.width))


def _strip_colours(area: Area, shown: TraitCard) -> tuple[str, str]:
    """Its ground, and the tone of its name."""
    mark, odd = shown.mark, list(Spot).index(shown.spot) % 2
    if area.canvas.palette.flat:
        if mark.cursor:
            return "amber", "paper strong"
        return "paper", "strong" if shown.trait else "amber strong" if mark.legal else "dim"
    if mark.cursor:
        return "#ffe066", f"{INK} strong"
    if shown.trait:
        colour = "#ffd040" if shown.last else SPOT_COLOURS[shown.spot]
        return area.mix("#e4dcc8", colour, 0.45), f"{INK} strong"
    if mark.legal or shown.last:
        return area.mix(_IN_REACH, INK, 0.2 + 0.1 * odd), INK
    return area.mix(shown.back, INK, 0.6 + 0.1 * odd), "#ffffff"


def _socket(area: Area, x: int, y: int, socket: Socket, width: int) -> int:
    lab = socket.lab
    state = "✓" if socket.filled else "+" if socket.filling else "·"
    if width > 11:
        words = f"{LABS[lab].sign} {lab.title()}".ljust(width - 2) + state
    else:
        words = f"{LABS[lab].sign}{' ' * (width > 4)}{state}".center(width)
    if socket.filling and not area.canvas.palette.flat:
        area.part(x, y, width, 1).fill("#ffffff")
        return area.text(x, y, words.ljust(width), f"{INK} strong")
    return chip(area, x, y, lab, words.ljust(width), socket.filled or socket.filling)


def _seen(shown: TraitCard, width: int) -> Line:
    if not shown.spies:
        return ""
    for words in ("seen by ", "seen ", "seen"):
        if len(words) + width_of(shown.spies) <= width:
            return [Span(words, "red"), *shown.spies]
    return shown.spies
