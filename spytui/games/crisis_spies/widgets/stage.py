"""The middle of the table, which shows in full whatever the present step is about."""

from spytui.games.crisis_spies.widgets import evaluation, industry, influence, market, news
from spytui.games.crisis_spies.wording.staffing import is_opening
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.view import Phase, Position
from spytui.ui.drawing.canvas import Area
from spytui.ui.game.board import BoardWidget


class Stage(BoardWidget[Position]):
    animated = True

    def paint(self, area: Area) -> None:
        board, draft = self.state.position.board, self.state.draft
        match board.phase:
            case Phase.EVALUATION | Phase.OVER:
                evaluation.paint(self, area)
            case Phase.PRODUCTION if board.decider:
                industry.paint_production(self, area, board.decider)
            case Phase.SPYING if board.decider:
                industry.paint_spying(self, area, board.decider)
            case Phase.PLANNING if is_opening(board):
                news.paint(self, area)
            case Phase.PLANNING if board.decider and isinstance(draft, Influence):
                influence.paint(self, area, board.decider, draft)
            case _:
                market.paint(self, area)
