"""Amounts, staff and companies in words."""

from collections import Counter
from collections.abc import Iterable

from spytui.rules.crisis_spies import economy, spaces
from spytui.rules.crisis_spies.companies import Company, name_of
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.narration import space_phrase
from spytui.rules.crisis_spies.spies import SPY_TILE
from spytui.rules.crisis_spies.view import Board, Office, Space
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.seats import Seat
from spytui.rules.text import (
    counted,
    listed,
    with_article,
)
from spytui.wording.sections import Span


def errand(board: Board, space: Space) -> str:
    """What a manager is sent to do this round."""
    if space.office is not Office.TURN_ORDER:
        return space_phrase(space)
    if board.round < economy.ROUNDS:
        return "go first next round"
    return f"take {spaces.terms(board, space)[1].in_words()} for the turn order"


def change(wealth: Wealth) -> str:
    """'+4 Food, −1 Energy'."""
    return wealth.in_words(sign=True) if any(wealth) else "no change"


def crew(staff: Iterable[Employee]) -> str:
    return ", ".join(counted(n, each.title()) for each, n in Counter(staff).items()) or "nobody"


def tiles(bag: Iterable[str]) -> list[str]:
    """'2 Bankers', '1 Spy'."""
    return [counted(n, t.title(), "Spies" * (t == SPY_TILE)) for t, n in Counter(bag).items()]


def company_names(companies: Iterable[str]) -> str:
    return listed(name_of(each) for each in companies)


def output(company: Company) -> str:
    """'2×3 credits' is never summed, since a Spy takes one instance. A lone one needs no '1×'."""
    return listed(line.in_words().removeprefix("1×") for line in company.lines)


def one_instance(company: Company) -> str:
    return listed(line.resource.counted(line.each) for line in company.lines)


def recipe(company: Company) -> str:
    needs = [with_article(each.title()) for each in company.required]
    if any(company.inputs):
        needs.append(company.inputs.in_words())
    makes = f"With {listed(needs)}, it makes {output(company)}"
    if not company.optional:
        return f"{makes}."
    return f"{makes}; an extra {company.optional[0].title()} adds {one_instance(company)}."


def storage(edition: Edition) -> str:
    """Empty if goods keep."""
    if not edition.storage:
        return ""
    return f"When a round ends you keep at most {edition.storage} of each good; the rest spoil."


def spoiling(edition: Edition, end: Wealth) -> str:
    """Of a round that ends so; empty if all will keep."""
    lost = end.less(edition.stored(end))
    return f"As things stand, {lost.in_words()} will spoil." if any(lost) else ""


def against(vp: int, goal: int) -> Span:
    if vp < goal:
        return Span(f"{goal - vp} short", "bad")
    return Span(f"{vp - goal} above" if vp > goal else "just met", "good")


def holdings(board: Board, seat: Seat) -> str:
    """'2 Food, 9 credits, 5 VP, 1 loan'."""
    player = board.player(seat)
    spies = sum(spy.holder == seat for spy in board.spies)
    counts = ((player.loans, "loan", ""), (player.hand_size, "card", ""), (spies, "Spy", "Spies"))
    return ", ".join([player.wealth.in_words(), *(counted(*count) for count in counts if count[0])])


def staff_of(board: Board, seat: Seat) -> str:
    player = board.player(seat)
    strike = f" On strike: {crew(player.striking)}." if player.striking else ""
    return f"Staff: {crew(player.staff)}.{strike}"
