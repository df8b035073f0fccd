"""The notes and the ending."""

from collections.abc import Sequence

from spytui.games.crisis_spies.wording import labels
from spytui.match.view import View
from spytui.rules.crisis_spies import economy
from spytui.rules.crisis_spies.ending import final_score
from spytui.rules.crisis_spies.view import Position
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import (
    as_sentence,
    counted,
    figure,
    listed,
    signed,
)
from spytui.wording.sections import Ending, Grid, Line, Section, Span

SCORING = (
    f"At the end, every {economy.CREDITS_A_VP} credits add 1 VP, "
    f"and each loan costs {economy.DEBT_VP} VP."
)


def notes(view: View[Position], names: Names) -> list[Section]:
    board = view.position.board
    goals = list(enumerate(board.goals, 1))
    later = [(f"Round {number}", f"{goal} VP") for number, goal in goals[board.round - 1 :]]
    seats = sorted(board.order, key=lambda seat: seat == view.seat)
    seen = [
        f"This round's event is {board.news.name}: {board.news.text}",
        f"In the hiring bag: {listed(labels.tiles(board.bag)) or 'nobody'}.",
        f"Cards played: {listed(card.title() for card in board.played) or 'none'}.",
    ]
    rules = [
        f"{SCORING} {labels.storage(board.edition)}".strip(),
        "After each round, the finances move by every player's VP above or below the goal, up to "
        f"{board.top_finances}. Their colour picks the next event: green is "
        "kind, red harsh. At 0 the nation is bankrupt.",
        "A new Spy goes to whoever has the fewest VP, or the next fewest if that player has one.",
    ]
    return [
        Section("Goals", grid=Grid(("", "goal"), later)),
        *(_player(view.position, names, seat) for seat in seats),
        Section("Cards and tiles", seen),
        Section("Scoring", rules),
    ]


def ending(view: View[Position], names: Names) -> Ending:
    """The goal decides who may win only in a bankrupt nation, so only then is it in the score."""
    board, secrets = view.position.board, []
    bankrupt = not board.finances
    rows: list[Sequence[Line]] = []
    for seat, player in enumerate(board.players, 1):
        vp, money = player.wealth.vp, player.wealth.credits
        extras = map(signed, (money // economy.CREDITS_A_VP, -economy.DEBT_VP * player.loans))
        total = [Span(figure(final_score(player)), "strong")]
        stand = labels.against(vp, board.goal)
        if vp < board.goal:
            stand = stand._replace(text=f"{stand.text}: cannot win")
        test: list[Line] = [[stand]] if bankrupt else []
        rows.append((names.title(seat), figure(vp), *test, *extras, total))
        cards = listed(card.title() for card in view.position.hands[seat - 1] or ())
        loans = f" and {counted(player.loans, 'loan')}" if player.loans else ""
        unplayed = f" Unplayed: {cards}." if cards else ""
        lines = [
            f"Ended with {counted(money, 'credit')}{loans}.{unplayed}",
            f"Companies: {labels.company_names(player.companies) or 'none'}.",
        ]
        secrets.append(Section(names.title(seat), lines, seats=(seat,)))
    nation = f"In round {board.round}, the finances stood at {board.finances}, "
    nation += f"and the goal at {board.goal} VP. The goal tests VP alone, before credits and loans."
    tested = [f"VP against {board.goal}"] if bankrupt else []
    score = Grid(("", "VP", *tested, "bonus", "debt", "score"), rows)
    return Ending(score, [*secrets, Section("The nation", [nation])])


def _player(position: Position, names: Names, seat: Seat) -> Section:
    board = position.board
    lines: list[Line] = [as_sentence(labels.holdings(board, seat)), labels.staff_of(board, seat)]
    for company in (board.edition.companies[each] for each in board.player(seat).companies):
        lines.append([Span(f"{company.name}: ", "strong"), labels.recipe(company)])
    for card in dict.fromkeys(position.hands[seat - 1] or ()):
        lines.append([Span(f"{card.title()}: ", "strong"), card.text])
    if sent := [labels.errand(board, space) for owner, space in board.placed if owner == seat]:
        lines.append(f"Managers sent to {listed(sent)}.")
    return Section(names.title(seat), lines, seats=(seat,))
