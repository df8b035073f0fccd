from spytui.games.catalog import CATALOG
from spytui.match.view import View
from spytui.rules.events import redact
from spytui.rules.names import Names
from spytui.rules.zoologistics.pieces import Lab

ANATOMY, DIET, GENETICS, HABITAT = Lab
NAMES = Names(("Ada", "Bartholomew"), 1)


def view_of(table):
    state, log = table.state, tuple(redact(event, 1) for event in table.log)
    moves = tuple(state.moves(1))
    return View(
        "zoologistics",
        len(state.keepers),
        {},
        state.edition.number,
        1,
        state.view(1),
        state.to_act(),
        moves,
        log,
        0,
        None,
        CATALOG.by_id("zoologistics").rules(),
    )


def last_round(table, board):
    table.state.round, table.state.board = table.state.edition.rounds(2), board
    return view_of(table)
