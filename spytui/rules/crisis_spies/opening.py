"""The start of a round: the event, loan interest, and what is on offer."""

from spytui.rules.chance import Chance
from spytui.rules.crisis_spies import economy, spies
from spytui.rules.crisis_spies.cards import NEWS
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.nation import Nation, less_one, tell
from spytui.rules.crisis_spies.view import Phase
from spytui.rules.crisis_spies.wealth import Wealth
from spytui.rules.dealing import remaining
from spytui.rules.events import Log


def open_round(state: Nation, chance: Chance, log: Log) -> None:
    """Screens show the board at each event, so the last round is cleared away first."""
    state.set(phase=Phase.PLANNING, decider=None)
    for seat in state.board.order:
        state.change(seat, managers=economy.MANAGERS, striking=(), overtime=(), activated=())
    _event(state, chance, log)
    _interest(state, log)
    _stock_the_market(state, chance)
    if state.board.round == economy.LATECOMERS_ROUND:
        _fill_the_bag(state, log)
    _draw_applicants(state, chance, log)
    state.set(decider=state.board.order[0])


def _event(state: Nation, chance: Chance, log: Log) -> None:
    """A colour's events come round again once all have been seen. Nobody loses what they lack."""
    board = state.board
    colour = board.edition.track.colour(board.finances, len(board.players))
    deck = [news.id for news in NEWS.values() if news.colour is colour]
    fewest = min(map(board.events.count, deck))
    fresh = [each for each in deck if board.events.count(each) == fewest]
    state.set(events=(*board.events, chance.pick("event", fresh, bag="events")))
    for seat in board.order:
        *held, vp = board.player(seat).wealth.plus(state.board.news.everyone)
        state.change(seat, wealth=Wealth._make([*(max(0, amount) for amount in held), vp]))
    tell(log, "round", round=board.round, event=state.board.news.id, goal=board.goal)


def _interest(state: Nation, log: Log) -> None:
    rate = economy.INTEREST + state.board.news.interest
    for seat in state.board.order:
        player = state.board.player(seat)
        if player.loans:
            paid = min(player.loans, player.wealth.credits // rate)
            penalty = (player.loans - paid) * economy.UNPAID_INTEREST_VP
            state.gain(seat, Wealth(credits=-paid * rate, vp=-penalty))
            tell(log, "interest", seat, credits=paid * rate, penalty=penalty)


def _stock_the_market(state: Nation, chance: Chance) -> None:
    """Unsold companies and the contracts are dealt afresh each round, from its level."""
    board, edition = state.board, state.board.edition
    owned = {company for player in board.players for company in player.companies}
    companies = [
        name
        for name, card in edition.companies.items()
        if card.level == board.level and name not in owned
    ]
    contracts = [name for name, card in edition.contracts.items() if card.level == board.level]
    state.set(
        for_sale=_deal(
            "company", companies, economy.companies_on_offer(len(board.players)), chance
        ),
        contracts=_deal("contract", contracts, economy.CONTRACTS_ON_OFFER, chance),
    )


def _deal(kind: str, deck: list[str], count: int, chance: Chance) -> tuple[str, ...]:
    dealt = []
    for _ in range(min(count, len(deck))):
        dealt.append(chance.pick(kind, deck, bag=kind))
        deck.remove(dealt[-1])
    return tuple(dealt)


def _fill_the_bag(state: Nation, log: Log) -> None:
    board = state.board
    if latecomers := remaining(board.edition.latecomers(len(board.players))):
        state.set(bag=tuple(sorted((*board.bag, *latecomers))))
        tell(log, "bag-filled", employees=len(latecomers))


def _draw_applicants(state: Nation, chance: Chance, log: Log) -> None:
    """Those not hired go back first. Another tile is drawn in a Spy's place (H)."""
    state.set(bag=tuple(sorted(state.board.bag + state.board.applicants)), applicants=())
    wanted = economy.applicants(len(state.board.players))
    while len(state.board.applicants) < wanted and set(state.board.bag) - {spies.SPY_TILE}:
        tile = chance.pick("tile", state.board.bag, bag="employees")
        state.set(bag=less_one(state.board.bag, tile))
        if tile != spies.SPY_TILE:
            state.set(applicants=tuple(sorted((*state.board.applicants, Employee(tile)))))
            continue
        state.board = spies.drawn(state.board)
        tell(log, "spy-drawn", state.board.spies[-1].holder if state.board.round > 1 else None)
