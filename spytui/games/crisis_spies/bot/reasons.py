"""Any move in plain words, with what it does as things stand."""

from spytui.bots.contract import Reason
from spytui.games.crisis_spies.bot.evaluation import (
    Business,
    Round,
    roster,
    space_of,
    stock_of,
    wealth_of,
)
from spytui.games.crisis_spies.wording.labels import errand
from spytui.rules.contract import Move
from spytui.rules.crisis_spies import cards, economy, spaces, spies
from spytui.rules.crisis_spies.cards import Influence
from spytui.rules.crisis_spies.companies import name_of
from spytui.rules.crisis_spies.economy import Employee
from spytui.rules.crisis_spies.editions import Edition
from spytui.rules.crisis_spies.narration import space_phrase
from spytui.rules.crisis_spies.production import Plan, plans, without
from spytui.rules.crisis_spies.view import Board, Office, Player, Space
from spytui.rules.crisis_spies.wealth import Resource, Wealth
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import as_sentence, counted, listed, with_article

_WHAT, _WHY, _NAME = 50, 90, 24


def explain(board: Board, seat: Seat, move: Move, names: Names) -> Reason:
    names = Names(tuple(name[:_NAME] for name in names.names), names.viewer)
    match move.split():
        case ["place", *_]:
            space = space_of(move)
            return Reason(
                as_sentence(errand(board, space)).rstrip("."), _placing(board, seat, space)
            )
        case ["play", card, *words]:
            return _card(board, seat, Influence(card), words, names)
        case ["produce", *_]:
            return _production(board.edition, board.player(seat), move)
        case ["spy", company]:
            return Reason(f"Spy on the {name_of(company)}", _spying(board, seat, company, names))
    return Reason("Leave the Spy unused", _unused_spy(board, seat, names))


def _spying(board: Board, seat: Seat, company: str, names: Names) -> str:
    owner, own = spies.targets(board, seat)[company], Round(board, seat)
    loot = board.edition.companies[company].one_of_each_line
    takes, held = f"You take {loot.in_words()}", own.player.wealth
    if own.holding(stock_of(held)).unpaid and not own.holding(stock_of(held.plus(loot))).unpaid:
        return f"{takes}, which completes your export."
    if board.round == economy.ROUNDS:
        return f"{takes}, and its owner gets the Spy too late to use it."
    take = spies.best_take(board, owner)
    return f"{takes}, and {names(owner)} gets the Spy{f', worth about {take} VP' if take else ''}."


def _enabled(board: Board, before: Business, after: Business, managers: int) -> str:
    """What more credits or goods make possible this round, with this many managers to place."""
    if before.unpaid and not after.unpaid:
        return "which pays for a space that you have claimed"
    if (more := wealth_of(after.made - before.made).vp) > 0:
        return f"so that Production makes {more} VP more"
    if not managers:
        return ""
    wanted = [Space(Office.EXPORT, name) for name in board.contracts]
    if len(after.companies) < economy.MOST_COMPANIES:
        wanted += [Space(Office.BUY, name) for name in board.for_sale]
    claimed = {manager.space for manager in board.placed}
    for space in (each for each in wanted if each not in claimed):
        cost, _ = spaces.terms(board, space)
        buying = space.office is Office.BUY
        was, now = (wealth_of(each.funds if buying else each.final) for each in (before, after))
        if now.can_pay(cost) and not was.can_pay(cost):
            return f"enough to {space_phrase(space)}"
    return ""


def _staffing(board: Board, before: Business, after: Business, employee: Employee) -> str:
    if any(more := wealth_of(after.made - before.made)):
        return _fitting(f"For no credits, it changes Production by {_change(more)}.")
    for name in board.for_sale:
        required = board.edition.companies[name].required
        if employee in required and name not in after.companies:
            return f"It adds nothing yet, but the {name_of(name)}, now for sale, needs one."
    if board.round == economy.ROUNDS:
        return "As things stand it adds nothing to the last Production."
    return "It adds nothing yet, but is free, and ready for a company that you buy later."


def _placing(board: Board, seat: Seat, space: Space) -> str:
    own, later = Round(board, seat), economy.ROUNDS - board.round
    cost, gain = spaces.terms(board, space)
    before, after = own.now, own.adding(space)
    if (short := cost.credits - wealth_of(before.funds).credits) > 0:
        price, lack = map(Resource.CREDITS.counted, (cost.credits, short))
        return f"It costs {price}, so you must still find {lack} this round."
    brings_means = space.office in (Office.SUBSIDY, Office.LOAN, Office.IMPORT)
    if brings_means and (use := _enabled(board, before, after, own.player.managers - 1)):
        return f"It brings {gain.in_words()}, {use}."
    match space.office:
        case Office.TURN_ORDER if later:
            return f"You take {gain.in_words()}, and have first pick of the spaces next round."
        case Office.TURN_ORDER | Office.SUBSIDY:
            use = "in time to spend this round"
            if not later:
                use = f"and every {economy.CREDITS_A_VP} left at the end score 1 VP"
            return f"You take {gain.in_words()}, {use}."
        case Office.LOAN:
            interest = f"{economy.INTEREST} credits each later round and " if later else ""
            return f"You take {gain.in_words()} now, for {interest}{economy.DEBT_VP} VP at the end."
        case Office.INFLUENCE:
            use = "You can play it in a later round, without a manager."
            use = use if later else "No round is left in which to play it."
            return f"{use} You also take {gain.in_words()}." if any(gain) else use
        case Office.IMPORT:
            return f"You pay {cost.in_words()} for {gain.in_words()}, in time for Production."
        case Office.HIRE:
            return _staffing(board, before, after, Employee(space.what))
        case Office.BUY:
            return _purchase(board.edition, space.what, cost, after.companies, after.staff)
    if any(lacking := wealth_of(before.final).short_of(cost)):
        return f"It pays {gain.in_words()}, but you must still find {lacking.in_words()}."
    spare = wealth_of(before.final).less(board.edition.stored(wealth_of(before.final)))
    if any(lost and sent for lost, sent in zip(spare, cost, strict=True)):
        return f"It pays {gain.in_words()}, for goods that you could not all keep."
    return f"After Production, you deliver {cost.in_words()} for {gain.in_words()}."


def _purchase(
    edition: Edition, name: str, cost: Wealth, owned: tuple[str, ...], staff: tuple[Employee, ...]
) -> str:
    company = edition.companies[name]
    makes = f"For {cost.in_words()}, it makes {company.output().in_words()} a round"
    if without(staff, company.required) is None:
        wanted = (with_article(each.title()) for each in company.required if each not in staff)
        return f"{makes}, once you hire {listed(wanted)}."
    if len(roster(edition, owned, staff).running) < len(owned):
        return f"{makes}, but you are short of staff."
    return f"{makes} from {company.inputs.in_words()}." if any(company.inputs) else f"{makes}."


def _card(board: Board, seat: Seat, card: Influence, words: list[str], names: Names) -> Reason:
    player, play, own = board.player(seat), f"Play {card.title()}", Round(board, seat)
    match card:
        case Influence.DIVIDEND:
            due = counted(cards.DIVIDEND * len(player.companies), "credit")
            return Reason(play, f"You take {due} now: {cards.DIVIDEND} for each company you own.")
        case Influence.LOBBYIST:
            left = player.managers
            more = left + cards.LOBBIED_MANAGERS
            return Reason(play, f"You have {more} managers left to place this round, not {left}.")
        case Influence.HEADHUNTER:
            whom = with_article(words[0].title())
            hired = Employee(words[0])
            after = own.changing(staff=tuple(sorted((*player.staff, hired))))
            return Reason(f"{play} for {whom}", _staffing(board, own.now, after, hired))
        case Influence.OVERTIME:
            company = board.edition.companies[words[0]]
            extra = company.one_of_each_line.in_words()
            why = f"If it runs this round, it makes an extra {extra}."
            return Reason(f"{play} on the {company.name}", why)
        case Influence.SMUGGLER:
            goods = Resource(words[0]).counted(cards.SMUGGLED)
            richer = player.wealth.plus(Wealth.of(Resource(words[0]), cards.SMUGGLED))
            use = _enabled(board, own.now, own.changing(wealth=richer), player.managers)
            why = f"You take {goods}, {use or 'for no credits and no manager'}."
            return Reason(f"{play} for {goods}", why)
    rival, employee = int(words[0]), Employee(words[1])
    theirs = Round(board, rival)
    struck = theirs.changing(striking=(*theirs.player.striking, employee))
    loss = wealth_of(struck.made - theirs.now.made)
    why = "As things stand, their other staff can make up for it."
    if any(loss):
        why = _fitting(f"As things stand, their Production changes by {_change(loss)}.")
    return Reason(f"{play} on {names.possessive(rival)} {employee.title()}", why)


def _production(edition: Edition, player: Player, move: Move) -> Reason:
    plan = next(plan for plan in plans(edition, player) if plan.move == move)
    if not plan.shifts:
        return Reason("Produce nothing", "Your companies stay idle, and you keep what you hold.")
    made = _change(plan.after.less(player.wealth)) or "no change"
    return Reason(_shifts(plan, player.companies), _fitting(f"Production gives {made}."))


def _shifts(plan: Plan, owned: tuple[str, ...]) -> str:
    """The words are cut down only as far as the line demands."""

    def worded(letters: int | None, extra: str) -> str:
        names = ((name_of(company)[:letters], extras) for company, extras in plan.shifts)
        return ", ".join(name.rstrip() + (extra.format(n) if n else "") for name, n in names)

    idle = listed(name_of(company) for company in owned if company not in dict(plan.shifts))
    boosts = listed(f"{n} extra at {name_of(company)}" for company, n in plan.shifts if n)
    wordings = (
        worded(None, " with {} extra"),
        "all" + f" but {idle}" * bool(idle) + f", with {boosts}" * bool(boosts),
        *(worded(letters, "+{}") for letters in (None, 9, 7, 6, 5)),
    )
    return next(what for wording in wordings if len(what := f"Run {wording}") <= _WHAT)


def _unused_spy(board: Board, seat: Seat, names: Names) -> str:
    if board.round == economy.ROUNDS:
        return "You take nothing, and no round is left in which to use the Spy."
    keeper = spies.keeper_if_unused(board, seat)
    if keeper == seat:
        return "As things stand you keep it for a richer company, and no rival gets to use it."
    return f"As things stand it goes by fewest VP, to {names(keeper)}, not to a victim."


def _change(wealth: Wealth) -> str:
    """VP first, so that a line that is cut keeps them."""
    return ", ".join(each.counted(amount, sign=True) for each, amount in reversed(wealth.parts()))


def _fitting(sentence: str) -> str:
    """A list too long for the line loses its last items."""
    while len(sentence) > _WHY:
        sentence = f"{sentence.rpartition(', ')[0]} and more."
    return sentence
