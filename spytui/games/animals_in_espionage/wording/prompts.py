"""What Animals in Espionage asks at each decision."""

from typing import NamedTuple

from spytui.games.animals_in_espionage.wording.layout import Layout, layout_of
from spytui.games.animals_in_espionage.wording.worth import (
    Role,
    advice,
    role,
    round_points,
    took_and_left,
)
from spytui.match.view import View
from spytui.rules.animals_in_espionage.cards import AGENTS, LAID_FACE_UP, WAGERS, Animal, Cards
from spytui.rules.animals_in_espionage.refusals import EMPTY_PILE
from spytui.rules.animals_in_espionage.rounds import Pile, Round, rival_of, split_move
from spytui.rules.animals_in_espionage.scoring import Cover
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.names import Names
from spytui.rules.text import as_sentence, counted
from spytui.wording.prompts import Choice, Draft, Prompt, numbered

OFFER = "offer"


class Held(NamedTuple):
    """A card of the hand, as a target, and as the draft of a card to hide."""

    place: int


def prompt(view: View[Position], names: Names, draft: Draft) -> Prompt:
    assert view.seat
    position = view.position
    cover, hand = position.cover(view.seat), position.hand or ()
    match position.phase:
        case Phase.SPLIT:
            return _split(hand, cover, layout_of(draft, len(hand)))
        case Phase.HIDE:
            return _hide(hand, cover, draft)
        case Phase.ADD:
            return _add(position, cover)
        case Phase.TAKE:
            return _take(position, cover)
    return _wager(position, cover, draft) if isinstance(draft, Animal) else _name(position, cover)


def _split(hand: Cards, cover: Cover, layout: Layout) -> Prompt:
    cards = []
    for at, card in enumerate(hand):
        then = layout.slid(at)
        place = f"the {pile} pile" if (pile := then.piles[at]) else "the middle"
        detail = f"{advice(cover, card)} It slides to {place}."
        cards.append(Choice(Held(at), card.label, then=then, detail=detail, topic=card))
    detail = "Your rival adds the card in the middle to a pile, then takes either pile."
    if len(hand) - LAID_FACE_UP > 1:
        detail = "Next you lay one card of the middle face down, and hand over the other."
    offer = Choice(OFFER, "Offer", key="o", detail=detail, topic="split", button=True)
    if fault := _fault_in(layout):
        question, offer = f"{fault} Keep sliding.", offer._replace(refusal=fault)
    else:
        question = "Choose a card to slide it along, or offer. Your rival picks first."
        offer = offer._replace(move=split_move(hand, layout.split))
    return Prompt(question, [*numbered(cards), offer], Held(layout.last))


def _fault_in(layout: Layout) -> str:
    """Why it cannot be offered as it is."""
    kept = len(layout.piles) - LAID_FACE_UP
    if (now := len(layout.places(None))) != kept:
        return f"The middle must hold {counted(kept, 'card')}, and it has {now or 'none'}."
    return "" if all(layout.split) else as_sentence(EMPTY_PILE)


def _hide(hand: Cards, cover: Cover, draft: Draft) -> Prompt:
    if not isinstance(draft, Held):
        cards = [
            Choice(Held(at), c.label, then=Held(at), detail=advice(cover, c), topic=c)
            for at, c in enumerate(hand)
        ]
        question = "Choose the card to lay face down. You hand over the other."
        return Prompt(question, numbered(cards))
    card, detail = hand[draft.place], "Your rival sees it only by taking that pile."
    piles = [
        Choice(pile, f"{pile.capitalize()} pile", f"hide {card} {pile}", detail=detail)
        for pile in Pile
    ]
    return Prompt(f"Which pile gets {card.label}, face down?", numbered(piles))


def _face_down_aside(table: Round) -> str:
    return ", not counting the face-down card" if table.hidden_in else ""


def _add(position: Position, cover: Cover) -> Prompt:
    table, hand = position.rounds[-1], position.hand or ()
    piles = []
    for pile in Pile:
        this, other = table.cards(pile) + hand, table.cards(pile.other)
        detail = (
            f"You would then score {round_points(cover, this, other)} by taking this pile, "
            f"or {round_points(cover, other, this)} by taking the other{_face_down_aside(table)}."
        )
        piles.append(Choice(pile, f"{pile.capitalize()} pile", f"add {pile}", detail=detail))
    question = f"Add {hand[0].label} to a pile. Then you take either pile."
    return Prompt(question, numbered(piles))


def _take(position: Position, cover: Cover) -> Prompt:
    table, piles = position.rounds[-1], []
    for pile in Pile:
        points = round_points(cover, table.cards(pile), table.cards(pile.other))
        detail = f"You score {points} this round{_face_down_aside(table)}."
        piles.append(Choice(pile, f"{pile.capitalize()} pile", f"take {pile}", detail=detail))
    return Prompt("Take a pile. Your rival gets the other.", numbered(piles))


def _suspicion(position: Position, cover: Cover, animal: Animal) -> str:
    assert position.viewer
    took, left = took_and_left(position, rival_of(position.viewer), animal)
    stars = counted(took, f"{animal.label} star")
    clue = f"When they picked a pile, they took {stars} and left {left}."
    return {
        Role.IDENTITY: "It cannot be: that is your own identity.",
        Role.SPY: "It cannot be: that is your own spy.",
        Role.DOUBLE: "It cannot be: that is the double agent.",
        None: clue,
    }[role(cover, animal)]


def _name(position: Position, cover: Cover) -> Prompt:
    animals = [
        Choice(a, a.label, then=a, detail=_suspicion(position, cover, a), topic=a) for a in AGENTS
    ]
    suspects = numbered([choice for choice in animals if choice.target not in cover])
    question = "Which animal is your rival's identity? Players tend to collect their own."
    return Prompt(question, [*suspects, *(each for each in animals if each.target in cover)])


def _wager(position: Position, cover: Cover, animal: Animal) -> Prompt:
    sealed = "It stays secret, and can be taken back, until both guesses are in."
    if any(position.guessed):
        sealed = "Your rival's guess is in, so this one is final."
    detail = _suspicion(position, cover, animal) if animal in cover else sealed
    wagers = [
        Choice(
            ("wager", n),
            f"Win or lose {counted(n, 'point')}",
            f"guess {animal} {n}",
            detail=detail,
            button=True,
        )
        for n in WAGERS
    ]
    question = f"How much do you wager on the {animal.label}?"
    return Prompt(question, numbered(wagers), is_final_guess=True)
