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
    less,
    placed,
    secret_score,
)
from spytui.rules.secret_of_the_woods.view import Position
from spytui.rules.text import counted

_LINE = 90
_FIRST_OF_ITS_KIND = {
    Card.PLANT: "Hares will score 1 more, and you can draw a card per Bug.",
    Card.BUG: "You can then see a secret, and swap it for a hand card.",
    Card.BIRD: "You can then see a rival's secret, and trade yours for it.",
    Card.MICE: "You can then play off the deck, or swap a rival's card out.",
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


def _lead(position: Position) -> int:
    points = [player.points for player in position.players]
    return points.pop(position.active - 1) - max(points)


def _place(lead: int) -> str:
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"


def _standing(position: Position) -> str:
    return f"with you {_place(_lead(position))} before the secret cards score"


def _drawing(position: Position, count: int) -> str:
    if not count:
        return "With no Bug in any area it draws nothing, so it only spends an action."
    if count == position.deck:
        return f"It empties the deck and ends the game, {_standing(position)}."
    own, unseen = position.player(position.active), position.unseen()
    for card in (Card.MICE, Card.HARE, Card.FOX, Card.PLANT):
        if card in own.area + (own.hand or ()):
            continue
        if card is position.known_top:
            return f"It gets you {card.one}, which you lack, before anyone else can take it."
        if card in unseen and count > bool(position.known_top):
            odds = f"{unseen.count(card)} of the {len(unseen)} unseen cards"
            return f"You lack {card.one}, and may find one: {odds} would do."
    if count > 1 and (lead := _lead(position)) > 0:
        left = position.deck - count
        return f"It hurries the end while you are {lead} ahead: the deck falls to {left}."
    cards = counted(count, "more card")
    return f"You get {cards} to play, and the deck falls to {position.deck - count}."


def _using(position: Position, card: Card) -> Reason:
    if card is Card.MICE:
        return Reason("Use Mice", _raiding(position))
    count, lead = position.yield_of(card), _lead(position)
    if card is Card.PLANT:
        return Reason(f"Use a Plant to draw {count}", _drawing(position, count))
    why = f"It takes you from {_place(lead)} to {_place(lead + count)}, secret cards aside."
    if not count:
        why = f"With no {COUNTS[card].label} in any area, it only spends an action."
    return Reason(f"Use {card.one} to score {count}", why)


def _raiding(position: Position) -> str:
    """The most that Mice could do to a rival. The card that turns up may undo it."""
    areas, cuts = list(position.areas), []
    rivals = {seat: area for seat, area in enumerate(areas, 1) if seat != position.active}
    for seat, area in rivals.items():
        for card in dict.fromkeys(area):
            after = [*areas[: seat - 1], less(area, card), *areas[seat:]]
            cuts.append((_income(areas, seat), _income(after, seat), card))
    if cuts := [cut for cut in cuts if cut[0] > cut[1]]:
        was, now, card = max(cuts, key=lambda cut: cut[0] - cut[1])
        return (
            f"Swapping out a rival's {card.label} could cut their best score from {was} to {now}."
        )
    if any(area.count(Card.MICE) == 1 for area in rivals.values()):
        return "You could swap out a rival's only Mice, before they do the same to you."
    top = f"the {position.known_top.label}" if position.known_top else "the top card"
    return f"It puts {top} into play in one action; drawing and playing take two."


def _income(areas: list[Cards], seat: Seat) -> int:
    return max(in_all(areas, COUNTS[card]) * (card in areas[seat - 1]) for card in SCORERS)


def _placing(position: Position, owner: Seat, new: Card, old: Card | None) -> str:
    """What the change gains, and then what it costs."""
    if old is new:
        return f"The table stays as it is, and {new.one} goes back on top of the deck."
    seat, after = position.active, list(position.areas)
    after[owner - 1] = placed(after[owner - 1], new, old)
    gain, cost = _gain(position, after, owner, new, old), ""
    if (drop := _income(list(position.areas), seat) - _income(after, seat)) > 0:
        cost = f"your best score drops {drop}"
    elif (change := _secret_change(position, after, seat)) < 0:
        cost = f"your secret loses {-change}"
    both = f"{gain.removesuffix('.')}, but {cost}."
    return both if cost and len(both) <= _LINE else gain


def _secret_change(position: Position, after: list[Cards], owner: Seat) -> int:
    """Nothing, if the seat does not know the card."""
    player = position.player(owner)
    secret = player.secret.card
    return (
        secret_score(secret, after[owner - 1]) - secret_score(secret, player.area) if secret else 0
    )


def _gain(position: Position, after: list[Cards], owner: Seat, new: Card, old: Card | None) -> str:
    """The weightiest good that the change does."""
    seat, before = position.active, list(position.areas)
    area, own = before[owner - 1], owner == position.active
    was, now = _income(before, owner), _income(after, owner)
    if not own and now < was:
        return f"Their best score for an action falls from {was} to {now}."
    if not own and old and old not in after[owner - 1]:
        return f"It leaves them no {old.label} to use."
    if (was := _income(before, seat)) < (now := _income(after, seat)):
        return f"Your best score for an action rises from {was} to {now}."
    if own and new not in area and new in (Card.MICE, Card.BUG, Card.BIRD):
        return _FIRST_OF_ITS_KIND[new]
    if (change := _secret_change(position, after, owner)) and (change > 0) == own:
        verb = "gains" if own else "loses"
        return f"{_whose(position, owner)} secret card {verb} {counted(abs(change), 'point')}."
    if new is Card.BUG and Card.PLANT in after[seat - 1]:
        return f"Your Plant will draw {counted(in_all(after, new), 'card')} at a time."
    if not own and old:
        return f"It takes their spare {old.label}, a step towards leaving them none."
    if not own:
        return f"It keeps the {new.label} out of your own area, though they can use it."
    if new in area:
        return f"With a spare {new.label}, one swap cannot leave you without."
    if new in SCORERS:
        prey = COUNTS[new]
        return f"You can use it to score 1 per {prey.label}; the areas hold {in_all(after, prey)}."
    return _FIRST_OF_ITS_KIND[new]


def _whose(position: Position, owner: Seat) -> str:
    return "Your" if owner == position.active else "Their"


def _worth(position: Position, owner: Seat, secret: Card | None) -> str:
    return str(secret_score(secret, position.player(owner).area)) if secret else "an unknown"


def _average_worth(position: Position, owner: Seat) -> str:
    worths = [secret_score(card, position.player(owner).area) for card in position.unseen()]
    return f"{round(sum(worths) / len(worths), 1):g} on average" if worths else "an unknown sum"


def _looking(position: Position, by: Card, owner: Seat) -> str:
    secret = position.player(owner).secret.card
    partners = "the deck's top card"
    if by is Card.BUG and position.player(position.active).hand:
        partners = "a hand card or the deck"
    elif by is Card.BIRD and owner != position.active:
        partners = "your own or the deck"
    if not secret:
        return f"You learn what it is, and may swap it with {partners}."
    worth, own = _worth(position, owner, secret), owner == position.active
    area, hand = position.player(owner).area, position.player(position.active).hand
    if by is Card.BUG and hand:
        # The secret itself comes first, so that a card must beat it to be named.
        best = (max if own else min)((secret, *hand), key=lambda card: secret_score(card, area))
        if best is not secret:
            now = secret_score(best, area)
            return f"Swapping in your {best.label} would take its worth from {worth} to {now}."
    return f"It is {secret.one}, worth {worth} now, and you may swap it with {partners}."


def _swapping(position: Position, move: Move, names: Names) -> Reason:
    seat, owner = position.active, position.looking_at
    assert owner
    secret, whose = position.player(owner).secret.card, names.possessive(owner)
    was = _worth(position, owner, secret)
    match move.split():
        case ["swap", "mine"]:
            mine, gained = position.player(seat).secret.card, _worth(position, seat, secret)
            why = f"Your secret will be worth {gained}, and they lose one worth {was} to them."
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
            unseen = _average_worth(position, owner)
            why = f"It is worth {was}; an unseen card would be worth {unseen}."
            return Reason(f"Leave {whose} secret as it is", why)
    if not new:
        unseen = _average_worth(position, owner)
        return Reason(what, f"It trades a card worth {was} for an unseen one, worth {unseen}.")
    now = _worth(position, owner, new)
    change = f"stays at {was}" if now == was else f"goes from {was} to {now}"
    kept = f", and you get {secret.one} to play" if secret and "hand" in move else ""
    return Reason(what, f"{_whose(position, owner)} secret card's worth {change}{kept}.")
