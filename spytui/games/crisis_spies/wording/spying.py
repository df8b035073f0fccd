"""Using a Spy: what it would take from each rival's company."""

from spytui.games.crisis_spies.wording import explaining, labels
from spytui.rules.crisis_spies import economy, spies
from spytui.rules.crisis_spies.view import Board
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.wording.prompts import Choice, Prompt, numbered


def prompt(board: Board, seat: Seat, names: Names) -> Prompt:
    targets = spies.targets(board, seat)
    choices = [_target(board, names, company, owner) for company, owner in targets.items()]
    keeper = spies.keeper_if_unused(board, seat)
    fate = "stays with you" if keeper == seat else f"goes to {names(keeper)}"
    detail = (
        "Take nothing. An unused Spy goes by fewest VP: "
        f"as things stand, it {fate}{_prospect(board, keeper)}."
    )
    leave = Choice("pass", "Leave it unused", "pass", detail=detail, button=True)
    question = "Where will you send your Spy?" if targets else "No rival ran a company to spy on."
    return Prompt(
        question, numbered([*choices, leave]) + explaining.choices(board, board.player(seat))
    )


def _target(board: Board, names: Names, company: str, owner: Seat) -> Choice:
    card, whose = board.edition.companies[company], names.possessive(owner)
    take = f"Of its {labels.output(card)}, you gain"
    if card.one_of_each_line == card.output():
        take = "You copy its standard output:"
    detail = (
        f"{take} {labels.one_instance(card)}. "
        f"{names.title(owner)} loses nothing, and gets the Spy{_prospect(board, owner)}."
    )
    group = f"One of {whose} companies"
    return Choice(company, card.name, f"spy {company}", detail=detail, topic=company, group=group)


def _prospect(board: Board, keeper: Seat) -> str:
    """What the Spy is worth to whoever has it next."""
    if board.round == economy.ROUNDS:
        return ", too late to use it"
    take = spies.best_take(board, keeper)
    return f", worth about {take} VP next round" if take else " for a later round"
