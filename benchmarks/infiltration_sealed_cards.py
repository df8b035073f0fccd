"""What it is worth, in Infiltration, to know the rivals' sealed cards.

One seat chooses last, by a short search, among normal bots. It is shown each rival's card, and
nothing else of theirs. The exit status is 1 if it wins too little.
"""

import argparse
import sys
from collections.abc import Mapping

from benchmarks.arguments import counting_number
from benchmarks.balance.aims import Aim
from benchmarks.balance.study import Band
from benchmarks.strength.scores import wilson
from spytui import Match, bot
from spytui.bots.search import search
from spytui.games.infiltration import SPEC
from spytui.games.infiltration.bot import TACTICS
from spytui.games.infiltration.bot.search_model import InfiltrationSearchModel
from spytui.match.seeds import derive
from spytui.match.view import View
from spytui.rules.chance import Rng
from spytui.rules.infiltration.pieces import Thief
from spytui.rules.infiltration.state import Heist
from spytui.rules.infiltration.view import Position
from spytui.rules.seats import Seat, all_seats

_EFFORT = 0.05
_LEAST_SHARES = 1.3


class ShownCards(InfiltrationSearchModel):
    worlds = 0
    doubt = 0.1
    """The policy's first guess is made without the cards, so it gets little say."""

    def __init__(self, view: View[Position], sealed: Mapping[Thief, str]) -> None:
        super().__init__(view, TACTICS.features, TACTICS.weights(view.edition))
        self._sealed = sealed

    def sample_world(self, rng: Rng) -> Heist:
        world = super().sample_world(rng)
        for thief, card in self._sealed.items():
            if card in world.edition.items and card not in world.items[thief]:
                _swap_into_hand(world, thief, card)
            world.chosen[thief] = card
        world.ask_for_cards()
        return world


def _swap_into_hand(world: Heist, thief: Thief, item: str) -> None:
    """For one that nobody has seen there, which goes where the sample had put this item."""
    spare = next(each for each in world.items[thief] if each not in world.operatives[thief].shown)
    swap = {item: spare, spare: item}
    world.deck = [swap.get(each, each) for each in world.deck]
    for holder, hand in world.items.items():
        world.items[holder] = tuple(sorted(swap.get(each, each) for each in hand))


def sealed_cards(match: Match, rivals: list[Seat]) -> dict[Thief, str]:
    kits = (match.view(seat).position.kits for seat in rivals)
    return {thief: kit.chosen for each in kits for thief, kit in each.items() if kit.chosen}


def play(seats: int, extract: bool, shown: bool, number: int) -> float | None:
    """The searching seat's share of the win, or `None` if nobody won."""
    guest, rng = number % seats + 1, Rng(derive(1, "search", number))
    rivals = [seat for seat in all_seats(seats) if seat != guest]
    bots = {seat: bot("normal", derive(1, "bot", number, seat)) for seat in all_seats(seats)}
    match = Match.new(SPEC.id, seats, {"extract": extract}, derive(1, "deal", seats, number))
    while (outcome := match.outcome) is None:
        view = match.view(seat := min(match.to_act(), key=guest.__eq__))
        if seat == guest and view.position.selecting():
            model = ShownCards(view, sealed_cards(match, rivals) if shown else {})
            move = search(model, rng, _EFFORT)[0].move
        else:
            move = bots[seat].choose(view)
        match.play(seat, move)
    return (guest in outcome.winners) / len(outcome.winners) if outcome.winners else None


def measure(seats: int, extract: bool, shown: bool, games: int) -> Aim:
    results = (play(seats, extract, shown, number) for number in range(games))
    shares = [share for share in results if share is not None]
    won = max(len(shares), 1)
    share = sum(shares) / won
    low, high = wilson(share, won)
    band = Band(_LEAST_SHARES if shown else 0, seats, percent=False)
    return Aim(f"{seats} seats, in even shares", share * seats, band, (low * seats, high * seats))


def main() -> int:
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("--games", type=counting_number, default=200, help="at each seat count")
    parser.add_argument("--seats", type=int, choices=SPEC.seats, action="append")
    parser.add_argument("--extract", action="store_true")
    parser.add_argument("--blind", action="store_true", help="the control: show it nothing")
    asked = parser.parse_args()
    missed = False
    for seats in asked.seats or SPEC.seats:
        aim = measure(seats, asked.extract, not asked.blind, asked.games)
        print(aim, flush=True)
        missed |= not aim.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
