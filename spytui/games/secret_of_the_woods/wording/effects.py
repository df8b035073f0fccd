"""What a move would do, in words."""

from spytui.games.secret_of_the_woods.wording.cards import USES
from spytui.rules.seats import Seat
from spytui.rules.secret_of_the_woods.cards import (
    COUNTS,
    SCORERS,
    Card,
    Cards,
    in_all,
    placed,
    secret_score,
)
from spytui.rules.secret_of_the_woods.view import Phase, Position
from spytui.rules.text import counted

NIGHT_RULE = "After a turn that leaves the deck no smaller, night takes its top card."


def gives(position: Position, card: Card) -> str:
    """For the face of a card in an area: at most 8 cells."""
    if card not in COUNTS:
        return "turn up" if card is Card.MICE else "peek"
    count = position.yield_of(card)
    return f"score {count}" if card in SCORERS else f"draw {count}"


def turns_left(position: Position) -> int:
    """At the most, counting this one: every turn leaves the deck smaller than it found it."""
    deck = position.deck + (position.turned_up is not None)
    return min(deck + 1, position.deck_at_dawn)


def night_warning(position: Position) -> tuple[str, bool]:
    """Whether night will take a card this turn, in at most 32 cells, and whether that presses."""
    if position.phase is Phase.OVER:
        return "The last card has gone", False
    if position.turned_up and position.deck + 1 >= position.deck_at_dawn:
        return "Swap, and night may take a card", True
    if not position.night_is_due:
        return f"At most {counted(turns_left(position), 'turn')} left", False
    if position.deck == 1:
        return "Last card: this is the last turn", True
    if position.actions == 1 and position.viewer == position.active:
        return "Draw now, or night takes a card", True
    return "With no draw, night takes a card", False


def using(position: Position, card: Card) -> str:
    if card in COUNTS:
        count, seen = position.yield_of(card), in_all(position.areas, COUNTS[card])
        words = f"Score {count}" if card in SCORERS else f"Draw {counted(count, 'card')}"
        ends = " That ends the game." if card is Card.PLANT and count == position.deck else ""
        return f"{words}: the areas hold {COUNTS[card].counted(seen)} in all.{ends}"
    if card is Card.MICE and position.known_top:
        top = position.known_top.label
        return f"Add the {top} on the deck to any area, or swap it for a card there."
    return f"{USES[card].capitalize()}."


def drawing(position: Position) -> str:
    card = f"the {position.known_top.label}" if position.known_top else "the top card"
    ends = " It is the last, so the game ends." if position.deck == 1 else ""
    return f"Draw {card} into your hand.{ends}"


def placing(position: Position, owner: Seat, card: Card, old: Card | None = None) -> str:
    """What an action would score for each seat, and what the owner's secret would be worth."""
    before = list(position.areas)
    after = before[:]
    after[owner - 1] = placed(before[owner - 1], card, old)
    changes = [
        f"A {scorer.label} then scores {now}, not {was}."
        for scorer in SCORERS
        if (was := in_all(before, COUNTS[scorer])) != (now := in_all(after, COUNTS[scorer]))
    ]
    if (was := in_all(before, Card.BUG)) != (now := in_all(after, Card.BUG)):
        changes.append(f"A Plant then draws {now}, not {was}.")
    if secret := position.player(owner).secret.card:
        was, now = (secret_score(secret, areas[owner - 1]) for areas in (before, after))
        if was != now:
            changes.append(f"{_whose(position, owner)} secret is then worth {now}, not {was}.")
    return " ".join(changes)


def new_secret(position: Position, owner: Seat, card: Card | None) -> str:
    player = position.player(owner)
    was, now = _worth(player.secret.card, player.area), _worth(card, player.area)
    return f"{_whose(position, owner)} secret's worth goes from {was} to {now}."


def _worth(secret: Card | None, area: Cards) -> str:
    return str(secret_score(secret, area)) if secret else "unknown"


def _whose(position: Position, owner: Seat) -> str:
    return "Your" if owner == position.viewer else "Their"
