"""Which rule forbids a move."""

from spytui.rules.animals_in_espionage.cards import AGENTS, CARD_NAMED, LAID_FACE_UP, WAGERS, Cards
from spytui.rules.animals_in_espionage.view import Phase, Position
from spytui.rules.contract import Move
from spytui.rules.text import listed, quoted, spelled

EMPTY_PILE = "each pile must have at least one card"
_EXPECTED = {
    Phase.SPLIT: (
        f"the active player must lay {spelled(LAID_FACE_UP)} "
        "cards in two piles now: split LEFT / RIGHT"
    ),
    Phase.HIDE: "one card must go face down on a pile now: hide CARD left, or hide CARD right",
    Phase.ADD: "the card handed over must join a pile now: add left, or add right",
    Phase.TAKE: "one of the two piles must be taken now: take left, or take right",
    Phase.GUESS: "you must name your rival's identity, with a wager, now: guess ANIMAL WAGER",
}


def refusal(position: Position, move: Move) -> str:
    hand = position.hand or ()
    match position.phase, move.split():
        case Phase.SPLIT, ["split", *words] if words.count("/") == 1:
            left, right = words[: words.index("/")], words[words.index("/") + 1 :]
            if not left or not right:
                return EMPTY_PILE
            if len(left + right) != LAID_FACE_UP:
                return f"exactly {spelled(LAID_FACE_UP)} cards are laid face up in the two piles"
            return _not_held(left + right, hand) or "each pile is written in ASCII order"
        case Phase.HIDE, ["hide", card, _]:
            return _not_held([card], hand) or _EXPECTED[Phase.HIDE]
        case Phase.GUESS, ["guess", animal, _]:
            if animal in AGENTS:
                return f"a wager is {listed(WAGERS, 'or')}"
            return f"an identity is {listed(AGENTS, 'or')}, not {quoted(animal)}"
    return _EXPECTED[position.phase]


def _not_held(names: list[str], hand: Cards) -> str:
    for name in names:
        if name not in CARD_NAMED:
            return f"there is no intel card {quoted(name)}"
        if names.count(name) > (held := hand.count(CARD_NAMED[name])):
            return f"you hold {f'only {held}' if held else 'no'} {name}"
    return ""
