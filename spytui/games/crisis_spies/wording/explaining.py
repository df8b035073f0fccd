"""What each thing on the table says of itself, under the cursor and in its tooltip."""

from collections.abc import Hashable

from spytui.games.crisis_spies.wording import labels
from spytui.games.crisis_spies.wording.forecast import finances_ahead
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.companies import Company
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.view import Board, Player
from spytui.rules.crisis_spies.wealth import GOODS, Resource
from spytui.rules.seats import Seat
from spytui.rules.text import as_sentence, listed, with_article
from spytui.wording.prompts import Choice

FINANCES, GOAL, EVENT = "finances", "goal", "event"
HELD = (*GOODS, Resource.CREDITS)
SPY = (
    "The Spy. After Production its holder may take one instance of each line that a rival's "
    "company makes. That rival then gets the Spy."
)
HOUSE_CARD = "(H) This card is ours, not one of the published CRISIS."


def choices(board: Board, player: Player, companies: bool = True) -> list[Choice]:
    """They make no move, but let the keyboard reach what the mouse can point at."""
    things: list[tuple[Hashable, str, str, str]] = [
        (FINANCES, "The finances", finances(board), "evaluation"),
        (GOAL, "The goal", goal(board), "evaluation"),
        (EVENT, "The event", event(board), board.news.id),
        *((each, "A player", affairs(board, each), "secrets") for each in board.order),
        *(
            (
                each,
                each.title(),
                resource(board.edition, each),
                "goods" if each in GOODS else "subsidy",
            )
            for each in HELD
        ),
        *(
            (each, each.title(), employee(each), "employees")
            for each in dict.fromkeys(player.staff)
        ),
    ]
    if companies:
        cards = (board.edition.companies[each] for each in player.companies)
        things += [(own(card.id), card.name, company(card), card.id) for card in cards]
    return [
        Choice(target, label, refusal=text, topic=topic, only_explains=True)
        for target, label, text, topic in things
    ]


def own(company: str) -> Hashable:
    """The same company may still be on the market, with one's manager on it."""
    return "own", company


def company(card: Company) -> str:
    return f"{card.name}. {labels.recipe(card)} A Spy takes {labels.one_instance(card)}."


def resource(edition: Edition, which: Resource) -> str:
    if which is Resource.CREDITS:
        worth = f"At the end, every {which.counted(economy.CREDITS_A_VP)} add 1 VP."
        return f"Credits pay for companies, imports and interest. {worth}"
    users = sorted(each.name for each in edition.companies.values() if getattr(each.inputs, which))
    if edition.storage:
        uses = f"for exports, and to run the {listed(users)}"
        return f"{which.label}: one of the four goods, {uses}. {labels.storage(edition)}"
    return (
        f"{which.label}: one of the four goods, made by companies or imported. Exports turn "
        f"it into VP, and it runs the {listed(users)}."
    )


def employee(which: Employee) -> str:
    return as_sentence(
        f"{with_article(which.title())} fills one {which.title()}'s slot in one company each "
        "round, for no wages. A company runs only with the staff that it needs; an extra one "
        "raises its output"
    )


def affairs(board: Board, seat: Seat) -> str:
    player = board.player(seat)
    staff = f"Staff: {labels.crew(player.staff)}."
    companies = f"Companies: {labels.company_names(player.companies) or 'none'}."
    return f"{as_sentence(labels.holdings(board, seat))} {staff} {companies}"


def finances(board: Board) -> str:
    colour = board.edition.track.colour(board.finances, len(board.players))
    ahead = finances_ahead(board)
    course = "" if ahead is None else f", and as things stand will end the round at {ahead}"
    return (
        f"The nation's finances are {board.finances} ({colour}){course}. They move by everyone's "
        "VP above or below the goal. Their colour picks the next event, and 0 is bankruptcy."
    )


def goal(board: Board) -> str:
    later = board.goals[board.round :]
    return (
        f"Each player should end this round with {board.goal} VP; credits do not count. If the "
        "nation goes bankrupt, only those who met the goal can win."
        + (f" Later: {listed(later)}." if later else "")
    )


def event(board: Board) -> str:
    news = board.news
    return f"This round's event is {news.name}. {news.text} The prices shown allow for it."
