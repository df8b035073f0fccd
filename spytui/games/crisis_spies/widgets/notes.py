"""The notes and the ending."""

from collections import Counter
from collections.abc import Iterator

from spytui.games.crisis_spies.widgets import labels
from spytui.match.view import View
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.companies import COMPANIES
from spytui.rules.crisis_spies.ending import final_score
from spytui.rules.crisis_spies.view import Position
from spytui.rules.names import Names
from spytui.rules.seats import Seat, all_seats
from spytui.rules.text import counted, listed, signed
from spytui.ui.drawing.text import Line, width_of

SCORING = (
    f"At the end, every ${economy.CREDITS_A_VP} adds 1 VP, "
    f"and each loan costs {economy.DEBT_VP} VP."
)
_HEADING = "accent bold"


def notes(view: View[Position], names: Names) -> list[Line]:
    board = view.position.board
    goals = economy.goals(board.austerity, len(board.players))
    later = list(enumerate(goals, 1))[board.round - 1 :]
    lines: list[Line] = [
        [("Round  ", _HEADING), *(f"{number:>4}" for number, _ in later)],
        [("VP goal", _HEADING), *(f"{goal:>4}" for _, goal in later)],
    ]
    for seat in sorted(board.order, key=lambda seat: seat == view.seat):
        lines += ["", *_player(view.position, names, seat)]
    played = [card.title() + f"×{n}" * (n > 1) for card, n in Counter(board.played).items()]
    return [
        *lines,
        "",
        [("In the hiring bag: ", _HEADING), ", ".join(labels.tiles(board.bag)) or "nobody"],
        [("Cards played: ", _HEADING), ", ".join(played) or "no card yet"],
        "",
        SCORING,
        "After each round, the finances move by every player's VP above or below the goal, up to "
        f"{economy.TOP_A_SEAT * len(board.players)}. Their colour picks the next event: green is "
        "kind, red harsh. At 0 the nation is bankrupt.",
        "Staff go by initials: Banker, Engineer, Farmer, Worker. “Fw” needs a Farmer to run, and "
        "makes more with a Worker too.",
        "The board lists the players in turn order, each with a mark for every manager left to "
        "place. Later seats start with more credits.",
        "A new Spy goes to whoever has the fewest VP, or the next fewest if that player has one.",
    ]


def _player(position: Position, names: Names, seat: Seat) -> Iterator[Line]:
    player = position.board.player(seat)
    spy = labels.spies_held(position.board, seat)
    counts = (
        f" · {counted(n, noun)}"
        for n, noun in ((player.loans, "loan"), (player.hand_size, "card"))
        if n
    )
    yield [*labels.who(names, seat, 16), *counts, (spy and f" · {spy}", "accent")]
    yield ["  ", *labels.amounts(player.wealth)]
    strike = f"; on strike: {labels.crew(player.striking)}" * bool(player.striking)
    yield f"  {labels.crew(player.staff)}{strike}"
    for company in (COMPANIES[each] for each in player.companies):
        yield [
            f"  {company.name} ",
            *labels.slots(company),
            " ",
            *labels.trade(company.inputs, company.output(), clip=True),
        ]
    for card in dict.fromkeys(position.hands[seat - 1] or ()):
        yield [f"  {card.title()}: ", (card.text, "dim")]


def ending(view: View[Position], names: Names) -> list[Line]:
    board = view.position.board
    seats = sorted(all_seats(len(board.players)), key=lambda s: -final_score(board.player(s)))
    head = f"{'VP':>24}{f'Credits ÷{economy.CREDITS_A_VP}':>14}{'Loans':>10}{'Score':>8}"
    lines: list[Line] = [[(f"{head}  Goal of {board.goal}", "dim")]]
    for seat in seats:
        player, name = board.player(seat), labels.who(names, seat, 16)
        vp, money = player.wealth.vp, player.wealth.credits
        savings = f"${money}: {signed(money // economy.CREDITS_A_VP)}"
        debts = (
            f"{player.loans}: {signed(-economy.DEBT_VP * player.loans)}" if player.loans else "0"
        )
        lines.append(
            [
                *name,
                f"{vp:>{24 - width_of(name)}}{savings:>14}{debts:>10}",
                (f"{final_score(player):>8}  ", "bold"),
                labels.against(vp, board.goal),
            ]
        )
    lines += ["", [("Unplayed cards", _HEADING)]]
    for seat in seats:
        cards = listed(card.title() for card in view.position.hands[seat - 1] or ())
        lines.append([*labels.who(names, seat, 16), f": {cards or 'no cards'}"])
    lines += ["", [("Companies", _HEADING)]]
    for seat in seats:
        owned = labels.company_names(board.player(seat).companies)
        lines.append([*labels.who(names, seat, 16), f": {owned or 'no companies'}"])
    return [*lines, "", f"The nation's finances stood at {board.finances} in round {board.round}."]
