"""The Spies, as published. Everything else in this game is a house economy for them to live in."""

from spytui.rules.crisis_spies.view import Board, Spy
from spytui.rules.seats import Seat

SPY_TILE = "spy"
SPY_TILES = 2


def poorest_first(board: Board) -> list[Seat]:
    """By VP. Of those tied, whoever is last in turn order counts as having the least."""
    return sorted(board.order, key=lambda s: (board.player(s).wealth.vp, -board.order.index(s)))


def receiver(board: Board) -> Seat:
    """Of a Spy: the player with the least VP, or if they have one, the second least."""
    least, second_least, *_ = poorest_first(board)
    return second_least if any(spy.holder == least for spy in board.spies) else least


def drawn(board: Board) -> Board:
    """A Spy drawn in round 1 goes back into the bag."""
    if board.round == 1:
        return board._replace(bag=tuple(sorted((*board.bag, SPY_TILE))))
    return board._replace(spies=(*board.spies, Spy(receiver(board))))


def ready_for_production(board: Board) -> Board:
    return board._replace(spies=tuple(Spy(spy.holder, ready=True) for spy in board.spies))


def next_holder(board: Board) -> Seat | None:
    """Holders act in turn order (H)."""
    holders = {spy.holder for spy in board.spies if spy.ready}
    return next((seat for seat in board.order if seat in holders), None)


def targets(board: Board, holder: Seat) -> dict[str, Seat]:
    """Other players' activated companies, and their owners."""
    others = (seat for seat in board.order if seat != holder)
    return {company: seat for seat in others for company in board.player(seat).activated}


def best_take(board: Board, holder: Seat) -> int:
    """The most VP that this seat could take with a Spy, from the companies that ran this round."""
    companies = board.edition.companies
    return max((companies[each].one_of_each_line.vp for each in targets(board, holder)), default=0)


def used(board: Board, holder: Seat, owner: Seat) -> Board:
    """The company's owner gets the Spy, for a later round and not this one."""
    return _replace_ready(board, holder, Spy(owner))


def passed_over(board: Board, holder: Seat) -> Board:
    return _replace_ready(board, holder, Spy(holder, unused=True))


def move_on(board: Board, place: int) -> Board:
    """An unused Spy goes to the player with the least VP, or stays if its holder is that player."""
    holder = board.spies[place].holder
    before, after = board.spies[:place], board.spies[place + 1 :]
    if holder != poorest_first(board)[0]:
        holder = receiver(board._replace(spies=before + after))
    return board._replace(spies=(*before, Spy(holder), *after))


def keeper_if_unused(board: Board, holder: Seat) -> Seat:
    """Who would get the Spy that this seat passes over, as VP stand now."""
    passed = passed_over(board, holder)
    place = passed.spies.index(Spy(holder, unused=True))
    return move_on(passed, place).spies[place].holder


def _replace_ready(board: Board, holder: Seat, spy: Spy) -> Board:
    spies = list(board.spies)
    spies[spies.index(Spy(holder, ready=True))] = spy
    return board._replace(spies=tuple(spies))
