"""What to ask at each decision."""

from collections.abc import Hashable
from enum import Enum, auto

from spytui.games.secret_of_the_woods.wording import effects
from spytui.games.secret_of_the_woods.wording.cards import USES
from spytui.games.secret_of_the_woods.wording.turns import repeat
from spytui.match.view import View
from spytui.rules.names import Names, sentence
from spytui.rules.seats import Seat, all_seats
from spytui.rules.secret_of_the_woods import GAME
from spytui.rules.secret_of_the_woods.cards import ACTIONS_A_TURN, LOOKERS, SCORERS, Card
from spytui.rules.secret_of_the_woods.view import Phase, Position
from spytui.rules.text import ordinal, spelled
from spytui.wording.prompts import Choice, Draft, Prompt, numbered, refused


class Spot(Enum):
    """The first part of a choice's target."""

    DECK = auto()
    USE = auto()
    HAND = auto()
    SECRET = auto()
    AREA = auto()
    BUTTON = auto()


DECK = (Spot.DECK,)
AGAIN = (Spot.BUTTON, "again")
PLAYING = "playing"
"""The draft that moves the digits to the hand. The other drafts are a Bug or a Bird."""


def prompt(view: View[Position], names: Names, draft: Draft) -> Prompt:
    position = view.position
    if position.looking_at:
        return _swap(position, names, position.looking_at)
    if position.turned_up:
        return _place(position, names, position.turned_up)
    if isinstance(draft, Card):
        return _look(position, names, draft)
    if draft == PLAYING:
        return _play(position)
    return _act(view)


def topic(position: Position, draft: Draft) -> str:
    if position.phase is Phase.OVER:
        return "secret-scoring"
    if position.phase is not Phase.ACT:
        return Card(position.phase)
    if isinstance(draft, Card):
        return draft
    return "play" if draft == PLAYING else "turn"


def _held(position: Position) -> list[Card]:
    return [card for card in Card if card in (position.player(position.active).hand or ())]


def _plays(position: Position) -> list[Choice]:
    choices = []
    for card in _held(position):
        effect = effects.placing(position, position.active, card)
        if card in position.player(position.active).area:
            detail = f"A copy counts, but is no stronger to use. {effect}".strip()
        else:
            detail = f"Once played: {USES[card]}. {effect}".strip()
        choices.append(
            Choice((Spot.HAND, card), f"Play {card.one}", f"play {card}", detail=detail, topic=card)
        )
    return choices


def _gaps(position: Position) -> list[Choice]:
    """Stops for the cursor, without which ← and → would stray from the hand into the area."""
    held = _held(position)
    return [
        refused((Spot.HAND, card), f"Play {card.one}", GAME.refusal(position, f"play {card}"), card)
        for card in Card
        if held and card not in held
    ]


def _play(position: Position) -> Prompt:
    """A kind has the same digit in the hand as in the area above it."""
    digits: dict[Hashable, str] = {(Spot.HAND, card): str(n) for n, card in enumerate(Card, 1)}
    plays = [
        choice._replace(key=digits[choice.target]) for choice in _plays(position) + _gaps(position)
    ]
    return Prompt("Choose a card to play into your area.", plays)


def _use(position: Position, card: Card) -> Choice:
    target, label, move = (Spot.USE, card), f"Use {card.one}", f"use {card}"
    if card not in position.player(position.active).area:
        return refused(target, label, GAME.refusal(position, move), card)
    detail = effects.using(position, card)
    if card in LOOKERS:
        return Choice(target, label, then=card, detail=detail, topic=card)
    return Choice(target, label, move, detail=detail, topic=card)


def _again(view: View[Position]) -> list[Choice]:
    if not (again := repeat(view)):
        return []
    label = "Repeat your last turn"
    if again.obstacle:
        rule = f"your last turn cannot be repeated: {again.obstacle}"
        return [refused(AGAIN, label, rule, "turn")._replace(key="a")]
    first, *rest = (step.move for step in again.steps)
    detail = f"As last turn: {', then '.join(step.words for step in again.steps)}."
    ends = " That ends the game." if again.ends_the_game else ""
    return [Choice(AGAIN, label, first, key="a", detail=detail + ends, followed_by=tuple(rest))]


def _act(view: View[Position]) -> Prompt:
    position = view.position
    uses, plays = numbered([_use(position, card) for card in Card]), _plays(position)
    draw = Choice(
        DECK, "Draw a card", "draw", key="d", detail=effects.drawing(position), topic="draw"
    )
    choices = [*uses, *plays, *_gaps(position), draw, *_again(view)]
    if plays:
        detail = "Put a card from your hand into your area."
        choices.append(
            Choice(
                PLAYING,
                "Play a card",
                then=PLAYING,
                key="p",
                detail=detail,
                topic="play",
                button=True,
            )
        )
    which = ordinal(ACTIONS_A_TURN - position.actions + 1).capitalize()
    question = f"{which} action of {spelled(ACTIONS_A_TURN)}: use a card, play one, or draw."
    return Prompt(question, choices, cursor=_likeliest(position, plays))


def _likeliest(position: Position, plays: list[Choice]) -> Hashable:
    """The cursor starts on the best score on offer, so that scoring again takes one key."""
    area = position.player(position.active).area
    if scoring := [card for card in SCORERS if card in area and position.yield_of(card)]:
        return Spot.USE, max(scoring, key=position.yield_of)
    return plays[0].target if plays else DECK


def _look(position: Position, names: Names, by: Card) -> Prompt:
    choices = []
    for seat, player in enumerate(position.players, 1):
        known = f"You know it is {player.secret.card.one}." if player.secret.card else ""
        detail = f"{known or 'You do not know it.'} After looking, you may swap it."
        label = sentence(f"{names.possessive(seat)} secret")
        choices.append(Choice((Spot.SECRET, seat), label, f"use {by} {seat}", detail=detail))
    question = f"{by.label}: whose secret card will you look at?"
    unknown = (
        c.target for c, p in zip(choices, position.players, strict=True) if not p.secret.card
    )
    return Prompt(question, numbered(choices), next(unknown, None))


def _swap(position: Position, names: Names, owner: Seat) -> Prompt:
    seat, card, top = position.active, position.player(owner).secret.card, position.known_top
    assert card

    def button(label: str, move: str, detail: str, entry: str = "") -> Choice:
        return Choice((Spot.BUTTON, move), label, move, detail=detail, topic=entry, button=True)

    partner = f"the {top.label} on the deck" if top else "the deck's top card, unseen"
    choices = [
        button("Leave it", "keep", "Nothing changes."),
        button(
            "Swap with the deck",
            "swap deck",
            f"It trades places with {partner}. {effects.new_secret(position, owner, top)}",
            "blind-swap",
        ),
    ]
    if position.phase is Phase.BUG:
        for held in _held(position):
            detail = f"Swap this for the {card.label}. {effects.new_secret(position, owner, held)}"
            choices.append(
                Choice(
                    (Spot.HAND, held),
                    f"Swap with your {held.label}",
                    f"swap hand {held}",
                    detail=detail,
                    topic=held,
                )
            )
    elif owner != seat:
        mine = effects.new_secret(position, seat, card)
        theirs = effects.new_secret(position, owner, position.player(seat).secret.card)
        choices.append(button("Swap with my secret", "swap mine", f"{mine} {theirs}"))
    offer = "Swap it with the deck or a hand card?" if position.phase is Phase.BUG else "Swap it?"
    question = sentence(f"{names.possessive(owner)} secret is {card.one}. {offer}")
    return Prompt(question, numbered(choices))


def _place(position: Position, names: Names, card: Card) -> Prompt:
    ends = "" if position.deck else " That ends the game."
    gifts = [
        Choice(
            (Spot.AREA, seat),
            f"Add to {names.possessive(seat)} area",
            f"give {seat}",
            detail=f"Add it to {'your' if seat == position.active else 'their'} area.{ends} "
            f"{effects.placing(position, seat, card)}".strip(),
        )
        for seat in all_seats(len(position.players))
    ]
    swaps = [
        Choice(
            (Spot.AREA, seat, old),
            f"Replace {names.possessive(seat)} {old.label}",
            f"replace {seat} {old}",
            detail=f"Swap it for this {old.label}, which goes on top of the deck. "
            f"{effects.placing(position, seat, card, old)}".strip(),
            topic=old,
            group=f"Swap it for a card in {names.possessive(seat)} area",
        )
        for seat, area in enumerate(position.areas, 1)
        for old in Card
        if old in area
    ]
    question = f"Add the {card.label} to an area, or swap it for a card in one."
    return Prompt(question, [*numbered(gifts), *swaps], (Spot.AREA, position.active))
