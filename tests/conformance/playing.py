"""Seeded random games, and ways to look at them."""

from dataclasses import replace
from itertools import count

from spytui.match.referee import Referee
from spytui.rules.chance import Luck
from spytui.rules.seats import ALL_SEEING, all_seats
from tests.variants import variants_of

LONGEST_GAME = 5000
GARBAGE = ("", " ", "xyzzy", "0", "-1", "take", "[red]x[/]", "\x1b[2J", "a\nb", "é 💥", "x" * 5000)


def viewers(seats):
    return (*all_seats(seats), None)


def random_move(game, luck):
    """A seat and its move, for a state or a referee."""
    seat = luck.choice(game.to_act())
    return seat, luck.choice(game.moves(seat))


def random_game(variant, seed):
    """The same referee, before the first decision and after each one."""
    referee, luck = Referee(variant.record(seed)), Luck(f"{variant.id}/{seed}")
    yield referee
    while not referee.outcome:
        assert len(referee.decisions) < LONGEST_GAME, f"seed {seed} does not end"
        referee.play(*random_move(referee, luck))
        yield referee


def finished_game(variant, seed):
    *_, referee = random_game(variant, seed)
    return referee


def share(variant, work):
    """This variant's part of the work for its game, so that many options make no slow suite."""
    return max(1, work // len(variants_of(variant.listing)))


def finished_games(variant, decisions):
    """Whole games, at least one, until the variant has had its share of these decisions."""
    left = share(variant, decisions)
    for seed in count():
        referee = finished_game(variant, seed)
        yield referee
        left -= len(referee.decisions)
        if left <= 0:
            return


def moments(variant, decisions):
    """A referee at every point of those games. Copy it before changing it."""
    for game in finished_games(variant, decisions):
        yield from random_game(variant, game.header.seed)


def play_out(state, luck):
    for _ in range(LONGEST_GAME):
        if state.outcome():
            return
        state.apply(*random_move(state, luck), luck, None)
    raise AssertionError("the game does not end")


def likeness(state, seats):
    """All that the contract lets anyone learn of a state."""
    return (
        [state.view(viewer) for viewer in (*viewers(seats), ALL_SEEING)],
        [tuple(state.moves(seat)) for seat in all_seats(seats)],
        state.to_act(),
        state.outcome(),
    )


def every_view(referee):
    return [referee.view(viewer) for viewer in (*viewers(referee.seats), ALL_SEEING)]


def cut(record, steps):
    return replace(record, steps=record.steps[:steps])


def moves_in(record):
    """Each move that anyone made: plausible things to try at the wrong moment."""
    return sorted({step.partition(" ")[2] for step in record.steps if not step.startswith("*")})
