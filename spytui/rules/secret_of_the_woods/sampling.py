"""Sampling the hidden cards."""

from collections import defaultdict

from spytui.rules.chance import Rng
from spytui.rules.dealing import deal_to_fit
from spytui.rules.secret_of_the_woods.cards import Card, Cards
from spytui.rules.secret_of_the_woods.hidden import Hidden, Lying
from spytui.rules.secret_of_the_woods.state import Woods
from spytui.rules.secret_of_the_woods.traces import NIGHT, TOP, Place, Trace, Zone
from spytui.rules.secret_of_the_woods.view import FaceDown, Position


def sample(position: Position, rng: Rng) -> Woods:
    world = Woods(len(position.players))
    world.take_turn_from(position)
    hidden = world.hidden
    dealt, hidden.pile = _deal(position, rng)

    def lying(known: FaceDown, place: Place) -> Lying:
        return Lying(known.card or dealt[place][0], known.seen_by)

    def held(known: Cards | None, place: Place) -> Cards:
        return tuple(sorted(dealt[place])) if known is None else known

    for seat, player in enumerate(position.players, 1):
        world.areas[seat], world.points[seat] = player.area, player.points
        hidden.hands[seat] = held(player.hand, Place(Zone.HAND, seat))
        hidden.secrets[seat] = lying(player.secret, Place(Zone.SECRET, seat))
    hidden.top = lying(position.top, TOP) if position.top else None
    hidden.put_away = held(position.put_away, NIGHT)
    _remember(hidden, position)
    return world


def _face_down(position: Position) -> dict[Place, FaceDown]:
    cards = {Place(Zone.SECRET, seat): p.secret for seat, p in enumerate(position.players, 1)}
    return {**cards, TOP: position.top} if position.top else cards


def _deal(position: Position, rng: Rng) -> tuple[dict[Place, list[Card]], list[Card]]:
    """The cards for each place that the viewer cannot see, and the rest of the deck."""
    gaps = [place for place, known in _face_down(position).items() if not known.card]
    gaps += [NIGHT] * (position.nights - len(position.put_away or ()))
    for seat, player in enumerate(position.players, 1):
        gaps += [Place(Zone.HAND, seat)] * (player.hand_size - len(player.hand or ()))
    fit = deal_to_fit(gaps, [trace.places for trace in position.traces], rng)
    assert fit, "the true places always fit"
    traced, untraced = fit
    dealt = defaultdict(list)
    for place, trace in zip(traced, position.traces, strict=True):
        dealt[place].append(trace.card)
    unseen = rng.shuffled(position.unseen())
    for place in untraced:
        dealt[place].append(unseen.pop())
    return dealt, unseen


def _remember(hidden: Hidden, position: Position) -> None:
    """Give the viewer their traces back, and others those that they are known to share."""
    viewer = position.viewer
    hidden.traces[viewer] = position.traces + tuple(
        Trace(known.card, frozenset({place}), frozenset({viewer}))
        for place, known in _face_down(position).items()
        if known.card and viewer not in known.seen_by
    )
    if viewer:
        hidden.exposed[viewer] = position.exposed
    for trace in position.traces + position.exposed:
        place, *elsewhere = trace.places
        if elsewhere:
            continue
        for other in trace.seen_by - {viewer}:
            if place != (Zone.HAND, other):
                hidden.traces[other] = (*hidden.traces.get(other, ()), trace)
