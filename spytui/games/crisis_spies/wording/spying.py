"""Using a Spy: what it would take from each rival's company."""

from spytui.games.crisis_spies.wording import explaining, labels
from spytui.rules.crisis_spies import economy, spies
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.view import Board
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.wording.prompts import Choice, Prompt, numbered


def prompt(board: Board, seat: Seat, names: Names) -> Prompt:
    targets = spies.targets(board, seat)
    choices = [_target(board, names, company, owner) for company, owner in targets.items()]
    keeper = spies.keeper_if_unused(board, seat)
    fate = "stays with you" if keeper == seat else f"goes to {names(keeper)}"
    detail = f"Take nothing. An unused Spy goes by fewest VP: as things stand, it {fate}."
    leave = Choice("pass", "Leave it unused", "pass", detail=detail, button=True)
    question = "Where will you send your Spy?" if targets else "No rival ran a company to spy on."
    return Prompt(
        question, numbered([*choices, leave]) + explaining.choices(board, board.player(seat))
    )


def _target(board: Board, names: Names, company: str, owner: Seat) -> Choice:
    card, whose = COMPANIES[company], names.possessive(owner)
    later = " for a later round" if board.round < economy.ROUNDS else ", too late to use it"
    detail = (
        f"It makes {labels.output(card)}, so you gain {labels.one_instance(card)}. "
        f"{names.title(owner)} loses nothing, and gets the Spy{later}."
    )
    group = f"One of {whose} companies"
    return Choice(company, card.name, f"spy {company}", detail=detail, topic=company, group=group)
