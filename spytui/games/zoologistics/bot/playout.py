"""The rest of a game, played on plain integers: many times quicker than through the rules."""

from collections.abc import Mapping, Sequence
from functools import cache

from spytui.bots.odds import softmax
from spytui.games.zoologistics.bot.guessing import match_chances, parts, puzzle
from spytui.games.zoologistics.bot.habits import usual_takes
from spytui.games.zoologistics.bot.heaps import BYTE_SUM, Heap, heaped, less, refills
from spytui.games.zoologistics.bot.looks import (
    LATE,
    ONE_RECIPE,
    ROLLS,
    SPOTS,
    best_card,
    cards,
    plan,
)
from spytui.rules.zoologistics import pieces
from spytui.rules.zoologistics.state import Zoo
from spytui.rules.zoologistics.view import Phase

DRAW = 720720
"""Draws are numbers below this, which divides evenly among rolls, refills and pairs."""

_BLUR, _BLUR_A_ROUND = 0.25, 0.15
"""In points. Far from the end a narrow win counts for less, which steadies the estimates."""
_CROWD_BLUR = 3.0
"""With more seats, guessers rule out traits seen elsewhere, in ways that playouts do not follow."""
_TIE_BREAK = 0.4
"""In points, for each match."""


class Playout:
    """Seats are counted from 0 here."""

    def __init__(self, world: Zoo) -> None:
        self._seats = seats = len(world.keepers)
        self._parts = [parts(recipe) for recipe in world.recipes]
        self._board = heaped(world.board)
        self._held = [heaped(keeper.tokens) for keeper in world.keepers]
        self._seen = [cards(keeper.looked) for keeper in world.keepers]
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

    def _play(self, draws: Sequence[int]) -> tuple[list[Heap], list[int], list[Heap]]:
        seats, board, refilled = self._seats, self._board, len(self._turns)
        held, seen, lack = self._held[:], self._seen[:], self._lack[:]
        rivals, all_but_one = seats - 1, (seats - 1) * SPOTS - 1
        for (seat, turns), draw in zip(self._turns, draws, strict=False):
            spying, pairs = usual_takes(lack[seat], board, turns, rivals)
            if spying and seen[seat].bit_count() < all_but_one:
                reach, wanted = plan(seen[seat], seat + 1, seats, turns < LATE)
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
        self, spy: int, held: Sequence[Heap], seen: Sequence[int], draws: Sequence[int]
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
