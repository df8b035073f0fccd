from tests.rules.spy_n_battle.scenes import scene


def face_up(pieces):
    game = scene(pieces)
    game.state.board = game.state.board.showing(game.state.board.cards)
    return game


MIXED = "d5:A6 e5:B3 f5:# g5:B1 e6:A10 f6:B6 e4:A1"
