"""Each seat's chance of winning a sampled world."""

from math import fsum, sqrt
from operator import mul

from spytui.bots.odds import softmax
from spytui.games.secret_of_the_woods.bot.playout import chain, secret_worth
from spytui.rules.secret_of_the_woods.cards import Card, in_all
from spytui.rules.secret_of_the_woods.state import Woods

# Fitted by softmax regression on who won games between quick players and normal bots.
_WEIGHTS = {
    "points": 0.55,
    "secret": 0.51,
    "better secret in hand": 0.23,
    "income": 0.25,
    "next turn's income": 0.27,
    "safe income": 0.10,
    "income in hand": 0.17,
    "fox": 0.22,
    "hare": 0.24,
    "mice": 0.18,
    "spare mice": 0.28,
    "mice in hand": 0.32,
    "mice to move": 0.71,
    "looker": 0.35,
    "hand": 0.09,
}
_CAUTION = 0.75
"""Real players stray from the playouts, so a lead in one is less safe than it looks."""


def win_chances(world: Woods) -> list[float]:
    return softmax([_CAUTION * fsum(map(mul, _WEIGHTS.values(), each)) for each in assets(world)])


def assets(world: Woods) -> list[tuple[float, ...]]:
    """What each seat has, in the order of the weights. The longer the game, the less it settles."""
    hidden, seats = world.hidden, len(world.areas)
    deck = hidden.deck
    hares, plants = (in_all(world.areas.values(), card) for card in (Card.HARE, Card.PLANT))
    rounds = deck / seats
    scale, late, early = 1 / sqrt(1 + 2 * rounds), 1 / (1 + rounds), rounds / (3 + rounds)
    rows: list[tuple[float, ...]] = []
    for seat, area in world.areas.items():
        hand, (fox, hare, _, mice) = hidden.hands[seat], chain(area)
        wait = (seat - world.active) % seats
        turns = (deck - wait + seats - 1) // seats
        actions = 2 * turns - (not wait and world.actions == 1)
        income = max(hares if fox else 0, plants if hare else 0)
        safe = max(hares if fox > 1 else 0, plants if hare > 1 else 0)
        held = max(hares if Card.FOX in hand else 0, plants if Card.HARE in hand else 0, income)
        span = scale * actions / (1 + actions / 12)
        secret = secret_worth(hidden.secrets[seat].card, area)
        better = 0.0
        if hand and turns and Card.BUG in area:
            better = max(max([secret_worth(card, area) for card in hand]) - secret, 0)
        rows.append(
            (
                scale * world.points[seat],
                late * secret,
                scale * better,
                span * income,
                scale * income * min(actions, 2) / (1 + wait),
                span * safe,
                span * (held - income),
                early * (fox > 0),
                early * (hare > 0),
                early * (mice > 0),
                early * (mice > 1),
                early * (not mice and Card.MICE in hand),
                early * (mice > 0 and not wait),
                scale * (turns > 0 and (Card.BUG in area or Card.BIRD in area)),
                early * min(len(hand), 5),
            )
        )
    return rows
