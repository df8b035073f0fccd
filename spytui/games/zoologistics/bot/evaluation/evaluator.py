"""What a seat can still hope to score, sharing its turns between spying and research."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from math import fsum, prod
from typing import TypeAlias

from spytui.games.zoologistics.bot.evaluation.recipe_odds import Options, likeliest
from spytui.games.zoologistics.bot.evaluation.schedule import Schedule
from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import DECKS, DIE, Trait
from spytui.rules.zoologistics.view import Keeper, Position

Ladder: TypeAlias = tuple[float, ...]
"""The copies that it takes to match a rival: now, and after each further look."""

_SPOTS = len(DECKS)
_DECK = len(next(iter(DECKS.values())))
_COPIES_NEEDED = (
    (1, 1, 1.9, 5.5, 24),
    (1, 2.0, 5.3, 19, 85),
    (1, 2.8, 9.5, 39, 190),
    (1, 3.4, 13, 60, 310),
)
"""Roughly, by the rival's pairs of decoys and then by the cards unseen."""
_GOOD_ENOUGH = 2.6
"""A rival who can be matched with this many copies is left until the others are as well known."""
_FEW_UNSEEN = 2
_LATE = 3


class Evaluator:
    def __init__(self, position: Position) -> None:
        assert position.viewer
        self.position, self.seat = position, position.viewer
        self.keeper = position.keeper(self.seat)
        self.turns = pieces.rounds(position.seats) - position.round
        """Those after this one."""
        self.options = _rivals_options(position.recipes, self.seat)

    def ladders(self) -> dict[Seat, Ladder]:
        return {rival: self._ladder(rival) for rival in self.options}

    def _ladder(self, rival: Seat) -> Ladder:
        options, tokens = self.options[rival], self.position.keeper(rival).tokens
        ladder = _usual_ladder(tuple(map(len, options)), _decoy_pairs(len(tokens), self.turns))
        if len(tokens) < pieces.RECIPE_TOKENS or not 0 < len(ladder) - 1 <= _FEW_UNSEEN:
            return ladder
        ((_, chance),) = likeliest(options, tokens, None, 1)
        now = 1 / chance if self.turns < _LATE else (1 / chance + ladder[0]) / 2
        return (now, *(min(now, later) for later in ladder[1:]))

    def points_by_spy_turns(
        self, ladders: Sequence[Ladder], turns: int, points: int
    ) -> list[float]:
        """The points to come if the species is created, by how many of the turns are spying."""
        seats, tokens = self.position.seats, len(self.keeper.tokens)
        stake = pieces.FOR_A_MATCH - pieces.FOR_BEING_MATCHED / (seats - 1)
        exposure = _exposure(self.position.keepers, self.seat, self.turns)
        ladders = sorted(ladders)
        unseen = sum(map(len, ladders)) - len(ladders)
        worths, cards, aimed = [], 0.0, 0.0
        for spying in range(turns + 1):
            held = tokens + pieces.TOKENS_A_TURN * (turns - spying)
            decoys = max(0, held - pieces.RECIPE_TOKENS)
            copies = seats - 1 + decoys // pieces.DECOYS_A_COPY
            worths.append(
                pieces.FOR_CREATING
                + pieces.FOR_A_TOKEN * held
                + pieces.FOR_A_SPY_POINT * (points + cards)
                + stake * _matches(ladders, aimed, copies)
                + pieces.FOR_BEING_MATCHED * exposure[min(decoys // 2, len(exposure) - 1)]
            )
            if held < pieces.RECIPE_TOKENS:
                worths[-1] = worths[max(0, spying - 1)]
                return worths + worths[-1:] * (turns - spying)
            any_card, wanted_card = _reach(seats, round(points + cards))
            cards, aimed = min(unseen, cards + any_card), aimed + wanted_card
        return worths

    def evaluate(self, totals: Sequence[float], plan: Schedule) -> float:
        """The best of the `totals` that leave time for the research."""
        spare = max(0, len(totals) - 1 - plan.research_turns)
        whole = int(spare)
        fewer, more = max(totals[: whole + 1]), max(totals[: whole + 2])
        created = fewer + (more - fewer) * (spare - whole)
        return created - plan.failure * (pieces.FOR_CREATING + 1.5 * pieces.FOR_A_MATCH)


@lru_cache(maxsize=64)
def _rivals_options(
    recipes: tuple[tuple[Trait | None, ...], ...], seat: Seat
) -> dict[Seat, Options]:
    taken = {trait for recipe in recipes for trait in recipe}
    free = [tuple([trait for trait in deck if trait not in taken]) for deck in DECKS.values()]
    return {
        rival: tuple([(seen,) if seen else rest for seen, rest in zip(traits, free, strict=True)])
        for rival, traits in enumerate(recipes, 1)
        if rival != seat
    }


def _decoy_pairs(tokens: int, turns: int) -> int:
    """How many a rival will end with. Few players get through a game without one pair."""
    pairs = max(0, tokens - pieces.RECIPE_TOKENS) // 2
    return min(max(pairs, turns >= _LATE), len(_COPIES_NEEDED) - 1)


@cache
def _usual_ladder(choices: tuple[int, ...], decoy_pairs: int) -> Ladder:
    """The spot with the most choices is looked at first."""
    unseen = sorted(n for n in choices if n > 1)
    needed = _COPIES_NEEDED[decoy_pairs]
    rungs = (
        1 + (needed[n] - 1) * (prod(unseen[:n]) - 1) / (_DECK**n - 1)
        for n in range(len(unseen), 0, -1)
    )
    return (*rungs, 1)


def _matches(ladders: Sequence[Ladder], looks: float, copies: float) -> float:
    """Looks and then copies go to the rivals who are nearest to being matched."""
    needed = []
    for ladder in ladders:
        rung, last = 0, ladder is ladders[-1] and len(ladders) == 1
        while looks >= 1 and ladder[rung] > (1 if last else _GOOD_ENOUGH):
            rung, looks = rung + 1, looks - 1
        now = ladder[rung]
        if looks and now > (1 if last else _GOOD_ENOUGH):
            now, looks = now * (ladder[rung + 1] / now) ** looks, 0
        needed.append(now)
    matches = 0.0
    for now in sorted(needed):
        if looks and now > 1:
            now, looks = now ** (1 - min(1, looks)), max(0, looks - 1)
        if now >= copies:
            return matches + copies / now
        matches, copies = matches + 1, copies - now
    return matches


@lru_cache(maxsize=8)
def _exposure(keepers: tuple[Keeper, ...], seat: Seat, turns: int) -> Sequence[float]:
    """How many rivals will match the seat's species, by its pairs of decoys."""
    rivals = len(keepers) - 1
    to_come = turns / (2 * rivals)
    seen = [
        min(_SPOTS, round([rival for rival, _ in keeper.looked].count(seat) + to_come))
        for spy, keeper in enumerate(keepers, 1)
        if spy != seat
    ]
    return _matched_by(tuple(sorted(seen)))


@cache
def _matched_by(seen: tuple[int, ...]) -> Sequence[float]:
    copies = 1.5 if len(seen) == 1 else 2
    return [fsum(min(1, copies / needed[_SPOTS - n]) for n in seen) for needed in _COPIES_NEEDED]


@cache
def _reach(seats: int, points: int) -> tuple[float, float]:
    """The chances that a roll reaches any card, and that it reaches one worth seeing."""
    rolls = [pips_to_reach(dice, 1, seats) for dice in product(DIE, DIE)]
    cards = len(all_seats(seats)[1:]) * _SPOTS
    reached = [sum(pips <= points for pips in roll.values()) for roll in rolls]
    new = max(1, cards - points + pieces.STARTING_SPY_POINTS) / cards
    wanted = min(new, 2 / (seats - 1)) * 0.8
    return (
        fsum(1 - (1 - new) ** n for n in reached) / len(rolls),
        fsum(1 - (1 - wanted) ** n for n in reached) / len(rolls),
    )
