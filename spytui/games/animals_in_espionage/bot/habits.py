"""The choices in Animals in Espionage that give an identity or a spy away."""

from spytui.bots.contract import Habit
from spytui.rules.animals_in_espionage.cards import CARD_NAMED, Animal, Cards, icons_of
from spytui.rules.animals_in_espionage.rounds import Pile
from spytui.rules.animals_in_espionage.view import Position
from spytui.rules.contract import Move
from spytui.rules.seats import Seat

COLLECTING = Habit(
    "You take the pile with more of your own animal",
    "You take the pile with less of your own animal",
)
PLANTING = Habit(
    "You take the pile with more of your spy's animal",
    "You leave the pile with more of your spy's animal",
)
GUARDING = Habit(
    "You split your own animal into the larger pile",
    "You split your own animal into the smaller pile",
)
PAIRING = Habit(
    "You split your own animal and your spy's into one pile",
    "You split your own animal away from your spy's",
)


def habits_shown(position: Position, seat: Seat, move: Move) -> dict[Habit, bool]:
    own, spy, _ = position.cover(seat)
    match move.split():
        case ["take", pile]:
            table = position.rounds[-1]
            piles = table.cards(Pile(pile)), table.cards(Pile(pile).other)
            leanings = {COLLECTING: _surplus(own, *piles), PLANTING: _surplus(spy, *piles)}
        case ["split", *_]:
            left, right = (
                tuple(CARD_NAMED[name] for name in each.split())
                for each in move.removeprefix("split ").split(" / ")
            )
            leftwards = _surplus(own, left, right)
            leanings = {
                GUARDING: leftwards * (len(left) - len(right)),
                PAIRING: leftwards * _surplus(spy, left, right),
            }
        case _:
            return {}
    return {habit: leaning > 0 for habit, leaning in leanings.items() if leaning}


def _surplus(animal: Animal | None, one: Cards, other: Cards) -> int:
    return icons_of(animal, one) - icons_of(animal, other)
