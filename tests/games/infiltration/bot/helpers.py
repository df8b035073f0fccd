from dataclasses import replace

from spytui import Match


def view_of(table):
    blank = Match.new("infiltration", len(table.state.operatives), {}, 0).view(1)
    return replace(blank, position=table.seen(), moves=tuple(table.state.moves(1)))
