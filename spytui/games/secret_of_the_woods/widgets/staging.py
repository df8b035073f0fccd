"""How each event is played out: what crosses the table, and what is held up in the middle."""

from collections.abc import Iterator
from math import pi, sin
from typing import NamedTuple

from textual.geometry import Region

from spytui.games.secret_of_the_woods.art import scenery
from spytui.games.secret_of_the_woods.art.animals import ANIMALS
from spytui.games.secret_of_the_woods.widgets import cards
from spytui.games.secret_of_the_woods.widgets.places import Places, at
from spytui.rules.events import Report
from spytui.rules.seats import Seat
from spytui.rules.secret_of_the_woods.cards import COUNTS, Card
from spytui.rules.secret_of_the_woods.view import Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import turning
from spytui.ui.drawing.text import shortened
from spytui.ui.game.controls import Timing
from spytui.ui.game.state import TableState

State = TableState[Position]

# A game has some eighty small moves, so only those that touch a secret take long.
_SWAP = Timing(0.4, 0.8, 0.3)
_TIMINGS = {
    "played": Timing(0.35, 0.3),
    "drew": Timing(0.3, 0.3),
    "scored": Timing(0.3, 0.35),
    "night": Timing(0.1, 0.4),
    "kept": Timing(0.4),
    "turned-up": Timing(0.35, 0.4),
    "placed": Timing(0.7, 0.5),
    "looked": Timing(0.35, 0.6, 0.2),
    "swapped-hand": _SWAP,
    "swapped-mine": _SWAP,
    "swapped-deck": _SWAP,
    "revealed": Timing(0, 0.8, 1.3),
}
_SHADOW = "#080818"
_PEEK = Timing(0.35, 1.6)


class Flight(NamedTuple):
    source: Region
    target: Region
    card: Card | None
    """`None` for one that is face down."""


def timing(report: Report) -> Timing:
    return _PEEK if _is_seen_peek(report) else _TIMINGS.get(report.kind, Timing())


def is_turned_up(state: State, seat: Seat, progress: float) -> bool:
    """Whether the ending has come to this seat's secret."""
    log = state.view.log[:-1] if progress < 1 else state.view.log
    return any(each.kind == "revealed" and each.seat == seat for each in log[-state.view.seats :])


def secrets_in_the_air(state: State, progress: float) -> tuple[Seat | None, ...]:
    event = state.event
    if not event or not _is_staged(state, progress):
        return ()
    if event.kind == "revealed":
        return (event.seat,)
    if event.kind == "swapped-mine":
        return event.seat, event.facts["owner"]
    lifted = event.kind.startswith("swapped") or _is_seen_peek(event)
    return (event.facts["owner"],) if lifted else ()


def paint(table: Area, places: Places, state: State, progress: float, visible: Region) -> None:
    event = state.event
    if not event or not _is_staged(state, progress):
        return
    if event.kind == "revealed":
        assert event.seat
        _hold_up(table, places, state, event.seat, progress, progress, visible)
    elif _is_seen_peek(event):
        out = min(progress / 0.35, 1)
        way = min(out, (1 - progress) / 0.15)
        _hold_up(table, places, state, event.facts["owner"], way, out, visible)
    elif event.kind == "turned-up":
        area, face_up = turning(at(table, places.deck), progress)
        _card(area, event.facts["card"] if face_up else None)
    elif event.kind in ("scored", "looked"):
        for source, target, card in _hops(places, state, event):
            assert card
            area = at(table, _between(source, target, progress))
            area.centred(12, min(area.height, 5)).picture(ANIMALS[card].art, ANIMALS[card].colour)
    else:
        if event.kind.startswith("swapped"):
            _dim(table, places)
        for lane, (source, target, card) in enumerate(_flights(places, state, event)):
            # Two cards that trade places pass side by side.
            aside = round(sin(progress * pi) * source.width) * lane
            place = _between(source, target, progress).translate((-aside, 0))
            at(table, place.grow((0, 1, 0, 1))).tint(_SHADOW, 0.7)
            _card(at(table, place), card)


def _is_staged(state: State, progress: float) -> bool:
    """A secret that is turned up is held until the next one is."""
    held = state.event is not None and state.event.kind == "revealed" and not state.view.outcome
    return held or progress < 1


def _is_seen_peek(report: Report) -> bool:
    return report.kind == "looked" and "card" in report.facts


def _hold_up(
    table: Area, places: Places, state: State, seat: Seat, way: float, turn: float, visible: Region
) -> None:
    """A secret, so far on its `way` to the middle and so far through its `turn`."""
    player, place = state.position.player(seat), _between(places.secret(seat), places.stage, way)
    _dim(table, places)
    if not place.overlaps(visible):
        return
    area, face_up = turning(at(table, place), turn)
    if face_up and player.secret.card:
        cards.secret_card(area, player.secret.card, player.area, face_up=True)
    else:
        cards.back(area, scenery.EYES)
    if way == 1:
        side, name = state.side(seat), shortened(state.players[seat - 1].name, place.width - 12)
        whose = "Your" if seat == state.seat else f"{name}'s"
        heading = table.part(place.x, place.y - 1, place.width, 1)
        heading.fill("bar")
        heading.centre(0, f"{side.shape} {whose} secret", f"{side.colour} strong")


def _hops(places: Places, state: State, event: Report) -> Iterator[Flight]:
    """Animals that leave their cards: prey to whatever eats it, or a spy to a secret."""
    assert event.seat
    by = event.facts["by"]
    user = places.cell(event.seat, by)
    if event.kind == "looked":
        yield Flight(user, places.secret(event.facts["owner"]), by)
        return
    for seat, area in enumerate(state.position.areas, 1):
        if COUNTS[by] in area:
            yield Flight(places.cell(seat, COUNTS[by]), user, COUNTS[by])


def _flights(places: Places, state: State, event: Report) -> Iterator[Flight]:
    facts, seat, deck = event.facts, event.seat, places.deck

    def hand(card: Card | None) -> Region:
        assert seat
        if card and seat == (state.seat or state.position.active):
            return places.held(card)
        return Region(*places.plate(seat).offset, *places.cell(seat, Card.FOX).size)

    def secret_of(owner: Seat) -> Card | None:
        return state.before.player(owner).secret.card if state.before else None

    match event.kind:
        case "night":
            yield Flight(deck, Region(places.sky.width // 2, -2, 4, 2), facts.get("card"))
        case "drew":
            drawn: tuple[Card | None, ...] = facts.get("cards", (None,) * min(facts["count"], 3))
            for card in drawn[:3]:
                yield Flight(deck, hand(card), card)
        case "played":
            card = facts["card"]
            assert card
            yield Flight(hand(card), places.cell(facts["owner"], card), card)
        case "placed":
            yield Flight(deck, places.cell(facts["owner"], facts["card"]), facts["card"])
            if old := facts["replaced"]:
                yield Flight(places.cell(facts["owner"], old), deck, old)
        case "swapped-hand":
            secret = places.secret(facts["owner"])
            yield Flight(hand(facts.get("laid")), secret, facts.get("laid"))
            yield Flight(secret, hand(facts.get("taken")), facts.get("taken"))
        case "swapped-deck":
            secret = places.secret(facts["owner"])
            yield Flight(deck, secret, state.before.known_top if state.before else None)
            yield Flight(secret, deck, secret_of(facts["owner"]))
        case "swapped-mine":
            assert seat
            for one, other in ((seat, facts["owner"]), (facts["owner"], seat)):
                yield Flight(places.secret(one), places.secret(other), secret_of(one))


def _dim(table: Area, places: Places) -> None:
    """All but the sky and the plates, where the scores change."""
    table.part(places.left, places.clearings.y).tint(_SHADOW, 0.55)


def _card(area: Area, card: Card | None) -> None:
    if card:
        cards.animal_card(area, card)
    else:
        cards.back(area, scenery.GROVE)


def _between(source: Region, target: Region, share: float) -> Region:
    return Region(*(round(a + (b - a) * share) for a, b in zip(source, target, strict=True)))
