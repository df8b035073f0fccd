"""The notes, and the ending's account."""

from collections.abc import Iterator, Sequence

from spytui.games.secret_of_the_woods.wording.cards import USES, as_secret, counted_by
from spytui.match.view import View
from spytui.rules.names import Names
from spytui.rules.seats import all_seats
from spytui.rules.secret_of_the_woods.cards import Card, secret_score
from spytui.rules.secret_of_the_woods.traces import NIGHT, Place, Watchers, Zone
from spytui.rules.secret_of_the_woods.view import Position
from spytui.rules.text import counted, listed, signed
from spytui.wording.sections import Ending, Grid, Line, Section, Span

_HOUSE_RULES = (
    "Counting in all areas, Mice turning the card up first, where a swapped card goes, and night."
)


def notes(view: View[Position], names: Names) -> list[Section]:
    position = view.position
    unseen, area = position.unseen(), position.player(position.viewer or position.active).area
    heading = "as your secret" if position.viewer else "as mover's secret"
    rows = [(c.label, str(unseen.count(c)), signed(secret_score(c, area))) for c in Card]
    sections = [Section("Cards", grid=Grid(("", "unseen", heading), rows))]
    for seat, player in enumerate(position.players, 1):
        card = player.secret.card.one if player.secret.card else "unknown to you"
        lines = [f"The secret is {card}. {seen_by(player.secret.seen_by, position, names)}."]
        if held := position.surely_in(Place(Zone.HAND, seat)):
            lines.append(f"Known to hold {cards_named(held)}.")
        sections.append(Section(names.title(seat), lines, seats=(seat,)))
    uses: list[Line] = [
        [Span(card.label, "strong"), f": {USES[card]}. As a secret, it scores {as_secret(card)}."]
        for card in Card
    ]
    return [
        *sections,
        Section("Cards traced", list(_traced(position, names))),
        Section("What each card does", uses),
        Section("House rules", [_HOUSE_RULES]),
    ]


def ending(view: View[Position], names: Names) -> Ending:
    rows, secrets = [], []
    for seat, player in enumerate(view.position.players, 1):
        secret = player.secret.card
        assert secret
        bonus = secret_score(secret, player.area)
        number, things = counted_by(secret, player.area)
        rows.append(
            (names.title(seat), str(player.points), signed(bonus), str(player.points + bonus))
        )
        lines = [
            f"A secret {secret.label}: {bonus} for {number} {things}.",
            f"Area: {cards_named(player.area)}.",
            f"Hand: {cards_named(player.hand or ())}.",
        ]
        secrets.append(Section(names.title(seat), lines, seats=(seat,)))
    night = Section("Night", [f"Night took {cards_named(view.position.put_away or ())}."])
    return Ending(Grid(("", "in play", "secret", "total"), rows), [*secrets, night])


def _traced(position: Position, names: Names) -> Iterator[str]:
    for trace in position.exposed:
        yield f"You hold {trace.card.one}. {seen_by(trace.seen_by, position, names)}."
    for trace in position.traces:
        if len(trace.places) > 1:
            places = listed((_place_named(place, names) for place in sorted(trace.places)), "or")
            yield f"One {trace.card.label} is {places}."
    if position.top:
        top = position.known_top.one if position.known_top else "unknown to you"
        yield f"The top card is {top}. {seen_by(position.top.seen_by, position, names)}."
    known = position.surely_in(NIGHT)
    including = f", including {cards_named(known)}" if known else ""
    yield f"Night has taken {counted(position.nights, 'card')}{including}."


def cards_named(cards: Sequence[Card]) -> str:
    return ", ".join(card.counted(cards.count(card)) for card in Card if card in cards) or "nothing"


def seen_by(watchers: Watchers, position: Position, names: Names) -> str:
    if None in watchers:
        return "Seen by everyone"
    seats = [seat for seat in all_seats(len(position.players)) if seat in watchers]
    return f"Seen by {names(*seats) or 'nobody'}"


def _place_named(place: Place, names: Names) -> str:
    if place.zone is Zone.HAND:
        return f"in {names.possessive(place.seat)} hand"
    if place.zone is Zone.SECRET:
        return f"{names.possessive(place.seat)} secret"
    return "taken by night" if place == NIGHT else "on top of the deck"
