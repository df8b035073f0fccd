"""Whole seeded games between bots, through the public API."""

from spytui import Match, bot
from spytui.games.catalog import CATALOG


def play_out(game, levels, options, seed):
    """The finished match, with a level for each seat. Teammates take joint decisions in turns."""
    match = Match.new(game, len(levels), options, seed)
    bots = {seat: bot(level, seed * 10 + seat) for seat, level in enumerate(levels, 1)}
    moves_made = 0
    while seats := match.to_act():
        seat = seats[moves_made % len(seats)]
        match.play(seat, bots[seat].choose(match.view(seat)))
        moves_made += 1
    return match


def favourite(view):
    """The move that `normal` is likeliest to make."""
    policy = CATALOG.by_id(view.game).bot().policy(view)
    return max(policy, key=policy.get)
