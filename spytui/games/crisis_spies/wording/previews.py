"""How a seat's round would end if it took the choice under the cursor."""

from spytui.games.crisis_spies.wording.forecast import deliver_exports, with_manager
from spytui.games.crisis_spies.wording.staffing import ahead_of
from spytui.rules.crisis_spies.view import Board, Phase, Space
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.seats import Seat
from spytui.wording.prompts import Choice, Draft


def previewed(board: Board, seat: Seat, draft: Draft, choice: Choice | None) -> Wealth:
    wealth, target = board.player(seat).wealth, choice.target if choice and choice.move else None
    if isinstance(target, Space):
        return with_manager(board, seat, target).end
    if ahead := ahead_of(board, seat, draft):
        return ahead.end
    companies = board.edition.companies
    if board.phase is Phase.SPYING and isinstance(target, str) and target in companies:
        wealth = wealth.plus(companies[target].one_of_each_line)
    return deliver_exports(board, seat, wealth)
