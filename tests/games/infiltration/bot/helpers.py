from dataclasses import replace

from spytui import Match


def view_of(table):
    blank = Match.new("infiltration", len(table.state.operatives), {}, 0).view(1)
    edition, moves = table.state.edition.number, tuple(table.state.moves(1))
    return replace(blank, edition=edition, position=table.seen(), moves=moves)
