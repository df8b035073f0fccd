"""A move in words, with what it does for the player who makes it."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from spytui.bots.contract import Reason
from spytui.games.animals_in_espionage.bot.evaluation import COLUMN, choice_icons, icons, leaning
from spytui.games.animals_in_espionage.bot.inference import Inference
from spytui.rules.animals_in_espionage.cards import (
    CARD_NAMED,
    LAID_FACE_UP,
    Animal,
    Card,
    Cards,
    labels,
)
from spytui.rules.animals_in_espionage.rounds import Pile, Round
from spytui.rules.animals_in_espionage.scoring import score
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.contract import Move
from spytui.rules.seats import Seat
from spytui.rules.text import counted, signed, spelled

_WIDEST = 50
_SURE_ENOUGH = 0.6
_CHIEF_SUSPECT = 0.35
_NEVER_RULED_OUT = 1e-9


@lru_cache(maxsize=2)
def _read(position: Position, seat: Seat) -> Inference:
    """Several moves of one decision are explained in a row."""
    return Inference(position, seat)


def explain(position: Position, seat: Seat, move: Move) -> Reason:
    inference = _read(position, seat)
    match move.split():
        case ["add", pile]:
            return _add(inference, Pile(pile))
        case ["take", pile]:
            return _take(inference, Pile(pile))
        case ["hide", card, pile]:
            return _hide(inference, CARD_NAMED[card], Pile(pile))
        case ["guess", animal, wager]:
            return _guess(inference, Animal(animal), int(wager))
    left, right = (
        tuple(CARD_NAMED[name] for name in pile.split())
        for pile in move.removeprefix("split ").split(" / ")
    )
    return _split(inference, left, right)


def _points(inference: Inference, taken: Cards, left: Cards) -> int:
    return score(inference.position.cover(inference.seat), taken, left).total


def _odds(chance: float) -> str:
    """In tens, and never as certain either way."""
    percent = round(chance * 10) * 10
    return {0: "under 10%", 100: "over 90%"}.get(percent, f"about {percent}%")


def _leftwards(inference: Inference, left: Cards, right: Cards) -> float:
    gains = inference.suspects.believed[inference.they_know] @ icons(left, right)
    return float(1 + inference.chances @ leaning(gains)) / 2


def _rivals_points(inference: Inference, taken: Cards, left: Cards) -> float:
    points = [score(cover, taken, left).total for cover in inference.suspects.all]
    return round(float(inference.chances @ points), 1)


def _split(inference: Inference, left: Cards, right: Cards) -> Reason:
    what = f"Offer {labels(left)} against {labels(right)}"
    for name in (_label, _short_label):
        if len(what) > _WIDEST:
            what = f"Offer {', '.join(map(name, left))} / {', '.join(map(name, right))}"
    keeping = {
        Pile.LEFT: _points(inference, left, right),
        Pile.RIGHT: _points(inference, right, left),
    }
    leftwards = _leftwards(inference, left, right)
    if keeping[Pile.LEFT] == keeping[Pile.RIGHT]:
        each = signed(keeping[Pile.LEFT])
        return Reason(
            what,
            f"These {spelled(LAID_FACE_UP)} cards score "
            f"you {each}, whichever pile your rival takes.",
        )
    hoped = min(Pile, key=keeping.__getitem__)
    most, least = signed(keeping[hoped.other]), signed(keeping[hoped])
    likely = Pile.LEFT if leftwards > 0.5 else Pile.RIGHT
    if max(leftwards, 1 - leftwards) < _SURE_ENOUGH:
        why = f"Either pile may tempt them: you score {most} if they take the {hoped}, or {least}."
    elif likely is hoped:
        why = (
            f"The {hoped} pile is bait: they will probably take it, giving you {most}, not {least}."
        )
    else:
        piles = (left, right) if likely is Pile.LEFT else (right, left)
        theirs = _rivals_points(inference, *piles)
        why = (
            f"Their likely pick, the {likely}, gives them about {theirs:g} "
            f"and you {least}; a slip gives you {most}."
        )
    return Reason(what, why)


def _label(card: Card) -> str:
    return card.label


def _short_label(card: Card) -> str:
    return f"{card.animal.label[:4]} {card.icons}{'+W' if card.walrus else ''}"


def _hide(inference: Inference, card: Card, pile: Pile) -> Reason:
    table = inference.position.rounds[-1]
    taken = _leftwards(inference, table.laid(pile), table.laid(pile.other))
    theirs, yours = _points(inference, (), (card,)), _points(inference, (card,), ())
    why = (
        f"It scores you {signed(theirs)} if your rival takes that pile ({_odds(taken)} likely), "
        f"and {signed(yours)} if not."
        if theirs or yours
        else f"It scores you nothing, and your rival is {_odds(taken)} likely to take that pile."
    )
    return Reason(f"Hide {card.label} on the {pile} pile", why)


def _add(inference: Inference, pile: Pile) -> Reason:
    (card,) = inference.position.hand or ()
    (taken, points), (_, instead) = (_best_take(inference, card, to) for to in (pile, pile.other))
    plan = "keep" if taken is pile else "leave"
    return Reason(
        f"Add {card.label} to the {pile} pile",
        f"You can then {plan} it, and score {points}; on the other pile, {instead}.",
    )


def _best_take(inference: Inference, card: Card, added_to: Pile) -> tuple[Pile, str]:
    """By the margin, since a card that scores you nothing may still be denied to the rival."""
    table = inference.position.rounds[-1]._replace(added=card, added_to=added_to)
    scores = {
        pile: (
            _points(inference, table.cards(pile), table.cards(pile.other)),
            _rivals_points(inference, table.cards(pile.other), table.cards(pile)),
        )
        for pile in Pile
    }
    best = max(Pile, key=lambda pile: scores[pile][0] - scores[pile][1])
    return best, "{} to about {:g}".format(*scores[best])


def _take(inference: Inference, pile: Pile) -> Reason:
    table = inference.position.rounds[-1]
    this, other = table.cards(pile), table.cards(pile.other)
    points, instead = (
        signed(_points(inference, this, other)),
        signed(_points(inference, other, this)),
    )
    seen = "Face up, it" if table.hidden_in else "It"
    if decoy := _decoy(inference, table._replace(taken=pile)):
        why = f"{points} (the other pile {instead}) and makes you look like the {decoy.label}"
    else:
        here, there = (
            signed(round(_rivals_points(inference, *piles)))
            for piles in ((other, this), (this, other))
        )
        why = f"{points} and your rival about {here}; the other pile, {instead} and about {there}"
    return Reason(f"Take the {pile} pile", f"{seen} scores you {why}.")


def _decoy(inference: Inference, table: Round) -> Animal | None:
    """A false identity that this choice would make the rival's chief suspect."""
    odds = inference.covers.choice_odds(*choice_icons(table), inference.we_know)
    before, after = inference.suspected(), inference.suspected(odds)
    chief = max(Animal, key=lambda animal: after[COLUMN[animal]])
    grows = after[COLUMN[chief]] > max(_CHIEF_SUSPECT, before[COLUMN[chief]])
    return chief if grows and chief is not inference.own.identity else None


def _guess(inference: Inference, animal: Animal, wager: int) -> Reason:
    what = f"Name the {animal.label} and wager {counted(wager, 'point')}"
    if animal not in inference.position.unseen_agents():
        return Reason(what, f"You have seen the {animal.label}, so it cannot be your rival.")
    # The lead depends on who the rival is, which is why a long shot can be the best guess.
    named = np.array([cover.identity is animal for cover in inference.suspects.all])
    right, wrong = _standing(inference, named, wager), _standing(inference, ~named, -wager)
    odds = _odds(inference.chance_of(animal))
    return Reason(
        what, f"Their wager aside, expect to be {right} if right ({odds} likely), {wrong} if not."
    )


def _standing(inference: Inference, among: NDArray[np.bool_], change: int) -> str:
    """After the wager, if the rival is one of these suspects."""
    weights = inference.chances[among] + _NEVER_RULED_OUT
    lead = round(float(np.average(np.asarray(inference.leads)[among], weights=weights))) + change
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
