"""Playing an influence card, which a player may do before placing any manager."""

from spytui.rules.contract import Move
from spytui.rules.crisis_spies import cards
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.nation import Nation, less_one, tell
from spytui.rules.crisis_spies.production import at_work
from spytui.rules.crisis_spies.view import Board
from spytui.rules.crisis_spies.wealth import GOODS, Resource, Wealth
from spytui.rules.events import Log
from spytui.rules.seats import Seat


def uses(board: Board, seat: Seat, card: Influence) -> list[Move]:
    """Strike idles an employee, and a Spy is never one."""
    match card:
        case Influence.HEADHUNTER:
            return [f"play {card} {employee}" for employee in Employee if employee in board.bag]
        case Influence.OVERTIME:
            return [f"play {card} {company}" for company in board.player(seat).companies]
        case Influence.SMUGGLER:
            return [f"play {card} {good}" for good in GOODS if good is not Resource.MACHINERY]
        case Influence.STRIKE:
            return [
                f"play {card} {rival} {employee}"
                for rival, player in enumerate(board.players, 1)
                if rival != seat
                for employee in dict.fromkeys(at_work(player))
            ]
    return [f"play {card}"]


def play(state: Nation, seat: Seat, card: Influence, words: list[str], log: Log) -> None:
    player = state.board.player(seat)
    state.hold(seat, less_one(state.hands[seat - 1], card))
    state.set(played=(*state.board.played, card))
    match card:
        case Influence.DIVIDEND:
            state.gain(seat, Wealth(credits=cards.DIVIDEND * len(player.companies)))
        case Influence.HEADHUNTER:
            state.set(bag=less_one(state.board.bag, words[0]))
            state.change(seat, staff=tuple(sorted((*player.staff, Employee(words[0])))))
        case Influence.LOBBYIST:
            state.change(seat, managers=player.managers + cards.LOBBIED_MANAGERS)
        case Influence.OVERTIME:
            state.change(seat, overtime=(*player.overtime, words[0]))
        case Influence.SMUGGLER:
            state.gain(seat, Wealth.of(Resource(words[0]), cards.SMUGGLED))
        case Influence.STRIKE:
            rival = int(words[0])
            state.change(rival, striking=(*state.board.player(rival).striking, Employee(words[1])))
    gained = state.board.player(seat).wealth.less(player.wealth)
    tell(log, "influenced", seat, card=card, words=tuple(words), gained=gained)
