"""The rest of a game, played on plain integers: many times quicker than through the rules."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

from spytui.bots.odds import softmax
from spytui.games.zoologistics.bot.evaluation.packed_tokens import (
    BYTE_SUM,
    PackedTokens,
    less,
    pack_tokens,
    refills,
)
from spytui.games.zoologistics.bot.inference import usual_takes
from spytui.games.zoologistics.bot.search_evaluation import match_chances, parts, puzzle
from spytui.rules.seats import Seat, all_seats
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.dice import pips_to_reach
from spytui.rules.zoologistics.pieces import DIE, STARTING_SPY_POINTS, Spot
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import Phase

Cards: TypeAlias = int
"""A set of cards, with a bit for each seat's spot."""

SPOTS = len(Spot)
ONE_RECIPE = (1 << SPOTS) - 1
ROLLS = tuple(product(DIE, DIE))
LATE = 2
"""With fewer turns to come than this, it is too late to start on another rival."""

_EARLY_ORDER, _LATE_ORDER = (2, 1, 0, 3, 4), (2, 3, 1, 0, 4)
"""Rivals by the cards seen of them. Tokens often give the last card away, so it can wait."""

DRAW = 720720
"""Draws are numbers below this, which divides evenly among rolls, refills and pairs."""

_BLUR, _BLUR_A_ROUND = 0.25, 0.15
"""In points. Far from the end a narrow win counts for less, which steadies the estimates."""
_CROWD_BLUR = 3.0
"""With more seats, guessers rule out traits seen elsewhere, in ways that playouts do not follow."""
_TIE_BREAK = 0.4
"""In points, for each match."""


@lru_cache(maxsize=1024)
def seen_cards(looked: tuple[tuple[Seat, Spot], ...]) -> Cards:
    return sum(1 << (rival - 1) * SPOTS + list(Spot).index(spot) for rival, spot in looked)


@lru_cache(maxsize=65536)
def look_plan(
    seen: Cards, spy: Seat, seats: int, late: bool
) -> tuple[tuple[Cards, ...], list[Cards]]:
    """What each roll reaches, and the unseen cards of each rival, the most wanted first."""
    order = _LATE_ORDER if late else _EARLY_ORDER
    unseen = [ONE_RECIPE << (r - 1) * SPOTS & ~seen for r in all_seats(seats) if r != spy]
    unseen.sort(key=lambda each: order.index(SPOTS - each.bit_count()))
    return _reach(spy, seats, STARTING_SPY_POINTS + seen.bit_count()), list(filter(None, unseen))


def best_card(reached: Cards, wanted: list[Cards]) -> Cards:
    """Of a rival's cards the lowest, as the locked doors make it the hardest to reach later."""
    for unseen in wanted:
        if found := unseen & reached:
            return found & -found
    return 0


@cache
def _reach(spy: Seat, seats: int, points: int) -> tuple[Cards, ...]:
    rolls = (pips_to_reach(dice, spy, seats) for dice in ROLLS)
    return tuple(seen_cards(tuple(card for card in pips if pips[card] <= points)) for pips in rolls)


class Playout:
    """Seats are counted from 0 here."""

    def __init__(self, world: Zoo) -> None:
        self._seats = seats = len(world.keepers)
        self._parts = [parts(recipe) for recipe in world.recipes]
        self._board = pack_tokens(world.board)
        self._held = [pack_tokens(keeper.tokens) for keeper in world.keepers]
        self._seen = [seen_cards(keeper.looked) for keeper in world.keepers]
        self._lack = [
            less(own[-1], held) for own, held in zip(self._parts, self._held, strict=True)
        ]
        played = (world.round - 1) * seats + world.active - 1
        self._turns = _turns(seats)[played:] if world.phase is Phase.CHOOSE else ()
        self._blur = _BLUR + _BLUR_A_ROUND * len(self._turns) / seats
        self._blur += _CROWD_BLUR * (seats - 2) ** 0.5

    def chances(self, draws: Sequence[int], known: Mapping[int, list[int]]) -> list[float]:
        """Of winning, after one way that the game may go. `known` are matches already settled."""
        held, seen, lack = self._play(draws)
        scores: list[float] = [
            pieces.FOR_A_TOKEN * (tokens % BYTE_SUM) + pieces.FOR_A_SPY_POINT * looks.bit_count()
            for tokens, looks in zip(held, seen, strict=True)
        ]
        for spy in range(self._seats):
            if lack[spy]:
                continue
            scores[spy] += pieces.FOR_CREATING
            for rival in known[spy] if spy in known else self._matched(spy, held, seen, draws):
                scores[spy] += pieces.FOR_A_MATCH + _TIE_BREAK
                scores[rival] += pieces.FOR_BEING_MATCHED
        return softmax([score / self._blur for score in scores])

    def matched_now(self, spy: int, draws: Sequence[int]) -> list[int]:
        return [] if self._lack[spy] else self._matched(spy, self._held, self._seen, draws)

    def _play(
        self, draws: Sequence[int]
    ) -> tuple[list[PackedTokens], list[int], list[PackedTokens]]:
        seats, board, refilled = self._seats, self._board, len(self._turns)
        held, seen, lack = self._held[:], self._seen[:], self._lack[:]
        rivals, all_but_one = seats - 1, (seats - 1) * SPOTS - 1
        for (seat, turns), draw in zip(self._turns, draws, strict=False):
            spying, pairs = usual_takes(lack[seat], board, turns, rivals)
            if spying and seen[seat].bit_count() < all_but_one:
                reach, wanted = look_plan(seen[seat], seat + 1, seats, turns < LATE)
                seen[seat] |= best_card(reach[draw % len(ROLLS)], wanted)
                continue
            pair = pairs[draw % len(pairs)]
            held[seat] += pair
            lack[seat] = less(lack[seat], pair)
            # Tokens leave the bag in one order whoever draws them, so that luck cancels out.
            boards = refills(board - pair)
            board, refilled = boards[draws[refilled] % len(boards)], refilled + 1
        return held, seen, lack

    def _matched(
        self, spy: int, held: Sequence[PackedTokens], seen: Sequence[int], draws: Sequence[int]
    ) -> list[int]:
        rivals, looks, own = _rivals(spy, self._seats), seen[spy], self._parts
        puzzles = [
            puzzle(own[r][-1], own[r][looks >> r * SPOTS & ONE_RECIPE], held[r]) for r in rivals
        ]
        decoys = held[spy] % BYTE_SUM - pieces.RECIPE_TOKENS
        chances = match_chances(puzzles, len(rivals) + decoys // pieces.DECOYS_A_COPY)
        last = -1 - spy * self._seats
        return [r for r, p in zip(rivals, chances, strict=True) if draws[last - r] < p * DRAW]


def draws_needed(seats: int) -> int:
    """For each turn a choice and a refill, and at the end one for each pair of seats."""
    return 2 * len(_turns(seats)) + seats * seats


@cache
def _turns(seats: int) -> tuple[tuple[int, int], ...]:
    """Every turn of a game: whose it is, and how many they have after it."""
    return tuple((s, left) for left in reversed(range(pieces.rounds(seats))) for s in range(seats))


@cache
def _rivals(spy: int, seats: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(seats) if seat != spy)
