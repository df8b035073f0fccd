"""Who wins: after seven rounds, or when the nation goes bankrupt."""

from spytui.rules.contract import Outcome
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.view import Board, Player


def final_score(player: Player) -> int:
    wealth = player.wealth
    return wealth.vp + wealth.credits // economy.CREDITS_A_VP - economy.DEBT_VP * player.loans


def judge(board: Board) -> Outcome:
    """In a bankrupt nation only those who met the round's goal can win. Ties go to credits."""
    bankrupt = board.finances <= 0
    ranks = {
        seat: (final_score(player), player.wealth.credits)
        for seat, player in enumerate(board.players, 1)
        if not bankrupt or player.wealth.vp >= board.goal
    }
    winners = tuple(seat for seat, rank in ranks.items() if rank == max(ranks.values()))
    return Outcome(
        winners, (*map(final_score, board.players),), "bankrupt" if bankrupt else "points"
    )
