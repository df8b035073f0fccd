"""The deck as a clock, and every seat's area, points and secret card."""

from spytui.games.secret_of_the_woods.art import INKS
from spytui.games.secret_of_the_woods.wording.cards import as_secret
from spytui.games.secret_of_the_woods.wording.prompts import Spot
from spytui.rules.seats import Seat
from spytui.rules.secret_of_the_woods.cards import (
    COPIES,
    HAND_SIZE,
    Card,
    in_all,
    secret_score,
)
from spytui.rules.secret_of_the_woods.view import Phase, Position
from spytui.rules.text import counted
from spytui.ui.display import Look
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.palette import seat_ink, seat_mark
from spytui.ui.drawing.text import Line, Span, plain, shortened
from spytui.ui.widgets.marks import Mark

CLOCK_HEIGHT = 2
_KIND, _NUMBER, _SECRET = 6, 6, 15
_MOST_PIPS = 4


def clock(area: Area, position: Position) -> None:
    """A block for each card left, and a dot for each that has gone."""
    seats, deck = len(position.players), position.deck
    full = sum(COPIES.values()) - seats * (HAND_SIZE + 1)
    ink = "warn" if deck <= 2 * seats else "accent"
    blocks = [("▌" * deck, ink), ("·" * (full - deck), "dim")]
    area.put(0, 0, [(f"Deck {deck:>2} ", "bold"), *blocks])
    if position.phase is Phase.OVER:
        area.put(0, 1, "The last card has gone, and the game is over.", "dim")
        return
    area.right(0, f"ends within {counted(_turns_left(position), 'turn')}", "dim")
    area.put(0, 1, [_night(position)])


def _turns_left(position: Position) -> int:
    """At the most, counting this one: every turn leaves the deck smaller than it found it."""
    deck = position.deck + (position.turned_up is not None)
    return min(deck + 1, position.deck_at_dawn)


def _night(position: Position) -> Span:
    if position.turned_up and position.deck + 1 >= position.deck_at_dawn:
        return "◐ A swap puts the old card on the deck, so night may still fall.", "warn"
    if not position.night_is_due:
        return "○ The deck has shrunk this turn, so night will not fall.", "dim"
    if position.deck == 1:
        return (
            "● Last card: whether it is drawn or night takes it, this is the last turn.",
            "warn bold",
        )
    if position.actions > 1:
        return "◐ Night takes the top card after a turn in which the deck does not shrink.", "dim"
    return "● Night falls after this action and takes a card, unless the deck shrinks.", "warn"


def clearing_height(position: Position, spacing: int) -> int:
    return (len(position.players) + 1) * spacing + 3


def clearing(area: Area, look: Look[Position], spacing: int) -> None:
    position = look.position
    inside = area.box(title=[("The areas", "accent")])
    if position.viewer and position.phase is not Phase.OVER:
        area.inset(2).right(0, _own_secret(position.player(position.viewer).secret.card))
    left = min(inside.width - 2 * _NUMBER - len(Card) * _KIND - _SECRET, 22)
    kinds = left + 2 * _NUMBER
    inside.put(left, 0, "score hand", "dim")
    inside.put(kinds + len(Card) * _KIND + 1, 0, "secret, worth", "dim")
    bottom = inside.height - 1
    inside.put(3, bottom, "in all areas", "dim")
    for column, card in enumerate(Card):
        x = kinds + column * _KIND + 1
        inside.put(x, 0, card.label, f"{INKS[card]} bold")
        inside.put(x, bottom, str(in_all(position.areas, card)), INKS[card])
    for seat, player in enumerate(position.players, 1):
        row = inside.part(0, seat * spacing, height=1)
        active = seat == position.active and position.phase is not Phase.OVER
        name = shortened(look.names.title(seat), left - 4)
        ink = seat_ink(seat) + " bold underline" * active
        row.put(0, 0, ["→" if active else " ", seat_mark(seat), " ", (name, ink)])
        row.put(left, 0, [(f"{player.points:>5}", "bold"), f"{player.hand_size:>5}"])
        for column, card in enumerate(Card):
            cell = row.part(kinds + column * _KIND, 0, _KIND)
            _cell(cell, [_pips(look, seat, card)], look.mark((Spot.AREA, seat, card)))
        cell = row.part(kinds + len(Card) * _KIND, 0, _SECRET)
        _cell(cell, _secret(position, seat), look.mark((Spot.SECRET, seat)))


def _own_secret(card: Card | None) -> Line:
    if not card:
        return [(" You have not seen your new secret card ", "dim")]
    return [
        (" Your secret ", "dim"),
        (card.label, INKS[card]),
        (f": {as_secret(card).replace(', ', '/')} ", "dim"),
    ]


def _cell(area: Area, line: Line, mark: Mark) -> None:
    mark.claim(area)
    key = f"{mark.key} " if mark.key else ""
    if mark.cursor:
        area.put(0, 0, f"▶{key}{plain(line)} ", "accent bold reverse")
    else:
        area.put(area.put(0, 0, f"›{key}" if mark.legal else " ", "accent bold"), 0, line)


def _pips(look: Look[Position], seat: Seat, card: Card) -> Span:
    count = look.position.player(seat).area.count(card)
    if not count:
        return "·", "line"
    facts = look.event.facts if look.event and look.event.kind in ("played", "placed") else {}
    fresh = (facts.get("owner"), facts.get("card")) == (seat, card)
    return "▮" * count if count <= _MOST_PIPS else f"▮×{count}", INKS[card] + " underline" * fresh


def _secret(position: Position, seat: Seat) -> Line:
    player = position.player(seat)
    ink = " underline" * (position.looking_at == seat)
    if card := player.secret.card:
        worth = f" +{secret_score(card, player.area)}"
        return [(f"{card.label:<5}", f"{INKS[card]} bold{ink}"), worth]
    return [("░░?░░", f"dim{ink}")]
