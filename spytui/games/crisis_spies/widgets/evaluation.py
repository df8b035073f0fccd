"""The end of a round, and of the game: a tower of VP under each plate, held against the goal."""

from spytui.games.crisis_spies.art.inks import INKS, NIGHT, SKY
from spytui.games.crisis_spies.widgets.columns import spread
from spytui.games.crisis_spies.widgets.figures import by_night
from spytui.games.crisis_spies.widgets.phrases import fitting, toned
from spytui.games.crisis_spies.wording import explaining, labels
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.ending import final_score
from spytui.rules.crisis_spies.view import Board, Phase, Position
from spytui.rules.seats import Seat
from spytui.rules.text import counted, figure, signed
from spytui.ui.drawing.canvas import Area
from spytui.ui.drawing.text import joined
from spytui.ui.game.board import BoardWidget
from spytui.wording.sections import Line, Span


def paint(table: BoardWidget[Position], area: Area) -> None:
    """The goal tests VP alone, so credits and loans are no part of a tower."""
    state, board = table.state, table.state.position.board
    over = board.phase is Phase.OVER
    sky = area.part(0, 0, height=area.height - (4 if over else 2))
    sky.gradient(NIGHT, SKY if board.finances else area.mix(NIGHT, "red", 0.5))
    tallest = max(board.goal, *(player.wealth.vp for player in board.players))
    rows = sky.height - 1
    grown = table.progress if state.event and state.event.kind == "evaluated" else 1
    level = max(round(rows * board.goal / tallest), 1)
    sky.trim(0, sky.height - level, "╌" * sky.width, INKS["y"])
    winners = state.view.outcome.winners if state.view.outcome else ()
    for seat, column in zip(board.order, spread(area, [1] * len(board.order)), strict=True):
        vp, colour = board.player(seat).wealth.vp, state.side(seat).colour
        height = round(rows * max(vp, 0) / tallest)
        height = round((min(height, level - 1) if vp < board.goal else height) * grown)
        wide = min(column.width - 6, 2 * rows) | 1
        _tower(column.part((column.width - wide) // 2, sky.height - height, wide, height), colour)
        base = column.part(0, sky.height)
        base.fill(
            area.mix("felt", "amber", 0.35) if seat in winners else area.mix("felt", colour, 0.14)
        )
        lines = _final(board, seat, base.width, seat in winners) if over else _interim(board, seat)
        for y, line in enumerate(lines):
            base.centre(y, line)
        column.explain(explaining.goal(board))
    sky.part(0, 0, height=1).fill("bar")
    sky.centre(0, _headline(board), "strong")


def _headline(board: Board) -> Line:
    line = Span(f"The line is the goal, {board.goal} VP.", "amber strong")
    if not board.finances:
        return [Span("Bankrupt! ", "bad strong"), line, " Only those who reach it can win."]
    if board.phase is Phase.OVER:
        return [line, " The nation stands, so the best score wins."]
    total = sum(player.wealth.vp - board.goal for player in board.players)
    return [line, " Together: ", labels.against(total, 0), "."]


def _tower(area: Area, colour: str) -> None:
    area.highlight(colour)
    area.block(0, 0, area.width, 2 * area.height, by_night(area, colour))
    dark, light = area.mix(colour, NIGHT, 0.3), area.mix(colour, INKS["w"], 0.4)
    for y in range(area.height):
        for x in range(1, area.width - 1, 2):
            lit = (x * 7 + (area.height - y) * 5) % 3
            area.block(x, 2 * y + 1, 1, 1, dark if lit else light)


def _interim(board: Board, seat: Seat) -> list[Line]:
    vp = board.player(seat).wealth.vp
    return [toned(f"{figure(vp)} VP", "strong"), [labels.against(vp, board.goal)]]


def _final(board: Board, seat: Seat, width: int, won: bool) -> list[Line]:
    player, bankrupt = board.player(seat), not board.finances
    vp, money = player.wealth.vp, player.wealth.credits
    points = toned(f"{figure(vp)} VP", "strong")
    tested = joined(points, " ", [labels.against(vp, board.goal)])
    total = toned(f"score {figure(final_score(player))}{' wins' * won}", "strong")
    debt = f"{signed(-economy.DEBT_VP * player.loans)} for {counted(player.loans, 'loan')}"
    return [
        fitting(width, [tested, points]) if bankrupt else points,
        f"{signed(money // economy.CREDITS_A_VP)} for ${money}",
        fitting(width, [debt, debt.replace(" for", ":")]) if player.loans else toned("no loans"),
        toned("cannot win", "bad") if bankrupt and vp < board.goal else total,
    ]
