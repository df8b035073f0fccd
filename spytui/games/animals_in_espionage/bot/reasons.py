"""A move in words, with what it does for the player who makes it."""

from functools import lru_cache
from math import fsum

from spytui.bots.contract import Reason
from spytui.games.animals_in_espionage.bot.evaluation import lead
from spytui.games.animals_in_espionage.bot.reading import Reading, identities
from spytui.rules.animals_in_espionage.cards import CARD_NAMED, Animal, Card, Cards, labels
from spytui.rules.animals_in_espionage.rounds import Pile, Round
from spytui.rules.animals_in_espionage.scoring import score
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.text import counted, signed

_WIDEST = 50
_SURE_ENOUGH = 0.6


@lru_cache(maxsize=2)
def _read(position: Position, seat: Seat) -> Reading:
    """Several moves of one decision are explained in a row."""
    return Reading(position, seat)


def reason(position: Position, seat: Seat, move: Move) -> Reason:
    reading = _read(position, seat)
    match move.split():
        case ["add", pile]:
            return _add(reading, Pile(pile))
        case ["take", pile]:
            return _take(reading, Pile(pile))
        case ["hide", card, pile]:
            return _hide(reading, CARD_NAMED[card], Pile(pile))
        case ["guess", animal, wager]:
            return _guess(reading, Animal(animal), int(wager))
    left, right = (
        tuple(CARD_NAMED[name] for name in pile.split())
        for pile in move.removeprefix("split ").split(" / ")
    )
    return _split(reading, left, right)


def _points(reading: Reading, taken: Cards, left: Cards) -> int:
    return score(reading.position.cover(reading.seat), taken, left).total


def _odds(chance: float) -> str:
    """In tens, and never as certain either way."""
    percent = round(chance * 10) * 10
    return {0: "under 10%", 100: "over 90%"}.get(percent, f"about {percent}%")


def _leftwards(reading: Reading, left: Cards, right: Cards) -> float:
    return fsum(suspect.chance * suspect.leaning(left, right) for suspect in reading.suspects)


def _split(reading: Reading, left: Cards, right: Cards) -> Reason:
    what = f"Offer {labels(left)} against {labels(right)}"
    for name in (_label, _short_label):
        if len(what) > _WIDEST:
            what = f"Offer {', '.join(map(name, left))} / {', '.join(map(name, right))}"
    keeping = {Pile.LEFT: _points(reading, left, right), Pile.RIGHT: _points(reading, right, left)}
    leftwards = _leftwards(reading, left, right)
    if keeping[Pile.LEFT] == keeping[Pile.RIGHT]:
        each = signed(keeping[Pile.LEFT])
        return Reason(what, f"These four cards score you {each}, whichever pile your rival takes.")
    if max(leftwards, 1 - leftwards) < _SURE_ENOUGH:
        lefts, rights = map(signed, keeping.values())
        return Reason(
            what, f"A close call: you score {rights} if your rival takes the left, {lefts} if not."
        )
    bait = Pile.LEFT if leftwards > 0.5 else Pile.RIGHT
    return Reason(
        what,
        f"Your rival will probably take the {bait} pile: you score "
        f"{signed(keeping[bait.other])} if so, {signed(keeping[bait])} if not.",
    )


def _label(card: Card) -> str:
    return card.label


def _short_label(card: Card) -> str:
    return f"{card.animal.label[:4]} {card.icons}{'+W' if card.walrus else ''}"


def _hide(reading: Reading, card: Card, pile: Pile) -> Reason:
    table = reading.position.rounds[-1]
    taken = _leftwards(reading, table.laid(pile), table.laid(pile.other))
    theirs, yours = _points(reading, (), (card,)), _points(reading, (card,), ())
    why = (
        f"It scores you {signed(theirs)} if your rival takes that pile ({_odds(taken)} likely), "
        f"and {signed(yours)} if not."
        if theirs or yours
        else f"It scores you nothing, and your rival is {_odds(taken)} likely to take that pile."
    )
    return Reason(f"Hide {card.label} on the {pile} pile", why)


def _add(reading: Reading, pile: Pile) -> Reason:
    table = reading.rounds[-1]._replace(added_to=pile)
    assert table.added
    this, other = table.cards(pile), table.cards(pile.other)
    return Reason(
        f"Add {table.added.label} to the {pile} pile",
        f"You can then score {signed(_points(reading, this, other))} by taking that pile, "
        f"or {signed(_points(reading, other, this))} by taking the other.",
    )


def _take(reading: Reading, pile: Pile) -> Reason:
    table = reading.rounds[-1]
    this, other = table.cards(pile), table.cards(pile.other)
    points, instead = signed(_points(reading, this, other)), signed(_points(reading, other, this))
    seen = "Face up, it" if table.hidden_in else "It"
    if decoy := _decoy(reading, table._replace(taken=pile)):
        why = f"{points} (the other pile {instead}) and makes you look like the {decoy.label}"
    else:
        here, there = (
            signed(round(fsum(s.chance * score(s.cover, *piles).total for s in reading.suspects)))
            for piles in ((other, this), (this, other))
        )
        why = f"{points} and your rival about {here}; the other pile, {instead} and about {there}"
    return Reason(f"Take the {pile} pile", f"{seen} scores you {why}.")


def _decoy(reading: Reading, table: Round) -> Animal | None:
    """A false identity that this choice would make the chief suspect, for the likeliest rival."""
    cover = max(reading.suspects, key=lambda suspect: suspect.chance).cover
    before, after = (
        identities(reading.face_value(rounds, reading.rival, cover).items())
        for rounds in (reading.rounds, (*reading.rounds[:-1], table))
    )
    chief = max(after, key=after.__getitem__)
    own = reading.position.identities[reading.seat - 1]
    return chief if chief is not own and after[chief] > max(0.5, before[chief]) else None


def _guess(reading: Reading, animal: Animal, wager: int) -> Reason:
    what = f"Name the {animal.label} and wager {counted(wager, 'point')}"
    chance = identities((s.cover, s.chance) for s in reading.suspects).get(animal)
    if chance is None:
        return Reason(what, f"You have seen the {animal.label}, so it cannot be your rival.")
    position, seat = reading.position, reading.seat
    ahead = round(fsum(s.chance * lead(position, seat, s.cover) for s in reading.suspects))
    standing = f"you {'lead' if ahead > 0 else 'trail'} by about {abs(ahead)}"
    return Reason(
        what,
        f"By your rival's play that is {_odds(chance)} likely, "
        f"and {standing if ahead else 'the scores look level'}.",
    )
