"""Each move in words, with what it does for the player."""

from spytui.bots.contract import Reason
from spytui.rules.contract import Move
from spytui.rules.names import Names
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
from spytui.rules.secret_of_the_woods.view import Position
from spytui.rules.text import counted

_FIRST_OF_ITS_KIND = {
    Card.PLANT: "Each Hare will score 1 more, and you can use it to draw a card per Bug.",
    Card.BUG: "You can then look at a secret card, and swap it with one from your hand.",
    Card.BIRD: "You can then look at a rival's secret card, and trade yours for it.",
    Card.MICE: "You can then add the deck's top card to any area, or swap a rival's card out.",
}


def explain(position: Position, move: Move, names: Names) -> Reason:
    seat, new = position.active, position.turned_up
    match move.split():
        case ["draw"]:
            top = position.known_top
            return Reason(f"Draw the {top.label}" if top else "Draw a card", _drawing(position, 1))
        case ["play", name]:
            return Reason(f"Play {Card(name).one}", _placing(position, seat, Card(name), None))
        case ["use", name]:
            return _using(position, Card(name))
        case ["use", name, owner]:
            what = f"{Card(name).label}: look at {names.possessive(int(owner))} secret"
            return Reason(what, _looking(position, Card(name), int(owner)))
        case ["give", owner] if new:
            what = f"Add the {new.label} to {names.possessive(int(owner))} area"
            if not position.deck:
                return Reason(what, f"It ends the game, {_standing(position)}.")
            return Reason(what, _placing(position, int(owner), new, None))
        case ["replace", owner, name] if new:
            what = f"Swap the {new.label} for {names.possessive(int(owner))} {Card(name).label}"
            return Reason(what, _placing(position, int(owner), new, Card(name)))
    return _swapping(position, move, names)


def _standing(position: Position) -> str:
    points = [player.points for player in position.players]
    lead = points.pop(position.active - 1) - max(points)
    place = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
    return f"with you {place} before the secret cards score"


def _drawing(position: Position, count: int) -> str:
    if not count:
        return "With no Bug in any area it draws nothing, so it only spends an action."
    if count == position.deck:
        return f"It empties the deck and ends the game, {_standing(position)}."
    cards = counted(count, "more card")
    return f"You get {cards} to play, and the deck falls to {position.deck - count}."


def _using(position: Position, card: Card) -> Reason:
    if card is Card.MICE:
        top = f"the {position.known_top.label}" if position.known_top else "the top card"
        return Reason("Use Mice", f"You can add {top} to any area, or swap it for a card there.")
    count = position.yield_of(card)
    if card is Card.PLANT:
        return Reason(f"Use a Plant to draw {count}", _drawing(position, count))
    total, prey = position.player(position.active).points + count, COUNTS[card].counted(count)
    why = f"The areas hold {prey}, so you will have {counted(total, 'point')}."
    return Reason(f"Use {card.one} to score {count}", why)


def _income(areas: list[Cards], seat: Seat) -> int:
    return max(in_all(areas, COUNTS[card]) * (card in areas[seat - 1]) for card in SCORERS)


def _placing(position: Position, owner: Seat, new: Card, old: Card | None) -> str:
    """The weightiest thing that the change does."""
    if old is new:
        return f"The table stays as it is, and {new.one} goes back on top of the deck."
    seat, before = position.active, list(position.areas)
    after, area = before[:], before[owner - 1]
    after[owner - 1] = placed(area, new, old)
    was, now = _income(before, owner), _income(after, owner)
    if owner != seat and now < was:
        return f"The most that they can score with an action falls from {was} to {now}."
    if owner != seat and old and old not in after[owner - 1]:
        return f"It leaves them no {old.label} to use, and puts theirs on top of the deck."
    if (was := _income(before, seat)) != (now := _income(after, seat)):
        return f"The most that you can score with an action goes from {was} to {now}."
    if owner == seat and new not in area and new in (Card.MICE, Card.BUG, Card.BIRD):
        return _FIRST_OF_ITS_KIND[new]
    if secret := position.player(owner).secret.card:
        was, now = secret_score(secret, area), secret_score(secret, after[owner - 1])
        if was != now:
            return f"{_whose(position, owner)} secret card's worth goes from {was} to {now}."
    if old:
        return f"The {old.label} goes on top of the deck, for whoever takes that card next."
    if owner != seat:
        return f"It keeps the {new.label} out of your own area, though they can use it."
    if new in area:
        return f"With a spare {new.label}, one swap by a rival's Mice cannot leave you without."
    if new in SCORERS:
        prey = COUNTS[new]
        return f"You can use it to score 1 per {prey.label}; the areas hold {in_all(after, prey)}."
    return _FIRST_OF_ITS_KIND[new]


def _whose(position: Position, owner: Seat) -> str:
    return "Your" if owner == position.active else "Their"


def _worth(position: Position, owner: Seat, secret: Card | None) -> str:
    return str(secret_score(secret, position.player(owner).area)) if secret else "an unknown"


def _looking(position: Position, by: Card, owner: Seat) -> str:
    secret = position.player(owner).secret.card
    partners = "the deck's top card"
    if by is Card.BUG and position.player(position.active).hand:
        partners = "a hand card or the deck"
    elif by is Card.BIRD and owner != position.active:
        partners = "your own or the deck"
    if not secret:
        return f"You learn what it is, and may swap it with {partners}."
    worth = _worth(position, owner, secret)
    return f"It is {secret.one}, worth {worth} now, and you may swap it with {partners}."


def _swapping(position: Position, move: Move, names: Names) -> Reason:
    seat, owner = position.active, position.looking_at
    assert owner
    secret, whose = position.player(owner).secret.card, names.possessive(owner)
    was = _worth(position, owner, secret)
    match move.split():
        case ["swap", "mine"]:
            mine, gained = position.player(seat).secret.card, _worth(position, seat, secret)
            why = f"Your secret will be worth {gained}, and theirs will no longer be this card."
            if mine:
                yours, theirs = _worth(position, seat, mine), _worth(position, owner, mine)
                why = (
                    f"Yours goes from {yours} to {gained} in worth, theirs from {was} to {theirs}."
                )
            return Reason(f"Swap {whose} secret with yours", why)
        case ["swap", "hand", name]:
            new: Card | None = Card(name)
            what = f"Make your {Card(name).label} {whose} secret"
        case ["swap", "deck"]:
            new, what = position.known_top, f"Swap {whose} secret with the deck"
        case _:
            why = f"It is worth {was} as {_whose(position, owner).lower()} area stands."
            return Reason(f"Leave {whose} secret as it is", why)
    if not new:
        return Reason(what, f"It trades a card worth {was} for the deck's top card, unseen.")
    now = _worth(position, owner, new)
    change = f"stays at {was}" if now == was else f"goes from {was} to {now}"
    return Reason(what, f"{_whose(position, owner)} secret card's worth {change}.")
