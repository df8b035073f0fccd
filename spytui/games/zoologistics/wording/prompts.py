"""What is asked during the rounds: what to do with the turn, which tokens, and where to look."""

from collections.abc import Mapping, Sequence
from itertools import combinations, takewhile

from spytui.games.zoologistics.wording import arithmetic, breeding, copying
from spytui.match.view import View
from spytui.rules.contract import Move
from spytui.rules.names import Names
from spytui.rules.seats import Seat
from spytui.rules.text import counted, listed, signed, spelled
from spytui.rules.zoologistics import GAME, pieces
from spytui.rules.zoologistics.deduction import possible_traits
from spytui.rules.zoologistics.dice import chance_of_news, pips_to_reach
from spytui.rules.zoologistics.pieces import Lab, Spot
from spytui.rules.zoologistics.view import Phase, Position, kept_out, may_lock
from spytui.wording.prompts import Choice, Draft, Prompt, numbered, refused

SPY, WITHDRAW, LOCK = "spy", "withdraw", "lock"
_TOO_LATE = "Careful: this leaves too few turns to create your species."
_TOPICS = {Phase.CHOOSE: "turn", Phase.SPY: "spying", Phase.COPY: "copies", Phase.OVER: "scoring"}


def prompt(view: View[Position], names: Names, draft: Draft) -> Prompt:
    position, seat = view.position, view.seat
    assert seat
    if position.phase is Phase.COPY:
        return copying.prompt(position, seat, names, draft)
    match draft:
        case breeding.BREED:
            return breeding.whose(position, seat, names)
        case copying.Building():
            return breeding.next_trait(position, seat, names, draft)
    return _look(view, seat, names) if position.dice else _turn(view, seat)


def topic(position: Position, draft: Draft) -> str:
    return "copies" if draft else _TOPICS[position.phase]


def useful(position: Position, seat: Seat, labs: Sequence[Lab]) -> list[bool]:
    """For each of these tokens, whether the recipe needs it."""
    left = [len(arithmetic.lacking(position, seat, labs[:n])) for n in range(len(labs) + 1)]
    return [left[n + 1] < left[n] for n in range(len(labs))]


def _turn(view: View[Position], seat: Seat) -> Prompt:
    position, edition = view.position, view.position.edition
    moves = takewhile(lambda move: move != SPY, view.moves)
    choices = _research(position, seat, {tuple(map(Lab, m.split()[1:])): m for m in moves})
    hopeless, chance = _is_hopeless(position, seat), chance_of_news(position, seat)
    detail = f"Roll: {chance:.0%} to reach a new card, for {signed(edition.for_a_spy_point)}."
    if _out_of_time(position, seat, ()) and not hopeless:
        detail = _TOO_LATE
    elif not chance:
        gain = "it only renews the board" if edition.renews_board else "there is nothing to gain"
        detail = f"No new card can be reached, so {gain}."
    elif arithmetic.lacking(position, seat) and not hopeless:
        if edition.renews_board:
            detail += " The board is then renewed."
        elif not _on_offer(position, seat):
            detail += " The board stays as it is."
    choices.append(
        Choice(SPY, "Go spying", SPY, key="s", detail=detail, topic="spying", button=True)
    )
    if may_lock(edition, position.keepers, seat):
        choices.append(_lock(position, seat))
    if edition.breeding:
        choices.append(breeding.button(position, seat))
    question = f"Your turn. Research {spelled(pieces.TOKENS_A_TURN)} tokens, or go spying."
    if hopeless:
        question = "Your species cannot be created in time. Research or spy, for the points."
    elif edition.breeding:
        last = position.round == position.last_round
        question = f"Your {'last ' * last}turn. Research, or:"
    idle = not edition.decoys_score and not arithmetic.lacking(position, seat)
    return Prompt(question, choices, _after_creating(position, chance) if idle else None)


def _lock(position: Position, seat: Seat) -> Choice:
    rounds = counted(position.edition.lock_rounds(position.seats), "round")
    detail = f"Once a game, spend your turn to keep every spy out for {rounds}."
    if useless := not kept_out(position.edition, position.keepers, seat):
        detail = "It would hide nothing: every rival has seen all that they may."
    elif _out_of_time(position, seat, ()) and not _is_hopeless(position, seat):
        detail = _TOO_LATE
    return Choice(
        LOCK, "Lock up", LOCK, key="k", detail=detail, topic="locking", button=True, risky=useless
    )


def _after_creating(position: Position, chance_of_a_card: float) -> str:
    """Where the cursor starts once research has no more to give."""
    return SPY if chance_of_a_card and position.round < position.last_round else breeding.BREED


def _research(
    position: Position, seat: Seat, moves: Mapping[tuple[Lab, ...], Move]
) -> list[Choice]:
    """Those with the most needed tokens first."""
    warn = not _is_hopeless(position, seat)
    return numbered(
        [
            Choice(
                labs,
                f"Research {listed(lab.title() for lab in labs)}",
                moves[labs],
                detail=_TOO_LATE
                if warn and _out_of_time(position, seat, labs)
                else _after_research(position, seat, labs),
                topic="research",
            )
            for labs in sorted(moves, key=lambda labs: -sum(useful(position, seat, labs)))
        ]
    )


def _is_hopeless(position: Position, seat: Seat) -> bool:
    pairs = combinations(position.board, pieces.TOKENS_A_TURN)
    return all(_out_of_time(position, seat, labs) for labs in pairs)


def _on_offer(position: Position, seat: Seat) -> bool:
    return any(useful(position, seat, position.board))


def _out_of_time(position: Position, seat: Seat, labs: Sequence[Lab]) -> bool:
    """Whether a turn that takes these tokens leaves too few turns to create the species."""
    needed = arithmetic.turns_needed(arithmetic.lacking(position, seat, labs))
    return needed >= arithmetic.turns_left(position, seat)


def _after_research(position: Position, seat: Seat, labs: Sequence[Lab]) -> str:
    edition, points = position.edition, arithmetic.for_taking(position, seat, labs)
    scores = f"Scores {signed(points) if points else 'nothing'}"
    if not arithmetic.lacking(position, seat):
        if edition.breeding:
            return f"{scores}, but decoys make your recipe harder to work out."
        tokens = (*position.keeper(seat).tokens, *labs)
        copies = counted(pieces.copies_allowed(position.seats, tokens), "copy", "copies")
        return f"{scores} and hides your recipe. You would have {copies} to write."
    if not any(useful(position, seat, labs)):
        return f"{scores}. You need neither, but fresh tokens come out of the bag."
    if left := arithmetic.lacking(position, seat, labs):
        return f"{scores}. Your species would need {counted(len(left), 'more token')}."
    prize = signed(edition.for_creating)
    if edition.breeding:
        return f"It completes your species: {prize}, and you may breed copies from now on."
    return f"{scores} and completes your species: {prize} at the end."


def _look(view: View[Position], seat: Seat, names: Names) -> Prompt:
    position = view.position
    assert position.dice
    choices: list[Choice] = []
    worth: dict[tuple[Seat, Spot], tuple[int, bool, int]] = {}
    for (rival, spot), pips in sorted(pips_to_reach(position.dice, seat, position.seats).items()):
        card, move = (rival, spot), f"look {rival} {spot}"
        label = f"Look at {names.possessive(rival)} {spot}"
        group = f"One of {names.possessive(rival)} cards"
        traits = possible_traits(position, rival)[list(Spot).index(spot)]
        if move not in view.moves:
            choices.append(refused(card, label, GAME.refusal(position, move), "spying"))
        elif position.keeper(seat).knows(*card):
            detail = f"You know it: {traits[0].capitalize()}. Looking again gains nothing."
            choices.append(Choice(card, label, move, detail=detail, topic=traits[0], group=group))
        else:
            detail = f"New to you. It is {listed(map(str.capitalize, traits), 'or')}."
            choices.append(Choice(card, label, move, detail=detail, topic="spying", group=group))
            worth[card] = position.keeper(seat).cards_seen(rival), len(traits) > 1, -pips
    detail = "End your turn without looking."
    choices.append(
        Choice(WITHDRAW, "Withdraw", WITHDRAW, key="w", detail=detail, topic="spying", button=True)
    )
    if not worth:
        question = "No new card is within reach, so this turn is lost. Withdraw."
        return Prompt(question, choices, WITHDRAW)
    question = "Choose a card to look at, of those that the dice can reach."
    return Prompt(question, choices, max(worth, key=worth.__getitem__))
