"""Small hand-built boards, played through the real referee."""

import pytest

from spytui.games.catalog import CATALOG
from spytui.match.errors import IllegalMove
from spytui.match.record import Player, Record
from spytui.match.referee import Referee
from spytui.rules.spy_n_battle.grid import NAMED, NAMES

CAST = ("Ada", "Bo", "Cy", "Di")


def scene(pieces="", seats=2, turn=2, active=1):
    """`e5:A6` is Ada's card of strength 6 on e5, and `e4:#` a dummy."""
    game = Referee(
        Record.new(
            CATALOG.find("spy-n-battle"), [Player(name) for name in CAST[:seats]], {}, seed=1
        )
    )
    state = game.state
    state.turn, state.active = turn, active
    for name, piece in (word.split(":") for word in pieces.split()):
        if piece == "#":
            state.board = state.board.with_dummy(NAMED[name])
            continue
        seat, strength = "ABCD".index(piece[0]) + 1, int(piece[1:])
        state.board = state.board.with_card(NAMED[name], seat, strength)
        hand = list(state.hands[seat])
        hand.remove(strength)
        state.hands[seat] = tuple(hand)
    return game


def play(game, *moves):
    for move in moves:
        game.play(game.to_act()[0], move)
    return game


def layout(game, viewer=0):
    """The board as `scene` takes it, in reading order, with ? for what the viewer has not seen."""
    return " ".join(
        f"{name}:{'ABCD'[owner - 1]}{strength or '?'}" if owner else f"{name}:#"
        for name, (owner, strength) in game.view(viewer).position.pieces.items()
    )


def offered(game, verb):
    moves = map(str.split, game.moves(game.to_act()[0]))
    return " ".join(dict.fromkeys(words[1] for words in moves if words[0] == verb))


def refusal(game, move):
    with pytest.raises(IllegalMove) as refused:
        play(game, move)
    return str(refused.value)


def fought(game):
    """Each battle so far, by the squares of its cards."""
    battles = (event.public["squares"] for event in game.events if event.kind == "battle")
    return [" ".join(n for s, n in enumerate(NAMES) if squares >> s & 1) for squares in battles]


def scores(game):
    return game.view(None).position.scores
