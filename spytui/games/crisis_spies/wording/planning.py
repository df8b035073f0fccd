"""The questions of Planning: where a manager goes, and how an influence card is used."""

from functools import lru_cache

from spytui.games.crisis_spies.wording import explaining, labels
from spytui.games.crisis_spies.wording.forecast import (
    Forecast,
    errands,
    forecast,
    has_yet_to_produce,
    want_of,
    with_manager,
    with_player,
)
from spytui.rules.contract import Move
from spytui.rules.crisis_spies import cards, economy, influence, spaces
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.companies import name_of
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.narration import space_phrase
from spytui.rules.crisis_spies.production import at_work, without
from spytui.rules.crisis_spies.view import Board, Office, Position, Space
from spytui.rules.crisis_spies.wealth import Resource, Wealth
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import as_sentence, counted, spelled
from spytui.wording.prompts import Choice, Prompt, numbered, refused

_GROUPS = {
    Office.BUY: "Buy a company",
    Office.HIRE: "Hire an employee",
    Office.IMPORT: "Import goods",
    Office.EXPORT: "Export for a contract",
}
_CARDS = "Play an influence card first"
_TARGETS = {
    Influence.HEADHUNTER: "Headhunter: whom will you take from the bag?",
    Influence.OVERTIME: "Overtime: which company works longer this round?",
    Influence.SMUGGLER: "Smuggler: which goods will you take?",
    Influence.STRIKE: "Strike: whose employee is idle this Production?",
}


def placing(position: Position, seat: Seat, names: Names) -> Prompt:
    board, now = position.board, forecast(position.board, seat)
    hand = dict.fromkeys(position.hands[seat - 1] or ())
    choices = [_space(board, seat, space, now) for space in spaces.spaces(board)]
    choices += numbered([_card(board, seat, names, card)._replace(group=_CARDS) for card in hand])
    choices += explaining.choices(board, now.player)
    left = board.player(seat).managers
    question = f"Place a manager ({left} left){', or first play a card' if hand else ''}."
    return Prompt(question, choices)


def targeting(board: Board, seat: Seat, names: Names, card: Influence) -> Prompt:
    choices = [_use(board, seat, names, card, move) for move in influence.uses(board, seat, card)]
    return Prompt(_TARGETS[card], numbered(choices))


def _space(board: Board, seat: Seat, space: Space, now: Forecast) -> Choice:
    label = as_sentence(labels.errand(board, space)).rstrip(".")
    topic = space.what if space.office in (Office.BUY, Office.EXPORT) else space.office.value
    if rule := spaces.obstacle(board, seat, space):
        return refused(space, label, f"{as_sentence(rule)} {terms(board, space)}", topic)
    then = with_manager(board, seat, space)
    warning = _warning(board, space, now, then)
    detail = f"{warning} {terms(board, space)}".strip()
    if not warning and then.made != now.made and space.office is not Office.BUY:
        detail += f" Production: {labels.change(then.made.less(now.made))}."
    return Choice(
        space,
        label,
        f"place {space}",
        detail=detail,
        topic=topic,
        risky=bool(warning),
        group=_GROUPS.get(space.office, ""),
    )


def _warning(board: Board, space: Space, now: Forecast, then: Forecast) -> str:
    if space in then.failed:
        verb = "deliver" if space.office is Office.EXPORT else "pay"
        return f"Cannot {verb} yet: {then.failed[space].in_words()} short."
    if spoiled := [each for each in then.failed if each not in now.failed]:
        return f"Then you cannot {space_phrase(spoiled[0])}."
    if space.office is Office.BUY:
        if want := want_of(board.edition, then.player, space.what):
            return f"Cannot run it yet: {want} short."
        if len(then.running) <= len(now.running):
            return "Too few staff or goods to run it as well."
    return ""


@lru_cache(maxsize=128)
def lack(board: Board, seat: Seat, space: Space) -> str:
    """In two words, why a manager of this seat that is there, or could go there, would fail."""
    if not has_yet_to_produce(board, seat):
        return ""
    if space in errands(board, seat):
        then = forecast(board, seat)
    elif board.player(seat).managers and not spaces.obstacle(board, seat, space):
        then = with_manager(board, seat, space)
    else:
        return ""
    if space in then.failed:
        short = then.failed[space]
        return f"${short.credits} short" if short.credits else f"{sum(short)} short"
    if space.office is Office.BUY and want_of(board.edition, then.player, space.what):
        staffed = (
            without(at_work(then.player), board.edition.companies[space.what].required) is not None
        )
        return "no input" if staffed else "no staff"
    return ""


def terms(board: Board, space: Space) -> str:
    cost, gain = (each.in_words() for each in spaces.terms(board, space))
    last, interest = board.round == economy.ROUNDS, Resource.CREDITS.counted(economy.INTEREST)
    paid = f"Take {gain}, and draw" if board.edition.influence_credits else "Draw"
    worth = f"At the end, every {economy.CREDITS_A_VP} credits add 1 VP."
    match space.office:
        case Office.TURN_ORDER if last:
            return f"Take {gain}; there is no next round to go first in. {worth}"
        case Office.SUBSIDY if last:
            return f"Take {gain}, in time to spend this round. {worth}"
        case Office.LOAN if last:
            return f"Take {gain} now, for {economy.DEBT_VP} VP off your score. {worth}"
        case Office.INFLUENCE if last:
            return f"{paid} an influence card, though no round is left in which to play it."
        case Office.TURN_ORDER:
            return f"Take {gain}, and go first next round. The rest follow, fewest VP first."
        case Office.SUBSIDY:
            return f"Take {gain}, in time to spend this round. It never fills up."
        case Office.LOAN:
            return (
                f"Take {gain} now. It costs {interest} each later round, "
                f"and {economy.DEBT_VP} VP at the end."
            )
        case Office.INFLUENCE:
            return f"{paid} a secret influence card, to play in a later round without a manager."
        case Office.IMPORT:
            return f"Pay {cost} for {gain}, before Production."
        case Office.HIRE:
            return f"Hire 1 {space.what.title()} for good, free, in time for this Production."
        case Office.BUY:
            return f"Pay {cost}. {labels.recipe(board.edition.companies[space.what])}"
    places = board.edition.export_places[len(board.players)]
    shared = f" It has room for {spelled(places)} players." if places > 1 else ""
    return f"After Production, deliver {cost} for {gain}.{shared}"


def _card(board: Board, seat: Seat, names: Names, card: Influence) -> Choice:
    uses, label = influence.uses(board, seat, card), f"Play {card.title()}"
    if not uses:
        return refused(card, label, f"{card.text} There is none to choose now", card)
    if card in _TARGETS and len(uses) == 1:
        only = _use(board, seat, names, card, uses[0])
        detail = f"{card.text} The only choice is {only.label}. {only.detail}"
        return Choice(card, f"{label}: {only.label}", only.move, detail=detail, topic=card)
    if card in _TARGETS:
        return Choice(card, label, then=card, detail=card.text, topic=card)
    detail = card.text
    if card is Influence.DIVIDEND:
        due = cards.DIVIDEND * len(board.player(seat).companies)
        detail += f" That is {counted(due, 'credit')} now."
    return Choice(card, label, uses[0], detail=detail, topic=card)


def _use(board: Board, seat: Seat, names: Names, card: Influence, move: Move) -> Choice:
    _, _, *words = move.split()
    owner = int(words[0]) if card is Influence.STRIKE else seat
    player, what = board.player(owner), words[-1]
    label, group = what.title(), ""
    match card:
        case Influence.HEADHUNTER:
            player = player._replace(staff=tuple(sorted((*player.staff, Employee(what)))))
        case Influence.OVERTIME:
            player, label = player._replace(overtime=(*player.overtime, what)), name_of(what)
        case Influence.SMUGGLER:
            goods = Wealth.of(Resource(what), cards.SMUGGLED)
            player = player._replace(wealth=player.wealth.plus(goods))
        case _:
            player = player._replace(striking=(*player.striking, Employee(what)))
            label, group = f"{names.possessive(owner)} {label}", f"Against {names(owner)}"
    effect = with_player(board, owner, player).end.less(forecast(board, owner).end)
    detail = f"As things stand, {names.possessive(owner)} round ends with {labels.change(effect)}."
    return Choice(move, label, move, detail=detail, topic=card, group=group)
