"""Where a manager can go, and what each space costs and gives."""

from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.cards import News
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.view import Board, Office, Space
from spytui.rules.crisis_spies.wealth import GOODS, NOTHING, Resource, Wealth
from spytui.rules.seats import Seat

_ALWAYS_THERE = (
    *(Space(office) for office in list(Office)[:4]),
    *(Space(Office.IMPORT, good) for good in GOODS),
)


def spaces(board: Board) -> list[Space]:
    return [
        *_ALWAYS_THERE,
        *(Space(Office.HIRE, employee) for employee in dict.fromkeys(board.applicants)),
        *(Space(Office.BUY, company) for company in board.for_sale),
        *(Space(Office.EXPORT, contract) for contract in board.contracts),
    ]


def capacity(board: Board, space: Space) -> int | None:
    """`None` for a space that holds any number of managers."""
    if space.office in (Office.SUBSIDY, Office.LOAN):
        return None
    if space.office is Office.INFLUENCE:
        return economy.influence_places(len(board.players))
    if space.office is Office.EXPORT:
        return board.edition.export_places[len(board.players)]
    return (
        sum(each == space.what for each in board.applicants) if space.office is Office.HIRE else 1
    )


def obstacle(board: Board, seat: Seat, space: Space) -> str | None:
    """Why a manager of this seat cannot go there, if not."""
    most = capacity(board, space)
    if most is not None and sum(manager.space == space for manager in board.placed) >= most:
        return "that space is taken"
    if space.office is Office.EXPORT and (seat, space) in board.placed:
        return "you have a manager on that contract already"
    if space.office is Office.BUY:
        buying = sum(m.seat == seat and m.space.office is Office.BUY for m in board.placed)
        if len(board.player(seat).companies) + buying >= economy.MOST_COMPANIES:
            return f"nobody may own more than {economy.MOST_COMPANIES} companies"
    return None


def open_to(board: Board, seat: Seat) -> list[Space]:
    """Only a company, or a space with a manager on it, can have an obstacle."""
    used = {manager.space for manager in board.placed}
    return [
        space
        for space in spaces(board)
        if not ((space in used or space.office is Office.BUY) and obstacle(board, seat, space))
    ]


def terms(board: Board, space: Space) -> tuple[Wealth, Wealth]:
    """What it costs and what it gives, under this round's event. Unable to pay, you get nothing."""
    return terms_under(board.edition, board.news, space)


def terms_under(edition: Edition, news: News, space: Space) -> tuple[Wealth, Wealth]:
    match space.office:
        case Office.TURN_ORDER:
            return NOTHING, Wealth(credits=economy.TURN_ORDER_CREDITS)
        case Office.SUBSIDY:
            return NOTHING, Wealth(credits=economy.SUBSIDY + news.subsidy)
        case Office.LOAN:
            return NOTHING, Wealth(credits=economy.LOAN)
        case Office.INFLUENCE:
            return NOTHING, Wealth(credits=edition.influence_credits)
        case Office.IMPORT:
            good = Resource(space.what)
            price = economy.IMPORT_PRICES[good] + news.import_price
            return Wealth(credits=price, vp=economy.IMPORT_VP), Wealth.of(good, edition.import_lot)
        case Office.BUY:
            return Wealth(credits=edition.companies[space.what].price + news.company_price), NOTHING
        case Office.EXPORT:
            contract = edition.contracts[space.what]
            return contract.goods, contract.reward.plus(Wealth(vp=news.export_vp))
    return NOTHING, NOTHING
