"""Which rule forbids a move."""

from spytui.rules.contract import Move
from spytui.rules.secret_of_the_woods.cards import CARD_NAMED, LOOKERS
from spytui.rules.secret_of_the_woods.view import Phase, Position
from spytui.rules.text import quoted

_EXPECTED = {
    Phase.ACT: "an action is to draw, play CARD or use CARD",
    Phase.BUG: "the Bug's look must be finished first: keep, swap hand CARD, or swap deck",
    Phase.BIRD: "the Bird's look must be finished first: keep, swap mine, or swap deck",
    Phase.MICE: "the card that Mice turned up must be placed: give SEAT, or replace SEAT CARD",
}


def refusal(position: Position, move: Move) -> str:
    seats = [str(seat) for seat in range(1, len(position.players) + 1)]
    match position.phase, move.split():
        case (
            (Phase.ACT, ["play", name] | ["use", name, *_])
            | (Phase.BUG, ["swap", "hand", name])
            | (Phase.MICE, ["replace", _, name])
        ) if name not in CARD_NAMED:
            return f"there is no card {quoted(name)}"
        case (Phase.ACT, ["play", name]) | (Phase.BUG, ["swap", "hand", name]):
            return f"there is no {CARD_NAMED[name].label} in your hand"
        case Phase.ACT, ["use", name, *_]:
            card = CARD_NAMED[name]
            if card not in position.player(position.active).area:
                return f"you can use only cards in your area, and it has no {card.label}"
            if card in LOOKERS:
                return (
                    f"{card.one} looks at the secret of a seat, 1 to {seats[-1]}: use {card} SEAT"
                )
            return f"{card.one} is not aimed at anything: use {card}"
        case Phase.BIRD, ["swap", "mine"]:
            return "your secret card cannot be swapped with itself"
        case Phase.MICE, ["give", owner] | ["replace", owner, _] if owner not in seats:
            return f"there is no seat {quoted(owner)}; seats are 1 to {seats[-1]}"
        case Phase.MICE, ["replace", owner, name]:
            return f"seat {owner}'s area has no {CARD_NAMED[name].label} to replace"
    return _EXPECTED[position.phase]
