"""The tray's two panels of sums: each side's strength in a battle, and everyone's captures."""

from spytui.games.spy_n_battle.widgets import tiles
from spytui.games.spy_n_battle.widgets.history import Fight, staggered
from spytui.games.spy_n_battle.widgets.totals import Force
from spytui.rules.seats import Seat, all_seats
from spytui.rules.spy_n_battle.battles import Battle
from spytui.rules.spy_n_battle.cards import STRENGTHS, VALUES, Piece
from spytui.rules.spy_n_battle.grid import line_name
from spytui.rules.spy_n_battle.view import Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.pieces import Side, panel
from spytui.ui.drawing.text import shortened
from spytui.ui.game.state import TableState
from spytui.wording.sections import Span

_TILE_SIZES = ((11, 5), (9, 4), (7, 3), (4, 2), (4, 1))
_TITLES = {Battle.SMALL: "Attack", Battle.BIG: "Battle in {}", Battle.FINAL: "Final battle: {}"}
_NAME_WIDTH = 8


def draw_battle(area: Area, state: TableState[Position], fight: Fight, progress: float) -> None:
    """The totals rise as the cards turn over on the board."""
    sides: dict[Seat, list[Piece]] = {}
    for place, (square, card) in enumerate(fight.cards.items()):
        known = fight.winners or (state.before and state.before.board.strength(square))
        up = known or staggered(progress, place, len(fight.cards)) >= 0.5
        sides.setdefault(card.owner, []).append(Piece(card.owner, card.strength if up else None))
    title = _TITLES[fight.kind].format(line_name(fight.squares))
    inside = panel(area, area.mix("felt", "red", 0.2), [Span(title, "red strong")])
    rows = inside.rows(len(sides))
    across, down = _tile_size(inside.width, rows[0].height - 1, max(map(len, sides.values())))
    for (seat, pieces), row in zip(sorted(sides.items()), rows, strict=True):
        strengths, won = [piece.strength for piece in pieces], seat in fight.winners
        total = Force(seat, sum(filter(None, strengths)), strengths.count(None)).figure(roomy=True)
        if won:
            total = f"{'wins' if len(fight.winners) == 1 else 'ties'}, {total}"
            row.part(0, 0, height=1).highlight(state.side(seat).colour)
        _name(row.part(0, 0, row.width - len(total) - 1), state, seat, won)
        row.right(0, total, "paper strong" if won else "strong")
        fitting = row.width // across * ((row.height - 1) // down)
        for place, piece in enumerate(pieces[:fitting]):
            y, x = divmod(place, row.width // across)
            cell = row.part(x * across, 1 + y * down, across, down)
            if place == fitting - 1 and len(pieces) > fitting:
                cell.text(0, 0, "…", "dim")
            else:
                tiles.piece_tile(cell, piece, state.side(seat))


def draw_captures(area: Area, state: TableState[Position]) -> None:
    """A column for each kind of card, and a row for each captor."""
    seats, losses = all_seats(state.view.seats), state.position.losses
    inside = panel(area, title=[Span("Cards captured", "strong")])
    kinds = inside.part(_NAME_WIDTH, 0)
    across, down = _tile_size(kinds.width // len(STRENGTHS), kinds.height - len(seats) - 1, 1)
    step = 2 if inside.height - down > 2 * len(seats) else 1
    inside.text(0, down, "worth", "dim")
    for seat in seats:
        _name(inside.part(0, down + seat * step, _NAME_WIDTH), state, seat)
    for strength, column in zip(STRENGTHS, kinds.columns(len(STRENGTHS)), strict=True):
        tile = column.part(0, 0, across, down)
        tiles.piece_tile(tile, Piece(seats[0], strength), Side(" ", tiles.NOBODY.colour))
        figures = column.part(0, down, across // 2 + 1)
        figures.right(0, str(VALUES[strength]), "dim")
        for seat in seats:
            count = sum((loss.captor, loss.strength) == (seat, strength) for loss in losses)
            figures.right(seat * step, f"×{count}" if count else "·", "strong" if count else "dim")


def _name(area: Area, state: TableState[Position], seat: Seat, lit: bool = False) -> None:
    shape, colour = state.side(seat)
    name = shortened(state.names.title(seat), area.width - 2)
    area.text(0, 0, f"{shape} {name}", f"{'paper' if lit else colour} strong")


def _tile_size(width: int, height: int, count: int) -> tuple[int, int]:
    """The largest at which so many fit."""
    fits = ((x, y) for x, y in _TILE_SIZES if width // x * (height // y) >= count)
    return next(fits, _TILE_SIZES[-1])
