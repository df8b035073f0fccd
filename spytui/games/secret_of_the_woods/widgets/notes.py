"""The notes, and the ending's account."""

from collections.abc import Sequence

from spytui.games.secret_of_the_woods.art import INKS, USES, as_secret
from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import all_seats
from spytui.rules.secret_of_the_woods.cards import BY_KINDS, COUNTS, Card, Cards, secret_score
from spytui.rules.secret_of_the_woods.traces import NIGHT, Place, Watchers, Zone
from spytui.rules.secret_of_the_woods.view import Position
from spytui.rules.text import counted, listed
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import Line

_HOUSE_RULES = (
    "House rules (H): “all areas”, Mice turning the card up first, where a swapped card goes, "
    "and night."
)


def notes(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    unseen, area = position.unseen(), position.player(position.viewer or position.active).area
    heading = "as your secret" if position.viewer else "as mover's secret"
    lines: list[Line] = [[(f"{'Card':<7}{'unseen':>6}{heading:>19}", "accent bold")]]
    for card in Card:
        worth = f"+{secret_score(card, area)}"
        lines.append([(f"{card.label:<7}", INKS[card]), f"{unseen.count(card):>6}{worth:>19}"])
    lines.append("")
    for seat, player in enumerate(position.players, 1):
        secret = player.secret.card.label if player.secret.card else "unknown"
        lines.append([seat_mark(seat), (f" {names.title(seat)}", "bold"), f": secret {secret}"])
        lines.append(f"  {seen_by(player.secret.seen_by, position, names)}")
        if held := position.surely_in(Place(Zone.HAND, seat)):
            lines.append(f"  Known to hold {cards_named(held)}")
    for trace in position.exposed:
        lines.append(f"{trace.card.label} in your hand. {seen_by(trace.seen_by, position, names)}")
    for trace in position.traces:
        if len(trace.places) > 1:
            places = listed((place_named(place, names) for place in sorted(trace.places)), "or")
            lines.append(f"One {trace.card.label} is {places}")
    if position.top:
        top = position.known_top.label if position.known_top else "unknown"
        lines.append(f"Top card: {top}. {seen_by(position.top.seen_by, position, names)}")
    known = position.surely_in(NIGHT)
    including = f", including {cards_named(known)}" if known else ""
    lines.append(f"Night has taken {counted(position.nights, 'card')}{including}")
    for card in Card:
        lines += ["", [(card.label, f"{INKS[card]} bold"), f": {USES[card]}."]]
        lines.append(f"  Secret: {as_secret(card)}.")
    return [*lines, "", [(_HOUSE_RULES, "dim")]]


def ending(view: View[Position], names: Names) -> list[Line]:
    position = view.position
    lines: list[Line] = []
    for seat, player in enumerate(position.players, 1):
        secret = player.secret.card
        assert secret
        bonus = secret_score(secret, player.area)
        total = f"{player.points} in play + {bonus} secret = {player.points + bonus}"
        lines += [
            [seat_mark(seat), (f" {names.title(seat)}: {total}", "bold")],
            [
                "  Secret ",
                (secret.label, INKS[secret]),
                f": {bonus} for {worth_for(secret, player.area)}",
            ],
            f"  Area: {cards_named(player.area)}",
            f"  Hand: {cards_named(player.hand or ())}",
        ]
    return [*lines, f"Taken by night: {cards_named(position.put_away or ())}"]


def worth_for(secret: Card, area: Cards) -> str:
    if secret in COUNTS:
        return COUNTS[secret].counted(area.count(COUNTS[secret]))
    return counted(len(set(area)), "kind") if secret in BY_KINDS else counted(len(area), "card")


def cards_named(cards: Sequence[Card]) -> str:
    return ", ".join(card.counted(cards.count(card)) for card in Card if card in cards) or "nothing"


def seen_by(watchers: Watchers, position: Position, names: Names) -> str:
    if None in watchers:
        return "Seen by everyone"
    seats = [seat for seat in all_seats(len(position.players)) if seat in watchers]
    return f"Seen by {names(*seats) or 'nobody'}"


def place_named(place: Place, names: Names) -> str:
    if place.zone is Zone.HAND:
        return f"in {names.possessive(place.seat)} hand"
    if place.zone is Zone.SECRET:
        return f"{names.possessive(place.seat)} secret"
    return "taken by night" if place == NIGHT else "on top of the deck"
