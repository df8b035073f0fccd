"""Using a Spy: what it would take from each rival's company, and the look of its tile."""

from spytui.games.crisis_spies.widgets import labels
from spytui.rules.crisis_spies import economy, spies
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.view import Board
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.ui.display import Choice, Prompt, numbered
from spytui.ui.drawing.palette import seat_mark
from spytui.ui.drawing.text import plain
from spytui.ui.widgets.cards import Face

_FEW_TARGETS = 8
"""These fit in one column, which has room for whole words."""
_FEMALE = ("  ▄███▄  ", "▀▀█████▀▀", " ▐ ■─■ ▌ ", " █╲ ▾ ╱█ ", " ▄▟█▀█▙▄ ")
_MALE = ("  █▄▄▄█  ", "▀▀▀▀▀▀▀▀▀", "  │■─■│  ", "  ╲ ▬ ╱  ", "▄██▌▼▐██▄")


def tile(board: Board, seat: Seat) -> Face:
    """The sides differ only in looks. A tile lands on either as it changes hands."""
    place = next((n for n, spy in enumerate(board.spies) if spy.holder == seat and spy.ready), 0)
    return Face("SPY", "accent", art=(_FEMALE, _MALE)[(place + seat + board.round) % 2])


def prompt(board: Board, seat: Seat, names: Names) -> Prompt:
    targets = spies.targets(board, seat)
    clip = len(targets) > _FEW_TARGETS
    choices = [_target(board, names, company, owner, clip) for company, owner in targets.items()]
    keeper = spies.keeper_if_unused(board, seat)
    fate = "stays with you" if keeper == seat else f"goes to {names(keeper)}"
    detail = f"Take nothing. An unused Spy goes by fewest VP: as things stand, it {fate}."
    leave = Choice("pass", "Leave it unused", "pass", detail=detail)
    question = "Where will you send your Spy?"
    if not targets:
        question = "No rival ran a company to spy on. Enter goes on."
    return Prompt(question, numbered([*choices, leave]))


def _target(board: Board, names: Names, company: str, owner: Seat, clip: bool) -> Choice:
    card = COMPANIES[company]
    loot = card.one_of_each_line
    taken = plain(labels.amounts(loot, clip))
    if clip:
        taken = taken.replace(" VP", "VP")  # to fit three columns
    label = f"{seat_mark(owner)[0]} {card.name:<12} {taken}"
    later = " for a later round" if board.round < economy.ROUNDS else ", too late to use it"
    detail = (
        f"You gain {loot.in_words()}. {names.title(owner)} loses nothing, and gets the Spy{later}."
    )
    return Choice(company, label, f"spy {company}", detail=detail, topic=company)
